//! The zone from above, as textures: how high the ground and the water are, and how that water looks.
//! From these the shaders know what is under water or under cover.

use std::collections::BTreeSet;
use std::sync::Arc;

use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;
use ecotone::Zone;
use half::f16;

use super::chunk::CHUNK;
use crate::render::Picture;

/// The most texels along a side. In a larger zone each stands for several columns.
const MOST_TEXELS: u32 = 512;

/// How many piles of chunks are surveyed in a frame.
const PILES_A_FRAME: usize = 8;

/// The level of the water where there is none.
const DRY: f32 = -1000.0;

#[derive(Clone)]
pub(crate) struct ColumnMap {
    /// The height of the ground, the level of the water, and that water's visibility and drift.
    pub levels: Arc<Picture>,
    pub colors: Arc<Picture>,
    /// The metres that the textures span.
    pub span: Vec2,
}

#[derive(Clone, Copy)]
struct Pool {
    level: f32,
    water: ecotone::Water,
}

#[derive(Default)]
pub(super) struct Columns {
    /// Neither ground nor water is higher than this.
    pub cut: Option<i32>,
    texels: IVec2,
    /// The columns along the side of a texel, which divides a chunk's.
    step: i32,
    levels: Vec<[u16; 4]>,
    colors: Vec<[u8; 4]>,
    stale: BTreeSet<[i32; 2]>,
    map: Option<ColumnMap>,
}

impl Columns {
    pub fn new([x, _, z]: [i32; 3]) -> Self {
        let step = (x.max(z) as u32).div_ceil(MOST_TEXELS).next_power_of_two() as i32;
        let texels = (IVec2::new(x, z) + step - 1) / step;
        let count = texels.element_product() as usize;
        Self {
            texels,
            step,
            levels: vec![halves([0.0, DRY, 30.0, 0.0]); count],
            colors: vec![[0; 4]; count],
            ..default()
        }
    }

    pub fn mark(&mut self, [x, _, z]: [i32; 3]) {
        self.stale.insert([x, z]);
    }

    pub fn map(&self) -> Option<ColumnMap> {
        self.map.clone()
    }

    /// Looks again at the nearest piles that have changed. True if none is left within range.
    pub fn survey(&mut self, zone: &Zone, eye: Vec3, range: f32) -> bool {
        let distance = |pile: &[i32; 2]| {
            ((IVec2::from(*pile).as_vec2() + 0.5) * CHUNK as f32).distance(eye.xz())
        };
        let mut piles: Vec<_> = self
            .stale
            .iter()
            .copied()
            .filter(|pile| distance(pile) < range + 2.0 * CHUNK as f32)
            .collect();
        if piles.is_empty() && self.map.is_some() {
            return true;
        }
        piles.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
        for pile in piles.iter().take(PILES_A_FRAME) {
            self.stale.remove(pile);
            self.survey_pile(zone, (*pile).into());
        }
        let size = self.texels.as_uvec2();
        self.map = Some(ColumnMap {
            levels: Picture::new(
                size,
                TextureFormat::Rgba16Float,
                bytemuck::cast_slice(&self.levels).into(),
            ),
            colors: Picture::new(
                size,
                TextureFormat::Rgba8UnormSrgb,
                self.colors.as_flattened().into(),
            ),
            span: (self.texels * self.step).as_vec2(),
        });
        piles.len() <= PILES_A_FRAME
    }

    fn survey_pile(&mut self, zone: &Zone, pile: IVec2) {
        let (side, step) = (CHUNK / self.step, self.step);
        let (first, end) = (pile * side, ((pile + 1) * side).min(self.texels));
        // With a rim, because a bank or a wall takes the water that is beside it.
        let around =
            (-1..=side).flat_map(|z| (-1..=side).map(move |x| (first + IVec2::new(x, z)) * step));
        let pools: Vec<_> = around.map(|column| pool(zone, column)).collect();
        let any = pools.iter().flatten().next().copied();
        for texel in (first.y..end.y).flat_map(|z| (first.x..end.x).map(move |x| IVec2::new(x, z)))
        {
            let beside =
                [[0, 0], [1, 0], [-1, 0], [0, 1], [0, -1], [1, 1], [-1, 1], [1, -1], [-1, -1]];
            let near = beside.into_iter().find_map(|offset| {
                let place = texel - first + 1 + IVec2::from(offset);
                pools[(place.y * (side + 2) + place.x) as usize]
            });
            let level =
                near.map(|it| it.level).or(zone.sea_level().map(|it| it as f32)).unwrap_or(DRY);
            let water = near.or(any).map(|it| it.water);
            let ([red, green, blue], visibility, drift) =
                water.map_or(([40, 120, 160], 30.0, 0.0), |it| (it.color, it.visibility, it.drift));
            let ground = zone.surface(texel.x * step, texel.y * step).map_or(0, |it| it.height);
            let top = self.cut.map_or(f32::INFINITY, |cut| cut as f32);
            let index = (texel.y * self.texels.x + texel.x) as usize;
            (self.levels[index], self.colors[index]) = (
                halves([top.min(ground as f32), top.min(level), visibility, drift]),
                [red, green, blue, u8::MAX],
            );
        }
    }
}

/// The highest water in a column, which may be under cover.
fn pool(zone: &Zone, column: IVec2) -> Option<Pool> {
    let surface = zone.surface(column.x, column.y)?;
    let is_water = |y: &i32| zone.material([column.x, *y, column.y]) == Some("water");
    let top = (0..surface.height + surface.water_depth).rev().find(is_water)?;
    // Water under a roof is as deep as the sea that it belongs to.
    let level = zone.sea_level().map_or(top + 1, |sea| sea.max(top + 1));
    Some(Pool { level: level as f32, water: zone.water([column.x, top, column.y])? })
}

fn halves(numbers: [f32; 4]) -> [u16; 4] {
    numbers.map(|number| f16::from_f32(number).to_bits())
}
