//! Internal to Ecotone: grows ground from biomes, and finds places for props.
