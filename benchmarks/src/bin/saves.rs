//! Saving and loading the world of 100,000 walkers, counted in its own ticks.

use std::error::Error;

use ecotone::{Pack, World};
use ecotone_benchmarks::{Target, medians, report, seconds};

const PACK: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/packs/walkers.toml");

const ROUNDS: usize = 7;
const WARM_UP_TICKS: u32 = 200;
const TICKS_A_ROUND: u32 = 32;

fn main() -> Result<(), Box<dyn Error>> {
    let (pack, tuned) = (Pack::load(PACK)?, Pack::load_with(PACK, &["prop.grazer.speed=2.6"])?);
    let path = std::env::temp_dir().join(format!("ecotone-walkers-{}.save", std::process::id()));
    for threads in [2, 1] {
        let (builder, changed) = (World::builder(&pack), World::builder(&tuned));
        let (builder, changed) = (builder.threads(threads), changed.threads(threads));
        let mut world = builder.build()?;
        (0..WARM_UP_TICKS).try_for_each(|_| world.step())?;

        let [tick, save, load, load_changed] = medians(ROUNDS, || {
            let tick = seconds(|| (0..TICKS_A_ROUND).for_each(|_| step(&mut world)));
            let tick = tick / f64::from(TICKS_A_ROUND);
            let save = seconds(|| world.save(&path).expect("the temporary folder has room"));
            // The first step builds the caches that a load leaves out, so it is part of the cost.
            let [(load, same), (load_changed, _)] = [&builder, &changed].map(|builder| {
                let mut loaded = None;
                let took = seconds(|| step(loaded.insert(builder.load(&path).expect("it loads"))));
                (took - tick, loaded.map(|loaded| loaded.hash()))
            });
            step(&mut world);
            assert_eq!(same, Some(world.hash()));
            [tick, save / tick, load / tick, load_changed / tick]
        });
        let on = if threads == 1 { "On one thread" } else { "On two threads" };
        report(&format!("{on}, a tick, ms"), tick * 1e3, Target::None);
        report(&format!("{on}, saving to a file, in ticks"), save, Target::AtMost(30.0));
        report(&format!("{on}, loading it, in ticks"), load, Target::AtMost(30.0));
        let measure = format!("{on}, loading it under changed tables, in ticks");
        report(&measure, load_changed, Target::AtMost(30.0));
    }
    report("The save, MB", path.metadata()?.len() as f64 / 1e6, Target::None);
    Ok(std::fs::remove_file(path)?)
}

fn step(world: &mut World) {
    world.step().expect("nothing breeds");
}
