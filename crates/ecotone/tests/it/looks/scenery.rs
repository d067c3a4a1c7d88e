//! Skies, the grading of water, and where feet are drawn.

use ecotone::{Mesher, Pack, World};

use crate::support::{watch, world};

#[test]
fn a_zone_has_its_sky_clouds_and_sea() {
    let world = world(
        "[zone.a]\nsize = [8, 8, 8]\nground = 'dirt'\nsea_level = 4\nlight_depth = 7\nsunlight = 0.5\n\
         sky = { color = '#010203', sun = '#040506' }\n\
         clouds = { color = '#00ff00', density = 0.9, speed = 3, facing = 90, size = 11 }",
    );
    let (zone, sky) = (world.default_zone(), world.default_zone().sky());
    assert_eq!([sky.color, sky.sun, sky.cloud_color], [[1, 2, 3], [4, 5, 6], [0, 255, 0]]);
    assert_eq!((sky.cloud_density, sky.cloud_size, sky.wind), (0.9, 11.0, [3.0, 0.0]));
    assert_eq!((zone.sea_level(), zone.light_depth(), zone.sunlight()), (Some(4), 7.0, 0.5));
    let water = zone.water([2; 3]).unwrap();
    assert!(water.tint == [255; 3] && water.exposure == 0.0 && (water.bloom - 0.15).abs() < 1e-4);
}

#[test]
fn grading_blends_from_one_biome_to_the_next() {
    let world = world(
        "[biome.a]\nheight = 2\nlayers = 'dirt'\n\
         water = { tint = '#000', exposure = -2, bloom = 0, vignette = 1 }\n\
         [biome.b]\nheight = 2\nlayers = 'dirt'\nwater = { exposure = 2, bloom = 1, vignette = 0 }\n\
         [zone.sea]\nsize = [128, 12, 128]\nsea_level = 10\nbiomes = ['a', 'b']",
    );
    let zone = world.default_zone();
    let all: Vec<_> =
        (0..128 * 128).map(|at| zone.water([at % 128, 8, at / 128]).unwrap()).collect();
    for water in &all {
        let shares =
            [f32::from(water.tint[0]) / 255.0, water.exposure / 4.0 + 0.5, 1.0 - water.vignette];
        assert!(shares.iter().all(|share| (share - water.bloom).abs() < 0.01), "{water:?}");
    }
    assert!(
        [0.0, 0.5, 1.0].iter().all(|share| all.iter().any(|it| (it.bloom - share).abs() < 0.05))
    );
}

/// The height of the highest triangle of ground over a point.
fn ground(triangles: &[[[f32; 3]; 3]], [x, _, z]: [f32; 3]) -> f32 {
    let height = |&[a, b, c]: &[[f32; 3]; 3]| {
        let area = |p: [f32; 3], q: [f32; 3]| (p[0] - x) * (q[2] - z) - (p[2] - z) * (q[0] - x);
        let shares = [area(b, c), area(c, a), area(a, b)];
        let [u, v, w] = shares.map(|it| it / shares.iter().sum::<f32>());
        (u.min(v).min(w) > -1e-4)
            .then_some(u * a[1] + v * b[1] + w * c[1])
            .filter(|it| it.is_finite())
    };
    triangles.iter().filter_map(height).fold(0.0, f32::max)
}

#[test]
fn a_walker_is_drawn_on_the_mesh_and_goes_over_hills_without_steps() {
    let tables = "[material.dirt]\n[prop.ant]\nmovement = 'walk'\nsize = 0.5\nspeed = 1\nbrain.rest = '0s'\n\
        [biome.hills]\nheight = 10\nrelief = 6\nlayers = 'dirt'\n\
        [zone.a]\nsize = [32, 24, 32]\nbiomes = 'hills'\nplace = [{ prop = 'ant', count = 20 }]";
    let mut world = World::new(&Pack::from_text("a.toml", tables).unwrap(), 2).unwrap();
    let drawn = |world: &World| -> Vec<_> {
        world.props().map(|it| (it.position()[1], world.default_zone().drawn_at(&it))).collect()
    };
    let (mut before, mut steps) = (drawn(&world), 0);
    watch(&mut world, "30s", |world| {
        for (now, then) in drawn(world).into_iter().zip(&mut before) {
            assert!((now.1[1] - then.1[1]).abs() < 0.15, "from {then:?} to {now:?}");
            steps += usize::from(now.0 != then.0);
            *then = now;
        }
    });
    assert!(steps > 20, "{steps}");
    let mut triangles = Vec::new();
    for chunk in Mesher::new().changed(&world).unwrap() {
        for part in chunk.parts() {
            let corners = part.indices().as_chunks::<3>().0.iter();
            triangles.extend(corners.map(|it| it.map(|index| part.positions()[index as usize])));
        }
    }
    let inland =
        before.iter().filter(|(_, at)| [at[0], at[2]].iter().all(|it| (1.0..31.0).contains(it)));
    inland.for_each(|(_, at)| assert!((at[1] - ground(&triangles, *at)).abs() < 0.08, "{at:?}"));
}
