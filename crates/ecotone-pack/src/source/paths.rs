//! What has to be watched to know when a pack changes.

use std::path::PathBuf;

use super::Source;
use crate::diagnostic::Report;
use crate::{asset, rows};

impl Source {
    /// The files and folders that loading looks at, sorted, also where it fails or they are missing.
    pub fn paths(self, sets: &[String]) -> Vec<PathBuf> {
        let (mut report, shelf) = (Report::default(), asset::Shelf::new(&self));
        let packs = super::read(self, &mut report);
        let rows = rows::resolve(&packs, sets, &mut report);
        let mut paths = packs.visited;
        if let Some(mut rows) = rows {
            paths.extend(asset::paths(&mut rows, shelf, &report));
        }
        paths.sort();
        paths.dedup();
        paths
    }
}
