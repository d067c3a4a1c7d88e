//! Internal to Ecotone: where a body can go.
