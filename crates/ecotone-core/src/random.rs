//! Counter-based random numbers. A draw depends only on its key, never on who drew before.

use crate::{Span, Tick, Vec3};

/// What a stream is for. Streams with different purposes are independent.
#[derive(Clone, Copy, Debug)]
pub struct Purpose(u64);

impl Purpose {
    pub const fn named(name: &str) -> Self {
        Self(0xcbf2_9ce4_8422_2325).and(name)
    }

    /// A narrower purpose, such as that of one zone or one row.
    pub const fn and(self, name: &str) -> Self {
        let (bytes, mut hash, mut i) = (name.as_bytes(), self.0, 0);
        while i < bytes.len() {
            hash = (hash ^ bytes[i] as u64).wrapping_mul(0x0100_0000_01b3);
            i += 1;
        }
        Self(mix(hash))
    }
}

/// A SplitMix64 sequence that starts from a key. It lives for one decision and is never saved.
#[derive(Clone, Debug)]
pub struct Stream(u64);

const GOLDEN_GAMMA: u64 = 0x9e37_79b9_7f4a_7c15;

#[inline]
const fn mix(mut z: u64) -> u64 {
    z = (z ^ (z >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ (z >> 31)
}

impl Stream {
    /// `subject` is who draws, such as a prop's serial, and `occasion` is when, such as the tick.
    #[inline]
    pub fn new(seed: u64, purpose: Purpose, subject: u64, occasion: u64) -> Self {
        let key = mix(seed.wrapping_mul(GOLDEN_GAMMA) ^ purpose.0);
        Self(mix(mix(key ^ subject) ^ occasion))
    }

    #[inline]
    pub fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(GOLDEN_GAMMA);
        mix(self.0)
    }

    /// A number in `0..bound`, or 0 if that is empty.
    #[inline]
    pub fn below(&mut self, bound: u64) -> u64 {
        ((u128::from(self.bits()) * u128::from(bound)) >> 64) as u64
    }

    /// A number in `0.0..1.0`.
    #[inline]
    pub fn unit(&mut self) -> f32 {
        (self.bits() >> 40) as f32 / (1u32 << 24) as f32
    }

    #[inline]
    pub fn chance(&mut self, probability: f32) -> bool {
        self.unit() < probability
    }

    /// A count or a number of ticks from the span, ends included.
    #[inline]
    pub fn within(&mut self, span: Span<Tick>) -> Tick {
        span.min + self.below(u64::from(span.max - span.min) + 1) as Tick
    }

    /// A level offset, spread evenly over a disc.
    #[inline]
    pub fn in_disc(&mut self, radius: f32) -> Vec3 {
        loop {
            let point = Vec3::new(self.unit() * 2.0 - 1.0, 0.0, self.unit() * 2.0 - 1.0);
            if point.length_squared() <= 1.0 {
                return point * radius;
            }
        }
    }

    /// One of the choices, each as likely as its weight. `None` if there are none.
    pub fn weighted<T: Copy>(&mut self, choices: &[(T, f32)]) -> Option<T> {
        let total: f32 = choices.iter().map(|choice| choice.1).sum();
        let mut left = self.unit() * total;
        let mut chosen = None;
        for &(choice, weight) in choices.iter().filter(|choice| choice.1 > 0.0) {
            chosen = Some(choice);
            left -= weight;
            if left < 0.0 {
                break;
            }
        }
        chosen
    }
}
