//! Properties of saves under tables that are changed at random.

use ecotone::{ErrorKind, Pack, World};
use ecotone_core::{Purpose, Stream};

use super::farm::*;
use super::fuzz::{pick, rounds};
use crate::support::*;

/// Its table, its name, and its fields, in which other rows are written as `<name>`.
type Row = (&'static str, String, String);

const MOVEMENTS: [&str; 5] = ["static", "dynamic", "walk", "walk", "swim"];

fn prop_fields(random: &mut Stream) -> String {
    let mut other = || format!("<p{}>", random.below(6));
    let (food, young, next, remains) = (other(), other(), other(), other());
    let movement = *pick(random, &MOVEMENTS);
    let mut fields = format!("movement = '{movement}'\nsize = 0.{}\n", 1 + random.below(9));
    let mut options = vec![
        format!("growth = {{ after = ['2s', '20s'], into = '{next}' }}"),
        format!(
            "reproduction = {{ offspring = '{young}', every = '4s', crowding = {{ limit = 3, radius = 4 }} }}"
        ),
        format!("drops = '{remains}'"),
    ];
    options.push(match movement {
        "static" | "dynamic" => "volume = [{ from = [0, 0, 0], to = [1, 1, 0] }]".into(),
        _ => format!("diet = ['{food}']\nbrain.patrol = ['a', 'b']"),
    });
    options.extend((movement == "walk").then(|| "height = 3".into()));
    options.extend((0..3).map(|resource| {
        let (start, rate) = (1 + random.below(9), random.below(9) as f32 / 10.0 - 0.3);
        format!(
            "inventory.<r{resource}> = {{ start = {start}, max = {}, rate = {rate:.1} }}",
            start + random.below(9)
        )
    }));
    fields.extend(options.into_iter().filter(|_| random.chance(0.55)).map(|line| line + "\n"));
    fields
}

fn rows(random: &mut Stream) -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::new();
    rows.extend((0..3).map(|i| ("resource", format!("r{i}"), String::new())));
    rows.extend((0..3).map(|i| ("material", format!("m{i}"), String::new())));
    rows.extend((0..6).map(|i| ("prop", format!("p{i}"), prop_fields(random))));
    rows.push((
        "biome",
        "b0".into(),
        "height = 5\nrelief = 3\nlayers = ['<m0>', '<m1>', '<m2>']".into(),
    ));
    let place: String = (0..6).map(|i| format!("{{ prop = '<p{i}>', count = 4 }},")).collect();
    let zone = format!(
        "size = [14, 14, 14]\nsea_level = 5\nbiomes = ['<b0>']\nanchors = {{ a = [1, 13, 1], b = [12, 13, 12] }}\nplace = [{place}]"
    );
    rows.extend((0..2).map(|i| ("zone", format!("z{i}"), zone.clone())));
    rows
}

/// `name` gives what each row is called now.
fn to_pack(rows: &[Row], name: &dyn Fn(&str) -> String, keeps_was: bool) -> Pack {
    let mut text = String::new();
    for (table, own, fields) in rows {
        let was = if keeps_was && name(own) != *own {
            format!("was = ['{own}']\n")
        } else {
            String::new()
        };
        text += &format!("[{table}.<{own}>]\n{was}{fields}\n");
    }
    let text =
        rows.iter().fold(text, |text, row| text.replace(&format!("<{}>", row.1), &name(&row.1)));
    Pack::from_text("random.toml", &text).unwrap()
}

/// Gives a share of the names a first letter at random, which changes their order too.
fn renaming(random: &mut Stream, share: f32) -> impl Fn(&str) -> String + use<> {
    let seed = random.bits();
    move |name| {
        let mut random = Stream::new(seed, Purpose::named(name), 0, 0);
        if random.chance(share) {
            format!("{}_{name}", pick(&mut random, &['a', 'n', 'q', 'z']))
        } else {
            name.into()
        }
    }
}

fn lived(rows: &[Row], random: &mut Stream) -> World {
    let pack = to_pack(rows, &str::to_owned, true);
    let mut world = World::builder(&pack).seed(random.bits()).threads(1).build().unwrap();
    (0..random.below(200)).for_each(|_| world.step().unwrap());
    let x = random.below(12) as i32;
    fill(&mut world, "air", [x, 3, 2], [x + 1, 9, 9]);
    (0..random.below(10)).for_each(|_| world.step().unwrap());
    world
}

#[test]
fn after_rows_are_inserted_reordered_and_renamed_each_prop_is_as_it_was() {
    for (round, mut random) in rounds("shuffled", 60) {
        let mut rows = rows(&mut random);
        let before = lived(&rows, &mut random);
        for i in 0..random.below(8) {
            let name = format!("{}{i}_new", pick(&mut random, &['a', 'p', 'z']));
            rows.push(match random.below(4) {
                0 => ("resource", name, String::new()),
                1 => ("material", name, String::new()),
                2 => ("zone", name, "size = [3, 3, 3]\nground = ['<m1>']".into()),
                _ => ("prop", name, prop_fields(&mut random)),
            });
        }
        rows.sort_by_cached_key(|_| random.bits());
        let name = renaming(&mut random, 0.5);
        let builder = World::builder(&to_pack(&rows, &name, true)).threads(1);
        let after = builder.load_bytes(&before.save_bytes()).unwrap();

        let (mut expected, mut found) = (survey(&before), survey(&after));
        for (_, prop, zone, _, holds) in &mut expected {
            (*prop, *zone) = (name(prop), name(zone));
            holds.iter_mut().for_each(|holding| holding.0 = name(&holding.0));
        }
        expected.iter_mut().chain(&mut found).for_each(|prop| prop.4.sort());
        assert!(!expected.is_empty() && found == expected, "round {round}");
        let material = |it: String| if it.starts_with('m') { name(&it) } else { it };
        assert!(voxels(&before, "z0").into_iter().map(material).eq(voxels(&after, &name("z0"))));
        assert_sound(after, &builder);
    }
}

#[test]
fn under_any_other_tables_a_save_loads_sound_or_names_what_is_gone() {
    let mut refusals = 0;
    for (round, mut random) in rounds("changed", 80) {
        let save = lived(&rows(&mut random), &mut random).save_bytes();
        let share = *pick(&mut random, &[0.0, 0.2]);
        let pack = to_pack(&rows(&mut random), &renaming(&mut random, share), false);
        let builder = World::builder(&pack).threads(1);
        if let Err(error) = builder.load_bytes(&save) {
            assert!(error.kind() == ErrorKind::Save && !error.missing_rows().is_empty(), "{error}");
            refusals += 1;
        }
        let world = builder.clone().drop_missing(true).load_bytes(&save).unwrap();
        for prop in world.props() {
            let zone = world.zones().find(|zone| zone.name() == prop.zone()).unwrap();
            let material = zone.material(voxel(prop.position()));
            assert!(matches!(material, Some("air" | "water")), "round {round}: {prop:?} is buried");
        }
        assert_sound(world, &builder);
    }
    assert!(refusals > 0);
}
