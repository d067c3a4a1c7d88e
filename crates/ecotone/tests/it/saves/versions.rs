//! A pack's own version, the game's steps between versions, and the game's own bytes.

use ecotone::{ErrorKind, Pack, SaveInfo, World, WorldBuilder};

use super::farm::*;

fn version(number: u32) -> Pack {
    farm_with(&[("[pack]", &format!("[pack]\nversion = {number}"))])
}

/// Each step adds its number to the game's bytes.
fn with_steps(pack: &Pack) -> WorldBuilder {
    [3, 1, 5, 2].into_iter().fold(builder(pack), |builder, from| {
        builder.upgrade(from, move |world| {
            world.set_game_data(&[world.game_data(), &[from as u8]].concat());
            Ok(())
        })
    })
}

#[test]
fn a_save_takes_each_step_from_its_version_to_the_packs_once() {
    let save = builder(&version(2)).build().unwrap().save_bytes();
    let steps = |save: &[u8], to| with_steps(&version(to)).load_bytes(save).unwrap();
    assert_eq!(
        [2, 3, 5].map(|to| steps(&save, to).game_data().to_vec()),
        [vec![], vec![2], vec![2, 3]]
    );

    let upgraded = steps(&save, 5).save_bytes();
    assert_eq!(SaveInfo::from_bytes(&upgraded).unwrap().pack_version, 5);
    assert_eq!(steps(&upgraded, 6).game_data(), [2, 3, 5]);
}

#[test]
fn a_reload_takes_the_steps_too_and_a_failed_one_changes_nothing() {
    let builder = with_steps(&version(1)).upgrade(2, |_| Err("the purse is torn".into()));
    let mut world = builder.build().unwrap();
    let error = world.reload(&version(3)).unwrap_err().to_string();
    assert!(error.contains("from version 2") && error.contains("the purse is torn"), "{error}");
    assert_eq!((world.pack().version(), world.game_data()), (1, &[][..]));
    world.reload(&version(2)).unwrap();
    assert_eq!((world.pack().version(), world.game_data()), (2, &[1][..]));
}

#[test]
fn a_save_from_a_later_version_of_the_pack_is_refused() {
    let save = builder(&version(4)).build().unwrap().save_bytes();
    let error = builder(&version(3)).load_bytes(&save).unwrap_err();
    assert!(error.kind() == ErrorKind::Save && error.to_string().contains("version 4"), "{error}");
}

#[test]
fn the_games_bytes_go_with_a_save_and_leave_the_hash_alone() {
    let mut world = farm();
    let (hash, bytes) = (world.hash(), Vec::from_iter((0..=255).cycle().take(100_000)));
    world.set_game_data(&bytes);
    let save = world.save_bytes();
    let (info, loaded) = (SaveInfo::from_bytes(&save).unwrap(), World::load_bytes(&save).unwrap());
    assert_eq!((&*info.pack, info.tick, loaded.hash()), ("farm", 110, hash));
    assert!(info.game_data == bytes && loaded.game_data() == bytes);
}
