//! The store that holds every prop of a zone, in columns.

use ecotone_core::{Id, Tick, Vec3, Voxel};
use ecotone_pack::catalog::Prop;

use super::Genome;
use super::inventory::Stock;

/// A prop's place in the columns. Slots are reused, and differ after a load, so no result may
/// depend on them.
pub(crate) type Slot = u32;

pub(crate) const NEVER: Tick = Tick::MAX;

/// Names a prop for good. The slot is only a shortcut to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Handle {
    pub serial: u64,
    pub slot: Slot,
}

impl Handle {
    /// Serials start at 1.
    pub const NOBODY: Self = Self::gone(0);

    pub const fn gone(serial: u64) -> Self {
        Self { serial, slot: Slot::MAX }
    }
}

/// What others read of a prop.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(crate) struct Head {
    /// 0 in a free slot.
    pub serial: u64,
    /// Where it is, unless it is a walker.
    pub at: Vec3,
    /// Its place among the walkers, which hold their own positions.
    pub walker: Option<u32>,
    pub kind: Id<Prop>,
}

/// What is read of a prop only now and then.
#[derive(Clone, Copy)]
pub(crate) struct Life {
    /// Negative for one that was already some way through its life at tick 0.
    pub born: i32,
    pub stage_ends: Tick,
    pub breeds_at: Tick,
    /// When it dies, if it is dormant.
    pub gives_up: Tick,
    pub parent: Handle,
    /// Where its leash is tied.
    pub home: Voxel,
    /// Degrees. A walker's heading is in its leg instead.
    pub facing: f32,
}

pub(crate) struct Props {
    pub heads: Vec<Head>,
    pub lives: Vec<Life>,
    /// `stride` stocks for each slot, in the order of its row's inventory.
    stocks: Vec<Stock>,
    stride: usize,
    /// Only as far as the last slot that has had genes.
    genomes: Vec<Genome>,
    free: Vec<Slot>,
    /// Sorted. It also lists props that are gone, until they are half of it.
    by_serial: Vec<Handle>,
    /// By prop.
    counts: Vec<u32>,
}

impl Props {
    pub fn new(kinds: usize, stride: usize) -> Self {
        Self {
            heads: Vec::new(),
            lives: Vec::new(),
            stocks: Vec::new(),
            stride,
            genomes: Vec::new(),
            free: Vec::new(),
            by_serial: Vec::new(),
            counts: vec![0; kinds],
        }
    }

    /// Makes room for so many more.
    pub fn reserve(&mut self, count: usize) {
        self.heads.reserve(count);
        self.lives.reserve(count);
        self.stocks.reserve(count * self.stride);
        self.by_serial.reserve(count);
    }

    /// Adds a prop. The caller fills its stocks.
    #[inline]
    pub fn insert(&mut self, serial: u64, kind: Id<Prop>, at: Vec3, life: Life) -> Slot {
        let head = Head { serial, at, walker: None, kind };
        let slot = self.free.pop().unwrap_or(self.heads.len() as Slot);
        if slot as usize == self.heads.len() {
            self.heads.push(head);
            self.lives.push(life);
            self.stocks.resize(self.heads.len() * self.stride, Stock::default());
        } else {
            self.heads[slot as usize] = head;
            self.lives[slot as usize] = life;
            self.genomes.get_mut(slot as usize).into_iter().for_each(|it| *it = Genome::NEUTRAL);
        }
        let handle = Handle { serial, slot };
        if self.by_serial.last().is_none_or(|last| last.serial < serial) {
            self.by_serial.push(handle);
        } else {
            // Its death is undone, or it comes from another zone.
            match self.by_serial.binary_search_by_key(&serial, |handle| handle.serial) {
                Ok(index) => self.by_serial[index] = handle,
                Err(index) => self.by_serial.insert(index, handle),
            }
        }
        self.counts[kind.index()] += 1;
        slot
    }

    pub fn remove(&mut self, slot: Slot) {
        let head = &mut self.heads[slot as usize];
        head.serial = 0;
        self.counts[head.kind.index()] -= 1;
        self.free.push(slot);
        if self.by_serial.len() > 2 * self.len() {
            let heads = &self.heads;
            self.by_serial.retain(|handle| heads[handle.slot as usize].serial == handle.serial);
        }
    }

    pub fn set_kind(&mut self, slot: Slot, kind: Id<Prop>) {
        let former = std::mem::replace(&mut self.heads[slot as usize].kind, kind);
        self.counts[former.index()] -= 1;
        self.counts[kind.index()] += 1;
    }

    pub fn len(&self) -> usize {
        self.heads.len() - self.free.len()
    }

    pub fn count(&self, kind: Id<Prop>) -> u32 {
        self.counts[kind.index()]
    }

    #[inline]
    pub fn is_alive(&self, handle: Handle) -> bool {
        self.heads.get(handle.slot as usize).is_some_and(|head| head.serial == handle.serial)
    }

    #[inline]
    pub fn head(&self, slot: Slot) -> &Head {
        &self.heads[slot as usize]
    }

    #[inline]
    pub fn handle(&self, slot: Slot) -> Handle {
        Handle { serial: self.head(slot).serial, slot }
    }

    #[inline]
    pub fn kind(&self, slot: Slot) -> Id<Prop> {
        self.head(slot).kind
    }

    #[inline]
    pub fn life(&self, slot: Slot) -> &Life {
        &self.lives[slot as usize]
    }

    pub fn life_mut(&mut self, slot: Slot) -> &mut Life {
        &mut self.lives[slot as usize]
    }

    #[inline]
    pub fn genome(&self, slot: Slot) -> &Genome {
        self.genomes.get(slot as usize).unwrap_or(&Genome::NEUTRAL)
    }

    pub fn has_genomes(&self) -> bool {
        !self.genomes.is_empty()
    }

    pub fn set_genome(&mut self, slot: Slot, genome: Genome) {
        if genome != *self.genome(slot) {
            self.genomes.resize(self.genomes.len().max(slot as usize + 1), Genome::NEUTRAL);
            self.genomes[slot as usize] = genome;
        }
    }

    #[inline]
    pub fn stock(&self, slot: Slot, place: usize) -> &Stock {
        &self.stocks[slot as usize * self.stride + place]
    }

    #[inline]
    pub fn stock_mut(&mut self, slot: Slot, place: usize) -> &mut Stock {
        &mut self.stocks[slot as usize * self.stride + place]
    }

    /// Reads a prop's head and first stock for nothing. In a large world each prop is a wait for
    /// memory, and those waits overlap only if a short loop starts them all.
    #[inline]
    pub fn warm(&self, slot: Slot) {
        let serial = self.heads.get(slot as usize).map(|head| head.serial);
        let stock = self.stocks.get((slot as usize).wrapping_mul(self.stride));
        std::hint::black_box((serial, stock.map(|stock| stock.settled)));
    }

    /// The handle of a serial, whether or not that prop is still here.
    pub fn find(&self, serial: u64) -> Handle {
        let (all, gone) = (&self.by_serial[..], Handle::gone(serial));
        let (Some(first), Some(last)) = (all.first(), all.last()) else { return gone };
        if !(first.serial..=last.serial).contains(&serial) {
            return gone;
        }
        // No two are the same, so it is no farther from either end than its serial is. Where few
        // have died, that leaves little to search.
        let steps = |apart: u64| apart.min(all.len() as u64 - 1) as usize;
        let near =
            &all[all.len() - 1 - steps(last.serial - serial)..steps(serial - first.serial) + 1];
        near.binary_search_by_key(&serial, |handle| handle.serial).map_or(gone, |index| near[index])
    }

    /// The same handle, with the slot that its prop has now.
    pub fn refreshed(&self, handle: Handle) -> Handle {
        if handle == Handle::NOBODY || self.is_alive(handle) {
            handle
        } else {
            self.find(handle.serial)
        }
    }

    /// Every prop, oldest first.
    pub fn in_order(&self) -> impl Iterator<Item = Slot> + Clone {
        self.by_serial.iter().filter(|&&handle| self.is_alive(handle)).map(|handle| handle.slot)
    }
}
