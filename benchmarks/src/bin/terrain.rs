//! The memory and time that a large sea floor takes, and the cost of a brush stroke in it.
//!
//! It uses `shelf.toml` from the `shared` folder beside the checkout, or the pack that is named.

use std::error::Error;
use std::hint::black_box;

use ecotone::{Pack, World};
use ecotone_benchmarks::{Target, medians, peak_megabytes, report, seconds};
use ecotone_core::Voxel;
use ecotone_pack::Source;
use ecotone_terrain::{Brush, Mode, Plane, Shape, Terrain};
use ecotone_worldgen::{Vectors, generate};

const SHELF: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../shared/examples/shelf.toml");

/// The small zone has a tenth of the large one's area.
const SIDES: [i32; 2] = [1024, 324];
const DABS: i32 = 50;

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).unwrap_or(SHELF.into());
    let size = |side| format!("zone.sea.size=[{side}, 256, {side}]");
    let world = World::builder(&Pack::load_with(&path, &[&size(SIDES[0])])?).build()?;
    if let Some(peak) = peak_megabytes() {
        report("Peak memory of a world of 1024 × 256 × 1024, MB", peak, Target::AtMost(300.0));
    }
    drop(world);

    let load = |side| ecotone_pack::load(Source::Named(path.clone().into()), &[size(side)]);
    let catalogs = [load(SIDES[0])?.catalog, load(SIDES[1])?.catalog];
    let zone = catalogs[0].start.ok_or("the pack has no zone")?;
    let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build()?;
    let make =
        |which: usize, seed| pool.install(|| generate(&catalogs[which], zone, seed, Vectors::Best));
    let mut seed = 0;
    let [large, small] = medians(7, || {
        seed += 1;
        [0, 1].map(|which| seconds(|| drop(black_box(make(which, seed)))))
    });
    report("Generating it on one thread, seconds", large, Target::None);
    report("Ten times the area, times the time", large / small, Target::AtMost(12.0));

    let terrains = [0, 1].map(|which| make(which, 1));
    let [large, small] = medians(21, || terrains.each_ref().map(stroke));
    report("A dab of radius 4 that floods, with its undo record, ms", large * 1e3, Target::None);
    report("The same in ten times the area, times the time", large / small, Target::AtMost(1.2));
    Ok(())
}

/// The seconds for each dab of a trench in the sea floor, along the zone's diagonal.
fn stroke(terrain: &Terrain) -> f64 {
    let mut terrain = terrain.clone();
    let dabs = seconds(|| {
        for place in (0..DABS).map(|dab| 20 + 5 * dab) {
            let at = Voxel::new(place, terrain.top(Plane::Solid, place, place).unwrap_or(0), place);
            let brush = Brush { falloff: 0.5, ..Brush::new(Mode::Remove, Shape::Sphere, at, 4.0) };
            assert!(terrain.brush(&brush).is_ok_and(|edit| edit.changed().is_some()));
        }
    });
    dabs / f64::from(DABS)
}
