//! Causes of death, in words that suit what died.

use ecotone::Cause;

use crate::palette::Color;
use crate::roster::{Role, Roster};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fate {
    Died(Cause),
    /// Remains "starve" when they have decayed.
    Rotted,
    /// Anything else that is not a creature.
    RanOut,
    /// What shots and blasts do to anything that is not a creature.
    Destroyed,
}

impl Fate {
    pub fn new(roster: &Roster, row: usize, cause: Cause) -> Self {
        let row = &roster.rows[row];
        if matches!(cause, Cause::Shot | Cause::Blast) && !row.is_creature {
            Self::Destroyed
        } else if cause != Cause::Starved || row.is_creature {
            Self::Died(cause)
        } else if roster.species[row.species].role == Role::Object && !row.is_static {
            Self::Rotted
        } else {
            Self::RanOut
        }
    }

    pub fn label(self) -> String {
        match self {
            Self::Died(Cause::Blast) => "blown up".into(),
            Self::Died(Cause::Bitten) => "bitten to death".into(),
            Self::Died(Cause::Damaged) => "killed by a command".into(),
            Self::Destroyed => "destroyed".into(),
            Self::Died(cause) => cause.name().replace('_', " "),
            Self::Rotted => "rotted".into(),
            Self::RanOut => "ran out".into(),
        }
    }

    /// What so many of them did: `starved`, or `were eaten`.
    pub fn verb(self, number: u64) -> String {
        let (label, were) = (self.label(), if number == 1 { "was" } else { "were" });
        match self {
            Self::Died(Cause::OldAge) => format!("died of {label}"),
            Self::Died(Cause::Starved | Cause::Drowned) | Self::Rotted | Self::RanOut => label,
            Self::Died(_) | Self::Destroyed => format!("{were} {label}"),
        }
    }

    pub fn color(self) -> Color {
        Color::hex(match self {
            Self::Died(Cause::OldAge) => 0x9fb4c7,
            Self::Died(Cause::Eaten) => 0xc8501a,
            Self::Died(Cause::Starved) => 0xecb22e,
            Self::Died(Cause::Drowned) => 0x1b5fa8,
            Self::Died(Cause::Uprooted) => 0x1f8a70,
            Self::Died(Cause::Buried) => 0x3b3f45,
            Self::Died(Cause::Shot) => 0x8c1c3a,
            Self::Died(Cause::Blast) => 0xf08a3c,
            Self::Died(Cause::Bitten) => 0xe0707a,
            Self::Died(Cause::Damaged) => 0x5b3f8c,
            Self::Died(Cause::Removed) => 0x4fb3c9,
            Self::Destroyed => 0x6f777d,
            Self::Died(_) => 0xa8479b,
            Self::Rotted => 0x7d6a55,
            Self::RanOut => 0xdcd2a0,
        })
    }
}
