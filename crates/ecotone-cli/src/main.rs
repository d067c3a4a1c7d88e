//! The `ecotone` program.

fn main() {}
