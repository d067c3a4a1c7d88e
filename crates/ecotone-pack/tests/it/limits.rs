//! Past a limit comes a refusal that names it.

use ecotone_pack::{Diagnostics, Loaded, limits, load_text};

use crate::faults::assert_cases;
use crate::support::*;

#[track_caller]
fn assert_refused(loaded: Result<Loaded, Diagnostics>, says: &str) {
    let found = loaded.map(|it| it.warnings).unwrap_err();
    assert!(found.len() == 1 && found[0].message.contains(says), "{found:?}");
}

fn lines(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(|index| line(index) + "\n").collect()
}

#[test]
fn numbers_that_could_overflow_the_engine_are_refused() {
    assert_cases(&[
        ("max = 100", "max = 1000001", "1000001", &["limit is 1,000,000 units"]),
        ("rate = -0.2", "rate = -10001", "-10001", &["-10,000"]),
        ("[1, 3]", "[1, 1001]", "1001", &["limit is 1000"]),
        ("sight = 14", "sight = 257", "257", &["limit is 256 metres"]),
        ("sight = 14", "speed = 101", "101", &["limit is 100"]),
        ("sight = 14", "climb = 9", "9", &["limit is 8"]),
        ("sight = 14", "height = 17", "17", &["limit of 16"]),
        ("size = 0.8", "size = 16.5", "16.5", &["limit of 16", "`height`"]),
        ("[1, 1, 0]", "[1, 129, 0]", "129", &["limit is 128"]),
        ("\"10m\"", "'1001d'", "'1001d'", &["limit of 1000 days"]),
    ]);
    let resources = lines(17, |n| format!("[resource.r{n}]"));
    let holdings = lines(17, |n| format!("inventory.r{n}.max = 1"));
    assert_refused(load_text(&format!("{resources}{ROCK}{holdings}")), "limit of 16");
}

#[test]
fn zones_and_their_props_are_limited() {
    let size = "[32, 16, 32]";
    assert_cases(&[
        (size, "[4097, 16, 32]", "4097", &["limit is 4096"]),
        (size, "[32, 1025, 32]", "1025", &["limit is 1024"]),
        (size, "[4096, 129, 4096]", "[4096, 129, 4096]", &["limit of 2,147,483,648"]),
        ("count = 10", "count = 4000001", "4000001", &["limit is 4,000,000"]),
        ("....\n.#..\n....", &".".repeat(4097), "map", &["limit of 4096"]),
    ]);
    assert_refused(load_text(&WEB.replace("count = 10", "count = 2000001")), "limit of 4,000,000");
    let wide = web_where(size, "[4096, 128, 4096]");
    assert!(load_text(&wide).is_ok());
    assert_refused(
        load_text(&wide.replace("density = 0.1", "density = 0.3")),
        "limit of 4,000,000",
    );
}

#[test]
fn files_are_limited_in_size_and_number() {
    let folder = folder::<&str>(&[]);
    let path = folder.path().join("big.toml");
    std::fs::File::create(&path).unwrap().set_len(1 << 30).unwrap();
    assert_refused(load_path(&path), "limit of 32 MiB");
    assert_refused(load_text(&"#".repeat(limits::BYTES + 1)), "limit of 32 MiB");
    for index in 0..limits::FILES {
        std::fs::write(folder.path().join(format!("{index}.toml")), "").unwrap();
    }
    assert_refused(load_path(&folder), "limit of 1000 files");
}

#[test]
fn nesting_is_limited() {
    for depth in [40, 100_000] {
        let (open, close) = ("[".repeat(depth), "]".repeat(depth));
        assert_refused(load_text(&format!("{ROCK}game.a = {open}{close}")), "limit of 32");
        assert_refused(load_text(&format!("{ROCK}game{} = 1", ".a".repeat(depth))), "limit of 32");
    }
    let level = format!("{{ a{} = ", ".a".repeat(70));
    assert_refused(
        load_text(&format!("{ROCK}game = {}1{}", level.repeat(70), "}".repeat(70))),
        "limit of 32",
    );
}

#[test]
fn chains_of_packs_and_of_rows_are_limited() {
    let names: Vec<_> = (0..40).map(|n| format!("{n}.toml")).collect();
    let files = names.iter().zip(1..).map(|(it, n)| (&**it, format!("[pack]\nuses = '{n}.toml'")));
    assert_refused(load_first(&files.collect::<Vec<_>>()), "limit of 32 packs");
    let chain = |length| {
        lines(length, |n| format!("[resource.r{}]\nextends = 'r{n}'", n + 1)) + "[resource.r0]"
    };
    assert!(load_text(&chain(limits::INHERITANCE)).is_ok());
    assert_refused(load_text(&chain(5000)), "limit of 64");
}

#[test]
fn rows_are_limited() {
    let rows = lines(limits::ROWS + 1, |n| format!("[resource.r{n}]"));
    assert_refused(load_text(&rows), "limit of 65,535 rows");
}

#[test]
fn a_small_pack_cannot_swell_without_bound() {
    let heirs = |count, more: &str| {
        let heirs = lines(count, |n| format!("[prop.p{n}]\nextends = 'a'"));
        format!("[prop.a]\nmovement = 'walk'\nsize = 1\n{more}\n{heirs}")
    };
    assert_refused(
        load_text(&heirs(400, &format!("note = '{}'", "a".repeat(100_000)))),
        "limit of 32 MiB",
    );
    assert_refused(
        load_text(&heirs(1500, "category = 'all'\ndiet = 'all'")),
        "limit of 2,000,000 links",
    );
}

#[test]
fn a_flood_of_errors_is_cut_short() {
    let found =
        load_text(&lines(5000, |n| format!("[resource.r{n}]\nextends = 'x{n}'"))).unwrap_err();
    assert_eq!(found.len(), limits::DIAGNOSTICS + 1);
    assert!(found.last().unwrap().render(false).contains("more errors"));
}
