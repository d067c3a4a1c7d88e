//! What is known of a run's fighting, in bounded memory.

pub mod lane;
mod moments;
mod muster;
pub mod tally;
mod thinned;
mod watcher;

pub use self::moments::{Moment, Moments};
pub use self::watcher::Watcher;

use self::lane::Lane;
use self::tally::Tally;
use self::thinned::Thinned;
use crate::palette::Color;

/// How one side fared: a faction, or a species that fought without one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Side {
    pub name: String,
    /// All that it had in this run.
    pub fielded: u64,
    /// At the end of the run.
    pub standing: u64,
    /// Those that died of a shot, and of a blast.
    pub shot: u64,
    pub blown_up: u64,
    /// Those of them that their own side killed.
    pub friendly_fire: u64,
    pub shots_fired: u64,
    pub hits_taken: u64,
}

impl Side {
    /// Those that shots and blasts killed.
    pub fn lost(&self) -> u64 {
        self.shot + self.blown_up
    }
}

#[derive(Clone)]
pub struct Force {
    pub side: Side,
    pub color: Color,
    pub has_fought: bool,
    /// How many stood before the first violence, and after the last.
    pub before: u64,
    pub after: u64,
    pub last_loss: Option<u64>,
    pub tally: Tally,
}

/// What a fight left in one zone.
#[derive(Clone, Default)]
pub struct Field {
    /// Its count of violent events.
    pub violence: u64,
    /// Each with its side.
    pub shots: Thinned<(usize, [[f32; 3]; 2]), 800>,
    pub falls: Thinned<(usize, [f32; 3]), 1000>,
    /// Each with its radius.
    pub blasts: Thinned<([f32; 3], f32), 100>,
    pub broken: Thinned<[f32; 3], 3000>,
}

#[derive(Clone, Default)]
pub struct Fight {
    /// The first and the last tick of violence.
    pub first: u64,
    pub last: u64,
    /// Where its story begins, a little before that.
    pub opening: u64,
    pub forces: Vec<Force>,
    /// Of all pawns, or of a sample where there are many.
    pub lanes: Vec<Lane>,
    /// In the order of the world's zones.
    pub fields: Vec<Field>,
    pub moments: Moments,
    /// For each species that was on a side, the first such side.
    pub species: std::collections::BTreeMap<String, usize>,
}

impl Fight {
    /// The forces that took part, with their indices.
    pub fn engaged(&self) -> impl Iterator<Item = (usize, &Force)> + Clone {
        self.forces.iter().enumerate().filter(|(_, force)| force.has_fought)
    }
}

/// Whether too many have fought to tell of each.
pub fn is_crowd(forces: &[Force]) -> bool {
    const MOST_PAWNS: u64 = 40;
    forces.iter().filter(|it| it.has_fought).map(|it| it.side.fielded).sum::<u64>() > MOST_PAWNS
}
