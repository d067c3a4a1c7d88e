//! Keeping the world in step with the document.

use ecotone::{Pack, World, workshop};
use ecotone_document::Checked;

use crate::job::{Job, words};
use crate::{Activity, Workbench};

/// Each number is a revision of the document.
#[derive(Default)]
pub(crate) struct Growing {
    checking: Option<Job<Checked>>,
    /// The last that was sent to be checked.
    sent: Option<u64>,
    /// That of the last tables which had no error.
    pub loaded: Option<u64>,
    growth: Option<Job<(u64, World)>>,
    /// The last that was sent to be grown.
    sown: Option<u64>,
    /// The world that is shown has had a tool's work up to here, which an older one would lack.
    pub ahead: u64,
    /// Why there is no world, though the tables have no error.
    failure: Option<String>,
    cache: workshop::SculptCache,
}

impl Growing {
    pub fn activities(&self) -> impl Iterator<Item = Activity> + use<> {
        let checking = self.checking.as_ref().map(Job::activity);
        checking.into_iter().chain(self.growth.as_ref().map(Job::activity))
    }

    /// Has the world grow again, since the one that is shown no longer matches the document.
    pub fn start_over(&mut self) {
        (self.growth, self.sown) = (None, None);
    }

    /// Forgets the world that is growing, which would take the place of a running one.
    pub fn suspend(&mut self) {
        if self.growth.is_some() {
            self.start_over();
        }
    }
}

impl Workbench {
    /// Why no world is shown, if that is not for want of time.
    pub fn hindrance(&self) -> Option<&str> {
        let fault = self.checked.faults.iter().find(|fault| fault.is_error);
        // A scenario's faults leave the tables sound.
        let fault = fault.filter(|_| self.checked.pack.is_none());
        fault.map(|fault| fault.message.as_str()).or(self.growing.failure.as_deref())
    }

    pub(crate) fn has_caught_up(&self) -> bool {
        let Growing { sent, loaded, sown, .. } = self.growing;
        sent == Some(self.document.revision())
            && self.play.as_ref().map_or(sown, |play| play.tables) >= loaded
    }

    pub(crate) fn catch_up(&mut self) {
        self.check();
        match self.play {
            Some(_) => self.reload(),
            // A tool's work would be lost with the world that it is done on.
            None if self.errand.is_some() || self.tools.gesture.is_some() => {}
            None => self.grow(),
        }
    }

    fn check(&mut self) {
        let Self { growing, document, notices, .. } = self;
        if let Some(checked) = Job::finished(&mut growing.checking).and_then(|it| notices.check(it))
        {
            if checked.pack.is_some() {
                (self.pack, growing.loaded) = (checked.pack.clone(), Some(checked.revision));
            }
            self.checked = checked;
        }
        if growing.checking.is_none() && growing.sent != Some(document.revision()) {
            let draft = document.draft();
            growing.sent = Some(document.revision());
            growing.checking = Some(Job::start("Checking the tables", move |_| {
                let checked = draft.check();
                checked.pack.iter().for_each(build_models);
                Ok(checked)
            }));
        }
    }

    fn grow(&mut self) {
        match Job::finished(&mut self.growing.growth) {
            Some(Ok((revision, world))) if revision >= self.growing.ahead => {
                self.growing.failure = None;
                self.show(world);
            }
            Some(Err(cause)) => self.growing.failure = Some(cause),
            _ => {}
        }
        let growing = &mut self.growing;
        if let Some((pack, revision)) = self.pack.as_ref().zip(growing.loaded)
            && growing.growth.is_none()
            && growing.sown != Some(revision)
        {
            let builder =
                workshop::cached(workshop::unwarmed(World::builder(pack)), &growing.cache);
            let grow = move |_: &_| Ok((revision, builder.build().map_err(words)?));
            (growing.sown, growing.growth) =
                (Some(revision), Some(Job::start("Growing the world", grow)));
        }
    }

    /// Shows a world whose props are not those of the last.
    pub(crate) fn show(&mut self, world: World) {
        self.selection.props.clear();
        self.camera.follows = None;
        if self.stage.replace(world) {
            self.selection.placed = None;
            self.view.cut = None;
            self.frame_zone();
        }
        self.select_placed_prop();
    }
}

/// A pack keeps its models, so this spares the thread that draws.
fn build_models(pack: &Pack) {
    pack.kinds().for_each(|kind| drop(pack.model(kind.name())));
}
