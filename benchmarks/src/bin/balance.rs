//! The balancer beside random search, on five broken meadows. It counts ticks, not seconds.

use ecotone::{Pack, parse_duration};
use ecotone_benchmarks::{Target, report};
use ecotone_core::{Purpose, Stream};
use ecotone_lab::balance::{Knob, News, Options, Standard, balance, knobs_of_all};
use ecotone_lab::{Aim, Error, Experiment, Job, Threads, Until, Workers};

const BREAKS: [(&str, &str); 5] = [
    ("Greedy foxes", "prop.fox.inventory.energy.rate=-0.6"),
    ("Slow clover", "prop.clover.reproduction.every=20m"),
    ("Hungry hares", "prop.hare.inventory.energy.rate=-0.5"),
    ("Hungry deer", "prop.roe.inventory.energy.rate=-2"),
    ("Short-lived badgers", "growth.badger_lifespan.after=4m"),
];
/// One random search may be lucky, so its cost is the mean of so many.
const SEARCHES: u64 = 3;
/// The two sets of values, each with the candidates after which a random search is given up.
/// That can only flatter it. Among all values, its candidates are slow to run and seldom pass.
const SPACES: [(&str, &str, u64); 2] =
    [("all", "All species' values", 40), ("picked", "The balancer's pick", 200)];
/// Neither search has run on these.
const CHECK_SEEDS: std::ops::Range<u64> = 501..521;

/// The ticks of a search in whole runs, without the confirmation that ends it.
#[derive(Default)]
struct RandomCost {
    /// With each candidate run to the end on all of the search's seeds.
    plain: f64,
    /// With each run ended at its miss, and each candidate dropped at its first.
    racing: f64,
}

/// How one break was repaired. Costs are in whole runs.
struct Repair {
    /// The percentages of seeds that last.
    before: f64,
    after: f64,
    values: f64,
    changed: f64,
    cost: f64,
    random: RandomCost,
}

/// An argument of `all` or `picked` runs only that half.
fn main() -> Result<(), Error> {
    let only = std::env::args().nth(1);
    for (space, title, patience) in SPACES {
        if only.as_ref().is_some_and(|only| only != space) {
            continue;
        }
        // A race runs one seed at a time, so only the breaks can share the cores.
        let repairs = std::thread::scope(|scope| {
            let threads =
                BREAKS.map(|it| scope.spawn(move || repair(it, space == "all", patience)));
            threads
                .into_iter()
                .map(|it| it.join().expect("no panic"))
                .collect::<Result<Vec<_>, _>>()
        })?;
        let sorted = |of: &dyn Fn(&Repair) -> f64| {
            let mut all: Vec<_> = repairs.iter().map(of).collect();
            all.sort_by(f64::total_cmp);
            all
        };
        let row =
            |measure: &str, figure, target| report(&format!("{title}: {measure}"), figure, target);
        let median = |measure, of: &dyn Fn(&Repair) -> f64, target| {
            row(measure, sorted(of)[BREAKS.len() / 2], target)
        };
        let fresh = Standard::FRESH as f64;
        row(
            "% of seeds that last before, in the mildest break",
            sorted(&|it| it.before)[BREAKS.len() - 1],
            Target::AtMost(49.0),
        );
        row(
            "% of other seeds that last after, in the worst repair",
            sorted(&|it| it.after)[0],
            Target::AtLeast(90.0),
        );
        median("values that may move", &|it| it.values, Target::None);
        median("values that the balancer changes", &|it| it.changed, Target::None);
        median("its search's ticks, in whole runs", &|it| it.cost, Target::None);
        median(
            "plain random search against that",
            &|it| it.random.plain / it.cost,
            Target::AtLeast(5.0),
        );
        row(
            "the same, in the worst break",
            sorted(&|it| it.random.plain / it.cost)[0],
            Target::None,
        );
        median(
            "the median with the last confirmation on both sides",
            &|it| (it.random.plain + fresh) / (it.cost + fresh),
            Target::None,
        );
        median(
            "racing random search against the balancer",
            &|it| it.random.racing / it.cost,
            Target::None,
        );
    }
    Ok(())
}

fn repair((name, set): (&str, &str), moves_all: bool, patience: u64) -> Result<Repair, Error> {
    let ticks = parse_duration("30m")?;
    let experiment =
        Experiment::new(&Pack::load_with("meadow", &[set])?, Aim::Persist { ticks, zone: None })?;
    let mut knobs = if moves_all { knobs_of_all(&experiment) } else { Vec::new() };
    let given = knobs.clone();
    let mut keep = |news: News| {
        if let News::Chose(picked) | News::Added(picked) = news {
            knobs.extend_from_slice(picked);
        }
    };
    let result =
        balance(&experiment, given, Options::default(), &mut Threads::default(), &mut keep)?;
    eprintln!("{name}: {} in {} runs", result.sets().join(" "), result.runs);
    let percent = |sets: &[String]| {
        run(&experiment, sets, CHECK_SEEDS)
            .map(|it| 100.0 * it.0 as f64 / CHECK_SEEDS.count() as f64)
    };
    let repair = Repair {
        before: percent(&[])?,
        after: percent(&result.sets())?,
        values: knobs.len() as f64,
        changed: result.changes().count() as f64,
        cost: (result.ticks - result.after.iter().map(|it| it.ran).sum::<u64>()) as f64
            / ticks as f64,
        random: random_searches(&experiment, &knobs, patience)?,
    };
    let Repair { before, after, cost, random: RandomCost { plain, racing }, .. } = repair;
    eprintln!("{name}: {before}% last before, and {after}% after");
    eprintln!("{name}, in whole runs: {cost:.1}; plain {plain:.1}; racing {racing:.1}");
    Ok(repair)
}

/// Both kinds take the same candidates and stop at the same one, so only the racing one is run.
fn random_searches(
    experiment: &Experiment,
    knobs: &[Knob],
    patience: u64,
) -> Result<RandomCost, Error> {
    let (standard, mut total) = (Standard::of(experiment), RandomCost::default());
    let whole = (standard.seeds().count() as u64 * experiment.own.ticks()) as f64;
    for search in 0..SEARCHES {
        let mut random = Stream::new(search, Purpose::named("random search"), 0, 0);
        for candidate in 0..patience {
            let sets: Vec<_> =
                knobs.iter().filter_map(|it| it.set(it.value_at(random.unit().into()))).collect();
            let (has_passed, ticks) = race(experiment, &sets, standard.seeds(), 0)?;
            (total.plain, total.racing) = (total.plain + whole, total.racing + ticks);
            if has_passed {
                let fresh = (1_000_000 + 100 * candidate..).take(Standard::FRESH);
                let (is_confirmed, ticks) =
                    race(experiment, &sets, fresh, standard.misses_in(Standard::FRESH))?;
                if is_confirmed {
                    break;
                }
                (total.plain, total.racing) = (total.plain + ticks, total.racing + ticks);
            }
        }
    }
    let share = (SEARCHES * experiment.own.ticks()) as f64;
    Ok(RandomCost { plain: total.plain / share, racing: total.racing / share })
}

/// Runs seed after seed until too many have missed. Gives whether none too many did, and the ticks.
fn race(
    experiment: &Experiment,
    sets: &[String],
    seeds: impl Iterator<Item = u64>,
    may_miss: usize,
) -> Result<(bool, f64), Error> {
    let (mut misses, mut total) = (0, 0.0);
    for seed in seeds {
        let (passed, ticks) = run(experiment, sets, seed..seed + 1)?;
        (misses, total) = (misses + 1 - passed, total + ticks as f64);
        if misses > may_miss {
            return Ok((false, total));
        }
    }
    Ok((true, total))
}

/// How many seeds passed, and the ticks that they took.
fn run(
    experiment: &Experiment,
    sets: &[String],
    seeds: std::ops::Range<u64>,
) -> Result<(usize, u64), Error> {
    let jobs: Vec<_> =
        seeds.map(|seed| Job { sets: sets.into(), seed, until: Until::Missed }).collect();
    let (mut passed, mut ticks) = (0, 0);
    Threads::default().run(experiment, &jobs, &mut |_, reading| {
        (passed, ticks) = (passed + usize::from(reading.passed()), ticks + reading.ran);
        Ok(())
    })?;
    Ok((passed, ticks))
}
