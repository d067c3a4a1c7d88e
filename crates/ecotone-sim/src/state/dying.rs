//! Taking a prop out of a zone. Each death has a cause, and what it held is dropped or lost.

use ecotone_core::{Id, Vec3};
use ecotone_pack::catalog::{Movement, Prop};

use super::{Arrival, Cause, Goods, Happening, Newcomer, Scene, Slot};

impl Scene<'_> {
    /// Whether a prop that would die now is immortal. That is counted.
    pub fn spares(&mut self, slot: Slot) -> bool {
        let is_immortal = self.kind(slot).play.is_immortal;
        self.books.tally(self.zone.props.kind(slot)).spared += u64::from(is_immortal);
        is_immortal
    }

    pub fn kill(&mut self, slot: Slot, cause: Cause, killer: Option<Slot>) {
        self.disembody(slot);
        self.kill_disembodied(slot, cause, killer);
    }

    pub fn kill_disembodied(&mut self, slot: Slot, cause: Cause, killer: Option<Slot>) {
        let props = &self.zone.props;
        let killer = killer.map(|killer| (props.head(killer).serial, props.kind(killer)));
        self.bury(slot, cause, killer);
    }

    /// As [`Scene::kill_disembodied`], with a killer that may be dead itself.
    pub fn bury(&mut self, slot: Slot, cause: Cause, killer: Option<(u64, Id<Prop>)>) {
        let (head, facing) = (*self.zone.props.head(slot), self.zone.props.life(slot).facing);
        self.books.tally(head.kind).died[cause as usize] += 1;
        self.tell(slot, Happening::Died { cause, killer });
        if let Some(portrait) = self.zone.displaced.as_mut().and_then(|it| it.get_mut(&head.serial))
        {
            portrait.died = Some(cause);
        }
        let goods = self.remove_disembodied(slot);
        // What is buried or removed takes its remains with it.
        match self.rules[head.kind]
            .drops
            .filter(|_| !matches!(cause, Cause::Buried | Cause::Removed))
        {
            Some(remains) => self.drop_remains(remains, head.at, facing, goods),
            None => self.lose(goods),
        }
    }

    /// Takes a prop out of the store, and gives what it held.
    pub fn remove_disembodied(&mut self, slot: Slot) -> Goods {
        self.tell(slot, Happening::Removed);
        let goods = self.empty_inventory(slot);
        if self.zone.displaced.is_none() {
            // A death by a stroke may be undone, and then its order still stands.
            let serial = self.zone.props.head(slot).serial;
            self.zone.affairs.forget(serial);
            self.zone.affairs.fathers.remove(&serial);
        }
        self.dismiss(slot);
        self.zone.props.remove(slot);
        goods
    }

    fn drop_remains(&mut self, kind: Id<Prop>, at: Vec3, facing: f32, mut goods: Goods) {
        let (lookout, row) = (self.lookout(), &self.rules[kind]);
        let stays_put = row.movement == Movement::Dynamic
            && lookout.check_room(kind, at.voxel(), facing).is_ok();
        let nearby = || lookout.room_near(kind, lookout.floor_under(kind, at.voxel()), facing);
        let Some(at) = stays_put.then_some(at).or_else(|| Some(row.seat(nearby()?))) else {
            return self.lose(goods);
        };
        // Remains hold their own `start` as well as what the dead held.
        for holding in &row.inventory {
            if let Some(held) = goods.take(holding.resource) {
                self.books.account(holding.resource).placed += i128::from(holding.start);
                goods.add(holding.resource, held + holding.start);
            }
        }
        self.admit(Newcomer { kind, at, facing, arrival: Arrival::Placed, goods });
    }
}
