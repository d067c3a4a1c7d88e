//! Whether a prop is fit to breed. A brain asks before it seeks a mate, and a birth asks again.

use ecotone_core::{Amount, Id};
use ecotone_pack::catalog::{Prop, Reproduction};

use super::{Lookout, Slot};

impl Lookout<'_> {
    /// Whether a parent can pay the starting inventories of this many children of one kind.
    pub fn can_afford(
        &self,
        parent: Slot,
        breeding: &Reproduction,
        child: Id<Prop>,
        children: u32,
    ) -> bool {
        let kind = self.kind(parent);
        self.rules[child].inventory.iter().all(|need| {
            let spare = kind.place_of(need.resource).map_or(0, |place| {
                let holding = kind.inventory[place];
                // Breeding is never the last thing that a parent does, even with `keep = 0`.
                let kept = ((holding.max as f64 * f64::from(breeding.keep)) as Amount).max(1);
                self.amount(parent, place) - if holding.rate < 0 { kept } else { 0 }
            });
            need.start == 0 || need.start * Amount::from(children) <= spare
        })
    }

    /// Whether it can pay for its smallest litter.
    pub fn can_afford_litter(&self, parent: Slot, breeding: &Reproduction) -> bool {
        let children = breeding.litter.min.max(1);
        breeding
            .offspring
            .iter()
            .any(|&(child, _)| self.can_afford(parent, breeding, child, children))
    }

    /// Whether its neighbours let it breed. Seeds ask about crowding where they land instead.
    pub fn has_room_to_breed(&self, parent: Slot, breeding: &Reproduction) -> bool {
        let crowding = breeding.crowding.as_ref();
        let is_crowded = self.kind(parent).movement.is_creature()
            && crowding.is_some_and(|c| self.is_crowded(self.position(parent), c, Some(parent)));
        !is_crowded && self.landlord(parent).is_none()
    }
}
