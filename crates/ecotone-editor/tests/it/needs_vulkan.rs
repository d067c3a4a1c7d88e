//! Pictures without a window.

use std::fs::File;
use std::io::BufReader;

use crate::support::editor;

#[test]
#[ignore = "needs a Vulkan driver"]
fn a_screenshot_shows_the_meadow_among_dark_panels() {
    let home = tempfile::tempdir().unwrap();
    let output = editor(home.path()).args(["meadow", "--screenshot", "shot.png"]).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let file = BufReader::new(File::open(home.path().join("shot.png")).unwrap());
    let mut reader = png::Decoder::new(file).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut bytes).unwrap();
    let pixels = bytes.as_chunks::<3>().0;
    let share = |test: fn([i32; 3]) -> bool| {
        pixels.iter().filter(|pixel| test(pixel.map(i32::from))).count() as f32
            / pixels.len() as f32
    };
    assert!(share(|[red, green, blue]| green > red + 10 && green > blue + 30) > 0.05);
    assert!(share(|pixel| pixel.iter().all(|part| (15..70).contains(part))) > 0.3);
}
