//! How far along a slider a number lies.

use ecotone_document::schema::Kind;

const TICK: f64 = 1.0 / ecotone::TICKS_PER_SECOND as f64;

pub struct Scale {
    pub min: f64,
    pub max: f64,
    /// Well above this size, the slider is logarithmic. `None` for an even one.
    knee: Option<f64>,
    /// The least step of a drag.
    step: f64,
}

impl Scale {
    pub fn of(kind: &Kind, unit: &str) -> Self {
        let (min, max, knee, step) = match *kind {
            Kind::Whole { min, max } => (min as f64, max as f64, 4.0, 1.0),
            Kind::Rate { most } => (-most, most, 0.02, 0.001),
            Kind::Duration { may_be_zero } => {
                (if may_be_zero { 0.0 } else { TICK }, 14_400.0, 1.0, TICK)
            }
            Kind::Number { min, max } if unit.contains("square") => (min, max, 0.005, 0.0001),
            Kind::Number { min, max } if min > 0.0 => (min, max, min.max(0.02), min.min(0.01)),
            Kind::Number { min, max } => (min, max, 1.0, 0.01),
            _ => (0.0, 1.0, 1.0, 0.01),
        };
        let is_wide = max - min > 32.0 && unit != "degrees";
        Self { min, max, knee: is_wide.then_some(knee), step }
    }

    /// Where a drag of an absent value begins.
    pub fn start(&self) -> f64 {
        (if self.min > 0.0 { 1f64 } else { 0.0 }).clamp(self.min, self.max)
    }

    fn bend(&self, number: f64) -> f64 {
        self.knee.map_or(number, |knee| (number / knee).asinh())
    }

    fn span(&self) -> f64 {
        (self.bend(self.max) - self.bend(self.min)).max(f64::EPSILON)
    }

    /// From 0 at its least to 1 at its most.
    pub fn share(&self, number: f64) -> f64 {
        ((self.bend(number) - self.bend(self.min)) / self.span()).clamp(0.0, 1.0)
    }

    /// The points that a drag takes from end to end, in a widget this wide.
    pub fn travel(&self, width: f64) -> f64 {
        width.max(160.0).max(if self.knee.is_some() { 30.0 * self.span() } else { 0.0 })
    }

    /// The round number at a share.
    pub fn number(&self, share: f64) -> f64 {
        let bent = self.bend(self.min) + share.clamp(0.0, 1.0) * self.span();
        let number = self.knee.map_or(bent, |knee| bent.sinh() * knee);
        let size = if self.knee.is_some() { number.abs() / 10.0 } else { self.span() / 100.0 };
        let step = 10f64.powf(size.log10().floor()).max(self.step);
        let rounded = (number / step).round() * step;
        ((rounded * 1e6).round() / 1e6).clamp(self.min, self.max)
    }
}
