//! What a step needs to know about each kind of prop, worked out once from the catalog.

use std::ops::{Deref, Index};
use std::sync::Arc;

use ecotone_core::{Amount, Id, IdSet, Voxel, VoxelBox, math};
use ecotone_nav::Body;
use ecotone_pack::Catalog;
use ecotone_pack::catalog::{Diet, Food, Holding, Movement, Prop, Resource};

pub(crate) struct Rules {
    pub catalog: Arc<Catalog>,
    pub seed: u64,
    kinds: Vec<Kind>,
}

/// A prop's row, with what follows from it.
pub(crate) struct Kind {
    row: Prop,
    pub body: Body,
    /// How many voxels one search for a route may meet.
    pub search_budget: u32,
    /// The foods that it grazes or scavenges.
    pub forage: Menu,
    /// The foods that it has to catch.
    pub prey: Menu,
    /// For each place in its inventory that is grazed, the least there that draws any grazer.
    pub least_worth_eating: Vec<(usize, Amount)>,
    /// Sorted by food.
    dishes: Vec<(Id<Prop>, Vec<Portion>)>,
}

/// A set of the entries of one inventory, as bits.
pub(crate) type Needs = u16;

#[derive(Default)]
pub(crate) struct Menu {
    pub foods: IdSet<Prop>,
    /// The entries of the eater's inventory that these foods fill.
    pub fills: Needs,
}

/// How one resource passes from a food to its eater.
#[derive(Clone, Copy)]
pub(crate) struct Portion {
    /// The resource's place in the food's inventory.
    pub from: usize,
    /// Its place in the eater's.
    pub to: usize,
    pub bite: Amount,
    /// Less than this is not worth a walk. Without it, a grazer would starve beside one plant,
    /// nibbling the regrowth.
    pub morsel: Amount,
}

impl Rules {
    pub fn new(catalog: Arc<Catalog>, seed: u64) -> Self {
        let mut kinds: Vec<_> =
            catalog.props.iter().map(|(_, row)| Kind::new(&catalog, row)).collect();
        for eater in 0..kinds.len() {
            for (food, portions) in kinds[eater].dishes.clone() {
                portions.iter().for_each(|portion| kinds[food.index()].note_eater(portion));
            }
        }
        Self { catalog, seed, kinds }
    }

    /// The length of the longest inventory.
    pub fn most_holdings(&self) -> usize {
        self.kinds.iter().map(|kind| kind.inventory.len()).max().unwrap_or(0)
    }
}

impl Index<Id<Prop>> for Rules {
    type Output = Kind;

    #[inline]
    fn index(&self, id: Id<Prop>) -> &Kind {
        &self.kinds[id.index()]
    }
}

impl Deref for Kind {
    type Target = Prop;

    #[inline]
    fn deref(&self) -> &Prop {
        &self.row
    }
}

impl Kind {
    fn new(catalog: &Catalog, row: &Prop) -> Self {
        let mut kind = Self {
            row: row.clone(),
            body: Body::of(row),
            // About the ground within twice its sight.
            search_budget: ((16.0 * row.sight * row.sight) as u32).clamp(1024, 16_384),
            forage: Menu::default(),
            prey: Menu::default(),
            least_worth_eating: Vec::new(),
            dishes: Vec::new(),
        };
        let Some(diet) = &row.diet else { return kind };
        for food in &diet.foods {
            let food_row = &catalog.props[food.prop];
            let portions = portions(row, diet, food, food_row);
            let menu =
                if food_row.movement.is_creature() { &mut kind.prey } else { &mut kind.forage };
            menu.foods.insert(food.prop);
            portions.iter().for_each(|portion| menu.fills |= 1 << portion.to);
            kind.dishes.push((food.prop, portions));
        }
        kind
    }

    fn note_eater(&mut self, portion: &Portion) {
        let wanted = self.inventory[portion.from].reserve + portion.morsel;
        match self.least_worth_eating.iter_mut().find(|(place, _)| *place == portion.from) {
            Some((_, least)) => *least = wanted.min(*least),
            None => self.least_worth_eating.push((portion.from, wanted)),
        }
    }

    /// What it gets from a food. Empty if it does not eat that.
    #[inline]
    pub fn portions(&self, food: Id<Prop>) -> &[Portion] {
        let found = self.dishes.binary_search_by_key(&food, |dish| dish.0);
        found.map_or(&[], |index| &self.dishes[index].1)
    }

    pub fn place_of(&self, resource: Id<Resource>) -> Option<usize> {
        place_of(&self.inventory, resource)
    }

    /// Its solid boxes, when it is rooted in this voxel.
    pub fn volume_at(&self, root: Voxel, facing: f32) -> impl Iterator<Item = VoxelBox> {
        self.volume.iter().map(move |part| part.placed(root, math::quarter_turns(facing)))
    }

    /// Whether it breeds when its timer says so, rather than by walking to a mate.
    pub fn breeds_alone(&self) -> bool {
        self.reproduction
            .as_ref()
            .is_some_and(|breeding| breeding.mates.is_none() || self.movement != Movement::Walk)
    }
}

fn place_of(inventory: &[Holding], resource: Id<Resource>) -> Option<usize> {
    inventory.iter().position(|holding| holding.resource == resource)
}

fn portions(eater: &Prop, diet: &Diet, food: &Food, food_row: &Prop) -> Vec<Portion> {
    let portion = |&resource| {
        let from = place_of(&food_row.inventory, resource)?;
        let to = place_of(&eater.inventory, resource)?;
        let bite = diet.bite.unwrap_or(eater.inventory[to].max / 10).max(1);
        let source = food_row.inventory[from];
        let morsel = if source.rate > 0 { bite.min(source.max - source.reserve) / 2 } else { 0 };
        Some(Portion { from, to, bite, morsel: morsel.max(1) })
    };
    food.resources.iter().filter_map(portion).collect()
}
