//! Which props form a species, and what it is called.

use ecotone_pack::load_text;

use crate::support::*;

fn species(text: &str) -> Vec<String> {
    let loaded = load_text(text).unwrap();
    assert_resolved_loads_alike(&loaded);
    let catalog = &loaded.catalog;
    let each = catalog.species.iter().map(|(id, species)| {
        assert!(species.members.iter().all(|member| catalog.props[member].species == id));
        format!("{}: {}", catalog.species.name(id), names(catalog, &species.members).join(" "))
    });
    each.collect()
}

/// Static props, each with some more fields.
fn plants(rows: &[(&str, &str)]) -> String {
    let row =
        |(name, more): &(_, _)| format!("[prop.{name}]\nmovement = 'static'\nsize = 1\n{more}\n");
    rows.iter().map(row).collect()
}

#[test]
fn stages_and_sexes_form_one_species() {
    let expected = [
        "boulder: boulder",
        "herb: herb seed",
        "prey: boar pup sow",
        "remains: remains",
        "stoat: stoat",
    ];
    assert_eq!(species(WEB), expected);
}

#[test]
fn a_species_is_named_by_its_category_then_its_ancestor_then_its_breeder() {
    let wider = web_where("[prop.stoat]", "[prop.stoat]\ncategory = 'prey'");
    assert_eq!(species(&wider)[4], "voles: boar pup sow");
    let uncategorised = WEB.replace("[\"voles\", \"prey\"]", "[]").replace("\"voles\"", "'vole'");
    assert_eq!(species(&uncategorised)[4], "vole: boar pup sow");
    let with_cousin = uncategorised + "[prop.lemming]\nextends = 'vole'";
    assert_eq!(species(&with_cousin)[4], "sow: boar pup sow");
}

#[test]
fn a_species_of_one_prop_takes_its_name_and_names_stay_unique() {
    let text = plants(&[
        ("fern", "category = 'plants'"),
        ("a", "category = 'fern'\ngrowth = { after = '1m', into = 'b' }"),
        ("b", "category = 'fern'"),
    ]);
    assert_eq!(species(&text), ["b: a b", "fern: fern"]);
}

#[test]
fn a_last_stage_joins_only_if_one_species_leads_to_it() {
    let text = plants(&[
        ("oak", "reproduction = {}\ngrowth = { after = '1m', into = 'snag' }"),
        ("snag", "growth = { after = '1m', into = ['stump', 'log'] }"),
        ("pine", "reproduction = {}\ngrowth = { after = '1m', into = ['log', 'oak'] }"),
        ("stump", ""),
        ("log", ""),
    ]);
    assert_eq!(species(&text), ["log: log", "oak: oak snag stump", "pine: pine"]);
}
