//! Whatever is done to a save, a pack or a file of commands, it is refused or it runs. Nothing panics.

use std::panic::{AssertUnwindSafe, catch_unwind};

use ecotone::{Command, ErrorKind, Pack, Script, World};
use ecotone_core::{Purpose, Stream};
use ecotone_sim::SaveFile;
use serde_json::Value;

use super::farm::*;
use crate::support::*;

/// The soak multiplies the rounds by `ECOTONE_FUZZ_SCALE`.
pub fn rounds(name: &str, rounds: u64) -> impl Iterator<Item = (u64, Stream)> {
    let scale = std::env::var("ECOTONE_FUZZ_SCALE").map_or(1, |it| it.parse().unwrap());
    (0..rounds * scale).map(move |round| (round, Stream::new(round, Purpose::named(name), 0, 0)))
}

pub fn pick<'a, T>(random: &mut Stream, choices: &'a [T]) -> &'a T {
    &choices[random.below(choices.len() as u64) as usize]
}

/// Tries each round, and tells of all that panic. Some have to be accepted, and some refused.
fn fuzz(name: &str, count: u64, mut is_accepted: impl FnMut(&mut Stream, &mut String) -> bool) {
    let (mut outcomes, mut panics) = (Vec::new(), Vec::new());
    for (round, mut random) in rounds(name, count) {
        let mut input = String::new();
        match catch_unwind(AssertUnwindSafe(|| is_accepted(&mut random, &mut input))) {
            Ok(outcome) => outcomes.push(outcome),
            Err(_) => panics.push(format!("round {round}: {input}")),
        }
    }
    assert!(panics.is_empty(), "{}", panics.join("\n"));
    assert!(outcomes.contains(&true) && outcomes.contains(&false));
}

/// Does to a world what a game might.
fn exercise(mut world: World, ticks: u32) {
    for command in [Command::redo(), Command::undo(), Command::undo()] {
        _ = world.apply(&command);
        _ = (0..ticks / 3).try_for_each(|_| world.step());
    }
    _ = (survey(&world), world.census().count(), world.ledger().count(), world.save_bytes());
    world.props().for_each(|prop| _ = (prop.age(), prop.heading(), prop.behaviour()));
}

fn mangle(bytes: &mut Vec<u8>, random: &mut Stream) {
    let extremes = [0, 1, u32::MAX, u32::MAX - 1, 1 << 31, (1 << 31) - 1, 1 << 16, 4096];
    let floats = [f32::NAN, f32::INFINITY, 1e30, -1.0, 1e-40, 0.999_999_9, 23.999_998];
    let at = random.below(bytes.len().max(1) as u64) as usize;
    let patch = match random.below(12) {
        0 => return bytes.truncate(at),
        1 => return bytes.insert(at, random.bits() as u8),
        2..=4 => pick(random, &extremes).to_le_bytes().to_vec(),
        5 => pick(random, &floats).to_le_bytes().to_vec(),
        6 => vec![*pick(random, &[0, 0xff]); 8],
        7 => bytes.iter().skip(random.below(at as u64 + 1) as usize).take(8).copied().collect(),
        _ => bytes.get(at).map(|byte| byte ^ 1 << random.below(8)).into_iter().collect(),
    };
    bytes[at..].iter_mut().zip(patch).for_each(|(byte, new)| *byte = new);
}

/// A save with one section mangled, and a checksum that matches.
fn forge(save: &SaveFile, random: &mut Stream, input: &mut String) -> Vec<u8> {
    // Long sections have more that can go wrong.
    let sections: Vec<_> =
        save.sections().map(|(name, bytes)| (name, bytes.clamp(50, 500) as f32)).collect();
    let (name, mut save) = (random.weighted(&sections).unwrap(), save.clone());
    let mut bytes = save.get(name).unwrap();
    (0..=random.below(2)).for_each(|_| mangle(&mut bytes, random));
    save.set(name, &bytes);
    *input = name.into();
    save.seal()
}

fn runs_or_is_refused(loaded: Result<World, ecotone::Error>, ticks: u32) -> bool {
    loaded
        .map(|world| exercise(world, ticks))
        .map_err(|it| assert_eq!(it.kind(), ErrorKind::Save, "{it}"))
        .is_ok()
}

#[test]
fn saves_that_are_mangled_behind_their_checksum() {
    let save = SaveFile::open(&farm().save_bytes()).unwrap();
    let changed = farm_with(&[("speed = 2", "speed = 3"), ("gate", "hatch")]);
    let builders = [builder(&farm_with(&[])), builder(&changed).drop_missing(true)];
    fuzz("saves", 2500, |random, input| {
        let forged = forge(&save, random, input);
        let loaded = if input == "tables" {
            World::load_bytes(&forged)
        } else {
            pick(random, &builders).load_bytes(&forged)
        };
        runs_or_is_refused(loaded, 45)
    });
}

#[test]
fn mangled_saves_of_every_built_in_pack() {
    for name in Pack::built_in() {
        let builder = World::builder(&Pack::load(name).unwrap()).threads(1);
        let mut world = builder.build().unwrap();
        run(&mut world, "20s");
        let save = SaveFile::open(&world.save_bytes()).unwrap();
        fuzz(name, 60, |random, input| {
            runs_or_is_refused(builder.load_bytes(&forge(&save, random, input)), 12)
        });
    }
}

#[test]
fn packs_with_wild_values_are_built_and_reloaded() {
    let values = [
        "0",
        "-1",
        "1",
        "0.001",
        "3",
        "16",
        "100",
        "128",
        "1e6",
        "'0.05s'",
        "'0s'",
        "'999h'",
        "true",
        "'swim'",
        "'static'",
        "'dynamic'",
        "'walk'",
        "'hare'",
        "'water'",
        "[]",
    ];
    let (save, lines) = (farm().save_bytes(), Vec::from_iter(FARM.lines()));
    fuzz("packs", 600, |random, input| {
        let line = *pick(random, &lines);
        let starts: Vec<_> = line.char_indices().filter(|it| "=[,".contains(it.1)).collect();
        let Some(start) = (!starts.is_empty()).then(|| pick(random, &starts).0 + 1) else {
            return false;
        };
        let end = line[start..].find([',', ']', '}']).map_or(line.len(), |length| start + length);
        *input = format!("{}{}{}", &line[..start], pick(random, &values), &line[end..]);
        let Ok(pack) = Pack::from_text("farm.toml", &FARM.replacen(line, input, 1)) else {
            return false;
        };
        let builder = World::builder(&pack).threads(1).drop_missing(true);
        for world in [builder.build(), builder.load_bytes(&save)].into_iter().flatten() {
            assert_books_close(&world);
            exercise(world, 45);
        }
        true
    });
}

#[test]
fn commands_with_wild_values_are_read_and_done() {
    // The manual has an example of each command.
    let docs = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs")).unwrap();
    let texts = docs.filter_map(|page| std::fs::read_to_string(page.unwrap().path()).ok());
    let mut texts: Vec<_> = texts.collect();
    texts.sort();
    let lines =
        texts.iter().flat_map(|text| text.lines()).filter(|line| line.starts_with("{\"time\""));
    let samples: Vec<Value> = lines.filter_map(|line| serde_json::from_str(line).ok()).collect();
    let values: Vec<Value> = serde_json::from_str(include_str!("wild_values.json")).unwrap();
    let extra_keys =
        ["zone", "name", "facing", "height", "strength", "falloff", "level", "shape", "mode"];
    let (pack, save) = (farm_with(&[]), farm().save_bytes());
    let known = |key: &str| match key {
        "prop" => Some("ball"),
        "material" => Some("stone"),
        "who" => Some("lead"),
        _ => None,
    };
    fuzz("commands", 2500, |random, input| {
        let mut fields = pick(random, &samples).as_object().unwrap().clone();
        for (key, value) in &mut fields {
            *value = known(key).map_or(value.take(), Value::from);
            value
                .as_array_mut()
                .into_iter()
                .flatten()
                .for_each(|part| *part = random.below(12).into());
        }
        let keys: Vec<String> = fields.keys().cloned().collect();
        let key = if random.chance(0.8) {
            pick(random, &keys).as_str()
        } else {
            pick(random, &extra_keys)
        };
        let (field, value) =
            (fields.entry(key).or_insert(Value::Null), pick(random, &values).clone());
        match field.as_array_mut().filter(|parts| parts.len() == 3 && random.chance(0.7)) {
            Some(parts) => parts[random.below(3) as usize] = value,
            None => *field = value,
        }
        let mut bytes = Value::from(fields).to_string().into_bytes();
        if random.chance(0.15) {
            mangle(&mut bytes, random);
        }
        *input = String::from_utf8_lossy(&bytes).into();
        let script = Script::from_text("wild.jsonl", input, &pack);
        let Ok(script) = script.map_err(|error| assert!(error.to_string().contains("wild.jsonl")))
        else {
            return false;
        };
        let mut world = builder(&pack).load_bytes(&save).unwrap();
        script.lines().iter().for_each(|line| _ = world.apply(&line.command));
        _ = (0..10).try_for_each(|_| world.step());
        assert_books_close(&world);
        exercise(builder(&pack).load_bytes(&world.save_bytes()).unwrap(), 3);
        true
    });
}
