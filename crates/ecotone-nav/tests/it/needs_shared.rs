//! The Moving AI maps, with their published lengths.

use ecotone_core::{Voxel, VoxelBox};
use ecotone_nav::{Footing, Graph, Scratch};

use crate::support::*;

fn read(name: &str) -> String {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/data/movingai");
    std::fs::read_to_string(format!("{folder}/{name}")).unwrap()
}

#[test]
#[ignore = "needs ../shared"]
fn exact_routes_have_the_published_lengths_and_default_ones_are_near() {
    for name in ["8room_000", "Berlin_0_256", "maze512-8-0", "random512-35-0"] {
        let map = read(&format!("{name}.map"));
        let rows: Vec<&[u8]> = map.lines().skip(4).map(str::as_bytes).collect();
        let is_wall = |x: i32, z: i32| rows[z as usize][x as usize] != b'.';
        let terrain = &plan(rows[0].len() as i32, rows.len() as i32, is_wall);
        let footing = Footing { terrain, body: walker(2) };
        let graph = Graph::new(terrain, footing.body, &PACES);
        let (mut scratch, mut steps, mut excess) =
            (Scratch::default(), Vec::new(), Excess::default());
        let scenarios = read(&format!("{name}.map.scen"));
        for (index, line) in scenarios.lines().skip(1).filter(|it| !it.is_empty()).enumerate() {
            let row: Vec<f64> =
                line.split_whitespace().skip(4).map(|it| it.parse().unwrap()).collect();
            let [from, to] = [0, 2].map(|at| Voxel::new(row[at] as i32, 1, row[at + 1] as i32));
            let mut length = |exact| {
                graph.route(terrain, &mut scratch, from, VoxelBox::single(to), exact, &mut steps);
                assert_eq!((steps.first(), steps.last()), (Some(&from), Some(&to)), "{line}");
                time(footing, &steps)
            };
            excess.note(length(false), row[4]);
            assert!(index % 100 != 0 || (length(true) - row[4]).abs() <= 0.01, "{line}");
        }
        excess.assert_small(name);
    }
}
