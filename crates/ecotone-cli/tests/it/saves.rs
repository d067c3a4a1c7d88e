//! Saves that meet changed tables, a full disk, a kill or a forger.

use crate::support::*;

#[test]
fn rows_that_are_gone_are_named_and_dropped_on_request() {
    let folder = Folder::new();
    folder.json("run paddock.toml --for 2s --save a.save");
    folder.write("new.toml", &PADDOCK.replace("grass", "moss").replace("pen", "fold"));
    let line = "run new.toml --for 5s --load a.save --json";
    folder.exits(2, line).says("`prop.grass` and `zone.pen`").says("--drop-missing");
    let dropped = folder.exits(0, &format!("{line} --drop-missing"));
    assert_books_close(&dropped.says("warning: dropped `prop.grass` and `zone.pen`").json());
}

#[cfg(target_os = "linux")]
mod within_limits {
    use std::fs;
    use std::os::unix::process::ExitStatusExt;
    use std::process::Command;

    use super::*;

    /// The program, started by a shell after these commands.
    fn after(folder: &Folder, limits: &str, line: &str) -> Command {
        let mut shell = Command::new("sh");
        shell
            .args(["-c", &format!("{limits}; exec \"$0\" {line}")])
            .arg(folder.command("").get_program());
        shell.current_dir(folder.path(""));
        shell
    }

    fn drafts(folder: &Folder) -> Vec<u64> {
        let files = fs::read_dir(folder.path("")).unwrap().flatten();
        let drafts = files.filter(|file| file.path().extension().is_some_and(|it| it == "draft"));
        drafts.map(|file| file.metadata().unwrap().len()).collect()
    }

    /// A limit on the size of files stops the writing part of the way, as a full disk does. Unless
    /// its signal is ignored, it kills the program right there.
    #[test]
    fn a_full_disk_or_a_kill_during_a_save_leaves_the_former_one_whole() {
        let folder = Folder::new();
        folder.json("run paddock.toml --for 2s --save a.save");
        let former = fs::read(folder.path("a.save")).unwrap();
        let line = "run paddock.toml --for 2s --load a.save --save a.save --json";

        let full = Outcome::of(&mut after(&folder, "trap '' XFSZ; ulimit -f 1", line));
        assert_eq!((full.says("cannot write a.save").status, drafts(&folder)), (2, vec![]));
        assert_eq!(fs::read(folder.path("a.save")).unwrap(), former);

        let killed = after(&folder, "ulimit -c 0; ulimit -f 1", line).output().unwrap();
        assert!(killed.status.signal().is_some() && matches!(drafts(&folder)[..], [(1..)]));
        assert_eq!(fs::read(folder.path("a.save")).unwrap(), former);
        assert_eq!(folder.exits(0, line).json()["tick"], 80);
    }

    #[test]
    fn huge_lengths_behind_a_matching_checksum_are_refused_in_little_memory() {
        let folder = Folder::new();
        folder.json("run paddock.toml --for 2s --save a.save");
        let save = fs::read(folder.path("a.save")).unwrap();
        // The count of sections, and the first one's name, unpacked length and packed length.
        for at in [12, 16, 29, 33, 37, 41] {
            let mut forged = save[..save.len() - 8].to_vec();
            forged[at..at + 4].copy_from_slice(&0x7fff_ffffu32.to_le_bytes());
            forged.extend(xxhash_rust::xxh3::xxh3_64(&forged).to_le_bytes());
            fs::write(folder.path("b.save"), forged).unwrap();
            let outcome = Outcome::of(&mut after(&folder, "ulimit -v 200000", "inspect b.save"));
            assert_eq!(outcome.says("it is damaged in `envelope`").status, 2, "{at}");
        }
    }
}
