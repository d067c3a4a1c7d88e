//! Which way a run says to move each value. It is only a guess: the runs decide.

use std::collections::{BTreeMap, BTreeSet};

use ecotone_pack::Catalog;
use ecotone_report::study::{Course, Reading};

use super::Knob;
use super::fertility::Fertility;
use super::levers::Lever::{self, *};

/// Who eats whom, and how fast each can breed, by species.
pub struct Web {
    /// Eater, food, and whether that is a creature.
    links: BTreeSet<(String, String, bool)>,
    fertility: BTreeMap<String, Fertility>,
}

impl Web {
    pub fn new(catalog: &Catalog) -> Self {
        let name = |id| catalog.species.name(catalog.props[id].species).to_owned();
        let links = catalog.props.iter().flat_map(|(id, prop)| {
            let foods = prop.diet.iter().flat_map(|diet| &diet.foods);
            foods.map(move |it| {
                (name(id), name(it.prop), catalog.props[it.prop].movement.is_creature())
            })
        });
        let fertility = catalog.species.iter().map(|(id, species)| {
            (catalog.species.name(id).into(), Fertility::of(catalog, &species.members))
        });
        Self { links: links.collect(), fertility: fertility.collect() }
    }

    pub fn foods(&self, eater: &str) -> impl Iterator<Item = (&str, bool)> {
        self.links.iter().filter(move |it| it.0 == eater).map(|it| (&*it.1, it.2))
    }

    pub fn eaters(&self, food: &str) -> impl Iterator<Item = &str> {
        self.links.iter().filter(move |it| it.1 == food).map(|it| &*it.0)
    }

    /// For each knob, from -1 to 1: how much it should rise.
    pub fn advise(&self, knobs: &[Knob], reading: &Reading) -> Vec<f64> {
        let mut wishes = Wishes { web: self, reading, wishes: BTreeMap::new() };
        if let Some(lean) = &reading.lean {
            for course in lean.species.iter().filter_map(|name| reading.course(name)) {
                match lean.is_excess {
                    true => wishes.curb(&course.name, 1.0),
                    false => wishes.rescue(course, 1.0, true),
                }
            }
        }
        let pull = |knob: &Knob| -> f64 {
            let wish = |species: &str, lever| wishes.wishes.get(&(species, lever)).copied();
            knob.effects
                .iter()
                .filter_map(|it| Some(it.strength * wish(&it.species, it.lever)?))
                .sum()
        };
        let pulls: Vec<_> = knobs.iter().map(pull).collect();
        let most = pulls.iter().fold(f64::MIN_POSITIVE, |most, pull| most.max(pull.abs()));
        pulls.iter().map(|pull| pull / most).collect()
    }
}

struct Wishes<'a> {
    web: &'a Web,
    reading: &'a Reading,
    wishes: BTreeMap<(&'a str, Lever), f64>,
}

impl<'a> Wishes<'a> {
    fn wish(&mut self, species: &'a str, weight: f64, levers: &[(Lever, f64)]) {
        for &(lever, wish) in levers {
            *self.wishes.entry((species, lever)).or_default() += weight * wish;
        }
    }

    fn curb(&mut self, species: &'a str, weight: f64) {
        self.wish(
            species,
            weight,
            &[(Fecundity, -1.0), (Room, -0.8), (Longevity, -0.3), (Yield, -0.4)],
        );
    }

    /// Helps a species against what it died of. With `looks_down`, a food that ran out is helped too.
    fn rescue(&mut self, course: &'a Course, weight: f64, looks_down: bool) {
        let (name, web) = (&*course.name, self.web);
        let deaths = course.died.values().sum::<u64>().max(1) as f64;
        let share = |cause: &str| course.died.get(cause).map_or(0.0, |&it| it as f64 / deaths);
        let (starved, eaten) = (weight * share("starved"), weight * share("eaten"));
        let aged = weight - starved - eaten;

        // Whatever it died of, it had too few young: by its schedule, or for want of the means.
        let fertility = web.fertility.get(name).copied().unwrap_or_default();
        let (slow, barren) = (
            weight * fertility.slowness(),
            weight * fertility.barrenness(course, self.reading.ran),
        );
        self.wish(name, slow, &[(Fecundity, 0.6)]);
        self.wish(name, barren, &[(Yield, 1.4), (Room, 0.5)]);
        self.wish(
            name,
            aged,
            &[(Longevity, 1.3), (Fecundity, 0.6), (Yield, 0.6), (Room, 0.5), (Thrift, 0.4)],
        );
        self.wish(name, eaten, &[(Fecundity, 0.6), (Safety, 0.8), (Room, 0.3)]);
        for eater in web.eaters(name).filter_map(|eater| self.reading.course(eater)) {
            self.wish(&eater.name, eaten, &[(Prowess, -1.0), (Thrift, 0.8)]);
            self.curb(&eater.name, eaten * (0.2 + boom(eater)) + aged * boom(eater) / 2.0);
        }

        // Hunger among plenty is its own fault. In a famine, the food is as much to blame.
        let foods: Vec<_> = web
            .foods(name)
            .filter_map(|(food, flees)| Some((self.reading.course(food)?, flees)))
            .collect();
        let total = |of: fn(&Course) -> u64| foods.iter().map(|it| of(it.0)).sum::<u64>();
        let is_famine = total(|it| it.end) * 3 < total(|it| it.high);
        self.wish(name, starved + 1.4 * barren, &[(Thrift, if is_famine { 0.6 } else { 1.0 })]);
        self.curb(name, starved * boom(course));
        for &(food, flees) in &foods {
            if is_famine && food.end * 3 < food.high && looks_down {
                self.rescue(food, starved + barren / 2.0, false);
            } else if flees {
                self.wish(name, starved, &[(Prowess, 0.6)]);
                self.wish(&food.name, starved, &[(Safety, -0.3)]);
            }
            self.wish(&food.name, starved + barren / 2.0, &[(Yield, 0.7)]);
        }
    }
}

/// From 0, for a species that never grew by much, to 1 for one that grew eightfold.
fn boom(course: &Course) -> f64 {
    let growth = course.high as f64 / course.start.max(1) as f64;
    (libm::log2(growth.max(1.0)) - 0.5).clamp(0.0, 2.5) / 2.5
}
