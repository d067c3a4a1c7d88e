//! Senses, cover, weapons and gadgets.
