use std::path::Path;
use std::process::Command;

/// The editor, with no display, and with its own files in a folder of the test's.
pub fn editor(home: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ecotone-editor"));
    command.env("HOME", home).env("XDG_DATA_HOME", home).env("XDG_CONFIG_HOME", home);
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").current_dir(home);
    command
}
