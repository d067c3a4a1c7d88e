//! The draw calls.

use std::ops::Range;
use std::sync::Arc;

use bevy::core_pipeline::core_3d::{Opaque3d, Transparent3d};
use bevy::pbr::{MeshViewBindGroup, Shadow};
use bevy::prelude::*;
use bevy::render::render_phase::{Draw, DrawError, TrackedRenderPass};
use bevy::render::render_resource::{CachedRenderPipelineId, IndexFormat, PipelineCache};
use bevy::render::view::ViewUniformOffset;

use super::pipelines::{CameraPipelines, Pipelines};
use super::upload::Bindings;
use super::{Frame, Geometry};
use crate::status::Meter;

/// The corners of a sprite's two triangles.
const QUAD: Range<u32> = 0..6;

/// The ground, the props, and then the sky where those leave room.
pub(super) struct Solids;

/// The water's surface, drifting matter and sprites.
pub(super) struct Veils;

pub(super) struct Shadows;

impl Draw<Opaque3d> for Solids {
    fn draw<'w>(
        &mut self,
        world: &'w World,
        pass: &mut TrackedRenderPass<'w>,
        view: Entity,
        _: &Opaque3d,
    ) -> Result<(), DrawError> {
        let _time = world.resource::<Meter>().time();
        if let Some((mut painter, pipelines)) = Painter::for_camera(world, pass, view) {
            painter.terrain(pipelines.ground, &painter.frame.ground);
            painter.props(pipelines.props, false);
            if painter.begin(pipelines.sky) {
                painter.pass.draw(0..3, 0..1);
            }
        }
        Ok(())
    }
}

impl Draw<Transparent3d> for Veils {
    fn draw<'w>(
        &mut self,
        world: &'w World,
        pass: &mut TrackedRenderPass<'w>,
        view: Entity,
        _: &Transparent3d,
    ) -> Result<(), DrawError> {
        let _time = world.resource::<Meter>().time();
        if let Some((mut painter, pipelines)) = Painter::for_camera(world, pass, view) {
            painter.terrain(pipelines.water, &painter.frame.water);
            if painter.frame.motes > 0 && painter.begin(pipelines.motes) {
                painter.pass.draw(QUAD, 0..painter.frame.motes);
            }
            painter.sprites(pipelines.sprites);
        }
        Ok(())
    }
}

impl Draw<Shadow> for Shadows {
    fn draw<'w>(
        &mut self,
        world: &'w World,
        pass: &mut TrackedRenderPass<'w>,
        view: Entity,
        _: &Shadow,
    ) -> Result<(), DrawError> {
        let _time = world.resource::<Meter>().time();
        if let Some(mut painter) = Painter::new(world, pass)
            && let Some([light, nothing]) = &painter.bindings.light
            && let Some(offset) = world.get::<ViewUniformOffset>(view)
            && let Some(pipelines) = world.resource::<Pipelines>().shadows
        {
            painter.pass.set_bind_group(0, light, &[offset.offset]);
            painter.pass.set_bind_group(1, nothing, &[]);
            painter.terrain(pipelines.ground, &painter.frame.ground_shadows);
            painter.props(pipelines.props, true);
        }
        Ok(())
    }
}

struct Painter<'a, 'w> {
    pass: &'a mut TrackedRenderPass<'w>,
    frame: &'w Frame,
    bindings: &'w Bindings,
    cache: &'w PipelineCache,
}

impl<'a, 'w> Painter<'a, 'w> {
    /// `None` while there is nothing to draw.
    fn new(world: &'w World, pass: &'a mut TrackedRenderPass<'w>) -> Option<Self> {
        let bindings = world.resource::<Bindings>();
        pass.set_bind_group(2, bindings.scene.as_ref()?, &[]);
        Some(Self { pass, frame: world.resource(), bindings, cache: world.resource() })
    }

    fn for_camera(
        world: &'w World,
        pass: &'a mut TrackedRenderPass<'w>,
        view: Entity,
    ) -> Option<(Self, CameraPipelines)> {
        world.get::<crate::EcotoneCamera>(view)?;
        let (groups, pipelines) = (world.get::<MeshViewBindGroup>(view)?, *world.get(view)?);
        pass.set_bind_group(0, &groups.main, &groups.main_offsets);
        pass.set_bind_group(1, &groups.binding_array, &[]);
        Some((Self::new(world, pass)?, pipelines))
    }

    /// False while the pipeline is being compiled.
    fn begin(&mut self, pipeline: CachedRenderPipelineId) -> bool {
        let Some((pipeline, plain)) =
            self.cache.get_render_pipeline(pipeline).zip(self.bindings.plain.as_ref())
        else {
            return false;
        };
        self.pass.set_render_pipeline(pipeline);
        self.pass.set_bind_group(3, plain, &[]);
        true
    }

    fn geometry(&mut self, geometry: &'w Geometry, instances: Range<u32>) {
        if let Some(uploaded) = geometry.uploaded.get() {
            self.pass.set_bind_group(3, &uploaded.textures, &[]);
            self.pass.set_vertex_buffer(0, uploaded.vertices.slice(..));
            self.pass.set_index_buffer(uploaded.indices.slice(..), IndexFormat::Uint32);
            self.pass.draw_indexed(0..uploaded.index_count, 0, instances);
        }
    }

    fn terrain(&mut self, pipeline: CachedRenderPipelineId, chunks: &'w [Arc<Geometry>]) {
        if self.begin(pipeline) {
            chunks.iter().for_each(|chunk| self.geometry(chunk, 0..1));
        }
    }

    fn props(&mut self, pipeline: CachedRenderPipelineId, are_shadows: bool) {
        if let Some(instances) = self.bindings.instances.as_ref().filter(|_| self.begin(pipeline)) {
            self.pass.set_vertex_buffer(1, instances.slice(..));
            for batch in
                self.frame.batches.iter().filter(|batch| batch.casts_shadow || !are_shadows)
            {
                self.geometry(&batch.geometry, batch.instances.clone());
            }
        }
    }

    fn sprites(&mut self, pipeline: CachedRenderPipelineId) {
        if let Some(sprites) = self.bindings.sprites.as_ref().filter(|_| self.begin(pipeline)) {
            self.pass.set_vertex_buffer(0, sprites.slice(..));
            let mut end = self.frame.sprites.len() as u32;
            if end > 0 {
                self.pass.draw(QUAD, 0..end);
            }
            for ((_, sprites), picture) in self.frame.pictured.iter().zip(&self.bindings.pictures) {
                self.pass.set_bind_group(3, picture, &[]);
                self.pass.draw(QUAD, end..end + sprites.len() as u32);
                end += sprites.len() as u32;
            }
        }
    }
}
