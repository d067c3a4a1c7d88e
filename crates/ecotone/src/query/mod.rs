//! What a game may ask of a world.
