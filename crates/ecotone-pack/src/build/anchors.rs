//! A zone's named places.

use ecotone_core::{Table, Voxel};

use super::{View, land, scenario, zone};
use crate::catalog::{Anchor, Prop, Written, Zone};
use crate::schema::land::anchor;
use crate::schema::land::zone::ANCHORS;
use crate::tree::Node;

fn views<'a>(zone: View<'a>) -> impl Iterator<Item = (&'a str, View<'a>)> {
    let entries = zone.written(&ANCHORS).into_iter().flat_map(Node::entries);
    entries.map(move |(name, node)| (name, zone.child(node)))
}

/// Sorted by name.
pub fn anchors(zone: View, size: Option<Voxel>, props: &Table<Prop>) -> Vec<Anchor> {
    let breaches: Vec<_> =
        props.iter().filter_map(|it| it.1.brain.tactics.breach.as_deref()).collect();
    let anchor = |(name, view): (&str, View)| {
        let at: Voxel = view.get(&anchor::AT)?;
        if let Some(size) = size.filter(|size| at.x >= size.x || at.y >= size.y || at.z >= size.z) {
            let message = format!("{at} is outside the zone");
            view.error(view.place(&anchor::AT), message, format!("its size is {size}"));
            // A stand-in, so that what names it is not at fault too.
            return Some(Anchor {
                at: Voxel::default(),
                is_breach: true,
                ..anchor_at(name, view, at)
            });
        }
        Some(Anchor { is_breach: breaches.contains(&name), ..anchor_at(name, view, at) })
    };
    let mut anchors: Vec<_> = views(zone).filter_map(anchor).collect();
    anchors.sort_by(|a, b| a.name.cmp(&b.name));
    anchors
}

fn anchor_at(name: &str, view: View, at: Voxel) -> Anchor {
    let mut written = Written::default();
    scenario::mention(view.node, String::new(), view.names.report, &mut written);
    Anchor {
        name: name.into(),
        at,
        facing: view.value(&anchor::FACING),
        was: view.items(&anchor::WAS).iter().filter_map(|it| Some(it.text()?.into())).collect(),
        is_breach: false,
        written,
    }
}

/// Warns of those inside ground that is known before the zone is generated.
pub fn check_ground(view: View, zone: &Zone) {
    for (name, view) in views(view) {
        let Some(Anchor { at, is_breach: false, .. }) =
            zone.anchor_index(name).map(|it| &zone.anchors[it])
        else {
            continue;
        };
        let above = zone::column(zone, *at).iter().skip(at.y as usize);
        let solids = above.take_while(|&&material| land::is_solid(material)).count() as i32;
        if solids > 0 {
            let message =
                format!("the anchor `{name}` is inside solid ground, where nobody can get to it");
            let help = format!("the first open voxel above it is {}", at.offset(0, solids, 0));
            view.names.report.warn("buried anchor", view.place(&anchor::AT), message, help);
        }
    }
}
