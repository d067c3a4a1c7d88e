//! The plugin, through its public API.

mod attachments;
mod diver;
mod drawing;
mod needs_vulkan;
mod stepping;
mod support;
