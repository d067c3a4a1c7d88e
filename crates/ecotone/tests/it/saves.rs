//! Saving and loading.

mod changes;
mod dropping;
mod farm;
mod formats;
mod fuzz;
mod in_memory;
mod reloading;
mod rewinding;
mod shuffled;
mod verifying;
mod versions;

use ecotone::{ErrorKind, Pack, World};

use crate::support::*;

const WARREN: &str = "
    [prop.clover]
    movement = 'static'
    size = 0.2
    inventory.energy = { start = 8, max = 8, rate = 0.1 }
    [prop.hare]
    movement = 'walk'
    size = 0.5
    diet = ['clover']
    inventory.energy = { start = 30, max = 60, rate = -0.1 }
";
const PLACE: &str = "{ prop = 'clover', count = 30 }, { prop = 'hare', count = 5 }";

fn warren() -> World {
    let mut world = world(&field(WARREN, PLACE));
    run(&mut world, "10s");
    world
}

fn load_under(tables: &str, save: &[u8]) -> Result<World, ecotone::Error> {
    World::builder(&pack(tables)).threads(1).load_bytes(save)
}

#[test]
fn a_save_holds_its_tables_and_resumes_as_if_never_stopped() {
    let pack = Pack::load_with("meadow", &["prop.hare.speed=2"]).unwrap();
    let mut world = World::new(&pack, 5).unwrap();
    run(&mut world, "2m");
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.save");
    world.save(&path).unwrap();
    let mut resumed = World::load(&path).unwrap();
    run(&mut world, "3m");
    run(&mut resumed, "3m");
    assert_eq!((resumed.hash(), resumed.seed()), (world.hash(), 5));
    assert!(resumed.census().eq(world.census()) && resumed.ledger().eq(world.ledger()));
}

#[test]
fn saving_replaces_a_file_whole_and_a_failure_names_the_path() {
    let (world, folder) = (warren(), tempfile::tempdir().unwrap());
    let path = folder.path().join("a.save");
    std::fs::write(&path, vec![7; 1_000_000]).unwrap();
    let mut former = std::fs::File::open(&path).unwrap();
    world.save(&path).unwrap();
    assert_eq!(std::fs::read(&path).unwrap(), world.save_bytes());
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1, "no draft is left");
    let mut bytes = Vec::new();
    std::io::Read::read_to_end(&mut former, &mut bytes).unwrap();
    assert_eq!(bytes, vec![7; 1_000_000], "the former file was never written to");

    let error = world.save(folder.path().join("missing/a.save")).unwrap_err();
    assert!(error.kind() == ErrorKind::System && error.to_string().contains("a.save"), "{error}");
}

#[test]
fn a_save_that_is_cut_flipped_foreign_or_newer_is_refused() {
    let save = warren().save_bytes();
    let refusal = |bytes: &[u8]| {
        let error = World::load_bytes(bytes).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Save, "{error}");
        error.to_string()
    };
    for place in 0..save.len() {
        let mut flipped = save.clone();
        flipped[place] ^= 1 << (place % 8);
        refusal(&flipped);
        refusal(&save[..place]);
    }
    assert!(refusal(&save[..save.len() / 2]).contains("cut short"));
    assert!(refusal(b"[pack]\nname = 'oops'").contains("not an Ecotone save"));
    assert!(refusal(&[&save[..8], &[9], &save[9..]].concat()).contains("format 9"));
}

#[test]
fn a_save_is_matched_to_changed_tables_by_name() {
    let before = warren();
    let changed = field(&WARREN.replace("max = 60", "max = 30"), "")
        .replace("[prop.hare]", "[prop.bunny]\nwas = ['hare']\ngrowth.after = '5s'");
    let mut after = load_under(&changed, &before.save_bytes()).unwrap();
    let hares = before.props_of("hare").unwrap().map(|hare| (hare.id(), hare.position()));
    assert!(after.props_of("bunny").unwrap().map(|bunny| (bunny.id(), bunny.position())).eq(hares));
    assert!(after.ledger().next().unwrap().lost > 0, "what no longer fits");
    assert_books_close(&after);
    run(&mut after, "6s");
    assert_eq!(count(&after, "bunny").count, 0, "the new lifespan applies");
}
