//! Internal to Ecotone: chunked voxels and their bit planes.
