//! What a fighter carries: rounds, armour and gadgets.

use ecotone_core::Id;
use ecotone_pack::Catalog;
use ecotone_pack::catalog::{Gadget, Item, Passive, Prop, Weapon};

use super::Fighter;

#[derive(Clone, Copy)]
pub(crate) struct Carried {
    pub item: Item,
    /// The rounds in a weapon's magazine.
    pub loaded: u32,
    /// The other rounds that came with it and are left.
    pub spare: u32,
}

impl Carried {
    pub fn new(catalog: &Catalog, item: Item) -> Self {
        let (loaded, spare) = match item {
            Item::Weapon(id) => (catalog.weapons[id].magazine, catalog.weapons[id].spare),
            _ => (None, item.passive(catalog).map(|passive| passive.rounds)),
        };
        Self { item, loaded: loaded.unwrap_or(0), spare: spare.unwrap_or(0) }
    }

    fn is_pouch(&self) -> bool {
        matches!(self.item, Item::Armor(_) | Item::Gear(_))
    }
}

impl Fighter {
    fn sum(&self, catalog: &Catalog, part: impl Fn(&Passive) -> f32) -> f32 {
        self.kit
            .iter()
            .filter_map(|it| it.item.passive(catalog))
            .fold(0.0, |sum, it| sum + part(it))
    }

    pub fn most_health(&self, catalog: &Catalog, row: &Prop) -> f32 {
        row.toughness.health.map_or(0.0, |own| own + self.sum(catalog, |it| it.health))
    }

    pub fn armor(&self, catalog: &Catalog, is_headshot: bool) -> f32 {
        self.sum(catalog, |it| if is_headshot { it.head_armor } else { it.body_armor })
    }

    /// The rounds that a weapon of its kit can still load. `None` is no limit.
    pub fn spare_rounds(&self, place: usize, weapon: &Weapon) -> Option<u32> {
        let pouches = || self.kit.iter().filter(|it| it.is_pouch()).map(|it| it.spare).sum::<u32>();
        weapon.magazine.and(weapon.spare).map(|_| self.kit[place].spare + pouches())
    }

    /// The first weapon that has rounds and reaches so many metres, with its place in the kit.
    #[inline]
    pub fn weapon_for(&self, catalog: &Catalog, distance: f32) -> Option<(usize, Id<Weapon>)> {
        self.kit.iter().enumerate().find_map(|(place, carried)| {
            let Item::Weapon(id) = carried.item else { return None };
            let weapon = &catalog.weapons[id];
            let has_rounds = || carried.loaded > 0 || self.spare_rounds(place, weapon) != Some(0);
            (distance <= weapon.range && has_rounds()).then_some((place, id))
        })
    }

    /// Fills an empty magazine as far as it can. False if no round is left.
    pub fn reload(&mut self, place: usize, weapon: &Weapon) -> bool {
        let room = weapon.magazine.unwrap_or(0);
        let loaded = self.spare_rounds(place, weapon).map_or(room, |spare| spare.min(room));
        let own = self.kit[place].spare.min(loaded);
        self.kit[place].spare -= own;
        let mut owed = if weapon.spare.is_some() { loaded - own } else { 0 };
        for pouch in self.kit.iter_mut().filter(|it| it.is_pouch()) {
            let taken = pouch.spare.min(owed);
            (pouch.spare, owed) = (pouch.spare - taken, owed - taken);
        }
        self.kit[place].loaded = loaded;
        loaded > 0
    }

    pub fn gadgets<'a>(
        &self,
        catalog: &'a Catalog,
    ) -> impl Iterator<Item = (Id<Prop>, &'a Gadget)> {
        self.kit.iter().filter_map(|carried| match carried.item {
            Item::Gadget(id) => Some((id, catalog.props[id].pawn.gadget.as_ref()?)),
            _ => None,
        })
    }

    /// Adds an item, in place of what is worn in its slot.
    pub fn put_on(&mut self, catalog: &Catalog, row: &Prop, item: Item) {
        let slot = |item: Item| item.passive(catalog)?.slot.as_ref();
        let worn = self.kit.iter().find(|it| slot(item).is_some() && slot(it.item) == slot(item));
        let before = self.most_health(catalog, row);
        if let Some(worn) = worn.map(|carried| carried.item) {
            self.kit.retain(|carried| carried.item != worn);
        }
        self.kit.push(Carried::new(catalog, item));
        self.adjust_health(catalog, row, before);
    }

    /// False if it does not have one.
    pub fn take_off(&mut self, catalog: &Catalog, row: &Prop, item: Item) -> bool {
        let Some(place) = self.kit.iter().position(|it| it.item == item) else { return false };
        let before = self.most_health(catalog, row);
        self.kit.remove(place);
        self.adjust_health(catalog, row, before);
        true
    }

    /// Health comes and goes with equipment, but taking that off never kills.
    fn adjust_health(&mut self, catalog: &Catalog, row: &Prop, former_most: f32) {
        let most = self.most_health(catalog, row);
        self.health = (self.health + (most - former_most)).max(self.health.min(1.0)).min(most);
    }
}
