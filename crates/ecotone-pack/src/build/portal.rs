//! Portals, whose ends have to be anchors.

use ecotone_core::{Id, Table};

use super::View;
use crate::catalog::{Portal, PortalState, Zone, find_anchor};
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
    let state = view.text(&portal::STATE).and_then(PortalState::named).unwrap_or(PortalState::Open);
    Portal { ends, is_one_way: view.value(&portal::ONE_WAY), state }
}

fn end(view: View, node: &Node, zones: &Table<Zone>) -> Option<(Id<Zone>, usize)> {
    let text = node.text()?;
    let found = find_anchor(zones, text);
    if found.is_none() && view.names.report.would_list(node.place) {
        let anchors = zones.iter().flat_map(|(id, zone)| {
            zone.anchors.iter().map(move |anchor| format!("{}.{}", zones.name(id), anchor.name))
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
