//! The program itself.

mod needs_vulkan;
mod needs_xvfb;
mod refusals;
mod support;
