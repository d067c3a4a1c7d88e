//! Short messages, which fade.

/// The seconds that a message stays. An error stays three times as long.
const STAY: f32 = 5.0;

const MOST: usize = 4;

#[derive(Clone, Debug)]
pub struct Notice {
    pub text: String,
    pub is_error: bool,
    left: f32,
}

#[derive(Debug, Default)]
pub struct Notices(Vec<Notice>);

impl Notices {
    pub fn tell(&mut self, text: impl Into<String>) {
        self.add(Notice { text: text.into(), is_error: false, left: STAY });
    }

    pub fn warn(&mut self, text: impl ToString) {
        self.add(Notice { text: text.to_string(), is_error: true, left: 3.0 * STAY });
    }

    /// Shows the error, if it is one.
    pub fn check<T>(&mut self, result: Result<T, impl ToString>) -> Option<T> {
        result.map_err(|cause| self.warn(cause)).ok()
    }

    /// Oldest first.
    pub fn all(&self) -> &[Notice] {
        &self.0
    }

    pub fn dismiss(&mut self, index: usize) {
        self.0.remove(index);
    }

    pub(crate) fn age(&mut self, seconds: f32) {
        self.0.iter_mut().for_each(|notice| notice.left -= seconds);
        self.0.retain(|notice| notice.left > 0.0);
    }

    fn add(&mut self, notice: Notice) {
        self.0.retain(|old| old.text != notice.text);
        self.0.drain(..self.0.len().saturating_sub(MOST - 1));
        self.0.push(notice);
    }
}
