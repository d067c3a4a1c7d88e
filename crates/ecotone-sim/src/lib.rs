//! Internal to Ecotone: the world and its step.
