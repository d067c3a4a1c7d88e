//! What it says where it cannot start.

use std::process::Command;

use crate::support::editor;

fn refusal(command: &mut Command) -> String {
    let output = command.output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr).into_owned();
    assert_eq!(output.status.code(), Some(2), "{said}");
    assert!(!said.contains("panicked"), "{said}");
    said
}

#[test]
#[cfg(target_os = "linux")]
fn without_a_display_it_points_to_the_program() {
    let home = tempfile::tempdir().unwrap();
    let said = refusal(&mut editor(home.path()));
    assert!(said.contains("needs a display") && said.contains("ecotone run"), "{said}");
}

#[test]
fn without_a_driver_it_points_to_the_program() {
    let home = tempfile::tempdir().unwrap();
    let said =
        refusal(editor(home.path()).env("WGPU_BACKEND", "none").args(["--screenshot", "a.png"]));
    assert!(said.contains("needs a graphics driver") && said.contains("ecotone run"), "{said}");
}

#[test]
fn a_missing_pack_gets_no_picture() {
    let home = tempfile::tempdir().unwrap();
    let said = refusal(editor(home.path()).args(["no_such_pack", "--screenshot", "a.png"]));
    assert!(said.contains("no_such_pack") && !home.path().join("a.png").exists(), "{said}");
}
