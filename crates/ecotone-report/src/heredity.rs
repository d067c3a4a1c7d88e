//! Heritable traits, generation by generation, in bounded memory.

use std::collections::BTreeMap;

use ecotone::Prop;

/// With more, generations are counted in twos, then in fours, and so on.
const MOST_POINTS: usize = 200;

/// The sums from which a mean and a standard deviation follow.
#[derive(Clone, Copy, Default)]
pub struct Moments {
    pub count: f64,
    sum: f64,
    squares: f64,
}

impl Moments {
    fn join(self, other: Self) -> Self {
        Self {
            count: self.count + other.count,
            sum: self.sum + other.sum,
            squares: self.squares + other.squares,
        }
    }

    pub fn mean(&self) -> f64 {
        self.sum / self.count
    }

    pub fn deviation(&self) -> f64 {
        (self.squares / self.count - self.mean().powi(2)).max(0.0).sqrt()
    }
}

/// One trait of one species.
#[derive(Clone, Default)]
pub struct Lineage {
    /// By their first generation.
    pub points: BTreeMap<u32, Moments>,
    /// How often the generations in a point have been doubled.
    doublings: u32,
}

/// By species and trait.
#[derive(Clone, Default)]
pub struct Heredity(pub BTreeMap<(usize, &'static str), Lineage>);

impl Heredity {
    /// Counts a prop, which should happen once in its life.
    pub fn note(&mut self, species: usize, prop: &Prop) {
        for (name, value) in prop.genes() {
            let (lineage, value) = (self.0.entry((species, name)).or_default(), f64::from(value));
            lineage
                .add(prop.generation(), Moments { count: 1.0, sum: value, squares: value * value });
            if lineage.points.len() > MOST_POINTS {
                lineage.doublings += 1;
                let points = std::mem::take(&mut lineage.points);
                points
                    .into_iter()
                    .for_each(|(generation, moments)| lineage.add(generation, moments));
            }
        }
    }
}

impl Lineage {
    fn add(&mut self, generation: u32, moments: Moments) {
        let point = self.points.entry(generation >> self.doublings << self.doublings).or_default();
        *point = point.join(moments);
    }
}
