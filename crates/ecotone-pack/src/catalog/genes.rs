//! Heritable traits.

use ecotone_core::Span;

/// A value of [`Trait::Color`] is degrees of hue. All others are factors on a field of the row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trait {
    Size,
    Speed,
    Turn,
    Lifespan,
    Sight,
    Aggression,
    Color,
}

impl Trait {
    pub const ALL: [Self; 7] = [
        Self::Size,
        Self::Speed,
        Self::Turn,
        Self::Lifespan,
        Self::Sight,
        Self::Aggression,
        Self::Color,
    ];

    pub const fn name(self) -> &'static str {
        crate::schema::genes::TRAITS[self as usize].name
    }

    /// The value that changes nothing.
    pub const fn neutral(self) -> f32 {
        if matches!(self, Self::Color) { 0.0 } else { 1.0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gene {
    pub of: Trait,
    pub range: Span<f32>,
    /// Within `range`.
    pub start: Span<f32>,
    /// A standard deviation, as a share of `range`.
    pub mutation: f32,
    /// How much what it burns follows the factor.
    pub upkeep: f32,
    /// Its weight in the choice of a mate.
    pub fitness: f32,
}
