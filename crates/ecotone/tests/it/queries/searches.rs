//! Props in a sphere or a box, and what is at a point.

use ecotone::{Pack, Prop, Search, World};

use super::*;

#[test]
fn searches_agree_with_brute_force() {
    let mut crowds = 0;
    for seed in seeds() {
        let mut dice = Dice::new(seed);
        let world = jumble(&mut dice);
        let (zone, all): (_, Vec<_>) = (world.default_zone(), world.props().collect());
        for _ in 0..600 {
            let some = dice.pick(&all);
            let beside = dice.near(some.position(), 0.7);
            let a = dice.pick(&[some.position(), beside, [500.0, 3.0, -80.0]]);
            let (a, b) = (if dice.below(2) == 0 { dice.point() } else { a }, dice.point());
            let radius = dice.pick(&[0.0, 0.7, 3.0, 8.0, 20.0, 490.0, f32::MAX]);
            let is_box = dice.below(3) == 0;
            let mut search = if is_box { Search::between(a, b) } else { Search::within(a, radius) };
            let mut expected = all.clone();
            if let Some(name) =
                dice.pick(&[None, Some("small"), Some("animals"), Some(some.name())])
            {
                (search, expected) = (search.among(name), world.props_of(name).unwrap().collect());
            }
            if dice.below(3) == 0 {
                search = search.ignoring(some.id());
                expected.retain(|it| it.id() != some.id());
            }
            let is_between =
                |at: [f32; 3]| (0..3).all(|i| a[i].min(b[i]) <= at[i] && at[i] <= a[i].max(b[i]));
            expected.retain(|it| match is_box {
                true => is_between(it.position()),
                false => apart(it.position(), a) <= radius.into(),
            });
            let other = if is_box { b } else { a };
            let middle = [0, 1, 2].map(|i| (f64::from(a[i]) + f64::from(other[i])) / 2.0);
            let far = |it: &Prop| {
                (0..3)
                    .map(|i| (f64::from(it.position()[i]) - middle[i]).powi(2))
                    .sum::<f64>()
                    .sqrt()
            };
            expected.sort_by(|a, b| far(a).total_cmp(&far(b)).then(a.id().cmp(&b.id())));

            let expected: Vec<_> = expected.iter().map(Prop::id).collect();
            let found: Vec<_> = zone.props_in(&search).unwrap().map(|it| it.id()).collect();
            assert_eq!(found, expected, "{search:?}");
            let nearest = zone.nearest(&search).unwrap().map(|it| it.id());
            assert_eq!(nearest, expected.first().copied(), "{search:?}");
            crowds += usize::from(found.len() > 1);
        }
    }
    assert!(crowds > 500, "{crowds}");
}

#[test]
fn a_point_is_as_its_voxel_is() {
    let reef = World::new(&Pack::load("reef").unwrap(), 1).unwrap();
    for world in [jumble(&mut Dice::new(0)), reef] {
        let (zone, mut dice, mut wet) = (world.default_zone(), Dice::new(1), 0);
        for _ in 0..2000 {
            let point = dice.point();
            let at @ [x, _, z] = voxel(point);
            let Some(spot) = zone.at(point).unwrap() else {
                assert_eq!(zone.material(at), None);
                continue;
            };
            assert_eq!(
                (Some(spot.material), spot.is_solid),
                (zone.material(at), zone.is_solid(at))
            );
            assert_eq!((spot.water, spot.biome), (zone.water(at), zone.biome(x, z)));
            assert_eq!(spot.light, zone.light(at));
            let top = (0..zone.size()[1]).rfind(|&y| zone.material([x, y, z]) == Some("water"));
            let depth = spot.water.and(top).map_or(0.0, |top| (top + 1) as f32 - point[1]);
            assert_eq!(spot.depth, depth, "at {point:?}");
            wet += usize::from(depth > 0.0);
        }
        assert!(wet > 20, "{wet}");
    }
}
