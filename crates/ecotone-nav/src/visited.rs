//! The voxels that a search has met, in a table that is emptied in constant time.

use ecotone_core::Voxel;

#[derive(Clone, Copy, Default)]
struct Bucket {
    voxel: Voxel,
    node: u32,
    /// The bucket is empty unless this is the table's `search`.
    search: u32,
}

#[derive(Default)]
pub(crate) struct Visited {
    buckets: Vec<Bucket>,
    /// One less than the number of buckets in use, so that a small search stays in cache.
    mask: usize,
    search: u32,
}

impl Visited {
    /// Empties the table, and makes room for `capacity` voxels.
    pub fn reset(&mut self, capacity: usize) {
        let size = (capacity * 2).next_power_of_two();
        if self.buckets.len() < size || self.search == u32::MAX {
            self.buckets = vec![Bucket::default(); size];
            self.search = 0;
        }
        self.mask = size - 1;
        self.search += 1;
    }

    fn bucket_of(&self, voxel: Voxel) -> usize {
        let key = (voxel.x as u64) << 32 ^ (voxel.z as u64) << 16 ^ voxel.y as u64;
        let mut index = (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) as usize & self.mask;
        while self.buckets[index].search == self.search && self.buckets[index].voxel != voxel {
            index = (index + 1) & self.mask;
        }
        index
    }

    pub fn contains(&self, voxel: Voxel) -> bool {
        self.buckets[self.bucket_of(voxel)].search == self.search
    }

    /// The voxel's node, which becomes `next` if it had none.
    pub fn node_or(&mut self, voxel: Voxel, next: u32) -> u32 {
        let index = self.bucket_of(voxel);
        let bucket = &mut self.buckets[index];
        if bucket.search != self.search {
            *bucket = Bucket { voxel, node: next, search: self.search };
        }
        bucket.node
    }
}
