//! The editor: the panels in a window, round a view that Bevy draws.

fn main() {}
