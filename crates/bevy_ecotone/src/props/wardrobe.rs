//! What is needed to draw each row of a pack.

use std::ops::Index;
use std::sync::Arc;

use bevy::prelude::*;
use ecotone::{Model, ModelPart, Pack, PropKind};

use crate::render::{Geometry, Picture, PropVertex, linear};
use crate::{Attachments, DrawSettings, Quality};

/// In the order of [`Kind::reels`].
pub(super) const GAITS: [&str; 10] =
    ["idle", "walk", "run", "cruise", "dart", "glide", "hover", "turn", "feed", "die"];

/// The most frames that are kept of one clip, which keeps all of a model's within one texture.
const MOST_FRAMES: usize = 200;

/// A rooted prop that is smaller than this many metres casts no shadow.
const SHADOWLESS: f32 = 0.7;

/// A model that is drawn as instances: a prop's own, or a piece of equipment.
pub(crate) struct Outfit {
    pub parts: Vec<Arc<Geometry>>,
    pub casts_shadow: bool,
}

/// Where a clip is among the rows of a model's joints.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Reel {
    pub first: f32,
    pub frames: f32,
    pub seconds: f32,
}

/// What shines on a prop.
pub(crate) struct Lamp {
    pub color: Vec3,
    pub range: f32,
    pub strength: f32,
    pub height: f32,
    /// The radius of its halo.
    pub halo: f32,
    pub sprite: Option<Arc<Picture>>,
}

pub(crate) struct Kind {
    pub name: String,
    pub size: f32,
    pub speed: f32,
    /// How far off it is drawn.
    pub reach: f32,
    /// Metres for each cycle of its legs.
    pub stride: f32,
    /// How far its model reaches from its origin.
    pub radius: f32,
    /// How high its model reaches.
    pub top: f32,
    pub shoulder: Vec3,
    pub hinge: Vec3,
    /// By gait, if its model has clips.
    pub reels: Option<[Reel; GAITS.len()]>,
    pub lamp: Option<Lamp>,
    pub is_creature: bool,
    pub is_plant: bool,
    pub is_followed: bool,
    pub is_replaced: bool,
    /// The items that it has been seen with, and the outfits of those that show.
    pub(super) items: Vec<(String, Option<usize>)>,
}

/// A kind's own outfit is at its own index.
#[derive(Resource, Default)]
pub(crate) struct Wardrobe {
    kinds: Vec<Kind>,
    outfits: Vec<Outfit>,
    /// The epoch, the number of attachments, the quality and the range that it was made for.
    made_for: (u64, usize, Quality, f32),
    /// Counts the times that it was made.
    pub edition: u64,
}

impl Index<usize> for Wardrobe {
    type Output = Kind;

    #[inline]
    fn index(&self, kind: usize) -> &Kind {
        &self.kinds[kind]
    }
}

impl Wardrobe {
    pub fn outfits(&self) -> &[Outfit] {
        &self.outfits
    }

    pub(super) fn refresh(
        &mut self,
        pack: &Pack,
        epoch: u64,
        attachments: &Attachments,
        settings: &DrawSettings,
    ) {
        let made_for = (epoch, attachments.wanted.len(), settings.quality, settings.range());
        if self.made_for == made_for {
            return;
        }
        *self = Self { made_for, edition: self.edition + 1, ..default() };
        for row in pack.kinds() {
            let model = pack.model(row.name()).expect("each of a pack's rows has a model");
            let (joints, reels) = bake(&model).unzip();
            let casts_shadow = row.size() >= SHADOWLESS || !row.is_static();
            self.outfits.push(Outfit { parts: parts(&model, joints), casts_shadow });
            self.kinds.push(Kind::new(pack, row, &model, reels, settings));
        }
        for (name, replaces) in &attachments.wanted {
            let rows =
                pack.kinds_of(name).inspect_err(|cause| warn!("nothing is attached: {cause}"));
            for row in rows.into_iter().flatten() {
                let kind = &mut self.kinds[row.index()];
                (kind.is_followed, kind.is_replaced) = (true, kind.is_replaced || *replaces);
            }
        }
    }

    /// The outfit of an item as a kind wears it, if that shows.
    pub(super) fn worn(&mut self, pack: &Pack, kind: usize, item: &str) -> Option<usize> {
        let kind = &mut self.kinds[kind];
        if let Some((_, outfit)) = kind.items.iter().find(|(name, _)| name == item) {
            return *outfit;
        }
        let outfit = pack.equipment_model(&kind.name, item).map(|model| {
            self.outfits.push(Outfit { parts: parts(&model, None), casts_shadow: true });
            self.outfits.len() - 1
        });
        kind.items.push((item.into(), outfit));
        outfit
    }
}

impl Kind {
    fn new(
        pack: &Pack,
        row: PropKind,
        model: &Model,
        reels: Option<[Reel; GAITS.len()]>,
        settings: &DrawSettings,
    ) -> Self {
        let ([low, high], lamp) = (model.bounds(), Lamp::of(pack, row, model));
        // What shines shows from farther off.
        let presence = (Vec3::from(high) - Vec3::from(low)).max_element()
            * if lamp.is_some() || row.is_creature() { 2.0 } else { 1.0 };
        Self {
            name: row.name().into(),
            size: row.size(),
            speed: row.speed(),
            reach: settings.reach(presence),
            stride: model.stride(),
            radius: Vec3::from(low).abs().max(Vec3::from(high).abs()).length(),
            top: high[1],
            shoulder: model.shoulder().into(),
            hinge: vec3(low[0], 0.0, (low[2] + high[2]) / 2.0),
            reels,
            lamp,
            is_creature: row.is_creature(),
            is_plant: row.is_static() && row.produces(),
            is_followed: false,
            is_replaced: false,
            items: Vec::new(),
        }
    }
}

impl Lamp {
    fn of(pack: &Pack, row: PropKind, model: &Model) -> Option<Self> {
        if let Some(light) = row.light() {
            let sprite = pack.light_sprite(row.name()).and_then(Picture::decode);
            let ecotone::Light { color, range, strength, height, .. } = light;
            return Some(Self {
                color: linear(color),
                range,
                strength,
                height,
                halo: 0.3 + 0.07 * range,
                sprite,
            });
        }
        // What only glows lights its own patch.
        let ([low, high], size) = (model.bounds(), row.size());
        let (color, height) = (linear(row.glow()?), low[1] + 0.7 * (high[1] - low[1]));
        Some(Self {
            color,
            range: (1.5 + 3.5 * size).min(12.0),
            strength: 0.55,
            height,
            halo: 0.15 + 0.6 * size.min(3.0),
            sprite: None,
        })
    }
}

fn parts(model: &Model, joints: Option<Arc<Picture>>) -> Vec<Arc<Geometry>> {
    let geometry = |part: &ModelPart| {
        let vertices: Vec<_> =
            (0..part.positions().len()).map(|index| vertex(part, index)).collect();
        Geometry::new(
            &vertices,
            part.indices().to_vec(),
            part.texture().and_then(Picture::decode),
            joints.clone(),
        )
    };
    model.parts().iter().map(geometry).collect()
}

fn vertex(part: &ModelPart, index: usize) -> PropVertex {
    let flex = part.flex()[index];
    PropVertex {
        position: part.positions()[index],
        color: part.colors()[index],
        uv: part.uvs().get(index).copied().unwrap_or_default(),
        flex: [flex.side, flex.lift, flex.lag, flex.swing],
        pivot: flex.pivot,
        joints: part.joints().get(index).copied().unwrap_or_default(),
        weights: part.weights().get(index).copied().unwrap_or_default(),
    }
}

/// A model's clips as a texture with a row for each frame and three texels for each joint. Each
/// clip ends with its first frame again, so that any row blends into the next.
fn bake(model: &Model) -> Option<(Arc<Picture>, [Reel; GAITS.len()])> {
    let (mut texels, mut rows) = (Vec::<[f32; 4]>::new(), 0);
    let mut reels = [Reel::default(); GAITS.len()];
    for (gait, reel) in GAITS.iter().zip(&mut reels) {
        let clip = model.clip(gait)?;
        let frames = clip.frames().min(MOST_FRAMES);
        *reel =
            Reel { first: rows as f32, frames: frames as f32, seconds: clip.seconds().max(0.05) };
        texels.extend(
            (0..=frames)
                .flat_map(|frame| clip.frame(frame * clip.frames() / frames).as_flattened()),
        );
        rows += frames + 1;
    }
    Some((
        Picture::of_floats(UVec2::new((texels.len() / rows) as u32, rows as u32), &texels)?,
        reels,
    ))
}
