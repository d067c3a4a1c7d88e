//! What lies ahead of a prop that has no brain: a plant, an egg, remains, a door or a gadget.

use ecotone_core::Tick;
use ecotone_pack::catalog::Movement;

use super::words::Subject;
use crate::state::{NEVER, Search};

impl Subject<'_> {
    /// `flight` is how it moves, if it does.
    pub fn thing(&self, flight: Option<&str>) -> String {
        let (kind, life) = (self.kind, self.lookout.props.life(self.slot));
        let next = kind.growth.iter().flat_map(|growth| &growth.into).map(|it| it.0);
        let hatches = next.clone().any(|id| self.catalog.props[id].movement.is_creature());
        let lives = next.count() > 0
            || kind.reproduction.is_some()
            || kind.inventory.iter().any(|holding| holding.rate > 0);
        let state = match flight {
            Some(flight) => flight,
            None if kind.door && self.prop.is_open() => "open",
            None if kind.door => "shut",
            None if kind.pawn.gadget.is_some() => "armed",
            None if life.gives_up != NEVER => "dormant",
            None if hatches => "developing",
            None if lives => "growing",
            None => "at rest",
        };
        let closing = self.lookout.affairs.open_doors.get(&self.serial);
        let starving = self.first_to_run_out().filter(|_| !kind.play.is_immortal);
        let notes = [
            closing.map(|&tick| format!("may close in {}", self.until(tick))),
            self.trigger(),
            self.seeding(),
            self.ageing(hatches, lives),
            self.regrowth(),
            starving.map(|(tick, name)| format!("runs out of {name} in {}", self.until(tick))),
        ];
        let notes: Vec<_> = notes.into_iter().flatten().collect();
        if notes.is_empty() { state.into() } else { format!("{state}: {}", notes.join(", ")) }
    }

    /// The resource that it burns down soonest, and when.
    pub fn first_to_run_out(&self) -> Option<(Tick, &str)> {
        let ends = self.kind.inventory.iter().enumerate().map(|(place, holding)| {
            let name = self.catalog.resources.name(holding.resource);
            (self.lookout.props.stock(self.slot, place).runs_out(), name)
        });
        ends.min().filter(|end| end.0 != NEVER)
    }

    fn trigger(&self) -> Option<String> {
        let gadget = self.kind.pawn.gadget.as_ref()?;
        let fuse = self.fighter.map(|it| it.fuse).filter(|&fuse| fuse != NEVER);
        let timer = fuse.map(|fuse| format!("in {}", self.until(fuse)));
        let others = [
            (gadget.on_impact, "on impact"),
            (gadget.when_shot, "when it is shot"),
            (gadget.is_remote, "when it is detonated"),
        ];
        let others = others.into_iter().filter(|it| it.0).map(|it| it.1.into());
        let triggers: Vec<String> = timer.into_iter().chain(others).collect();
        (!triggers.is_empty()).then(|| format!("goes off {}", triggers.join(" or ")))
    }

    fn seeding(&self) -> Option<String> {
        let (lookout, slot, breeding) =
            (&self.lookout, self.slot, self.kind.reproduction.as_ref()?);
        let is_mobile = |it: &(_, f32)| self.catalog.props[it.0].movement.is_creature();
        let verb = if breeding.offspring.iter().any(is_mobile) { "breed" } else { "seed" };
        let lacks_mate = breeding.mates.as_ref().is_some_and(|mates| {
            !lookout.finds(1, Search::new(self.prop.position(), breeding.range, mates).except(slot))
        });
        Some(if !lookout.can_afford_litter(slot, breeding) {
            format!("holds too little to {verb}")
        } else if let Some(rival) = lookout.landlord(slot) {
            format!("cannot {verb} in the territory of {}", self.name(rival))
        } else if lacks_mate {
            format!("cannot {verb} with no mate within {} m", breeding.range)
        } else {
            format!("{verb}s in {}", self.until(lookout.props.life(slot).breeds_at))
        })
    }

    fn ageing(&self, hatches: bool, lives: bool) -> Option<String> {
        let (growth, life) = (self.kind.growth.as_ref()?, self.lookout.props.life(self.slot));
        let (left, next) = (self.until(life.stage_ends), self.any_of(&growth.into));
        if let Some(dormant) = growth.dormant.as_ref().filter(|_| life.gives_up != NEVER) {
            let at = self.prop.position();
            let cause = match self.lookout.is_crowded(at, &dormant.crowding, Some(self.slot)) {
                true => format!("too crowded to become {next}"),
                false => format!("tries again to become {next} in {left}"),
            };
            return Some(format!("{cause}, gives up in {}", self.until(life.gives_up)));
        }
        match next.is_empty() {
            true if self.kind.play.is_immortal => None,
            true if lives => Some(format!("dies of old age in {left}")),
            true => Some(format!("is gone in {left}")),
            false if hatches => Some(format!("hatches into {next} in {left}")),
            false => Some(format!("becomes {next} in {left}")),
        }
    }

    /// The first resource that it produces and is not full of.
    fn regrowth(&self) -> Option<String> {
        let (lookout, slot) = (&self.lookout, self.slot);
        let mut holdings = self.kind.inventory.iter().enumerate();
        let (place, holding) =
            holdings.find(|(place, it)| it.rate > 0 && lookout.amount(slot, *place) < it.max)?;
        let (now, name) =
            (lookout.amount(slot, place), self.catalog.resources.name(holding.resource));
        let gains = lookout.props.stock(slot, place).amount(lookout.now + 1, holding.max) > now;
        Some(if gains || self.kind.movement != Movement::Static {
            format!("making {name}, {}% full", (100.0 * now as f64 / holding.max as f64) as u32)
        } else {
            format!("too dark to make {name}")
        })
    }
}
