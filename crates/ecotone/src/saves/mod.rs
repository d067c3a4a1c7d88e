//! Saves under changed tables, and going back in time.
