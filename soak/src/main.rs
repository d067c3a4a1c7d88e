//! Runs a pack for long, on many seeds, and checks that its food web lasts.

use std::collections::BTreeMap;
use std::process::ExitCode;

use clap::Parser;
use ecotone::{Cause, Error, Pack, World};
use rayon::prelude::*;

/// The share of seeds on which every species has to last.
const REQUIRED: f64 = 0.95;

#[derive(Parser)]
struct Options {
    #[arg(default_value = "meadow")]
    pack: String,
    /// Runs seeds 1 to this
    #[arg(long, default_value_t = 20)]
    seeds: u64,
    #[arg(long = "for", default_value = "2h", value_parser = ecotone::parse_duration)]
    ticks: u64,
    /// How near the end each species must still have had births, and the hunters kills
    #[arg(long, default_value = "10m", value_parser = ecotone::parse_duration)]
    ending: u64,
    #[arg(long, value_name = "PATH=VALUE")]
    set: Vec<String>,
}

#[derive(Clone, Copy, Default)]
struct Species {
    alive: u64,
    born: u64,
    killed: u64,
    breeds: bool,
}

fn main() -> Result<ExitCode, Error> {
    let options = Options::parse();
    let pack = Pack::load_with(&options.pack, &options.set)?;
    let runs = (1..=options.seeds).into_par_iter().map(|seed| run(&pack, seed, &options));
    let lasted = runs.collect::<Result<Vec<bool>, _>>()?.into_iter().filter(|&it| it).count();
    println!("{}: every species lasted on {lasted} of {} seeds", pack.name(), options.seeds);
    let is_enough = lasted as f64 >= REQUIRED * options.seeds as f64;
    Ok(if is_enough { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Prints a line about one seed, and tells whether its food web lasted.
fn run(pack: &Pack, seed: u64, options: &Options) -> Result<bool, Error> {
    let mut world = World::builder(pack).seed(seed).threads(1).build()?;
    let (mut before_ending, mut fewest) = (by_species(pack, &world), BTreeMap::new());
    while world.tick() < options.ticks {
        world.step()?;
        if world.tick() + options.ending == options.ticks {
            before_ending = by_species(pack, &world);
        }
        if world.tick().is_multiple_of(10 * ecotone::TICKS_PER_SECOND) {
            for (name, species) in by_species(pack, &world) {
                let fewest = fewest.entry(name).or_insert(species.alive);
                *fewest = species.alive.min(*fewest);
            }
        }
    }

    let (mut line, mut lasted, mut kills) = (String::new(), true, 0);
    for (name, now) in by_species(pack, &world).into_iter().filter(|(_, it)| it.breeds) {
        let born = now.born - before_ending[name].born;
        kills += now.killed - before_ending[name].killed;
        lasted &= now.alive > 0 && born > 0;
        let fewest = fewest.get(name).unwrap_or(&now.alive);
        line += &format!("{name} {} (fewest {fewest}, {born} born late), ", now.alive);
    }
    lasted &= kills > 0;
    println!("seed {seed} {}: {line}{kills} killed late", if lasted { "lasted" } else { "FAILED" });
    Ok(lasted)
}

fn by_species<'a>(pack: &'a Pack, world: &World) -> BTreeMap<&'a str, Species> {
    let mut all = BTreeMap::<_, Species>::new();
    for (kind, count) in pack.kinds().zip(world.census()) {
        let species = all.entry(kind.species()).or_default();
        let killed =
            count.died.iter().filter(|death| death.0 == Cause::Eaten && kind.is_creature());
        species.killed += killed.map(|death| death.1).sum::<u64>();
        species.alive += count.count;
        species.born += count.born;
        species.breeds |= kind.breeds();
    }
    all
}
