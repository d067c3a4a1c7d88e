//! Entries of `place` with `at`, among generated props.

use super::*;

fn entry(prop: &str, at: [i32; 3], facing: f32) -> String {
    format!("{{ prop = '{prop}', at = {at:?}, facing = {facing} }},\n")
}

fn spots(world: &World) -> Vec<(String, [f32; 3], [f32; 3])> {
    generated(world).map(|it| (it.name().into(), it.position(), it.heading())).collect()
}

#[test]
fn a_fit_is_what_one_more_entry_does_and_the_generated_props_elsewhere_stay() {
    let (mut placed, mut refused, mut evicted) = (0, 0, 0);
    for seed in 1..=soak_or(40, 3) {
        let (mut dice, mut entries, mut count) = (Dice::new(seed), String::new(), 0);
        let (x, z) = (dice.roll(0, 40), dice.roll(0, 40));
        let strokes = format!("{{ brush = 'remove', radius = 4, at = [[{x}, 11, {z}]] }}");
        let mut before = dale("", &strokes);
        for _ in 0..40 {
            let prop = dice.pick(&["fern", "stone", "wall", "cork", "goat", "pike"]);
            let [x, y, z] = top(&before, x + dice.roll(0, 7), z + dice.roll(0, 7));
            let (at, facing) = ([x, y + dice.roll(-1, 4), z], dice.pick(&[0.0, 45.0, 90.0, -90.0]));
            let fit = workshop::fit(&before, "dale", prop, at, facing);
            let more = format!("{entries}{}", entry(prop, fit.at, facing));
            let text = format!(
                "[resource.energy]\n[material.dirt]\n{DALE}place = [{more}{HERDS}]\nsculpt = [{strokes}]"
            );
            let after = Pack::from_text("dale.toml", &text).map(|pack| edited(&pack));
            let made =
                after.as_ref().ok().and_then(|it| Some(voxel(position(it, made_by(it, count)?))));
            assert_eq!(
                made,
                fit.refusal.is_none().then_some(fit.at),
                "{prop} at {at:?}: {fit:?}\n{entries}"
            );
            let Some(after) = after.ok().filter(|_| made.is_some()) else {
                refused += 1;
                continue;
            };
            assert!(fit.voxels.contains(&fit.at));
            assert!(
                prop != "wall"
                    || fit.voxels.len() == 6
                        && fit.voxels.iter().all(|&it| after.default_zone().is_solid(it))
            );

            let (former, kept) = (spots(&before), spots(&after));
            assert!(kept.iter().all(|it| former.contains(it)));
            let mut lost = former.iter().filter(|it| !kept.contains(it)).inspect(|_| evicted += 1);
            assert!(lost.all(|it| distance(it.1, fit.at.map(|it| it as f32 + 0.5)) < 3.5));
            assert_books_close(&after);
            (before, entries, count, placed) = (after, more, count + 1, placed + 1);
        }
    }
    assert!(placed > 30 && refused > 15 && evicted > 3, "{placed}, {refused}, {evicted}");
}

#[test]
fn an_entry_wins_its_voxel_from_a_generated_prop_which_comes_back_when_it_leaves() {
    let before = dale("", "");
    for (loser, winner) in [("fern", "stone"), ("wall", "fern"), ("wall", "goat")] {
        let at = voxel(before.props_of(loser).unwrap().next().unwrap().position());
        assert_eq!(workshop::fit(&before, "dale", winner, at, 0.0).refusal, None);
        let after = dale(&entry(winner, at, 0.0), "");
        assert_eq!(voxel(position(&after, made_by(&after, 0).unwrap())), at);
        assert_eq!(generated(&after).count(), before.props().count() - 1);
        assert!(
            after.notices().count() == 0
                && count(&after, loser).count < count(&before, loser).count
        );
        assert_nobody_died(&after);
        assert_eq!(spots(&dale(&entry("goat", [9, 36, 9], 0.0), "")), spots(&before));
    }
}

#[test]
fn a_fit_rests_where_the_prop_comes_to_rest() {
    let rows = DALE.split("[biome").next().unwrap();
    let pond =
        |place: &str| world(&format!("{}sea_level = 5\nwater.current = 0", field(rows, place)));
    for (prop, rests) in [("stone", 1), ("cork", 4)] {
        let mut after = pond(&entry(prop, [9, 10, 9], 0.0));
        run(&mut after, "30s");
        assert_eq!(voxel(after.props().next().unwrap().position()), [9, rests, 9]);
        assert_eq!(workshop::fit(&pond(""), "field", prop, [9, 10, 9], 0.0).at, [9, rests, 9]);
    }
    let goat = workshop::fit(&pond(""), "field", "goat", [9, 10, 9], 0.0);
    assert!(goat.voxels == [[9, 1, 9], [9, 2, 9]] && goat.refusal.unwrap().contains("deeper"));
}

#[test]
fn a_prop_that_is_moved_is_in_the_way_of_others_but_not_in_its_own() {
    let rows = DALE.split("[biome").next().unwrap();
    let place = entry("wall", [9, 1, 9], 0.0) + &entry("wall", [9, 1, 11], 0.0);
    let full = world(&format!("{}max_props = 2", field(rows, &place)));
    let id = made_by(&full, 0).unwrap();
    let refusal = |at| workshop::fit_moved(&full, id, at, 90.0).refusal;
    assert!(refusal([9, 1, 9]).is_none() && refusal([9, 1, 10]).unwrap().contains("overlap"));
    assert!(
        workshop::fit(&full, "field", "wall", [9, 1, 9], 0.0).refusal.unwrap().contains("solid")
    );
    assert!(
        workshop::fit(&full, "field", "wall", [2, 1, 2], 0.0)
            .refusal
            .unwrap()
            .contains("max_props")
    );
}
