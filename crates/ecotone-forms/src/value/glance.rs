//! A value as a heading or a cell tells of it.

use std::sync::Arc;

use ecotone_document::{Document, Origin};
use egui::{Context, Id};

use super::summary::{entries, summary};
use crate::memo::memo;
use crate::slot::Slot;

pub struct Glance {
    pub origin: Origin,
    /// `None` if it is absent.
    pub gist: Option<String>,
}

/// It reads no more than one record of a list, however many there are.
pub fn glance(ctx: &Context, document: &Document, slot: &Slot) -> Arc<Glance> {
    memo(ctx, document, Id::new(("glance", &slot.at)), || {
        let is_list = slot.is_section() && !slot.kind.merges();
        let count = if is_list { document.count(&slot.at) } else { 0 };
        if count > 0 {
            return Glance {
                origin: document.get(&slot.at.index(0)).origin,
                gist: Some(entries(count)),
            };
        }
        let entry = document.get(&slot.at);
        Glance {
            origin: entry.origin,
            gist: entry.value.map(|it| summary(&slot.kind, slot.name(), &it)),
        }
    })
}
