//! MagicaVoxel files, as the volumes of props.

use std::collections::BTreeSet;

use ecotone_core::{Purpose, Stream, VoxelBox};
use ecotone_pack::{Diagnostics, Loaded};

use crate::support::*;
use crate::vox::Vox;

pub fn load_volume(bytes: &[u8]) -> Result<Loaded, Diagnostics> {
    let pack = format!("{ROCK}volume = \"rock.vox\"\n");
    load_first(&[("pack.toml", pack.as_bytes()), ("rock.vox", bytes)])
}

#[track_caller]
fn boxes(vox: &Vox) -> Vec<VoxelBox> {
    prop(&clean(load_volume(&vox.bytes(200))), "rock").volume.clone()
}

#[track_caller]
fn voxels(vox: &Vox) -> BTreeSet<[i32; 3]> {
    let all: Vec<_> =
        boxes(vox).iter().flat_map(VoxelBox::voxels).map(|it| it.to_array()).collect();
    let set: BTreeSet<_> = all.iter().copied().collect();
    assert_eq!(set.len(), all.len(), "boxes overlap");
    set
}

#[track_caller]
fn assert_refused(bytes: &[u8], cause: &str) {
    assert_only(&load_volume(bytes).unwrap_err(), "\"rock.vox\"", &["rock.vox", cause]);
}

fn filled(size: [u8; 3], has: impl Fn([u8; 3]) -> bool) -> Vox {
    let all = (0..size[0]).flat_map(|x| (0..size[1]).map(move |y| (x, y)));
    let all = all.flat_map(|(x, y)| (0..size[2]).map(move |z| [x, y, z]));
    let voxels: Vec<_> = all.filter(|&at| has(at)).map(|[x, y, z]| [x, y, z, 1 + x % 5]).collect();
    Vox::default().model(size.map(u32::from), &voxels)
}

/// A foot, and above it one step along x, two along y and one more along z.
fn hand() -> Vox {
    let voxels =
        [[0, 0, 0, 1], [0, 0, 1, 1], [1, 0, 1, 1], [0, 1, 1, 1], [0, 2, 1, 1], [0, 0, 2, 1]];
    Vox::default().model([2, 3, 3], &voxels)
}

/// A voxel at the origin, and a bar along x that node 4 moves and node 6 turns.
fn scene(outer: &[(&str, &str)], inner: &[(&str, &str)]) -> Vox {
    let models = Vox::default().model([1; 3], &[[0, 0, 0, 1]]);
    let models = models.model([3, 1, 1], &[[1, 0, 0, 2], [2, 0, 0, 2]]);
    let dot =
        models.transform([0, 1, 0], &[]).group(1, &[2, 4]).transform([2, 3, 0], &[]).shape(3, 0);
    dot.shape(9, 1).transform([4, 5, 7], outer).group(5, &[6]).transform([6, 9, 0], inner)
}

#[test]
fn z_up_becomes_y_up_without_mirroring_in_both_versions() {
    let expected = [[0, 0, 0], [0, 1, 0], [1, 1, 0], [0, 1, -1], [0, 1, -2], [0, 2, 0]];
    assert_eq!(voxels(&hand()), expected.into());
    assert_eq!(prop(&clean(load_volume(&hand().bytes(150))), "rock").volume, boxes(&hand()));
}

#[test]
fn a_volume_is_rooted_in_the_middle_of_its_lowest_layer_and_merged() {
    let block = VoxelBox::between([-4, 0, -1].into(), [4, 2, 2].into());
    assert_eq!(boxes(&filled([9, 4, 3], |_| true)), [block]);
    let hut = filled([9, 7, 5], |[x, y, z]| x % 8 == 0 || y % 6 == 0 || z == 4);
    assert_eq!((boxes(&hut).len(), voxels(&hut).len()), (5, 9 * 7 * 5 - 7 * 5 * 4));
}

#[test]
fn nodes_move_and_turn_their_models() {
    let moved = scene(&[("_t", "10 0 5")], &[("_t", "2 0 0")]);
    assert_eq!(voxels(&moved), [[0, 0, 0], [12, 5, 0], [13, 5, 0]].into());
    // A quarter turn about z takes x to y, and with it the child's shift.
    let turned = scene(&[("_t", "10 0 5"), ("_r", "17")], &[("_t", "2 0 0")]);
    assert_eq!(voxels(&turned), [[0, 0, 0], [9, 5, -2], [9, 5, -3]].into());
    // The child takes x to z, which the parent's turn leaves alone.
    let both = scene(&[("_t", "10 0 5"), ("_r", "17")], &[("_r", "22")]);
    assert_eq!(voxels(&both), [[0, 0, 0], [9, 5, 1], [9, 6, 1]].into());
}

#[test]
fn hidden_nodes_and_layers_are_left_out() {
    let shift = ("_t", "0 0 5");
    assert_eq!(voxels(&scene(&[shift], &[]).hidden_layer(3)).len(), 3);
    assert_eq!(voxels(&scene(&[shift], &[]).hidden_layer(7)).len(), 1);
    assert_eq!(voxels(&scene(&[shift, ("_hidden", "1")], &[])).len(), 1);
    assert_refused(&scene(&[shift], &[]).hidden_layer(0).bytes(200), "no visible voxels");
}

#[test]
fn damage_is_told_with_the_file_and_the_cause() {
    let whole = hand().bytes(150);
    assert_refused(b"\x89PNG", "not a MagicaVoxel file");
    assert_refused(&whole[..whole.len() - 1], "cut short");
    let cases = [
        (scene(&[("_r", "5")], &[]), "node 4 has a damaged position or turn"),
        (scene(&[("_t", "1 2")], &[]), "node 4 has a damaged position or turn"),
        (scene(&[("_t", "2147483647 0 0")], &[("_t", "2147483647 0 0")]), "4096 voxels apart"),
        (hand().transform([0, 1, 0], &[]).group(1, &[0]), "cycle"),
        (hand().transform([0, 1, 0], &[]), "node 1, which is missing"),
        (hand().shape(0, 4), "model 4, which is missing"),
        (hand().chunk("nGRP", &[0; 9]), "node chunks is damaged"),
        (hand().chunk("RGBA", &[0; 8]), "RGBA chunks is damaged"),
        (Vox::default().chunk("SIZE", &[1; 12]).chunk("XYZI", &[255; 8]), "XYZI chunks is damaged"),
        (Vox::default().model([1; 3], &[[1, 0, 0, 1]]), "has a voxel outside"),
    ];
    cases.iter().for_each(|(vox, cause)| assert_refused(&vox.bytes(200), cause));
}

#[test]
fn small_files_that_ask_for_much_are_refused() {
    let copies = filled([64; 3], |_| true).group(0, &[1; 100]).shape(1, 0);
    assert_refused(&copies.bytes(200), "26,214,400 voxels, over the limit");
    let doubling = (0..60).fold(hand(), |vox, id| vox.group(id, &[id + 1; 2])).shape(60, 0);
    assert_refused(&doubling.bytes(200), "over 200,000 nodes");
    let mut nested = b"VOX \x96\0\0\0".to_vec();
    for left in (0..100_000_u32).rev() {
        nested.extend([*b"MAIN", [0; 4], (12 * left).to_le_bytes()].as_flattened());
    }
    assert_refused(&nested, "nested");
}

#[test]
fn a_volume_keeps_to_the_limits_of_written_ones() {
    assert_refused(&filled([1, 1, 200], |_| true).bytes(150), "reaches 199 voxels");
    assert_refused(&filled([24; 3], |[x, y, z]| (x + y + z) % 2 == 0).bytes(150), "4096 boxes");
}

/// A file with a few bytes changed, dropped or repeated.
pub fn mutations(bytes: &[u8], count: u64) -> impl Iterator<Item = Vec<u8>> {
    (0..count).map(|round| {
        let (mut dice, mut bytes) =
            (Stream::new(round, Purpose::named("bytes"), 0, 0), bytes.to_vec());
        for _ in 0..=dice.below(3) {
            let at = dice.below(bytes.len() as u64) as usize;
            match dice.below(10) {
                0 => drop(bytes.remove(at)),
                1 => bytes.insert(at, bytes[at]),
                2..=4 => bytes[at] = [0, 1, 127, 128, 255][dice.below(5) as usize],
                _ => bytes[at] ^= 1 << dice.below(8),
            }
        }
        bytes
    })
}

/// Both outcomes must occur, and each refusal must name the file.
#[track_caller]
pub fn assert_all_answered(
    outcomes: impl Iterator<Item = Result<Loaded, Diagnostics>>,
    file: &str,
) {
    let (loaded, refused): (Vec<_>, Vec<_>) = outcomes.partition(Result::is_ok);
    assert!(!loaded.is_empty() && !refused.is_empty());
    for found in refused.into_iter().filter_map(Result::err) {
        assert_only(&found, &format!("\"{file}\""), &[file]);
    }
}

#[test]
fn mutated_files_never_panic() {
    let bytes =
        scene(&[("_t", "10 0 5"), ("_r", "17")], &[("_r", "22")]).hidden_layer(3).bytes(200);
    assert_all_answered(mutations(&bytes, 3000).map(|bytes| load_volume(&bytes)), "rock.vox");
}
