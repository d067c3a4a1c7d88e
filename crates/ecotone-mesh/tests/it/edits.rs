//! Meshing again only what an edit reaches.

use std::collections::BTreeMap;

use ecotone_core::Voxel;
use ecotone_mesh::{Looks, Mesher, Part, Style, Tracker};
use ecotone_terrain::{Brush, Mode, Shape, Terrain};

use crate::{area, dice, looks, mixed_looks, stone, zones};

/// What a game keeps.
#[derive(Default)]
struct Picture {
    tracker: Tracker,
    mesher: Mesher,
    chunks: BTreeMap<Voxel, Vec<Part>>,
}

impl Picture {
    fn follow(&mut self, terrain: &Terrain, looks: &Looks) -> Vec<Voxel> {
        let stale = self.tracker.stale_chunks(terrain);
        for &chunk in &stale {
            self.chunks.insert(chunk, self.mesher.chunk(terrain, looks, chunk));
        }
        self.chunks.retain(|_, parts| !parts.is_empty());
        stale
    }

    fn is_as_if_fresh(&self, terrain: &Terrain, looks: &Looks) -> bool {
        let mut fresh = Self::default();
        fresh.follow(terrain, looks);
        self.chunks == fresh.chunks
    }
}

#[test]
fn following_edits_equals_meshing_afresh() {
    for (seed, looks) in (0..).zip([looks(Style::Smooth), looks(Style::Shapes), mixed_looks(0)]) {
        let (mut terrain, mut dice) = (zones::generated(seed), dice(seed));
        let mut picture = Picture::default();
        for edit in 0..60 {
            zones::sculpt(&mut terrain, &mut dice);
            picture.follow(&terrain, &looks);
            assert!(picture.is_as_if_fresh(&terrain, &looks), "seed {seed}, edit {edit}");
        }
    }
}

#[test]
fn only_the_chunks_in_reach_of_an_edit_are_stale() {
    let (mut terrain, looks) = (zones::whole([96; 3], |at| at.y < 50), looks(Style::Smooth));
    let mut picture = Picture::default();
    assert_eq!(picture.follow(&terrain, &looks).len(), 27);
    assert_eq!(picture.follow(&terrain, &looks), []);
    terrain.fill(area([45; 3], [52; 3]), stone(1));
    assert_eq!(picture.follow(&terrain, &looks), [[1, 1, 1].into()]);
    terrain.fill(area([32, 50, 45], [32, 50, 45]), stone(1));
    assert_eq!(picture.follow(&terrain, &looks), [[0, 1, 1].into(), [1, 1, 1].into()]);
}

#[test]
fn undoing_a_stroke_across_a_chunks_corner_brings_the_meshes_back() {
    let (mut terrain, looks) = (zones::whole([96; 3], |at| at.y < 33), mixed_looks(0));
    let mut picture = Picture::default();
    picture.follow(&terrain, &looks);
    let before = picture.chunks.clone();
    let edit =
        terrain.brush(&Brush::new(Mode::Remove, Shape::Sphere, [32; 3].into(), 5.0)).unwrap();
    assert_eq!(picture.follow(&terrain, &looks).len(), 8);
    assert!(picture.chunks != before);
    terrain.undo(&edit);
    picture.follow(&terrain, &looks);
    assert!(picture.chunks == before);
}

#[test]
fn a_terrain_of_another_size_replaces_every_chunk() {
    let (small, looks) = (zones::random([8; 3], 1), looks(Style::Flat));
    let mut picture = Picture::default();
    picture.follow(&zones::generated(1), &looks);
    picture.follow(&small, &looks);
    assert!(picture.is_as_if_fresh(&small, &looks));
}
