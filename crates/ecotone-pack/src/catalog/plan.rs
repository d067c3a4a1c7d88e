//! The choices that a look has. Each is in the order of its names in the schema.

/// What a model is built as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plan {
    Fish,
    Quadruped,
    Humanoid,
    Tree,
    Bush,
    Grass,
    Kelp,
    Coral,
    Mushroom,
    Rock,
    Egg,
    Plankton,
    Parts,
}

impl Plan {
    pub const ALL: [Self; 13] = [
        Self::Fish,
        Self::Quadruped,
        Self::Humanoid,
        Self::Tree,
        Self::Bush,
        Self::Grass,
        Self::Kelp,
        Self::Coral,
        Self::Mushroom,
        Self::Rock,
        Self::Egg,
        Self::Plankton,
        Self::Parts,
    ];

    pub fn tails(self) -> &'static [Tail] {
        match self {
            Self::Fish => &[Tail::Forked, Tail::Round, Tail::Crescent, Tail::Pointed],
            Self::Quadruped => &[Tail::Pointed, Tail::Bushy, Tail::Puff],
            _ => &[],
        }
    }

    /// Its variants, the usual one first.
    pub fn forms(self) -> &'static [Form] {
        use Form::*;
        match self {
            Self::Fish => &[Finned, Shark, Eel, Ray, Turtle],
            Self::Quadruped => &[Walking, Hopping, Sprawling],
            Self::Tree => &[Round, Conifer, Palm],
            Self::Grass => &[Blades, Clover],
            Self::Kelp => &[Stalk, Ribbons],
            Self::Coral => &[Mixed, Branching, Brain, Fan, Tubes, Table],
            Self::Rock => &[Boulder, Crystal],
            Self::Egg => &[Shell, Spawn],
            Self::Humanoid | Self::Bush | Self::Mushroom | Self::Plankton | Self::Parts => &[],
        }
    }
}

/// A variant of a plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Finned,
    Shark,
    Eel,
    Ray,
    Turtle,
    Walking,
    Hopping,
    Sprawling,
    Round,
    Conifer,
    Palm,
    Blades,
    Clover,
    Stalk,
    Ribbons,
    Mixed,
    Branching,
    Brain,
    Fan,
    Tubes,
    Table,
    Boulder,
    Crystal,
    Shell,
    Spawn,
}

impl Form {
    pub const ALL: [Self; 25] = [
        Self::Finned,
        Self::Shark,
        Self::Eel,
        Self::Ray,
        Self::Turtle,
        Self::Walking,
        Self::Hopping,
        Self::Sprawling,
        Self::Round,
        Self::Conifer,
        Self::Palm,
        Self::Blades,
        Self::Clover,
        Self::Stalk,
        Self::Ribbons,
        Self::Mixed,
        Self::Branching,
        Self::Brain,
        Self::Fan,
        Self::Tubes,
        Self::Table,
        Self::Boulder,
        Self::Crystal,
        Self::Shell,
        Self::Spawn,
    ];
}

/// Markings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    Plain,
    Stripes,
    Bands,
    Spots,
    Mask,
}

impl Pattern {
    pub const ALL: [Self; 5] = [Self::Plain, Self::Stripes, Self::Bands, Self::Spots, Self::Mask];
}

/// The shape of a tail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tail {
    Forked,
    Round,
    Crescent,
    Pointed,
    Bushy,
    Puff,
}

impl Tail {
    pub const ALL: [Self; 6] =
        [Self::Forked, Self::Round, Self::Crescent, Self::Pointed, Self::Bushy, Self::Puff];
}

/// The shape of a part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solid {
    Box,
    Cylinder,
    Sphere,
    Cone,
    Wedge,
    Ring,
}

impl Solid {
    pub const ALL: [Self; 6] =
        [Self::Box, Self::Cylinder, Self::Sphere, Self::Cone, Self::Wedge, Self::Ring];
}
