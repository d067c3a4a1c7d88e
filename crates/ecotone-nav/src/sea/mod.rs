//! A swimmer's graph: the zone in small cubes, each with the connected parts where the body fits.

mod room;
mod route;

use ecotone_core::{Voxel, VoxelBox};
use rayon::prelude::*;

use self::room::{Room, SIDE};
use crate::regions::{Regions, Tie};
use crate::search::coarse;
use crate::swimmer::Swimmer;

#[derive(Clone, Copy)]
struct Part {
    room: Room,
    /// In `Sea::regions`.
    node: u32,
}

#[derive(Clone)]
pub(crate) struct Sea {
    bounds: VoxelBox,
    /// The blocks, counted as voxels are.
    places: VoxelBox,
    blocks: Vec<Box<[Part]>>,
    regions: Regions,
}

impl Sea {
    pub fn new(swimmer: Swimmer) -> Self {
        let bounds = swimmer.terrain.bounds();
        let places = coarse(bounds, SIDE);
        let all: Vec<Voxel> = places.voxels().collect();
        let rooms: Vec<_> = all.par_iter().map(|&place| rooms(swimmer, place)).collect();
        let blocks = vec![Box::default(); all.len()];
        let mut sea = Self { bounds, places, blocks, regions: Regions::default() };
        all.into_iter().zip(rooms).for_each(|(place, rooms)| sea.furnish(place, &rooms));
        sea
    }

    pub fn repair(&mut self, swimmer: Swimmer, changed: VoxelBox) {
        let near = changed.grown(i32::from(swimmer.girth) / 2).intersection(&self.bounds);
        for place in near.into_iter().flat_map(|near| coarse(near, SIDE).voxels()) {
            let (rooms, index) = (rooms(swimmer, place), self.index(place));
            if !self.blocks[index].iter().map(|part| &part.room).eq(&rooms) {
                let old = std::mem::take(&mut self.blocks[index]);
                self.furnish(place, &rooms);
                old.iter().for_each(|part| self.regions.remove(part.node));
            }
        }
    }

    pub fn reaches(&self, from: Voxel, goal: VoxelBox) -> bool {
        let (Some(start), Some(goal)) = (self.part(from), goal.intersection(&self.bounds)) else {
            return false;
        };
        let region = self.regions.of(start.node);
        coarse(goal, SIDE).voxels().any(|place| {
            self.parts(place).iter().any(|part| {
                self.regions.of(part.node) == region
                    && part.room.overlaps(&Room::of_box(goal, origin(place)))
            })
        })
    }

    /// Gives an empty block its parts.
    fn furnish(&mut self, place: Voxel, rooms: &[Room]) {
        let (index, mut neighbours) = (self.index(place), Vec::new());
        let part = |&room: &Room| {
            let node = self.regions.add();
            self.each_neighbour(place, &room, |_, part| neighbours.push(part.node));
            neighbours.drain(..).for_each(|other| self.regions.link(node, other, Tie::Both));
            Part { room, node }
        };
        self.blocks[index] = rooms.iter().map(part).collect();
    }

    /// Gives the parts that a room touches, each with its block.
    fn each_neighbour(&self, place: Voxel, room: &Room, mut visit: impl FnMut(Voxel, &Part)) {
        for (axis, [x, y, z]) in [[1, 0, 0], [0, 1, 0], [0, 0, 1]].into_iter().enumerate() {
            let (before, after) = (place.offset(-x, -y, -z), place.offset(x, y, z));
            let parts = |place| self.parts(place).iter();
            parts(before).filter(|it| it.room.touches(room, axis)).for_each(|it| visit(before, it));
            parts(after).filter(|it| room.touches(&it.room, axis)).for_each(|it| visit(after, it));
        }
    }

    #[inline]
    fn index(&self, place: Voxel) -> usize {
        let size = self.places.max.offset(1, 1, 1);
        ((place.z * size.x + place.x) * size.y + place.y) as usize
    }

    #[inline]
    fn parts(&self, place: Voxel) -> &[Part] {
        if self.places.contains(place) { &self.blocks[self.index(place)] } else { &[] }
    }

    /// `None` where the body does not fit.
    #[inline]
    fn part(&self, at: Voxel) -> Option<&Part> {
        self.parts(place_of(at)).iter().find(|part| part.room.contains(at))
    }
}

impl PartialEq for Sea {
    fn eq(&self, other: &Self) -> bool {
        let rooms = |sea: &Self| -> Vec<Vec<Room>> {
            sea.blocks.iter().map(|parts| parts.iter().map(|part| part.room).collect()).collect()
        };
        rooms(self) == rooms(other)
    }
}

fn rooms(swimmer: Swimmer, place: Voxel) -> Vec<Room> {
    let mut fitting = Room::fitting(swimmer, origin(place));
    std::iter::from_fn(|| fitting.take_part()).collect()
}

#[inline]
fn place_of(at: Voxel) -> Voxel {
    at.to_array().map(|place| place.div_euclid(SIDE)).into()
}

fn origin(place: Voxel) -> Voxel {
    place.to_array().map(|place| place * SIDE).into()
}
