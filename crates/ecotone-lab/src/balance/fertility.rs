//! How many young a species' rows allow, to tell a slow schedule from parents that cannot keep it.

use ecotone_core::{IdSet, Span};
use ecotone_pack::catalog::{Catalog, Prop};
use ecotone_report::study::Course;

/// With no more young than this to a life, few mishaps are enough for a species to dwindle.
const SCANT_YOUNG: f64 = 1.5;
/// Thriving species bear this share of what they could or more. Crowding takes the rest.
const USUAL_SHARE: f64 = 0.25;

/// For each member, fed and with room.
#[derive(Clone, Copy, Default)]
pub struct Fertility {
    young_a_tick: f64,
    young_a_life: f64,
}

impl Fertility {
    /// That of its most fertile row.
    pub fn of(catalog: &Catalog, members: &IdSet<Prop>) -> Self {
        let middle = |span: Span<u32>| (f64::from(span.min) + f64::from(span.max)) / 2.0;
        let rows = members.iter().filter_map(|id| {
            let row = &catalog.props[id];
            let breeding = row.reproduction.as_ref()?;
            let has_males = breeding.mates.as_ref().is_some_and(|mates| !mates.contains(id));
            let bearing = if has_males { 0.5 } else { 1.0 };
            let young_a_tick = bearing * middle(breeding.litter) / middle(breeding.every);
            let life = row.growth.as_ref().map_or(f64::MAX, |growth| middle(growth.after));
            Some(Self { young_a_tick, young_a_life: young_a_tick * life })
        });
        rows.max_by(|a, b| a.young_a_life.total_cmp(&b.young_a_life)).unwrap_or_default()
    }

    /// From 0 to 1: how far the rows themselves keep it from replacing its dead.
    pub fn slowness(self) -> f64 {
        (SCANT_YOUNG / self.young_a_life).min(1.0)
    }

    /// From 0 to 1: how far it fell short in a run of what the rows allow, mostly for want of food.
    pub fn barrenness(self, course: &Course, ticks: u64) -> f64 {
        let lived = course.mean_in_hundredths as f64 / 100.0 * ticks as f64;
        let usual = USUAL_SHARE * self.young_a_tick * lived;
        (1.0 - self.slowness()) * (1.0 - course.born as f64 / usual.max(1.0)).max(0.0)
    }
}
