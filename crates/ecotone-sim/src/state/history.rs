//! What is remembered of the edits to a zone's ground, so that they can be undone.

use std::collections::{BTreeMap, VecDeque};
use std::ops::Range;

use ecotone_core::{Id, Tick, Vec3};
use ecotone_pack::catalog::Prop;
use ecotone_terrain::Edit;

use super::{Cause, Fins, Genome, Goods, Leg, Life, Mind, Scene, Slot};

#[derive(Default)]
pub(crate) struct History {
    /// Oldest first.
    pub done: VecDeque<Stroke>,
    /// The next to redo is last.
    pub undone: VecDeque<Stroke>,
    /// The strokes that stand, also those too old to undo. It seeds the next one.
    pub count: u64,
}

/// One edit of the ground, with what its last doing or undoing did to props.
pub(crate) struct Stroke {
    pub edit: Edit,
    pub tick: Tick,
    pub displaced: Displaced,
    /// The serials of what the dead dropped.
    pub dropped: Range<u64>,
}

/// By serial.
pub(crate) type Displaced = BTreeMap<u64, Portrait>;

/// A prop as it was just before the ground moved or killed it.
pub(crate) struct Portrait {
    pub kind: Id<Prop>,
    pub at: Vec3,
    pub life: Life,
    pub goods: Goods,
    pub falling: Option<Vec3>,
    pub walker: Option<(Leg, Mind)>,
    pub fins: Option<Fins>,
    pub genome: Genome,
    pub died: Option<Cause>,
}

impl Scene<'_> {
    /// During a stroke, remembers a prop that is about to be displaced.
    pub fn take_portrait(&mut self, slot: Slot) {
        let Some(mut displaced) = self.zone.displaced.take() else { return };
        let (zone, head) = (&*self.zone, self.zone.props.head(slot));
        displaced.entry(head.serial).or_insert_with(|| {
            let mut goods = Goods::default();
            for (place, holding) in self.kind(slot).inventory.iter().enumerate() {
                goods.add(holding.resource, self.lookout().amount(slot, place));
            }
            let walker = |i: usize| (zone.walkers.legs[i], zone.walkers.minds[i].clone());
            Portrait {
                kind: head.kind,
                at: self.position(slot),
                life: *zone.props.life(slot),
                goods,
                falling: zone.affairs.falling.get(&head.serial).copied(),
                walker: head.walker.map(|index| walker(index as usize)),
                fins: zone.fins(slot).copied(),
                genome: *zone.props.genome(slot),
                died: None,
            }
        });
        self.zone.displaced = Some(displaced);
    }
}
