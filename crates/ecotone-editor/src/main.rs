//! The editor: the panels in a window, round a view that Bevy draws.

mod app;
mod frame;
mod keys;
mod picture;
mod screenshot;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use ecotone_workbench::{Editor, Home};

/// Build a living voxel world, without writing code.
#[derive(Parser)]
#[command(version)]
struct Options {
    /// A pack's file or folder, or the name of a built-in pack, of which you get a copy
    pack: Option<PathBuf>,

    /// Write a picture of the editor once the world has grown, and quit. It needs no display
    #[arg(long, value_name = "FILE.png")]
    screenshot: Option<PathBuf>,
}

fn main() -> ExitCode {
    match run(&Options::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            eprintln!("error: {cause}");
            ExitCode::from(2)
        }
    }
}

fn run(options: &Options) -> Result<(), String> {
    let open = |home: Home| {
        let mut editor = Editor::new(home);
        options.pack.iter().for_each(|pack| editor.open(pack));
        editor
    };
    let Some(file) = &options.screenshot else {
        let exit = app::build(open(Home::of_user()), app::Surface::Window)?.run();
        return exit.is_success().then_some(()).ok_or("the window closed on an error".into());
    };
    // Taking a picture leaves no trace among the designer's recent packs and copies.
    let home = tempfile::tempdir().map_err(|cause| format!("cannot make a folder: {cause}"))?;
    screenshot::take(open(Home::at(home.path())), file)
}
