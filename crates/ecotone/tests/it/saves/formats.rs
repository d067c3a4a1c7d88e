//! A save of each format stays here, and has to open in every later version.

use std::path::Path;

use ecotone::{Command, SaveInfo, World};

use super::farm::farm;
use crate::support::*;

/// With `ECOTONE_BLESS=1`, it writes the save of the newest format if that is missing.
#[test]
fn a_committed_save_of_each_format_opens_whole_and_runs_on() {
    let newest = SaveInfo::from_bytes(&farm().save_bytes()).unwrap().format;
    for format in 1..=newest {
        let name = format!("tests/it/saves/format-{format}.save");
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(name);
        if format == newest && !path.exists() && std::env::var_os("ECOTONE_BLESS").is_some() {
            farm().save(&path).unwrap();
        }
        assert_eq!(SaveInfo::load(&path).unwrap().format, format);

        let mut world = World::load(&path).unwrap();
        let counts = ["hare", "carp", "ball", "gate"].map(|name| count(&world, name).count);
        assert_eq!(
            (world.tick(), counts, world.game_data()),
            (110, [6, 2, 1, 1], &b"gold = 12"[..])
        );
        let lead = world.prop_named("lead").unwrap();
        assert_eq!((lead.behaviour(), held(&world, lead.id(), "salt")), (Some("order"), 5 * UNIT));
        assert_books_close(&world);

        let (lead, clover) = (lead.id(), count(&world, "clover").count);
        world.apply(&Command::undo()).unwrap();
        assert_eq!(
            count(&world, "clover").count,
            clover + 1,
            "the one that the saved stroke buried"
        );
        let mut has_arrived = false;
        watch(&mut world, "20s", |world| {
            has_arrived |= voxel(position(world, lead)) == [20, 1, 20]
        });
        assert!(has_arrived);
    }
}
