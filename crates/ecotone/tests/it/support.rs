//! Small worlds, and ways to watch them.

use ecotone::{Cause, Command, Count, Event, Pack, PropId, World, parse_duration};

pub const UNIT: i64 = 1_000_000;

const COMMON: &str = "[resource.energy]\n[material.dirt]\n";

/// The first under `cargo xtask soak`, and otherwise the second.
pub fn soak_or<T>(long: T, short: T) -> T {
    if std::env::var_os("ECOTONE_SOAK").is_some() { long } else { short }
}

pub fn pack(tables: &str) -> Pack {
    Pack::from_text("test.toml", &format!("{COMMON}{tables}")).unwrap()
}

pub fn world(tables: &str) -> World {
    World::builder(&pack(tables)).threads(1).build().unwrap()
}

/// Tables with a flat field of 40 × 40 m, whose floor is at y = 1.
pub fn field(tables: &str, place: &str) -> String {
    format!("{tables}\n[zone.field]\nsize = [40, 12, 40]\nground = [\"dirt\"]\nplace = [{place}]\n")
}

pub fn on_field(tables: &str) -> World {
    world(&field(tables, ""))
}

/// A drawn zone: `.` is floor at y = 1, `#` a wall, `_` a step up, and `~` water.
pub fn on_map(tables: &str, map: &str) -> World {
    world(&format!(
        r##"{tables}
        [zone.map]
        height = 8
        map = "{}"
        legend."." = ["dirt"]
        legend."_" = ["dirt", "dirt"]
        legend."#" = ["dirt", "dirt", "dirt", "dirt", "dirt"]
        legend."~" = ["water"]
        "##,
        map.split_whitespace().collect::<Vec<_>>().join("\\n")
    ))
}

pub fn put(world: &mut World, prop: &str, at: [i32; 3]) -> PropId {
    world.apply(&Command::place(prop, at)).unwrap().unwrap()
}

pub fn fill(world: &mut World, material: &str, from: [i32; 3], to: [i32; 3]) {
    world.apply(&Command::fill(material, from, to)).unwrap();
}

pub fn run(world: &mut World, duration: &str) {
    watch(world, duration, |_| {});
}

/// Runs, and shows the world after each step.
pub fn watch(world: &mut World, duration: &str, mut look: impl FnMut(&World)) {
    for _ in 0..parse_duration(duration).unwrap() {
        world.step().unwrap();
        look(world);
    }
}

/// Runs, and keeps what `pick` makes of the events, each with its tick.
pub fn collect<T>(
    world: &mut World,
    duration: &str,
    pick: impl Fn(Event) -> Option<T>,
) -> Vec<(u64, T)> {
    let mut found = Vec::new();
    watch(world, duration, |world| {
        found.extend(world.events().filter_map(&pick).map(|it| (world.tick(), it)));
    });
    found
}

pub fn count<'a>(world: &'a World, name: &str) -> Count<'a> {
    world.census().find(|count| count.name == name).unwrap()
}

pub fn deaths(world: &World, name: &str, cause: Cause) -> u64 {
    count(world, name).died.iter().find(|death| death.0 == cause).map_or(0, |death| death.1)
}

pub fn position(world: &World, id: PropId) -> [f32; 3] {
    world.prop(id).unwrap().position()
}

pub fn voxel(position: [f32; 3]) -> [i32; 3] {
    position.map(|metres| metres.floor() as i32)
}

pub fn distance(a: [f32; 3], b: [f32; 3]) -> f32 {
    (a[0] - b[0]).hypot(a[2] - b[2])
}

pub fn held(world: &World, id: PropId, resource: &str) -> i64 {
    world.prop(id).unwrap().inventory().find(|stock| stock.0 == resource).unwrap().1
}

pub fn energy(world: &World, id: PropId) -> i64 {
    held(world, id, "energy")
}

pub fn eaten(world: &World, eater: &str, food: &str) -> i128 {
    world.meals().filter(|meal| meal.eater == eater && meal.food == food).map(|it| it.amount).sum()
}

/// Checks the two identities of the contract against the props themselves.
pub fn assert_books_close(world: &World) {
    let tick = world.tick();
    for count in world.census() {
        let present = world.props().filter(|prop| prop.name() == count.name).count() as u64;
        let died: u64 = count.died.iter().map(|death| death.1).sum();
        assert_eq!(count.count, present, "{count:?} at tick {tick}");
        let (came, went) = (count.placed + count.born + count.grew_in, count.grew_out + died);
        assert_eq!(came, present + went, "{count:?} at tick {tick}");
    }
    for account in world.ledger() {
        let stocks = world.props().flat_map(|prop| prop.inventory());
        let held = stocks.filter(|it| it.0 == account.resource).map(|it| i128::from(it.1)).sum();
        assert_eq!(account.held, held, "{account:?} at tick {tick}");
        let expected = account.placed + account.produced - account.burned - account.lost;
        assert_eq!(held, expected, "{account:?} at tick {tick}");
    }
}
