//! The editor's model, driven as its panels drive it.

mod keeping;
mod playing;
mod support;
mod terrain;
mod tools;
mod view;
