//! Portals, whose ends have to be anchors.

use ecotone_core::{Id, Table, Voxel};

use super::View;
use crate::catalog::{Portal, Zone};
use crate::diagnostic::words;
use crate::schema::portal;
use crate::tree::Node;

pub fn portal(view: View, zones: &Table<Zone>) -> Portal {
    let written = view.items(&portal::BETWEEN);
    let ends: Vec<_> = written.iter().filter_map(|node| end(view, node, zones)).collect();
    let (place, help) = (view.place(&portal::BETWEEN), "write [\"ZONE.ANCHOR\", \"ZONE.ANCHOR\"]");
    if written.len() == 1 {
        view.error(place, "a portal needs two ends", help);
    } else if matches!(ends[..], [a, b] if a == b) {
        view.error(place, "both ends of this portal are in one place", help);
    }
    Portal { ends }
}

fn end(view: View, node: &Node, zones: &Table<Zone>) -> Option<(Id<Zone>, Voxel)> {
    let text = node.text()?;
    // A zone's name may hold a dot too.
    let found = text.match_indices('.').find_map(|(dot, _)| {
        let zone = zones.find(&text[..dot])?;
        Some((zone, zones[zone].anchor(&text[dot + 1..])?))
    });
    if found.is_none() && view.names.report.would_list(node.place) {
        let anchors = zones.iter().flat_map(|(id, zone)| {
            zone.anchors.iter().map(move |anchor| format!("{}.{}", zones.name(id), anchor.0))
        });
        let known: Vec<_> = anchors.collect();
        let help = words::nearest(text, known.iter().map(String::as_str)).map_or_else(
            || "write `ZONE.ANCHOR`, with one of that zone's `anchors`".into(),
            words::did_you_mean,
        );
        view.error(node.place, format!("there is no anchor `{text}`"), help);
    }
    found
}
