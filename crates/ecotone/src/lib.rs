//! Living voxel worlds made from data tables.
