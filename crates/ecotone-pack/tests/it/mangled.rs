//! Whatever is done to a pack, it loads or is refused with a place, and nothing panics.

use ecotone_core::{Purpose, Stream};
use ecotone_pack::{Diagnostics, Loaded, decode_text, load_text};

use crate::support::*;

const VALUES: &str = r#"0|-1|0.5|3|1e30|nan|9223372036854775807|true|""|"0s"|"5m"|"vole"|"voles"|"sow"|"herb"|"energy"|"lifespan"|"water"|"walk"|"static"|"sexual"|"é"|[]|[[]]|[1, 2]|[0, 0, 0]|["pup", "herb"]|{}|[{}]|{ min = 1 }|{ pup = 1 }|1979-05-27"#;
const KEYS: &str = "extends abstract unset was game category size growth after into diet eats inventory energy \
    reproduction litter min max mode mates brain place at map legend ground height prop count 0 1 x";
const SIGNS: [&str; 14] =
    ["[", "]", "{", "}", "\"", "'", "\"\"\"", "=", ".", ",", "\n", "\r", "é", "\\"];

fn pick<'a>(stream: &mut Stream, choices: impl IntoIterator<Item = &'a str>) -> &'a str {
    let choices: Vec<_> = choices.into_iter().collect();
    choices[stream.below(choices.len() as u64) as usize]
}

fn mangle(text: &str, stream: &mut Stream) -> String {
    let at = text.floor_char_boundary(stream.below(text.len() as u64) as usize);
    let (before, after) = text.split_at(at);
    let (line_end, rest) = after.split_once('\n').unwrap_or((after, ""));
    let (key, value) = (pick(stream, KEYS.split_whitespace()), pick(stream, VALUES.split('|')));
    match (stream.below(8), after.split_once("= ")) {
        (0, _) => format!("{before}{}{after}", pick(stream, SIGNS)),
        (1, _) => {
            format!("{before}{}", &after[after.ceil_char_boundary(stream.below(30) as usize)..])
        }
        (2, _) => format!("{before}{line_end}\n{}\n{rest}", pick(stream, WEB.lines())),
        (3, _) => text.replacen(pick(stream, WEB.lines()), "", 1),
        (4..=6, Some((field, old))) => {
            let end = old.find([',', '}', '\n']).unwrap_or(old.len());
            format!("{before}{field}= {value}{}", &old[end..])
        }
        _ => format!("{before}{line_end}\n{key} = {value}\n{rest}"),
    }
}

/// Returns whether the pack loaded.
fn assert_answered(loaded: Result<Loaded, Diagnostics>) -> bool {
    loaded.iter().for_each(assert_resolved_loads_alike);
    let found = loaded.as_ref().map_or_else(|found| found, |loaded| &loaded.warnings);
    assert_eq!(found.has_errors(), loaded.is_err());
    for it in found.iter() {
        assert!(it.line > 0 && !it.help.is_empty() && it.render(false).contains(&it.file), "{it}");
    }
    loaded.is_ok()
}

fn streams(name: &str) -> impl Iterator<Item = Stream> {
    let rounds = std::env::var("ECOTONE_FUZZ_ROUNDS").map_or(600, |it| it.parse().unwrap());
    (0..rounds).map(move |round| Stream::new(round, Purpose::named(name), 0, 0))
}

#[test]
fn mangled_packs_never_panic() {
    let outcomes = streams("packs").map(|mut stream| {
        let text = (0..=stream.below(3)).fold(WEB.to_owned(), |text, _| mangle(&text, &mut stream));
        assert_answered(load_text(&text))
    });
    let outcomes: Vec<_> = outcomes.collect();
    assert!(outcomes.contains(&true) && outcomes.contains(&false));
}

#[test]
fn mangled_sets_never_panic() {
    let starts = "prop.sow prop.vole prop.pup.growth prop.sow.reproduction.litter prop.stoat.diet \
        growth.lifespan zone.pen zone.pen.place zone.dale.size biome.downs.habitats.0 pack prop";
    let outcomes = streams("sets").map(|mut stream| {
        let mut set = pick(&mut stream, starts.split_whitespace()).to_owned();
        for _ in 0..stream.below(3) {
            set = format!("{set}.{}", pick(&mut stream, KEYS.split_whitespace()));
        }
        set = format!("{set}={}", pick(&mut stream, VALUES.split('|')));
        if stream.chance(0.2) {
            let at = set.floor_char_boundary(stream.below(set.len() as u64 + 1) as usize);
            set.insert_str(at, pick(&mut stream, SIGNS));
        }
        assert_answered(web_with(&[&set]))
    });
    let outcomes: Vec<_> = outcomes.collect();
    assert!(outcomes.contains(&true) && outcomes.contains(&false));
}

#[test]
fn noise_is_refused() {
    for mut stream in streams("noise") {
        let bytes: Vec<_> = (0..40).map(|_| stream.below(140) as u8).collect();
        let text = decode_text(&bytes).unwrap_or_else(|_| String::from_utf8_lossy(&bytes).into());
        assert!(!assert_answered(load_text(&format!("?\n{text}"))));
    }
}
