//! Who won a fight, and what each side lost.

use super::{Finding, Level};
use crate::fight::{Fight, Force};
use crate::words::{clock, list, number};

/// Violence this near the end of a run is taken to go on.
const STILL_HOT: u64 = 10 * ecotone::TICKS_PER_SECOND;

pub fn all(fight: &Fight, end: u64) -> Vec<Finding> {
    let losses = fight.engaged().map(|(_, force)| losses(force));
    [outcome(fight, end)].into_iter().chain(losses).collect()
}

fn outcome(fight: &Fight, end: u64) -> Finding {
    let forces = fight.engaged().map(|(_, force)| force);
    let (standing, beaten): (Vec<_>, Vec<_>) = forces.partition(|force| force.after > 0);
    let names = |forces: &[&Force]| list(forces.iter().map(|it| it.side.name.clone()), "and");
    let last = clock(fight.last);
    let text = match (&standing[..], beaten.iter().filter_map(|it| it.last_loss).max()) {
        ([winner], Some(tick)) => {
            let (left, all) = (number(winner.after), number(winner.side.fielded));
            let (beaten, time) = (names(&beaten), clock(tick));
            let text = format!("beat {beaten} at {time}, with {left} of {all} left standing");
            return Finding::about(&winner.side.name, Level::Good, text);
        }
        ([], _) => format!("Nobody was left standing when the fight ended at {last}"),
        _ if end < fight.last + STILL_HOT => {
            format!("The fight that began at {} was still going on at the end", clock(fight.first))
        }
        _ => format!("The fighting stopped at {last}, with {} still standing", names(&standing)),
    };
    Finding::general(Level::Note, text)
}

fn losses(force: &Force) -> Finding {
    let side = &force.side;
    let mut text = match (side.lost(), number(side.fielded)) {
        (0, all) => format!("lost none of {all}"),
        (1, _) if side.fielded == 1 => "lost its only member".into(),
        (lost, all) if lost == side.fielded => format!("lost all {all}"),
        (lost, all) => format!("lost {} of {all}", number(lost)),
    };
    let ways = [(side.shot, "shot"), (side.blown_up, "killed by a blast")];
    let ways: Vec<_> = ways.into_iter().filter(|it| it.0 > 0).collect();
    text += &match ways[..] {
        [] => String::new(),
        [(1, way)] => format!(", {way}"),
        [(2, way)] => format!(", both {way}"),
        [(_, way)] => format!(", all {way}"),
        _ => format!(
            ": {}",
            list(ways.iter().map(|(it, way)| format!("{} {way}", number(*it))), "and")
        ),
    };
    if side.friendly_fire > 0 {
        text += &format!("; friendly fire took {}", number(side.friendly_fire));
    }
    let others = side.fielded.saturating_sub(side.standing + side.lost());
    if others > 0 {
        text += &format!("; {} died of other causes", number(others));
    }
    Finding::about(&side.name, Level::Note, text)
}
