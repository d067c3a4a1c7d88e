//! From a prop's row to its model, at its size and on its feet.

use std::collections::BTreeMap;

use ecotone_core::Id;
use ecotone_pack::Catalog;
use ecotone_pack::catalog::{Appearance, Item, Movement, Plan, Prop, Shape, Weapon};

use super::{Figure, clips, voxels};
use crate::affine::Affine;
use crate::glb::Puppet;
use crate::plans::{self, equipment};
use crate::sketch::Sketch;
use crate::sketch::paint::{self, glowing};
use crate::vector::{self, Point};

type Puppets = BTreeMap<String, Puppet>;

/// A prop that is to be drawn.
#[derive(Clone, Copy)]
pub(crate) struct Subject<'a> {
    catalog: &'a Catalog,
    pub row: &'a Prop,
    pub appearance: &'a Appearance,
}

impl<'a> Subject<'a> {
    pub fn new(catalog: &'a Catalog, prop: Id<Prop>) -> Self {
        Self { catalog, row: &catalog.props[prop], appearance: &catalog.appearances[prop.index()] }
    }

    pub fn swims(&self) -> bool {
        self.row.movement == Movement::Swim
    }

    /// The first that it carries.
    pub fn weapon(&self) -> Option<&'a Weapon> {
        self.row.pawn.equipment.iter().find_map(|item| match *item {
            Item::Weapon(id) => Some(&self.catalog.weapons[id]),
            _ => None,
        })
    }

    /// The corners of its volume, from the middle of its root voxel's floor.
    pub fn volume(&self) -> impl Iterator<Item = [Point; 2]> {
        self.row.volume.iter().map(|area| {
            let [low, high] = [area.min, area.max].map(|it| it.to_array().map(|it| it as f32));
            [vector::sub(low, [0.5, 0.0, 0.5]), vector::add(high, [0.5, 1.0, 0.5])]
        })
    }

    pub fn volume_bounds(&self) -> [Point; 2] {
        vector::bounds(self.volume().collect::<Vec<_>>().as_flattened())
    }

    pub fn figure(&self, puppets: &Puppets) -> Figure {
        let puppet = match &self.appearance.shape {
            Shape::Glb { file, clips } => puppets.get(file).map(|puppet| (puppet, clips)),
            _ => None,
        };
        let mut figure = match puppet {
            Some((puppet, chosen)) => self.posed(puppet, chosen),
            None => {
                // Parts may be too small for any triangle to be left of them.
                let finish = |sketch: Sketch| {
                    let fit = self.fit(&sketch);
                    sketch.finish(&fit)
                };
                let drawn = Some(finish(self.sketch())).filter(|it| !it.parts[0].colors.is_empty());
                drawn.unwrap_or_else(|| finish(voxels::placeholder()))
            }
        };
        let colors = figure.parts.iter_mut().flat_map(|part| &mut part.colors);
        let colors: Vec<_> = colors.collect();
        // What has no part that is meant to shine does so all over.
        if let Some(glow) = self.row.glow.filter(|_| colors.iter().all(|it| it[3] == 0)) {
            colors.into_iter().for_each(|it| *it = paint::mix(*it, glowing(glow), 0.5));
        }
        figure
    }

    pub fn equipment(&self, item: Item, puppets: &Puppets) -> Option<Figure> {
        match (item, &self.appearance.shape) {
            (Item::Weapon(id), _) => {
                let Figure { shoulder, stride, .. } = self.figure(puppets);
                let (scale, weapon) = (self.appearance.scale, &self.catalog.weapons[id]);
                let sketch = equipment::weapon(weapon, self.row.size);
                Some(Figure { stride, ..sketch.finish(&Affine::stretch([scale; 3], shoulder)) })
            }
            (Item::Armor(id), Shape::Plan(design)) if design.plan == Plan::Humanoid => {
                let body = self.sketch();
                let mut worn = equipment::armor(&self.catalog.armor[id], design, self);
                (worn.stride, worn.shoulder) = (body.stride, body.shoulder);
                Some(worn.finish(&self.fit(&body)))
            }
            _ => None,
        }
    }

    fn sketch(&self) -> Sketch {
        let mut sketch = match &self.appearance.shape {
            Shape::Plan(design) => return plans::draw(design, self),
            Shape::Voxels(scene) => voxels::scene(scene),
            Shape::Glb { .. } | Shape::Placeholder => return voxels::placeholder(),
        };
        sketch.apply(0, &self.unturn());
        sketch
    }

    fn unturn(&self) -> Affine {
        Affine::turn([0.0, -self.appearance.facing, 0.0])
    }

    fn fit(&self, sketch: &Sketch) -> Affine {
        self.fit_bounds(sketch.bounds(), sketch.is_anchored)
    }

    /// One that is anchored keeps its own origin, unless it floats.
    fn fit_bounds(&self, [low, high]: [Point; 2], is_anchored: bool) -> Affine {
        let &Appearance { scale, lift, fills_volume, .. } = self.appearance;
        let longest = vector::sub(high, low).into_iter().fold(f32::MIN_POSITIVE, f32::max);
        let factor = if fills_volume { scale } else { scale * self.row.size / longest };
        let middle = vector::lerp(low, high, 0.5);
        let origin = match is_anchored {
            _ if fills_volume => [0.0; 3],
            _ if self.swims() || self.row.suspended.is_some() => middle,
            true => [0.0; 3],
            false => [middle[0], low[1], middle[2]],
        };
        Affine::stretch([factor; 3], vector::add(vector::scale(origin, -factor), [0.0, lift, 0.0]))
    }

    fn posed(&self, puppet: &Puppet, chosen: &[Option<String>]) -> Figure {
        let (mut parts, unturn) = (puppet.parts.clone(), self.unturn());
        let all = parts.iter().flat_map(|it| &it.mesh.positions).map(|&it| unturn.point(it));
        let fit = self.fit_bounds(vector::bounds(&all.collect::<Vec<_>>()), false).after(&unturn);
        for mesh in parts.iter_mut().map(|part| &mut part.mesh) {
            mesh.positions.iter_mut().for_each(|it| *it = fit.point(*it));
            mesh.normals.iter_mut().for_each(|it| *it = unturn.point(*it));
        }
        let stride = self.row.size * self.appearance.scale;
        let mut figure = Figure { parts, stride, ..Figure::default() };
        figure.shoulder = Sketch::usual_shoulder(figure.bounds());
        clips::add(&mut figure, puppet, chosen, &fit);
        figure
    }
}
