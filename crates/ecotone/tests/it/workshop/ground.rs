//! Links, cover and habitats.

use std::collections::{BTreeMap, BTreeSet};

use ecotone::workshop::Cover;

use super::*;

const ALL: [[i32; 3]; 2] = [[0; 3], [99; 3]];

#[test]
fn links_lead_exactly_where_routes_do() {
    let bodies = ["", "climb = 0\ndrop = 1", "climb = 3\ndrop = 5\nheight = 1\nwade = 2"];
    for (seed, body) in (1..=soak_or(30, 3)).zip(bodies.into_iter().cycle()) {
        let rough =
            DALE.replace("relief = 7", "relief = 9\ncliffs = 0.6\noverhangs = 1\ncaves = 0.3");
        let pack = pack(&format!("[prop.scout]\nmovement = 'walk'\nsize = 1.5\n{body}\n{rough}"));
        let world = World::builder(&pack).seed(seed).threads(1).build().unwrap();
        let mut ways = BTreeMap::<_, BTreeSet<_>>::new();
        for [from, to] in workshop::links(&world, "dale", "scout", ALL[0], ALL[1]) {
            assert!(ways.entry(from).or_default().insert(to));
        }
        let (mut router, mut dice) =
            (world.default_zone().router("scout").unwrap(), Dice::new(seed));
        let (floors, mut outcomes) = (Vec::from_iter(ways.keys().copied()), BTreeSet::new());
        for _ in 0..8 {
            let start = dice.pick(&floors);
            let (mut reached, mut frontier) = (BTreeSet::from([start]), vec![start]);
            while let Some(from) = frontier.pop() {
                frontier.extend(
                    ways.get(&from).into_iter().flatten().filter(|&&to| reached.insert(to)),
                );
            }
            for _ in 0..40 {
                let goal = dice.pick(&floors);
                let route = router.exact_route(start, goal);
                assert_eq!(
                    route.is_some(),
                    reached.contains(&goal),
                    "{body}: {start:?} to {goal:?}"
                );
                let mut steps = route.iter().flat_map(|route| route.steps().windows(2));
                assert!(steps.all(|step| ways[&step[0]].contains(&step[1])), "{body}: {route:?}");
                outcomes.insert(route.is_some());
            }
        }
        assert!(outcomes.contains(&true));
    }
}

#[test]
fn links_keep_to_their_box_and_a_drop_is_one_way() {
    let mut world = on_field(DALE.split("[biome").next().unwrap());
    fill(&mut world, "dirt", [5, 1, 5], [5, 2, 5]);
    let links = |prop, to| workshop::links(&world, "field", prop, [5, 0, 5], to);
    assert_eq!(links("goat", [6, 9, 5]), [[[5, 3, 5], [6, 1, 5]]]);
    assert!(links("goat", [6, 2, 5]).is_empty() && links("stone", ALL[1]).is_empty());
}

#[test]
fn cover_is_beside_what_stops_shots_and_low_where_one_sees_over_it() {
    let mut world =
        on_field("[material.paper]\nstops = 0\n[prop.man]\nmovement = 'walk'\nsize = 1.8");
    fill(&mut world, "dirt", [15, 1, 15], [15, 1, 15]);
    fill(&mut world, "dirt", [20, 1, 20], [20, 3, 20]);
    fill(&mut world, "paper", [25, 1, 25], [25, 3, 25]);
    let found = workshop::cover(&world, "field", ALL[0], ALL[1]);
    assert!(found.contains(&Cover { at: [14, 1, 15], toward: [1, 0, 0], is_low: true }));
    assert!(found.contains(&Cover { at: [20, 1, 21], toward: [0, 0, -1], is_low: false }));
    assert_eq!(found.len(), 8, "{found:?}");
}

#[test]
fn the_cover_that_pawns_take_is_shown() {
    let (mut world, mut taken) = (edited(&Pack::load("breach").unwrap()), BTreeSet::new());
    let shown = workshop::cover(&world, "compound", ALL[0], ALL[1]);
    watch(&mut world, "8s", |world| taken.extend(world.props().filter_map(|it| it.cover())));
    assert!(
        taken.len() > 2 && taken.iter().all(|&at| shown.iter().any(|it| it.at == at)),
        "{taken:?}"
    );
}

#[test]
fn a_habitat_is_the_voxels_that_its_props_fill_when_there_are_too_many() {
    for rule in ["slope = [10, 30]", "depth = [1, 3]", "where = 'cave'", "where = 'ceiling'"] {
        let world = world(&format!(
            "[prop.moss]\nmovement = 'static'\nsize = 0.2\n\
             [biome.b]\nheight = 26\nrelief = 8\ncaves = 0.4\nlayers = ['dirt']\n\
             [zone.z]\nsize = [64, 48, 64]\nsea_level = 23\nbiomes = ['b']\n\
             habitats = [{{ prop = 'moss', count = 9000, {rule}, {} }}]",
            if rule.starts_with("where") { "depth = [0, 99]" } else { "" }
        ));
        let filled = BTreeSet::from_iter(world.props().map(|it| voxel(it.position())));
        let shown = workshop::habitat(&world, "z", "moss", ALL[0], ALL[1]);
        assert!(
            !shown.is_empty() && shown.len() == filled.len(),
            "{rule}: {} of {}",
            shown.len(),
            filled.len()
        );
        assert!(shown.iter().all(|at| filled.contains(at)), "{rule}");
    }
}
