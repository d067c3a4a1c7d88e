//! What a prop has inherited, and how it passes that on.

use ecotone_core::{Purpose, Span, Stream};
use ecotone_pack::catalog::{Gene, Trait};

use super::{Lookout, Scene, Slot};
use crate::rules::Kind;

const HEREDITY: Purpose = Purpose::named("heredity");

/// However thrifty its genes are, a prop burns this share of what its row says.
const LEAST_UPKEEP: f32 = 0.1;

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Genome {
    /// By trait.
    pub values: [f32; Trait::ALL.len()],
    /// 0 for one that has no parent.
    pub generation: u32,
}

impl Genome {
    pub const NEUTRAL: Self = {
        let mut values = [1.0; _];
        values[Trait::Color as usize] = Trait::Color.neutral();
        Self { values, generation: 0 }
    };
}

impl Kind {
    /// The value of a trait, which is neutral unless this kind has a gene for it.
    #[inline]
    pub fn gene(&self, genome: &Genome, of: Trait) -> f32 {
        let gene = self.genes.iter().find(|gene| gene.of == of);
        gene.map_or(of.neutral(), |gene| expressed(gene, genome))
    }
}

/// Another stage, or changed tables, may have narrowed the range since it was born.
#[inline]
fn expressed(gene: &Gene, genome: &Genome) -> f32 {
    genome.values[gene.of as usize].clamp(gene.range.min, gene.range.max)
}

impl Lookout<'_> {
    #[inline]
    pub fn gene(&self, slot: Slot, of: Trait) -> f32 {
        self.kind(slot).gene(self.props.genome(slot), of)
    }

    /// Its longest dimension, in metres.
    #[inline]
    pub fn size(&self, slot: Slot) -> f32 {
        self.kind(slot).size * self.gene(slot, Trait::Size)
    }

    /// The factor on what it burns.
    pub fn upkeep(&self, slot: Slot) -> f32 {
        let genome = self.props.genome(slot);
        let cost = |gene: &Gene| 1.0 + gene.upkeep * (expressed(gene, genome) - 1.0);
        let costs = self.kind(slot).genes.iter().map(|gene| cost(gene).max(LEAST_UPKEEP));
        costs.product::<f32>().max(LEAST_UPKEEP)
    }

    /// How much one prop likes another as a mate, by its own row's weights.
    pub fn appeal(&self, to: Slot, of: Slot) -> f32 {
        let worth = |gene: &Gene| {
            let Span { min, max } = gene.range;
            gene.fitness * (self.gene(of, gene.of) - min) / (max - min).max(f32::EPSILON)
        };
        self.kind(to).genes.iter().map(worth).sum()
    }
}

impl Scene<'_> {
    /// Gives a new prop its genes: from a mother and a father, which may be one prop, or afresh.
    pub fn endow(&mut self, slot: Slot, parents: Option<[Slot; 2]>) {
        let (genes, lookout) = (&self.kind(slot).genes, self.lookout());
        if genes.is_empty() {
            return;
        }
        let (mut genome, mut random) = (Genome::NEUTRAL, self.random(slot, HEREDITY));
        for gene in genes {
            // Each trait comes whole from one parent. An average would halve the variance.
            let giver = parents.map(|parents| parents[random.below(2) as usize]);
            let giver =
                giver.filter(|&it| lookout.kind(it).genes.iter().any(|it| it.of == gene.of));
            genome.values[gene.of as usize] = match giver {
                Some(giver) => mutated(gene, lookout.gene(giver, gene.of), &mut random),
                None => gene.start.min + (gene.start.max - gene.start.min) * random.unit(),
            };
        }
        let generations =
            parents.into_iter().flatten().map(|it| lookout.props.genome(it).generation);
        genome.generation = generations.max().map_or(0, |older| older.saturating_add(1));
        self.zone.props.set_genome(slot, genome);
    }
}

fn mutated(gene: &Gene, value: f32, random: &mut Stream) -> f32 {
    let Span { min, max } = gene.range;
    // The sum of three even draws is bell-shaped, and this has a standard deviation of 1.
    let bell = 2.0 * (random.unit() + random.unit() + random.unit()) - 3.0;
    let value = value + bell * gene.mutation * (max - min);
    // It bounces off the ends, where values would otherwise pile up.
    (value + 2.0 * ((min - value).max(0.0) - (value - max).max(0.0))).clamp(min, max)
}
