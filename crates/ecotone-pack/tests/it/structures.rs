//! The materials and the places of structures, and the looks of materials.

use ecotone_pack::catalog::Style;
use ecotone_pack::{Diagnostics, Loaded, load_text};

use crate::support::*;
use crate::vox::Vox;

const MATERIALS: &str = "material.brick.color = '#b03020'\nmaterial.moss.color = '#30a040'\n";

/// A red, a green and a blue voxel along x.
fn bar() -> Vox {
    let model = Vox::default().model([3, 1, 1], &[[0, 0, 0, 1], [1, 0, 0, 2], [2, 0, 0, 3]]);
    model.palette(&[[255, 0, 0], [0, 255, 0], [60, 120, 200]])
}

fn stamp(materials: &str, vox: &Vox, fields: &str) -> Result<Loaded, Diagnostics> {
    let pack = format!(
        "{materials}[zone.yard]\nsize = [8, 8, 8]\nground = []\n\
         [[zone.yard.structures]]\nfile = 'bar.vox'\n{fields}"
    );
    load_first(&[("pack.toml", pack.into_bytes()), ("bar.vox", vox.bytes(150))])
}

#[track_caller]
fn made_of(vox: &Vox, fields: &str) -> String {
    let catalog = clean(stamp(MATERIALS, vox, &format!("at = [4, 0, 4]\n{fields}")));
    let boxes = catalog.zones[catalog.start.unwrap()].structures[0].boxes();
    boxes.map(|(_, material)| catalog.materials.name(material)).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_colour_takes_its_palette_entry_or_the_one_material_or_the_nearest_solid() {
    assert_eq!(made_of(&bar(), ""), "brick moss moss");
    assert_eq!(made_of(&bar(), "material = 'brick'"), "brick brick brick");
    assert_eq!(made_of(&bar(), "palette = { 3 = 'water' }"), "brick moss water");
    assert_eq!(made_of(&bar(), "material = 'moss'\npalette.2 = 'air'"), "moss air moss");
}

#[test]
fn palette_indexes_are_those_that_the_editor_shows() {
    let mut order: Vec<u8> = (1..=255).chain([0]).collect();
    order[..3].copy_from_slice(&[3, 1, 2]);
    assert_eq!(made_of(&bar().chunk("IMAP", &order), "palette.1 = 'air'"), "brick moss air");
}

#[test]
fn faults_of_a_structure_are_told_at_their_fields() {
    let errors = [
        (MATERIALS, "at = [4, 8, 4]", "[4, 8, 4]", "outside the zone"),
        (MATERIALS, "at = [4, 0, 4]\npalette.256 = 'moss'", "256", "uses `1`, `2` and `3`"),
        (MATERIALS, "at = [4, 0, 4]\npalette.1 = 'mos'", "'mos'", "did you mean `moss`"),
        ("", "at = [4, 0, 4]", "'bar.vox'", "no solid material"),
    ];
    for (materials, fields, marked, says) in errors {
        assert_only(&stamp(materials, &bar(), fields).unwrap_err(), marked, &[says]);
    }
    let warnings = |fields| stamp(MATERIALS, &bar(), fields).unwrap().warnings;
    assert_only(&warnings("at = [7, 0, 4]"), "[7, 0, 4]", &["[8, 0, 4]", "cut off"]);
    assert!(warnings("at = [7, 0, 4]\nfacing = 90").is_empty());
    assert_only(&warnings("at = [4, 0, 4]\npalette.9 = 'air'"), "9", &["no voxel"]);
}

#[test]
fn a_prop_may_be_placed_where_a_structure_clears_the_ground() {
    let pack = format!(
        "{ROCK}[material.dirt]\n[zone.yard]\nsize = [8, 8, 8]\nground = ['dirt', 'dirt']\n\
         structures = [{{ file = 'bar.vox', at = [4, 1, 4], material = 'air' }}]\n\
         place = [{{ prop = 'rock', at = [5, 1, 4] }}, {{ prop = 'rock', at = [6, 1, 4] }}]"
    );
    let found = load_first(&[("pack.toml", pack.into_bytes()), ("bar.vox", bar().bytes(150))]);
    assert_only(&found.unwrap_err(), "[6, 1, 4]", &["inside solid ground"]);
}

#[test]
fn blocky_brings_the_shapes_style_and_warns_where_it_does_nothing() {
    let catalog = catalog("material.brick.blocky = true");
    let brick = &catalog.materials[catalog.materials.find("brick").unwrap()];
    assert_eq!(brick.look.style, Some(Style::Shapes));
    let warnings = |text| load_text(text).unwrap().warnings;
    assert_only(&warnings("material.a = { blocky = true, style = 'flat' }"), "true", &["nothing"]);
    assert_only(&warnings("material.water.style = 'flat'"), "'flat'", &["is not solid"]);
}
