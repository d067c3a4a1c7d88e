//! A zone's `sculpt`, against the same dabs as commands.

use std::collections::BTreeMap;

use ecotone::workshop::SculptCache;
use ecotone::{Brush, Command, Shape};

use super::*;
use crate::assets::{folder, picture, vox};

/// A stroke as an item of `sculpt`, and as commands.
fn stroke(dice: &mut Dice, world: &World, material: &str) -> (String, Vec<Command>) {
    let (mut text, mut brush) = match dice.roll(0, 7) {
        0 => (format!("brush = 'add', material = '{material}'"), Brush::add(material)),
        1 => (format!("brush = 'paint', material = '{material}'"), Brush::paint(material)),
        2 => ("brush = 'smooth'".into(), Brush::smooth()),
        3 => ("brush = 'flatten'".into(), Brush::flatten()),
        4 => ("brush = 'flatten', level = 4.3".into(), Brush::flatten_to(4.3)),
        5 => ("brush = 'roughen'".into(), Brush::roughen()),
        _ => ("brush = 'remove'".into(), Brush::remove()),
    };
    let shapes = [None, Some(("box", Shape::Box)), Some(("cylinder", Shape::Cylinder))];
    if let Some((name, shape)) = dice.pick(&shapes) {
        (text, brush) = (format!("{text}, shape = '{name}'"), brush.shape(shape));
        if dice.pick(&[true, false]) {
            (text, brush) = (format!("{text}, height = 3.1"), brush.height(3.1));
        }
    }
    let (radius, strength) = (dice.pick(&[0.7, 2.0, 3.3]), dice.pick(&[0.3, 1.0]));
    let falloff = dice.pick(&[0.0, 0.6]);
    let [wide, _, deep] = world.default_zone().size();
    let [x, y, z] = top(world, dice.roll(0, wide - 4), dice.roll(0, deep - 1));
    let dabs: Vec<_> = (0..dice.roll(1, 4)).map(|step| [x + step, (y - 1).max(0), z]).collect();
    let brush = brush.strength(strength).falloff(falloff);
    (
        format!(
            "{{ {text}, radius = {radius}, strength = {strength}, falloff = {falloff}, at = {dabs:?} }},\n"
        ),
        dabs.into_iter().map(|at| Command::brush(brush.clone(), at, radius)).collect(),
    )
}

#[test]
fn strokes_give_the_ground_and_water_of_commands_in_every_kind_of_zone() {
    let hill = picture([24, 24], |x, z| 0.1 + (x + z) as f32 / 90.0);
    let tower = vox(&Vec::from_iter((0..64).map(|it| [it % 4, it / 4 % 4, it / 16, 1])));
    let map = ["..~~~..##.....", "..~~~..##.....", "..............", ".......##..~~."]
        .repeat(3)
        .join("\\n");
    let flat = "size = [36, 14, 20]\nground = ['rock', 'rock', 'rock', 'turf']";
    let zones = [
        "size = [40, 36, 40]\nsea_level = 14\nbiomes = ['b']".into(),
        format!("{flat}\nsea_level = 6"),
        format!(
            "{flat}\nstructures = [{{ file = 'tower.vox', at = [9, 4, 9], material = 'brick' }}]"
        ),
        "heightmap = 'hill.png'\nheight = 20\nsea_level = 7\nlayers = ['turf', 'rock']".into(),
        format!(
            "height = 9\nmap = \"{map}\"\nlegend = {{ '.' = ['rock', 'turf'], '~' = ['rock', 'water'], '#' = ['rock', 'brick', 'brick'] }}"
        ),
    ];
    for (zone, seed) in
        zones.iter().flat_map(|zone| (1..=soak_or(30, 2)).map(move |seed| (zone, seed)))
    {
        let build = |strokes: &str| {
            let biome =
                "[biome.b]\nheight = 15\nrelief = 6\ncaves = 0.2\nlayers = ['turf', 'rock']";
            let tables = format!("{biome}\n[zone.z]\n{zone}\nsculpt = [{strokes}]");
            let files = folder(&tables, &[("hill.png", &hill), ("tower.vox", &tower)]);
            World::builder(&Pack::load(files.path()).unwrap())
                .seed(seed)
                .threads(1)
                .build()
                .unwrap()
        };
        let (mut live, mut dice, mut strokes) = (build(""), Dice::new(seed), String::new());
        let unsculpted = live.hash();
        for _ in 0..16 {
            let (text, commands) = stroke(&mut dice, &live, "brick");
            commands.iter().for_each(|command| _ = live.apply(command).unwrap());
            strokes += &text;
        }
        let mut rebuilt = build(&strokes);
        assert!(rebuilt.hash() == live.hash() && live.hash() != unsculpted, "{zone}\n{strokes}");
        assert!(rebuilt.apply(&Command::undo()).is_err());

        // The next stroke is shown on the rebuilt world, and has to get the same bumps.
        let bumps = Command::brush(Brush::roughen(), top(&live, 6, 6), 4.0);
        [&mut live, &mut rebuilt].into_iter().for_each(|world| _ = world.apply(&bumps).unwrap());
        assert_eq!(rebuilt.hash(), live.hash());
    }
}

#[test]
fn props_away_from_a_stroke_are_untouched_and_those_under_it_stand_or_are_gone() {
    let portrait =
        |it: ecotone::Prop| format!("{it:?} {:?} {} {}", it.heading(), it.age(), it.size());
    let (before, mut dice) = (dale("", ""), Dice::new(1));
    let (mut gone, mut moved) = (0, 0);
    for _ in 0..soak_or(100, 12) {
        let at = top(&before, dice.roll(0, 47), dice.roll(0, 47));
        let brush = dice.pick(&["'remove'", "'add', material = 'clay'"]);
        let mut after = dale("", &format!("{{ brush = {brush}, radius = 3, at = [{at:?}] }}"));
        assert_nobody_died(&after);
        assert!(after.props().all(|prop| before.prop(prop.id()).is_some()));
        for prop in before.props() {
            let same = after.prop(prop.id());
            if distance(prop.position(), at.map(|it| it as f32 + 0.5)) > 9.0 {
                assert_eq!(same.map(portrait), Some(portrait(prop)));
            }
            gone += u32::from(same.is_none());
            moved += u32::from(same.is_some_and(|it| it.position() != prop.position()));
        }
        for prop in after.props().filter(|it| it.name() != "pike") {
            let ([x, y, z], zone) = (voxel(prop.position()), after.default_zone());
            assert!(
                zone.is_solid([x, y - 1, z]) && zone.material([x, y, z]) != Some("clay"),
                "{prop:?}"
            );
        }
        run(&mut after, "1s");
        assert_nobody_died(&after);
    }
    assert!(gone > 10 && moved > 10, "{gone} gone, {moved} moved");
}

#[test]
fn static_props_end_up_where_the_same_dab_as_a_command_leaves_them() {
    let statics = |world: &World| -> BTreeMap<_, _> {
        world
            .props()
            .filter(|it| it.kind().is_static())
            .map(|it| (it.id(), voxel(it.position())))
            .collect()
    };
    let (mut live, mut dice, mut strokes) = (dale("", ""), Dice::new(2), String::new());
    for _ in 0..10 {
        let at = top(&live, dice.roll(0, 47), dice.roll(0, 47));
        live.apply(&Command::brush(Brush::remove(), at, 3.0)).unwrap();
        strokes += &format!("{{ brush = 'remove', at = [{at:?}] }},");
    }
    assert_eq!(statics(&dale("", &strokes)), statics(&live));
}

#[test]
fn clear_takes_out_any_one_prop_where_it_is_shown_and_it_stays_out() {
    let pit =
        format!("{{ brush = 'remove', radius = 5, at = [{:?}] }},", top(&dale("", ""), 24, 24));
    let (unsculpted, before) = (dale("", ""), dale("", &pit));
    let has_moved = |it: &ecotone::Prop| it.position() != position(&unsculpted, it.id());
    let one_of_each = ["fern", "wall", "cork", "goat", "pike"]
        .map(|it| before.props_of(it).unwrap().next().unwrap());
    let reseated: Vec<_> = before.props().filter(has_moved).take(4).collect();
    assert!(!reseated.is_empty());
    for prop in one_of_each.into_iter().chain(reseated) {
        let (name, at) = (prop.name(), voxel(prop.position()));
        let clear =
            format!("{pit}{{ brush = 'clear', radius = 0.5, prop = '{name}', at = [{at:?}] }},");
        let after = dale("", &clear);
        let lost = before.props().filter(|it| after.prop(it.id()).is_none());
        assert_eq!(Vec::from_iter(lost.map(|it| it.id())), [prop.id()]);
        assert_nobody_died(&after);
        assert!(
            dale("", &format!("{clear}{{ brush = 'remove', at = [{at:?}] }}"))
                .prop(prop.id())
                .is_none()
        );
    }
}

#[test]
fn clear_keeps_to_its_shape_and_spares_the_ground_and_the_entries() {
    let before = dale("", "");
    let entry = format!("{{ prop = 'stone', at = {:?} }},", top(&before, 20, 20));
    let after = dale(
        &entry,
        "{ brush = 'clear', shape = 'box', radius = 10, height = 128, at = [[20, 0, 20]] }",
    );
    let is_outside = |it: &ecotone::Prop| {
        [0, 2].iter().any(|&axis| (voxel(it.position())[axis] - 20).abs() > 10)
    };
    assert!(
        generated(&after)
            .map(|it| it.position())
            .eq(before.props().filter(is_outside).map(|it| it.position()))
    );
    assert!(
        made_by(&after, 0).is_some() && (10..30).all(|x| top(&after, x, 20) == top(&before, x, 20))
    );
}

#[test]
fn a_cache_changes_no_world_whatever_is_edited() {
    let (cache, mut dice, start) = (SculptCache::default(), Dice::new(3), dale("", ""));
    let (mut strokes, mut seed, mut tables) = (Vec::new(), 1, DALE.to_owned());
    for _ in 0..soak_or(300, 30) {
        match dice.roll(0, 9) {
            0 => seed += 1,
            1 => tables = DALE.replace("relief = 7", &format!("relief = {}", dice.roll(5, 7))),
            2 => tables = format!("{}\n{DALE}", dice.pick(&["[material.ash]", ""])),
            3 if !strokes.is_empty() => {
                _ = strokes.remove(dice.roll(1, strokes.len() as i32) as usize - 1)
            }
            4 => strokes.push("{ brush = 'clear', at = [[9, 13, 9]] },".into()),
            _ => strokes.push(stroke(&mut dice, &start, "clay").0),
        }
        let pack = pack(&format!("{tables}sculpt = [{}]", strokes.concat()));
        let builder = World::builder(&pack).seed(seed).threads(1);
        let afresh = builder.build().unwrap().hash();
        assert_eq!(workshop::cached(builder, &cache).build().unwrap().hash(), afresh);
    }
}

#[test]
fn a_sculpted_world_is_saved_and_loaded_as_it_is() {
    let mut world = dale("", "{ brush = 'remove', at = [[20, 12, 20], [22, 12, 20]] }");
    let mut loaded = World::load_bytes(&world.save_bytes()).unwrap();
    for world in [&mut world, &mut loaded] {
        world.apply(&Command::brush(Brush::roughen(), top(world, 9, 9), 4.0)).unwrap();
        run(world, "5s");
    }
    assert_eq!(loaded.hash(), world.hash());
}

#[test]
fn an_unwarmed_world_is_as_if_it_had_no_warm_up() {
    let text = format!("{DALE}place = [{HERDS}]\n");
    let warm = pack(&format!("{text}warm_up = '2s'"));
    assert_eq!(edited(&warm).hash(), world(&text).hash());
    assert_ne!(edited(&warm).hash(), World::new(&warm, 1).unwrap().hash());
}
