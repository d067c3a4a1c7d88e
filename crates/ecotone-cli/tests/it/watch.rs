//! `ecotone run --watch`.

use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use crate::support::*;

struct Watcher {
    program: Child,
    messages: Receiver<String>,
}

impl Watcher {
    fn start(folder: &Folder, line: &str) -> Self {
        let mut program =
            folder.command(line).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let (lines, (sender, messages)) =
            (BufReader::new(program.stderr.take().unwrap()).lines(), channel());
        std::thread::spawn(move || {
            lines.map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        Self { program, messages }
    }

    fn until(&self, words: &str) -> String {
        let mut said = String::new();
        while !said.contains(words) {
            said += &self.messages.recv_timeout(Duration::from_secs(120)).expect(&said);
        }
        said
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        _ = (self.program.kill(), self.program.wait());
    }
}

#[test]
fn it_runs_again_when_a_used_pack_a_new_file_or_the_commands_change_and_outlives_a_fault() {
    let folder = Folder::new();
    std::fs::create_dir(folder.path("top")).unwrap();
    folder.write("top/a.toml", "[pack]\nuses = ['../paddock.toml']");
    folder.write("c.jsonl", "");
    let line = "run top --for 1s --watch --commands c.jsonl --save a.save --out top/out";
    let watcher = Watcher::start(&folder, line);
    let placed = |prop: &str| {
        watcher.until("Watching");
        folder.json("inspect a.save")["props"][prop]["placed"].clone()
    };
    assert_eq!(placed("sheep"), 5);
    std::thread::sleep(Duration::from_millis(500));
    assert!(watcher.messages.try_recv().is_err(), "its own report is no change");

    folder.write("paddock.toml", &PADDOCK.replace("count = 5", "count = five"));
    assert!(watcher.until("Watching").contains("paddock.toml:"));
    folder.write("paddock.toml", &PADDOCK.replace("count = 5", "count = 9"));
    assert_eq!(placed("sheep"), 9);
    folder.write("top/b.toml", "[prop.stone]\nmovement = 'static'\nsize = 1");
    assert_eq!(placed("stone"), 0);
    folder.write("c.jsonl", r#"{"time": "0s", "do": "place", "prop": "lamb", "at": [3, 4, 3]}"#);
    assert_eq!(placed("lamb"), 1);
}

#[test]
fn a_change_cuts_a_long_run_short() {
    let folder = Folder::new();
    folder.write("c.jsonl", "");
    let watcher =
        Watcher::start(&folder, "run meadow --for 9000h --watch --commands c.jsonl --threads 1");
    watcher.until("holds no commands");
    folder.write("c.jsonl", "oops");
    assert!(watcher.until("Watching").contains("c.jsonl:1"));
    assert!(!folder.path("ecotone-out/meadow/report.html").exists());
}

#[test]
fn it_refuses_json_and_a_save_that_would_feed_the_next_run() {
    let folder = Folder::new();
    folder.exits(2, "run paddock.toml --watch --json").says("only one value");
    folder.exits(2, "run paddock.toml --watch --load a.save --save a.save").says("another name");
}
