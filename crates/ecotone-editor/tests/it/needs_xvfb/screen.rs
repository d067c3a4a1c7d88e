//! A display of the test's own, with a real mouse and keyboard.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

/// Only a hang takes this long, however busy the machine.
const PATIENCE: Duration = Duration::from_secs(300);

/// A process that ends with the test.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

pub struct Screen {
    pub display: String,
    /// The file in which the server keeps its pixels.
    pixels: PathBuf,
    _server: Process,
}

impl Screen {
    pub fn new(folder: &Path) -> Self {
        let mut command = Command::new("Xvfb");
        command.args(
            "-displayfd 1 -nolisten tcp -noreset -nocursor -screen 0 1440x900x24 -fbdir".split(' '),
        );
        let mut server = Process(command.arg(folder).stdout(Stdio::piped()).spawn().unwrap());
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        Self {
            display: format!(":{}", number.trim()),
            pixels: folder.join("Xvfb_screen0"),
            _server: server,
        }
    }

    pub fn xdotool(&self, words: &str) -> String {
        let mut command = Command::new("xdotool");
        let output = command.args(words.split(' ')).env("DISPLAY", &self.display).output().unwrap();
        String::from_utf8_lossy(&output.stdout).trim().into()
    }

    /// Waits for the window to have this title, and gives it the keyboard.
    pub fn await_title(&self, title: &str) {
        until(title, || self.xdotool("search --name Ecotone getwindowname") == title);
        self.xdotool("search --name Ecotone windowfocus");
    }

    /// Gives some input, and waits until the picture has changed and come to rest.
    pub fn act(&self, words: &str) {
        let before = self.picture();
        self.xdotool(words);
        until(words, || self.picture() != before);
        self.await_rest();
    }

    pub fn await_rest(&self) {
        until("rest", || {
            let before = self.picture();
            sleep(Duration::from_secs(2));
            self.picture() == before
        });
    }

    pub fn picture(&self) -> Vec<u8> {
        fs::read(&self.pixels).unwrap()
    }
}

pub fn until(what: &str, mut is_so: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_so() {
        assert!(start.elapsed() < PATIENCE, "nothing came of waiting for: {what}");
        sleep(Duration::from_millis(100));
    }
}
