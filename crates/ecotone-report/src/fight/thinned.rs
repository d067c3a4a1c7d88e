//! A list in bounded memory: when it is full, it keeps every other item.

#[derive(Clone)]
pub struct Thinned<T, const MOST: usize> {
    pub items: Vec<T>,
    /// One in so many is kept.
    pub stride: u64,
    pub offered: u64,
}

impl<T, const MOST: usize> Default for Thinned<T, MOST> {
    fn default() -> Self {
        Self { items: Vec::new(), stride: 1, offered: 0 }
    }
}

impl<T, const MOST: usize> Thinned<T, MOST> {
    pub fn push(&mut self, item: T) {
        if self.offered.is_multiple_of(self.stride) {
            self.items.push(item);
        }
        self.offered += 1;
        if self.items.len() > MOST {
            self.items = self.items.drain(..).step_by(2).collect();
            self.stride *= 2;
        }
    }
}
