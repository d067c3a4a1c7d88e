//! The column that only swimmers have.

use ecotone_core::units::SECONDS_PER_TICK;
use ecotone_core::{Tick, Vec3};
use ecotone_pack::catalog::Trait;

use super::{Extent, Genome, Hull};
use crate::rules::Kind;

/// What a swimmer's body is doing, for drawing it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gait {
    Cruise,
    Dart,
    Glide,
    Hover,
    Turn,
    Feed,
    Die,
}

impl Gait {
    /// The first five are in the order of a row's weights.
    pub const ALL: [Self; 7] =
        [Self::Cruise, Self::Dart, Self::Glide, Self::Hover, Self::Turn, Self::Feed, Self::Die];

    pub const fn name(self) -> &'static str {
        ["cruise", "dart", "glide", "hover", "turn", "feed", "die"][self as usize]
    }

    /// The gait that follows this one on the way to another.
    #[inline]
    pub(crate) fn towards(self, wanted: Self) -> Self {
        match (self, wanted) {
            (Self::Dart, Self::Cruise | Self::Hover | Self::Feed)
            | (Self::Cruise, Self::Hover | Self::Feed) => Self::Glide,
            (Self::Hover, Self::Glide) => Self::Cruise,
            (Self::Feed, Self::Cruise | Self::Glide) => Self::Hover,
            (Self::Die, _) if wanted != Self::Die => Self::Hover,
            _ => wanted,
        }
    }
}

/// A direction, as a level unit vector and the sine of a climb.
#[derive(Clone, Copy)]
pub(crate) struct Course {
    pub x: f32,
    pub z: f32,
    pub rise: f32,
}

impl Course {
    /// Of a heading, which is never upright.
    #[inline]
    pub fn of(heading: Vec3) -> Self {
        let scale = 1.0 / heading.level_length();
        Self { x: heading.x * scale, z: heading.z * scale, rise: heading.y }
    }

    /// The nearest to a way that is no steeper than this sine. It keeps its bearing where the way
    /// is straight up or down.
    #[inline]
    pub fn along(self, way: Vec3, steepest: f32) -> Self {
        let level = way.level_length();
        let rise = (way.y / way.length().max(1e-6)).clamp(-steepest, steepest);
        if level < 1e-3 {
            return Self { rise, ..self };
        }
        Self { x: way.x / level, z: way.z / level, rise }
    }

    #[inline]
    pub fn heading(self) -> Vec3 {
        let level = (1.0 - self.rise * self.rise).sqrt();
        Vec3::new(self.x * level, self.rise, self.z * level)
    }

    /// Turned to one side, or with a negative `across` to the other, by the angle of a step that
    /// goes so far ahead and so far across.
    #[inline]
    pub fn veered(self, ahead: f32, across: f32) -> Self {
        let (x, z) = (self.x * ahead + self.z * across, self.z * ahead - self.x * across);
        let scale = 1.0 / (x * x + z * z).sqrt();
        Self { x: x * scale, z: z * scale, ..self }
    }

    /// The cosine and sine of the turn to another, as [`Self::veered`] takes them.
    #[inline]
    pub fn turn_to(self, other: Self) -> (f32, f32) {
        (self.x * other.x + self.z * other.z, self.z * other.x - self.x * other.z)
    }

    #[inline]
    pub fn reversed(self) -> Self {
        Self { x: -self.x, z: -self.z, rise: -self.rise }
    }
}

/// What its row and its genes make of one swimmer.
#[derive(Clone, Copy)]
pub(crate) struct Build {
    pub hull: Hull,
    /// Radians a tick.
    pub turn: f32,
    /// Metres a second.
    pub cruise: f32,
    pub top: f32,
}

impl Build {
    pub fn of(kind: &Kind, genome: &Genome) -> Self {
        // A little under the limit, so that rounding never takes it over.
        let turn = 0.98 * kind.swim.turn.to_radians() * SECONDS_PER_TICK;
        let pace = kind.gene(genome, Trait::Speed);
        Self {
            hull: Hull::of(kind, kind.gene(genome, Trait::Size)),
            turn: turn * kind.gene(genome, Trait::Turn),
            cruise: kind.speed * pace,
            top: kind.sprint.max(kind.speed) * pace,
        }
    }
}

/// How it swims for a while, when it has nowhere to go.
#[derive(Clone, Copy)]
pub(crate) struct Mood {
    pub gait: Gait,
    pub until: Tick,
    /// Times its cruising speed.
    pub effort: f32,
    /// From -1 to 1, as shares of its sharpest turn and its steepest climb.
    pub curve: f32,
    pub climb: f32,
}

/// The manoeuvres that a stuck swimmer can try.
pub(crate) const MANOEUVRES: usize = 6;

/// Noticing that it is stuck, and getting free.
#[derive(Clone, Copy)]
pub(crate) struct Struggle {
    /// Averages of its position over a short and a long time.
    pub recent: Vec3,
    pub longer: Vec3,
    /// Grows while those are too near each other.
    pub doubt: u8,
    /// The attempts since it was last free.
    pub attempts: u8,
    /// The manoeuvres of this attempt, as bits.
    pub moves: u8,
    pub is_resting: bool,
    /// How far it has folded its body, to turn where it could not.
    pub folds: u8,
    /// The end of the manoeuvre, or of the rest after it.
    pub until: Tick,
    /// Where it had been of late when the attempt began.
    pub from: Vec3,
    /// How much it favours each manoeuvre. At least 1.
    pub scores: [u8; MANOEUVRES],
}

/// What each stroke reads comes first.
#[derive(Clone, Copy)]
#[repr(C)]
pub(crate) struct Fins {
    /// A cache.
    pub build: Build,
    /// A cache: water that is known to be open.
    pub open: Extent,
    /// Where it is turning to.
    pub aim: Course,
    /// Metres a second. Negative while it backs.
    pub speed: f32,
    pub wanted_speed: f32,
    /// The tail's place in its beat, from 0 to 1, and how much a tick adds.
    pub tail: f32,
    pub beat: f32,
    pub looks_at: Tick,
    pub gait: Gait,
    /// Another fish is so near that they may touch before it looks again.
    pub is_hemmed: bool,
    /// A cache: a game moves it.
    pub is_steered: bool,
    /// It has used up its stamina, and not yet got half of it back.
    pub is_spent: bool,
    /// From 0 to 1.
    pub stamina: f32,
    pub looked_at: Tick,
    pub mood: Mood,
    pub struggle: Struggle,
}

impl Fins {
    /// Those of one that has just come to hang here.
    pub fn new(build: Build, at: Vec3, heading: Vec3, now: Tick) -> Self {
        Self {
            build,
            open: Extent::NOWHERE,
            aim: Course::of(heading),
            speed: 0.0,
            wanted_speed: 0.0,
            tail: 0.0,
            beat: 0.0,
            looks_at: now + 1,
            gait: Gait::Hover,
            is_hemmed: false,
            is_steered: false,
            is_spent: false,
            stamina: 1.0,
            looked_at: now,
            mood: Mood { gait: Gait::Hover, until: 0, effort: 0.0, curve: 0.0, climb: 0.0 },
            struggle: Struggle {
                recent: at,
                longer: at,
                doubt: 0,
                attempts: 0,
                moves: 0,
                is_resting: false,
                folds: 0,
                until: 0,
                from: at,
                scores: [4; MANOEUVRES],
            },
        }
    }
}
