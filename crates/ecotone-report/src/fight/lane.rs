//! What one pawn did.

use std::collections::VecDeque;

use ecotone::TICKS_PER_SECOND;

use super::thinned::Thinned;

/// Ticks between poses.
pub const POSE_EVERY: u64 = TICKS_PER_SECOND / 4;
/// Of a longer lull, only this much before the next violence is kept.
pub const LONGEST_LULL: u64 = 60 * TICKS_PER_SECOND;

#[derive(Clone)]
pub struct Pose {
    pub tick: u64,
    pub zone: usize,
    pub at: [f32; 3],
    pub behaviour: Option<String>,
}

#[derive(Clone, Default)]
pub struct Lane {
    pub name: String,
    pub side: usize,
    pub poses: Thinned<Pose, 600>,
    /// The poses since the last violence, which count only if more follows.
    lull: VecDeque<Pose>,
    pub shots: Thinned<u64, 300>,
    /// With their damage.
    pub hits: Thinned<(u64, f32), 100>,
    /// From and to.
    pub stuns: Thinned<[u64; 2], 40>,
    pub lines: Thinned<(u64, String), 60>,
    pub death: Option<u64>,
}

impl Lane {
    pub fn new(name: String, side: usize) -> Self {
        Self { name, side, ..Self::default() }
    }

    pub fn pose(&mut self, pose: Pose) {
        if self.lull.len() as u64 == LONGEST_LULL / POSE_EVERY {
            self.lull.pop_front();
        }
        self.lull.push_back(pose);
    }

    /// Keeps the poses of the lull that has just ended, from a tick on.
    pub fn end_lull(&mut self, from: u64) {
        self.lull.drain(..).filter(|pose| pose.tick >= from).for_each(|pose| self.poses.push(pose));
    }

    /// The ticks for which each pose stands.
    pub fn step(&self) -> u64 {
        POSE_EVERY * self.poses.stride
    }
}
