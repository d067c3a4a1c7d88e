//! Telling the selected creatures what to do.

use ecotone::{Command, Prop, PropId, TICKS_PER_SECOND, Target};

use crate::{Vec2, Workbench};

/// How long a forced behaviour holds.
const FORCED_FOR: u64 = 60 * TICKS_PER_SECOND;

impl Workbench {
    /// Sends them to what is at a point of the view. Those with a weapon attack a creature there
    /// that is not of their faction, or with `is_attack` whatever is there.
    pub fn order(&mut self, point: Vec2, is_attack: bool) {
        let Some(world) = self.stage.world().filter(|_| self.play.is_some()) else { return };
        let mark = self.prop_at(point).filter(|prop| prop.kind().is_creature());
        let ground = self.ground_at(point);
        let order = |who: Prop| {
            let (is_armed, id) = (who.weapon().is_some(), who.id());
            Some(match mark.filter(|mark| mark.id() != id) {
                Some(mark)
                    if is_armed && (is_attack || mark.kind().faction() != who.kind().faction()) =>
                {
                    Command::order_attack(id, mark.id())
                }
                Some(mark) => Command::order_move(id, mark.id()),
                None if is_armed && is_attack => {
                    Command::order_attack(id, ground?.solid.to_array())
                }
                None => Command::order_move(id, Target::from(ground?.open.to_array())),
            })
        };
        let selected = self.selection.props.iter().filter_map(|&id| world.prop(id));
        let creatures = selected.filter(|prop| prop.kind().is_creature());
        for command in creatures.filter_map(order).collect::<Vec<_>>() {
            self.notices.check(self.stage.apply(command));
        }
    }

    /// Has it do only this for a minute.
    pub fn force(&mut self, id: PropId, behaviour: &str) {
        self.notices.check(self.stage.apply(Command::force(id, behaviour, FORCED_FOR)));
    }

    /// Ends its order, and any behaviour that was forced on it.
    pub fn set_free(&mut self, id: PropId) {
        let behaviours = self.stage.world().map(|it| ecotone::workshop::behaviours(it, id));
        if let Some(any) = behaviours.iter().flatten().next() {
            self.notices.check(self.stage.apply(Command::force(id, any, 0)));
        }
        self.notices.check(self.stage.apply(Command::order_stop(id)));
    }
}
