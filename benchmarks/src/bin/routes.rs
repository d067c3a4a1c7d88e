//! Routes on the Moving AI maps beside two peers, and what the graph costs to build and repair.
//!
//! The maps are in the `shared` folder beside the checkout. Exact routes are checked on a sample of
//! the rows, or with `--all`, which takes minutes, on every row.

use std::error::Error;
use std::hint::black_box;

use ecotone::{Pack, Router, World};
use ecotone_benchmarks::{Target, medians, peak_megabytes, report, seconds};
use ecotone_core::{Voxel, VoxelBox};
use ecotone_nav::{Body, Graph, Paces};
use ecotone_pack::{Catalog, Source};
use ecotone_terrain::{Plane, Presence, Terrain};
use ecotone_worldgen::{Vectors, generate};
use grid_pathfinding::PathingGrid;
use grid_util::grid::ValueGrid;
use grid_util::point::Point;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../shared/data/movingai");
const MAPS: [&str; 4] = ["8room_000", "Berlin_0_256", "maze512-8-0", "random512-35-0"];
/// The rows of each map that are timed, evenly spread from its shortest to its longest.
const SAMPLE: usize = 60;
const WALKER: Body = Body::Walker { height: 2, climb: 1, drop: 3, wade: 0, opens_doors: false };

type Outcome<T = ()> = Result<T, Box<dyn Error>>;
type Column = (i32, i32);

fn main() -> Outcome {
    rayon::ThreadPoolBuilder::new().num_threads(1).use_current_thread().build_global()?;
    graphs()?;
    let checks_all = std::env::args().any(|argument| argument == "--all");
    let mut gains = [1.0; 2];
    for name in MAPS {
        let map = Map::load(name)?;
        let world = World::new(&map.pack()?, 1)?;
        let mut router = None;
        let build = seconds(|| router = Some(world.default_zone().router("walker")));
        let mut router = router.ok_or("no router")??;
        report(&format!("{name}: building the graph, ms"), build * 1e3, Target::None);
        map.check_lengths(&mut router, checks_all)?;
        let [own, peers @ ..] = map.race(&mut router);
        for (who, time) in [("Ecotone", own), ("A*", peers[0]), ("jump points", peers[1])] {
            report(&format!("{name}: a route by {who}, µs"), time * 1e6, Target::None);
        }
        (0..2).for_each(|peer| gains[peer] *= (peers[peer] / own).powf(1.0 / MAPS.len() as f64));
    }
    report("Times the speed of `pathfinding`'s A*", gains[0], Target::AtLeast(20.0));
    report("Times the speed of `grid_pathfinding`'s jump points", gains[1], Target::AtLeast(3.0));
    Ok(())
}

struct Row {
    from: Column,
    to: Column,
    length: f64,
}

struct Map {
    name: &'static str,
    lines: Vec<String>,
    rows: Vec<Row>,
}

fn voxel((x, z): Column) -> [i32; 3] {
    [x, 1, z]
}

impl Map {
    fn load(name: &'static str) -> Outcome<Self> {
        let read = |ending| {
            let path = format!("{FOLDER}/{name}.{ending}");
            std::fs::read_to_string(&path).map_err(|cause| format!("{path}: {cause}"))
        };
        let row = |line: &str| -> Outcome<Row> {
            let numbers = line.split_whitespace().skip(4).map(str::parse::<f64>);
            let [x, z, to_x, to_z, length] = numbers.collect::<Result<Vec<_>, _>>()?[..] else {
                return Err(format!("{name}: cannot read {line:?}").into());
            };
            Ok(Row { from: (x as i32, z as i32), to: (to_x as i32, to_z as i32), length })
        };
        let (map, scenarios) = (read("map")?, read("map.scen")?);
        let rows = scenarios.lines().skip(1).filter(|line| !line.trim().is_empty()).map(row);
        let lines = map.lines().skip(4).map(String::from).collect();
        Ok(Self { name, lines, rows: rows.collect::<Outcome<_>>()? })
    }

    fn pack(&self) -> Outcome<Pack> {
        let text = format!(
            "pack.name = 'map'\nmaterial.stone = {{}}\n\
             prop.walker = {{ movement = 'walk', size = 2 }}\n\
             [zone.map]\nheight = 4\nlegend = {{ '.' = ['stone'], '@' = {wall}, 'T' = {wall} }}\n\
             map = '''\n{}\n'''\n",
            self.lines.join("\n"),
            wall = "['stone', 'stone', 'stone', 'stone']",
        );
        Ok(Pack::from_text("map.toml", &text)?)
    }

    fn sample(&self) -> impl Iterator<Item = &Row> {
        (0..SAMPLE).map(|index| &self.rows[(2 * index + 1) * self.rows.len() / (2 * SAMPLE)])
    }

    fn check_lengths(&self, router: &mut Router, checks_all: bool) -> Outcome {
        let (name, mut sum, mut worst) = (self.name, 0.0, 0.0f64);
        for row in &self.rows {
            let route = router.route(voxel(row.from), voxel(row.to)).ok_or("no route")?;
            let excess =
                if row.length > 0.0 { (route.length() / row.length - 1.0) * 100.0 } else { 0.0 };
            sum += excess;
            worst = if row.length >= 20.0 { worst.max(excess) } else { worst };
        }
        let mean = sum / self.rows.len() as f64;
        report(&format!("{name}: mean excess length, %"), mean, Target::AtMost(3.0));
        report(&format!("{name}: worst excess from 20 m, %"), worst, Target::AtMost(20.0));
        let rows: Vec<_> =
            if checks_all { self.rows.iter().collect() } else { self.sample().collect() };
        let is_wrong = |row: &&&Row| {
            let route = router.exact_route(voxel(row.from), voxel(row.to));
            route.is_none_or(|route| (route.length() - row.length).abs() > 0.01)
        };
        let wrong = rows.iter().filter(is_wrong).count() as f64;
        let measure = format!("{name}: exact routes of {} off the published length", rows.len());
        report(&measure, wrong, Target::AtMost(0.0));
        Ok(())
    }

    /// The seconds for a route with all its steps: Ecotone's, A*'s and jump point search's.
    fn race(&self, router: &mut Router) -> [f64; 3] {
        let mut grid = PathingGrid::new(self.lines[0].len(), self.lines.len(), false);
        for (z, line) in (0..).zip(&self.lines) {
            (0..).zip(line.bytes()).for_each(|(x, sign)| grid.set(x, z, sign != b'.'));
        }
        grid.generate_components();
        let point = |(x, z)| Point::new(x, z);
        let time = |find: &mut dyn FnMut(Column, Column) -> Option<usize>| {
            let all = || self.sample().for_each(|row| assert!(find(row.from, row.to).is_some()));
            seconds(all) / SAMPLE as f64
        };
        medians(3, || {
            [
                time(&mut |from, to| {
                    Some(black_box(router.route(voxel(from), voxel(to)))?.steps().len())
                }),
                time(&mut |from, to| Some(black_box(self.a_star(from, to))?.len())),
                time(&mut |from, to| {
                    Some(black_box(grid.get_path_single_goal(point(from), point(to), false))?.len())
                }),
            ]
        })
    }

    fn a_star(&self, from: Column, to: Column) -> Option<Vec<Column>> {
        const WAYS: [Column; 8] =
            [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)];
        let is_open = move |x: i32, z: i32| {
            self.lines.get(z as usize).and_then(|it| it.as_bytes().get(x as usize)) == Some(&b'.')
        };
        let steps = |&(x, z): &Column| {
            (WAYS.into_iter())
                .filter(move |(dx, dz)| {
                    is_open(x + dx, z + dz) && is_open(x + dx, z) && is_open(x, z + dz)
                })
                .map(move |(dx, dz)| ((x + dx, z + dz), if dx * dz == 0 { 70 } else { 99 }))
        };
        let left = |&(x, z): &Column| {
            let (dx, dz) = (x.abs_diff(to.0), z.abs_diff(to.1));
            99 * dx.min(dz) + 70 * dx.abs_diff(dz)
        };
        pathfinding::prelude::astar(&from, steps, left, |&at| at == to).map(|(steps, _)| steps)
    }
}

/// The built-in meadow's ground, at another size and sea level.
fn meadow([x, y, z]: [i32; 3], sea_level: i32) -> Outcome<(Catalog, Terrain)> {
    let sets =
        [format!("zone.meadow.size=[{x}, {y}, {z}]"), format!("zone.meadow.sea_level={sea_level}")];
    let catalog = ecotone_pack::load(Source::Named("meadow".into()), &sets)?.catalog;
    let terrain = generate(&catalog, catalog.start.ok_or("no zone")?, 1, Vectors::Best);
    Ok((catalog, terrain))
}

fn graphs() -> Outcome {
    let ((catalog, large), (_, small)) =
        (meadow([1000, 32, 1000], 11)?, meadow([128, 32, 128], 11)?);
    let (paces, (_, sea)) = (&Paces::new(&catalog), meadow([256, 96, 256], 90)?);
    let before = peak_megabytes();
    let mut zones = [&large, &small].map(|it| (it.clone(), Graph::new(it, WALKER, paces)));
    if let Some((before, after)) = before.zip(peak_megabytes()) {
        report("Rise in peak memory for a graph of 1000 × 1000, MB", after - before, Target::None);
    }
    let builds = [(&large, WALKER), (&small, WALKER), (&sea, Body::Swimmer { girth: 2 })];
    let times = medians(3, || {
        builds.map(|(terrain, body)| seconds(|| drop(black_box(Graph::new(terrain, body, paces)))))
    });
    for (zone, time) in
        ["1000 × 1000 hills", "128 × 128 hills", "a 256 × 96 × 256 sea"].iter().zip(times)
    {
        report(&format!("Building the graph of {zone}, ms"), time * 1e3, Target::None);
    }
    let [large, small] =
        medians(7, || zones.each_mut().map(|(terrain, graph)| repair(terrain, graph, paces)));
    report("Repair after one voxel in 128 × 128, µs", small * 1e6, Target::None);
    report("The same in 1000 × 1000, times the time", large / small, Target::AtMost(1.3));
    Ok(())
}

/// The seconds for each repair, as voxels are set on the ground and then taken away.
fn repair(terrain: &mut Terrain, graph: &mut Graph, paces: &Paces) -> f64 {
    let columns = (0..200).map(|index| (8 + index * 37 % 112, 8 + index * 53 % 109));
    let top = |(x, z)| Voxel::new(x, terrain.top(Plane::Solid, x, z).map_or(0, |y| y + 1), z);
    let voxels: Vec<_> = columns.map(top).map(VoxelBox::single).collect();
    let mut total = 0.0;
    for solid in [true, false] {
        for &voxel in &voxels {
            terrain.set_volume(voxel, Presence { solid, ..Presence::default() });
            total += seconds(|| graph.repair(terrain, paces, voxel));
        }
    }
    total / (2 * voxels.len()) as f64
}
