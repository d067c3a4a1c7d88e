//! Work on another thread, so that the window never waits.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

/// What a job is doing, for a progress bar.
#[derive(Clone, Debug)]
pub struct Activity {
    pub label: String,
    /// From 0 to 1, where the job can tell.
    pub share: Option<f32>,
    pub elapsed: Duration,
}

/// What a job and its owner tell each other.
pub(crate) struct Progress {
    share: AtomicU32,
    is_unwanted: AtomicBool,
}

impl Progress {
    pub fn set(&self, share: f32) {
        self.share.store(share.to_bits(), Relaxed);
    }

    pub fn is_unwanted(&self) -> bool {
        self.is_unwanted.load(Relaxed)
    }
}

/// Dropping it asks the work to end, and does not wait for that.
pub(crate) struct Job<T> {
    label: String,
    start: Instant,
    progress: Arc<Progress>,
    result: Receiver<Result<T, String>>,
}

impl<T: Send + 'static> Job<T> {
    pub fn start(
        label: impl Into<String>,
        work: impl FnOnce(&Progress) -> Result<T, String> + Send + 'static,
    ) -> Self {
        let share = f32::NAN.to_bits().into();
        let progress = Arc::new(Progress { share, is_unwanted: false.into() });
        let ((sender, result), theirs) = (mpsc::channel(), progress.clone());
        // A thread that cannot start drops the sender, which `finished` reports.
        drop(std::thread::Builder::new().spawn(move || drop(sender.send(work(&theirs)))));
        Self { label: label.into(), start: Instant::now(), progress, result }
    }
}

impl<T> Job<T> {
    /// Empties the slot and gives the result, if the job in it is done.
    pub fn finished(slot: &mut Option<Self>) -> Option<Result<T, String>> {
        Self::finished_within(slot, Duration::ZERO)
    }

    pub fn finished_within(slot: &mut Option<Self>, wait: Duration) -> Option<Result<T, String>> {
        let job = slot.as_ref()?;
        let result = match job.result.recv_timeout(wait) {
            Ok(result) => result,
            Err(RecvTimeoutError::Timeout) => return None,
            Err(RecvTimeoutError::Disconnected) => Err(format!("{} broke off", job.label)),
        };
        *slot = None;
        Some(result)
    }

    pub fn activity(&self) -> Activity {
        let share = Some(f32::from_bits(self.progress.share.load(Relaxed)));
        let (label, elapsed) = (self.label.clone(), self.start.elapsed());
        Activity { label, share: share.filter(|it| !it.is_nan()), elapsed }
    }

    /// Asks the work to end early, and still takes its result.
    pub fn cut_short(&self) {
        self.progress.is_unwanted.store(true, Relaxed);
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cut_short();
    }
}

/// For `map_err`: the editor only ever shows an error.
pub(crate) fn words(error: impl ToString) -> String {
    error.to_string()
}
