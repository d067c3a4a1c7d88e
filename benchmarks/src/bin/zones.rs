//! One meadow in focus among 50 in a row, beside it and its two neighbours alone.

use std::error::Error;

use ecotone::{Command, Pack, World};
use ecotone_benchmarks::{Target, medians, report, seconds};

const ROUNDS: usize = 15;
const TICKS_A_ROUND: u32 = 1000;

fn main() -> Result<(), Box<dyn Error>> {
    let mut among = World::builder(&meadows(0..50)?).threads(1).build()?;
    let mut alone = World::builder(&meadows(24..27)?).threads(1).build()?;
    // The pack that they use has a meadow too.
    among.apply(&Command::focus(&["m25"]))?;
    alone.apply(&Command::focus(&["m25"]))?;
    let time = |world: &mut World| {
        seconds(|| (0..TICKS_A_ROUND).for_each(|_| world.step().expect("meadows do not run away")))
    };
    let [many, few, ratio] = medians(ROUNDS, || {
        let (many, few) = (time(&mut among), time(&mut alone));
        [many, few, many / few]
    });
    let micros = 1e6 / f64::from(TICKS_A_ROUND);
    report("One in focus among 50, microseconds a tick", many * micros, Target::None);
    report("It and its neighbours alone, microseconds a tick", few * micros, Target::None);
    report("The first against the second", ratio, Target::AtMost(1.05));
    let awake = among.zones().filter(|zone| zone.is_awake()).count();
    report("Zones awake", awake as f64, Target::AtLeast(3.0));
    Ok(())
}

fn meadows(numbers: std::ops::Range<u32>) -> Result<Pack, ecotone::Error> {
    let mut text = "[pack]\nname = 'meadows'\nstart = 'm25'\nuses = ['meadow']\n".to_owned();
    for n in numbers.clone() {
        text += &format!(
            "[zone.m{n}]\nextends = 'meadow'\nanchors = {{ west = [1, 31, 64], east = [126, 31, 64] }}\n"
        );
    }
    for n in numbers.skip(1) {
        text += &format!("[portal.p{n}]\nbetween = ['m{}.east', 'm{n}.west']\n", n - 1);
    }
    Pack::from_text("meadows.toml", &text)
}
