//! All that is drawn in one frame. The plain structs are laid out as the shaders read them.

use std::ops::Range;
use std::sync::Arc;

use bevy::prelude::*;
use bytemuck::{Pod, Zeroable};

use super::{Geometry, Picture};
use crate::terrain::ColumnMap;

/// `shaders/scene.wgsl` says what each field holds.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Scene {
    pub to_sun: [f32; 4],
    pub sunlight: [f32; 4],
    pub skylight: [f32; 4],
    pub zenith: [f32; 4],
    pub horizon: [f32; 4],
    pub cloud: [f32; 4],
    pub cloud_drift: [[u32; 4]; 3],
    pub tint: [f32; 4],
    pub zone: [f32; 4],
    pub columns: [f32; 4],
    pub inspection: [f32; 4],
}

/// One prop. `shaders/pose.wgsl` says what each field holds.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Instance {
    pub place: [f32; 4],
    pub turn: [f32; 4],
    pub cycle: [f32; 4],
    pub extras: [f32; 4],
    pub tint: [u8; 4],
}

/// Light that faces the camera, and is added to what is behind it.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Sprite {
    /// With its radius.
    from: [f32; 4],
    /// With 1 if it shows a picture.
    to: [f32; 4],
    color: [f32; 4],
}

impl Sprite {
    pub fn streak(from: Vec3, to: Vec3, radius: f32, color: Vec3) -> Self {
        Self {
            from: from.extend(radius).into(),
            to: to.extend(0.0).into(),
            color: color.extend(0.0).into(),
        }
    }

    pub fn glow(at: Vec3, radius: f32, color: Vec3) -> Self {
        Self::streak(at, at, radius, color)
    }

    pub fn picture(at: Vec3, radius: f32, color: Vec3) -> Self {
        Self { to: at.extend(1.0).into(), ..Self::glow(at, radius, color) }
    }
}

/// One draw call of props.
pub(super) struct Batch {
    pub geometry: Arc<Geometry>,
    pub instances: Range<u32>,
    pub casts_shadow: bool,
}

#[derive(Resource, Default)]
pub(crate) struct Frame {
    /// `None` while there is no world or no camera.
    pub scene: Option<Scene>,
    pub columns: Option<ColumnMap>,
    pub ground: Vec<Arc<Geometry>>,
    /// The ground that may throw a shadow into view.
    pub ground_shadows: Vec<Arc<Geometry>>,
    pub water: Vec<Arc<Geometry>>,
    pub(super) instances: Vec<Instance>,
    pub(super) batches: Vec<Batch>,
    pub sprites: Vec<Sprite>,
    pub(super) pictured: Vec<(Arc<Picture>, Vec<Sprite>)>,
    /// How many specks drift round the camera.
    pub motes: u32,
    pub creatures: usize,
}

impl Frame {
    pub fn clear(&mut self) {
        (self.scene, self.columns, self.motes, self.creatures) = (None, None, 0, 0);
        [&mut self.ground, &mut self.ground_shadows, &mut self.water]
            .into_iter()
            .for_each(Vec::clear);
        self.instances.clear();
        self.batches.clear();
        self.sprites.clear();
        self.pictured.clear();
    }

    /// Draws each part of a model at each of some instances.
    pub fn add_props(
        &mut self,
        parts: &[Arc<Geometry>],
        instances: &[Instance],
        casts_shadow: bool,
    ) {
        let first = self.instances.len() as u32;
        self.instances.extend_from_slice(instances);
        let range = first..self.instances.len() as u32;
        let batch = |part: &Arc<Geometry>| Batch {
            geometry: part.clone(),
            instances: range.clone(),
            casts_shadow,
        };
        self.batches.extend(parts.iter().filter(|_| !range.is_empty()).map(batch));
    }

    pub fn add_sprite(&mut self, sprite: Sprite, picture: Option<Arc<Picture>>) {
        let Some(picture) = picture else { return self.sprites.push(sprite) };
        match self.pictured.iter_mut().find(|(other, _)| Arc::ptr_eq(other, &picture)) {
            Some((_, sprites)) => sprites.push(sprite),
            None => self.pictured.push((picture, vec![sprite])),
        }
    }

    /// As many as the opaque and the transparent item make.
    pub fn draw_calls(&self) -> usize {
        let singles = [self.scene.is_some(), !self.sprites.is_empty(), self.motes > 0];
        let lists = self.ground.len() + self.water.len() + self.batches.len() + self.pictured.len();
        lists + singles.into_iter().filter(|&is_drawn| is_drawn).count()
    }
}
