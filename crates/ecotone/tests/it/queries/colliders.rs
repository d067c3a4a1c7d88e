//! Collision meshes hold what is solid, and follow it.

use std::collections::{BTreeMap, BTreeSet};

use ecotone::{Cast, Collider, CollisionMesh, Command, World};

use super::*;

/// A solid voxel, and the way to an open one beside it.
type Face = ([i32; 3], [i32; 3]);

#[derive(Default)]
struct Game {
    collider: Collider,
    meshes: BTreeMap<[i32; 3], CollisionMesh>,
}

impl Game {
    /// Gives the number of chunks that came.
    fn catch_up(&mut self, world: &World) -> usize {
        let meshes: Vec<_> = self.collider.changed(world).unwrap().collect();
        let count = meshes.len();
        self.meshes.extend(meshes.into_iter().map(|it| (it.position(), it)));
        assert!(self.faces() == exposed(world), "at tick {}", world.tick());
        count
    }

    /// The faces that the triangles cover, each just once.
    fn faces(&self) -> BTreeSet<Face> {
        let (mut faces, mut area) = (BTreeSet::new(), 0);
        for mesh in self.meshes.values() {
            for triangle in mesh.indices().chunks(3) {
                let [a, b, c] = [0, 1, 2].map(|i| voxel(mesh.positions()[triangle[i] as usize]));
                let cross = |i: usize, j: usize| {
                    (b[i] - a[i]) * (c[j] - a[j]) - (b[j] - a[j]) * (c[i] - a[i])
                };
                let normal = [cross(1, 2), cross(2, 0), cross(0, 1)];
                let out = normal.map(i32::signum);
                area += normal.iter().map(|it| it.unsigned_abs() as usize).sum::<usize>();
                let span = |i: usize| match out[i] {
                    0 => a[i].min(b[i]).min(c[i])..a[i].max(b[i]).max(c[i]),
                    way => a[i] - way.max(0)..a[i] - way.max(0) + 1,
                };
                for at in cells([0, 1, 2].map(span)) {
                    assert_eq!(at.map(|it| it >> 5), mesh.position());
                    faces.insert((at, out));
                }
            }
        }
        assert_eq!(area, 2 * faces.len());
        faces
    }
}

fn cells([x, y, z]: [std::ops::Range<i32>; 3]) -> Vec<[i32; 3]> {
    let columns = x.flat_map(|x| z.clone().map(move |z| (x, z)));
    columns.flat_map(|(x, z)| y.clone().map(move |y| [x, y, z])).collect()
}

fn exposed(world: &World) -> BTreeSet<Face> {
    let zone = world.default_zone();
    let is_solid = |at| zone.is_solid(at) && zone.material(at).is_some();
    let ways = [[1, 0, 0], [-1, 0, 0], [0, 1, 0], [0, -1, 0], [0, 0, 1], [0, 0, -1]];
    let solid = cells(zone.size().map(|side| 0..side)).into_iter().filter(|&at| is_solid(at));
    let faces = solid.flat_map(|at| ways.map(|way| (at, way)));
    faces.filter(|(at, way)| !is_solid([0, 1, 2].map(|i| at[i] + way[i]))).collect()
}

#[test]
fn meshes_hold_the_solid_voxels_after_any_changes_and_in_any_world() {
    let mut game = Game::default();
    for seed in seeds() {
        let mut dice = Dice::new(seed);
        let mut world = jumble(&mut dice);
        assert_eq!((game.catch_up(&world), game.catch_up(&world)), (8, 0));
        for _ in 0..8 {
            stir(&mut world, &mut dice, 6);
            game.catch_up(&world);
        }
    }
    game.catch_up(&on_field(TABLES));
}

#[test]
fn meshes_and_casts_follow_a_door_on_the_edge_of_a_chunk() {
    let (mut world, mut game) = (on_field(TABLES), Game::default());
    fill(&mut world, "stone", [10, 1, 31], [39, 5, 32]);
    fill(&mut world, "air", [20, 1, 31], [20, 2, 32]);
    let door = put(&mut world, "door", [20, 1, 32]);
    fill(&mut world, "stone", [21, 1, 33], [21, 2, 33]);
    let porter = put(&mut world, "porter", [20, 1, 29]);
    world.apply(&Command::order_move(porter, [20, 1, 38])).unwrap();
    let (mut states, casts) = (
        vec![false],
        [0.0, 0.3].map(|radius| {
            Cast::sphere([20.5, 2.0, 25.0], [20.5, 2.0, 36.0], radius).ignoring(porter)
        }),
    );
    game.catch_up(&world);
    watch(&mut world, "3s", |world| {
        let is_open = world.prop(door).unwrap().is_open();
        let has_swung = states.last() != Some(&is_open);
        states.extend(has_swung.then_some(is_open));
        assert_eq!(game.catch_up(world), if has_swung { 2 } else { 0 });
        for cast in &casts {
            let hit = world.default_zone().cast(cast).unwrap();
            assert_eq!(hit.map(|it| it.prop.unwrap().id()), (!is_open).then_some(door));
        }
        assert_eq!(world.default_zone().at([20.5, 1.5, 32.5]).unwrap().unwrap().is_solid, !is_open);
    });
    assert_eq!(states, [false, true, false]);
}

#[test]
fn a_volume_is_solid_once_it_has_landed() {
    let tables = "[prop.crate]\nmovement = 'dynamic'\nsize = 1\n\
                  volume = [{ from = [0, 0, 0], to = [0, 0, 0] }]";
    let (mut world, mut game) = (on_field(tables), Game::default());
    put(&mut world, "crate", [5, 8, 5]);
    game.catch_up(&world);
    let mut changes = 0;
    watch(&mut world, "2s", |world| changes += game.catch_up(world));
    assert_eq!(changes, 1);
    assert!(game.faces().contains(&([5, 1, 5], [0, 1, 0])));
}

#[test]
fn flat_ground_is_a_box_and_chunks_that_are_not_taken_wait() {
    let (world, mut collider) = (on_field(""), Collider::new().zone("field"));
    let first = collider.changed(&world).unwrap().next().unwrap();
    assert_eq!(first.indices().len() / 3, 8, "a top, a bottom and two sides");
    assert_eq!(collider.changed(&world).unwrap().count(), 3);
    assert!(Collider::new().zone("feild").changed(&world).is_err());
}
