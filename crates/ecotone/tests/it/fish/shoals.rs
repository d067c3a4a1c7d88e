//! Shoals, which nothing controls.

use ecotone::World;

use super::*;

fn hundred(shoal: f32, seed: u64, more: &str) -> World {
    let tables = format!("{SARDINE}swim.shoal = {shoal}\ninventory.energy.start = 1\n{more}");
    let tables = tank(&tables, [30, 9, 30], "place = [{ prop = 'sardine', count = 100 }]");
    let mut world = World::builder(&pack(&tables)).seed(seed).threads(1).build().unwrap();
    run(&mut world, "1m");
    world
}

/// The length of the mean heading of each sardine's six nearest, on average.
fn alignment(world: &World) -> f32 {
    let fish: Vec<_> =
        world.props_of("sardine").unwrap().map(|it| (it.position(), it.heading())).collect();
    let local = |&(at, _): &([f32; 3], _)| {
        let mut others = fish.clone();
        others.sort_by(|a, b| apart(a.0, at).total_cmp(&apart(b.0, at)));
        apart(std::array::from_fn(|axis| others[1..7].iter().map(|it| it.1[axis]).sum()), [0.0; 3])
            / 6.0
    };
    fish.iter().map(local).sum::<f32>() / fish.len() as f32
}

fn mean_alignment(shoal: f32, seed: u64) -> f32 {
    let mut world = hundred(shoal, seed, "");
    let samples = (0..20).map(|_| {
        run(&mut world, "3s");
        alignment(&world)
    });
    samples.sum::<f32>() / 20.0
}

#[test]
fn alignment_follows_the_wish_to_follow() {
    for seed in 1..=soak_or(20, 2) {
        let [none, some, much] = [0.0, 0.5, 0.9].map(|shoal| mean_alignment(shoal, seed));
        println!("seed {seed}: {none:.2}, {some:.2} and {much:.2}");
        assert!(none < 0.45 && none < some && some < much && much > 0.65, "{none}, {some}, {much}");
    }
}

/// The groups of five or more, in which each is within 1.5 m of another.
fn shoals(world: &World) -> Vec<Vec<usize>> {
    let places: Vec<_> = world.props().map(|it| it.position()).collect();
    let (mut left, mut groups) = (Vec::from_iter(0..places.len()), Vec::new());
    while let Some(first) = left.pop() {
        let (mut group, mut next) = (vec![first], 0);
        while let Some(&member) = group.get(next) {
            group.extend(
                left.extract_if(.., |&mut other| apart(places[member], places[other]) < 1.5),
            );
            next += 1;
        }
        groups.push(group);
    }
    groups.into_iter().filter(|group| group.len() >= 5).collect()
}

#[test]
fn at_a_middle_wish_several_shoals_split_and_merge() {
    let mut world = hundred(0.6, 1, "");
    let (mut before, mut counts, mut splits, mut merges) = (shoals(&world), 0, 0, 0);
    for _ in 0..60 {
        run(&mut world, "5s");
        let now = shoals(&world);
        let divided = |these: &[Vec<usize>], among: &[Vec<usize>]| {
            let shares =
                |a: &[usize], b: &[usize]| a.iter().filter(|it| b.contains(it)).count() >= 3;
            these
                .iter()
                .filter(|it| among.iter().filter(|other| shares(it, other)).count() > 1)
                .count()
        };
        (splits, merges) = (splits + divided(&before, &now), merges + divided(&now, &before));
        (counts, before) = (counts + now.len(), now);
    }
    println!("{:.1} shoals, {splits} splits and {merges} merges", counts as f32 / 60.0);
    assert!(counts >= 3 * 60 && splits >= 5 && merges >= 5, "{counts}, {splits}, {merges}");
}

#[test]
fn a_shoal_scatters_from_a_hunter_and_forms_again() {
    let pike = "[prop.pike]\nmovement = 'swim'\nsize = 1\nsprint = 3\ngrowth.after = '12s'\n\
                diet = { eats = ['sardine'], success = 0, recover = '0s' }\ninventory.energy = { start = 1, max = 9 }";
    let mut world = hundred(0.9, 1, pike);
    let largest = shoals(&world).into_iter().max_by_key(Vec::len).unwrap();
    let spread = |world: &World| {
        let places: Vec<_> = world.props().map(|it| it.position()).collect();
        let middle: [f32; 3] = std::array::from_fn(|axis| {
            largest.iter().map(|&it| places[it][axis]).sum::<f32>() / largest.len() as f32
        });
        (
            middle,
            largest.iter().map(|&it| apart(places[it], middle)).sum::<f32>() / largest.len() as f32,
        )
    };
    let (middle, before) = spread(&world);
    put(&mut world, "pike", voxel(middle));
    run(&mut world, "3s");
    assert!(spread(&world).1 > before + 1.5, "{before} to {:?}", spread(&world));
    run(&mut world, "1m");
    assert!(alignment(&world) > 0.6);
}

#[test]
fn it_follows_other_kinds_only_if_its_row_lists_them() {
    for (with, follows) in [("", false), ("swim.with = 'tang'", true)] {
        let tables =
            format!("{SARDINE}swim.shoal = 1\n{with}\n[prop.tang]\nmovement = 'swim'\nsize = 0.3");
        let place = "place = [{ prop = 'sardine', count = 1 }, { prop = 'tang', count = 20 }]";
        let (mut world, mut ticks) = (world(&tank(&tables, [14, 6, 14], place)), 0);
        watch(&mut world, "1m", |world| {
            ticks += world.props().filter(|it| it.behaviour() == Some("shoal")).count()
        });
        assert_eq!((ticks > 0, ticks > 600), (follows, follows));
    }
}
