//! `extends`, `unset` and groups.

use ecotone_core::Span;
use ecotone_pack::Catalog;
use ecotone_pack::catalog::Growth;

use crate::support::*;

fn growth(catalog: &Catalog, name: &str) -> Growth {
    prop(catalog, name).growth.clone().unwrap()
}

#[test]
fn tables_merge_and_lists_replace() {
    let catalog = catalog(&format!(
        "{WEB}[prop.mink]\nextends = 'stoat'\ndiet = ['remains']\ninventory.energy.max = 300"
    ));
    let mink = prop(&catalog, "mink");
    assert_eq!((mink.inventory[0].start, mink.inventory[0].max), (40_000_000, 300_000_000));
    let diet = mink.diet.as_ref().unwrap();
    assert_eq!((diet.foods.len(), diet.success), (1, 0.5));
}

#[test]
fn weights_and_ranges_replace_as_a_whole() {
    let catalog =
        catalog(&format!("{WEB}[prop.runt]\nextends = 'pup'\ngrowth.into = {{ boar = 2 }}"));
    assert_eq!(growth(&catalog, "runt").into, [(catalog.props.find("boar").unwrap(), 2.0)]);
}

#[test]
fn abstract_and_was_are_not_inherited() {
    let catalog = catalog(&format!("{WEB}[prop.hog]\nextends = 'prop.boar'"));
    assert_eq!(catalog.props.find("vole"), None);
    assert_eq!(catalog.props.find_saved("male_vole"), catalog.props.find("boar"));
    assert_eq!(prop(&catalog, "hog").size, 0.4);
}

#[test]
fn unset_drops_inherited_fields_at_any_depth() {
    let catalog = catalog(&format!(
        "{WEB}[prop.moss]\nextends = 'herb'\nunset = ['reproduction', 'inventory.salt', 'inventory.energy.rate']
        [prop.runt]\nextends = 'pup'\nunset = 'growth.into'"
    ));
    let moss = prop(&catalog, "moss");
    assert!(moss.reproduction.is_none());
    assert_eq!(moss.inventory.iter().map(|it| it.rate).collect::<Vec<_>>(), [0]);
    assert!(growth(&catalog, "runt").into.is_empty());
}

#[test]
fn a_mistyped_unset_is_an_error() {
    for (path, says) in [
        ("'reprodution'", "`reproduction`"),
        ("'growth.itno'", "`into`"),
        ("'inventory.slat'", "`salt`"),
        ("'growth.after.min'", "as a whole"),
        ("'growth..'", "not a path"),
    ] {
        assert_error(&format!("{WEB}[prop.moss]\nextends = 'herb'\nunset = {path}"), path, &[says]);
    }
}

#[test]
fn part_of_a_group_merges_with_the_named_group_of_the_parent() {
    let catalog = catalog(&format!("{WEB}[prop.hog]\nextends = 'boar'\ngrowth.into = 'remains'"));
    let hog = growth(&catalog, "hog");
    assert_eq!((hog.after, hog.into.len()), (Span::new(9600, 14_400), 1));
    assert!(growth(&catalog, "boar").into.is_empty());
}

#[test]
fn a_named_group_replaces_what_the_parent_wrote_in_place() {
    let catalog =
        catalog(&format!("{WEB}[prop.runt]\nextends = 'pup'\ngrowth = 'growth.lifespan'"));
    assert_eq!(growth(&catalog, "runt"), growth(&catalog, "boar"));
}

#[test]
fn every_group_can_be_named_and_named_groups_can_extend() {
    let named = web_where("diet = [\"herb\"]", "diet = 'grazer'")
        .replace("inventory.energy = { start = 10, max = 50, rate = -0.1 }", "inventory = 'small'")
        .replace("reproduction.every = \"5m\"", "reproduction = 'slow'")
        .replace("brain.roam = 20", "brain = 'restless'")
        + "[diet.grazer]\neats = 'herb'\nnote = 'greens'
        [inventory.base]\nabstract = true\nenergy = { start = 10, rate = -0.1 }
        [inventory.small]\nextends = 'base'\nenergy.max = 50
        [reproduction.slow]\nevery = '5m'
        [brain.restless]\nroam = 20";
    assert_eq!(catalog(&named), catalog(WEB));
    assert_error(&named.replace("= 'small'", "= 'base'"), "'base'", &["abstract", "`small`"]);
    assert_error(&named.replace("= 'grazer'", "= 'grazr'"), "'grazr'", &["did you mean `grazer`"]);
}

#[test]
fn a_cycle_is_one_error_that_names_its_rows() {
    let text = "[prop.a]\nextends = 'b'\n[prop.b]\nextends = 'c'\n[prop.c]\nextends = 'b'";
    assert_error(text, "'c'", &["cycle: b → c → b"]);
    assert_error("[prop.a]\nextends = 'a'", "'a'", &["cycle: a → a"]);
}

#[test]
fn a_field_that_all_children_lack_is_asked_of_the_parent() {
    assert_error(
        &web_where("movement = \"walk\"\n", ""),
        "vole",
        &["`prop.vole` needs `movement`"],
    );
}

#[test]
fn a_field_that_the_parent_leaves_to_its_children_is_asked_of_the_child() {
    let text = "[prop.a]\nabstract = true\nmovement = 'walk'
        [prop.b]\nextends = 'a'\nsize = 1\n[prop.c]\nextends = 'a'";
    assert_error(text, "c", &["`prop.c` needs `size`"]);
}
