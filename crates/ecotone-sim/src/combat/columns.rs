//! A number for each column that somebody stands in. Most columns are empty, so it keeps a bit for
//! each, and numbers only for the others. Even for a large town that fits the processor's cache.

pub(super) const NONE: u32 = u32::MAX;

/// 8 by 8 columns.
#[derive(Clone, Copy, Default)]
struct Square {
    taken: u64,
    /// Where the numbers of its taken columns start.
    start: u32,
}

/// It wraps round, so columns that are far apart may share a number.
#[derive(Default)]
pub(super) struct Columns {
    squares: Vec<Square>,
    /// In squares.
    side: usize,
    numbers: Vec<u32>,
}

impl Columns {
    /// Makes room for these columns alone, and sets each to [`NONE`].
    pub fn reset(&mut self, about: usize, taken: impl Iterator<Item = (i32, i32)>) {
        self.side = (about / 8).isqrt().next_power_of_two();
        self.squares.clear();
        self.squares.resize(self.side * self.side, Square::default());
        for (x, z) in taken {
            let (square, bit) = self.locate(x, z);
            self.squares[square].taken |= bit;
        }
        let mut count = 0;
        for square in &mut self.squares {
            square.start = count;
            count += square.taken.count_ones();
        }
        self.numbers.clear();
        self.numbers.resize(count as usize, NONE);
    }

    #[inline]
    pub fn get(&self, x: i32, z: i32) -> u32 {
        self.place(x, z).map_or(NONE, |place| self.numbers[place])
    }

    /// Sets the number of a column that there is room for, and gives its former one.
    #[inline]
    pub fn replace(&mut self, x: i32, z: i32, number: u32) -> u32 {
        self.place(x, z).map_or(NONE, |place| std::mem::replace(&mut self.numbers[place], number))
    }

    #[inline]
    fn place(&self, x: i32, z: i32) -> Option<usize> {
        let (square, bit) = self.locate(x, z);
        let Square { taken, start } = self.squares[square];
        (taken & bit != 0).then(|| (start + (taken & (bit - 1)).count_ones()) as usize)
    }

    #[inline]
    fn locate(&self, x: i32, z: i32) -> (usize, u64) {
        let wrapped = |at: i32| (at >> 3) as usize & (self.side - 1);
        (wrapped(z) * self.side + wrapped(x), 1 << ((z & 7) << 3 | x & 7))
    }
}
