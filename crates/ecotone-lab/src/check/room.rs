//! How far a number that is within its range stayed from leaving it.

use ecotone_core::Span;

#[derive(Clone, Copy)]
pub struct Room {
    /// From a half, on a bound, to 1, where another seed is unlikely to take it over one.
    pub margin: f64,
    /// Whether it came near to saying that the subject is too many, or else too few.
    pub is_excess: Option<bool>,
}

impl Room {
    /// Above the least of a range.
    pub fn above(value: u64, range: Span<u64>, is_excess: Option<bool>) -> Option<Self> {
        let left = value.checked_sub(range.min).filter(|_| range.min > 0)?;
        Self::new(left, range.min, range, is_excess)
    }

    /// Below the most of a range.
    pub fn below(value: u64, range: Span<u64>, is_excess: Option<bool>) -> Option<Self> {
        let left = range.max.checked_sub(value).filter(|_| range.max < u64::MAX)?;
        Self::new(left, range.max, range, is_excess)
    }

    /// `None` if it has all the room that can be asked for.
    fn new(left: u64, bound: u64, range: Span<u64>, is_excess: Option<bool>) -> Option<Self> {
        // Counts scatter by their root, or by more where they are large.
        let scatter = (2 * bound.isqrt()).max(bound / 8);
        let wanted = scatter.min((range.max - range.min) / 3);
        (left < wanted).then(|| Self { margin: 0.5 + 0.5 * left as f64 / wanted as f64, is_excess })
    }
}
