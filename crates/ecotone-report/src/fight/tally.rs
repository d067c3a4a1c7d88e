//! Each side's course through a fight, in bounded memory: the longer the fight, the wider the bins.

const MOST_BINS: u64 = 160;

#[derive(Clone, Copy, Default)]
pub struct Bin {
    pub shots: u64,
    pub hits: u64,
    /// At its last violence, if it had any.
    pub standing: Option<u64>,
}

#[derive(Clone)]
pub struct Tally {
    pub bins: Vec<Bin>,
    /// In ticks.
    pub width: u64,
}

impl Tally {
    pub fn new() -> Self {
        Self { bins: Vec::new(), width: 4 }
    }

    /// The bin for so many ticks into the fight.
    pub fn at(&mut self, ticks: u64) -> &mut Bin {
        while ticks / self.width >= MOST_BINS {
            let join = |pair: &[Bin]| Bin {
                shots: pair.iter().map(|bin| bin.shots).sum(),
                hits: pair.iter().map(|bin| bin.hits).sum(),
                standing: pair.iter().rev().find_map(|bin| bin.standing),
            };
            self.bins = self.bins.chunks(2).map(join).collect();
            self.width *= 2;
        }
        let index = (ticks / self.width) as usize;
        self.bins.resize(self.bins.len().max(index + 1), Bin::default());
        &mut self.bins[index]
    }
}
