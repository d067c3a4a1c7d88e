//! What a game may ask of a zone, from any thread.
