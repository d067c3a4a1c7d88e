//! Where new things are written, and what goes with old ones.

use crate::support::*;

#[track_caller]
fn assert_edit(before: &str, edit: impl FnOnce(&mut Desk), after: &str) {
    let mut desk = Desk::new(before);
    edit(&mut desk);
    assert_eq!(desk.text(), after);
}

#[test]
fn a_new_field_joins_its_kin() {
    let edit = |desk: &mut Desk| {
        desk.put("prop.a.speed", "2");
        desk.put("prop.a.extends", "'b'");
        desk.put("prop.a.growth.into", "'b'");
        desk.put("prop.a.inventory.sap.start", "1");
        desk.put("prop.a.brain.think", "'1s'");
    };
    assert_edit(
        "[prop.a] # mine\n  size = 1 # big\n  growth.after = '1m'\n  inventory.sap = { max = 2 }\n\
         \n# Its mind\n[prop.a.brain]\nroam = 1\n",
        edit,
        "[prop.a] # mine\n  extends = \"b\"\n  size = 1 # big\n  speed = 2\n  \
         growth.after = '1m'\n  growth.into = \"b\"\n  inventory.sap = { start = 1, max = 2 }\n\
         \n# Its mind\n[prop.a.brain]\nthink = \"1s\"\nroam = 1\n",
    );
}

#[test]
fn a_table_that_only_headers_made_gets_a_header() {
    assert_edit(
        "[zone.a.anchors.gate]\nat = [1, 1, 1]\n",
        |desk| {
            desk.put("zone.a.anchors.well", "[2, 1, 2]");
            desk.put("zone.a.sea_level", "3");
        },
        "[zone.a]\nsea_level = 3\n\n[zone.a.anchors]\nwell = [2, 1, 2]\n\n\
         [zone.a.anchors.gate]\nat = [1, 1, 1]\n",
    );
}

#[test]
fn a_new_row_goes_beside_those_of_its_table() {
    let edit = |desk: &mut Desk| {
        let fields = "inventory = { sap = { max = 2 } }\nsize = 1.0\nextends = 'a'";
        desk.create_row(&at("prop.b"), table(fields)).unwrap();
        desk.create_row(&at("resource.sap"), Table::new()).unwrap();
        desk.put("pack.name", "'mine'");
    };
    assert_edit(
        "# About it all\n\n# Small\n[prop.a]\nsize = 1\n# size = 2\n\n# -- Land --\n\n[zone.z]\n",
        edit,
        "# About it all\n\n[pack]\nname = \"mine\"\n\n[resource.sap]\n\n\
         # Small\n[prop.a]\nsize = 1\n# size = 2\n\n\
         [prop.b]\nextends = \"a\"\nsize = 1\ninventory.sap = { max = 2 }\n\n# -- Land --\n\n[zone.z]\n",
    );
}

#[test]
fn in_a_folder_a_new_row_goes_to_the_file_of_its_table() {
    let files =
        [("w/a.toml", "[material.a]\n"), ("w/b.toml", "[pack]\n"), ("w/c.toml", "[prop.a]\n")];
    let mut desk = Desk::with_files(&files);
    desk.create_row(&at("prop.b"), Table::new()).unwrap();
    desk.create_row(&at("zone.z"), Table::new()).unwrap();
    let texts: Vec<_> = desk.texts().map(|(_, text)| text).collect();
    assert_eq!(texts, ["[material.a]\n", "[pack]\n\n[zone.z]\n", "[prop.a]\n\n[prop.b]\n"]);
}

#[test]
fn each_placement_gets_a_line() {
    let place = |desk: &mut Desk| {
        desk.push(&at("zone.z.place"), value("{ at = [1, 2, 3], prop = 'b' }")).unwrap()
    };
    let (old, new) = ("{prop='a', count=2}", "{ prop = \"b\", at = [1, 2, 3] }");
    let block = "[[zone.z.place]]\nprop = 'a'\n";
    for (before, after) in [
        (String::new(), format!("place = [\n  {new},\n]\n")),
        ("place = []\n".into(), format!("place = [\n  {new},\n]\n")),
        (format!("place = [{old}] # few\n"), format!("place = [\n  {old},\n  {new},\n] # few\n")),
        (
            format!("place = [\n\t{old} # old\n]\n"),
            format!("place = [\n\t{old}, # old\n\t{new}\n]\n"),
        ),
        (block.into(), format!("{block}\n[[zone.z.place]]\nprop = \"b\"\nat = [1, 2, 3]\n")),
    ] {
        assert_edit(&format!("[zone.z]\n{before}"), place, &format!("[zone.z]\n{after}"));
    }
}

#[test]
fn each_stroke_gets_a_block() {
    let edit = |desk: &mut Desk| {
        desk.push(&at("zone.a.sculpt"), value("{ at = [[1, 2, 3]], brush = 'smooth' }")).unwrap();
        desk.push(&at("zone.a.sculpt"), value("{ brush = 'remove', at = [[4, 5, 6]] }")).unwrap();
        desk.push(&at("zone.a.sculpt.1.at"), value("[7, 8, 9]")).unwrap();
        desk.put("zone.a.sea_level", "3");
    };
    assert_edit(
        "[zone.a]\n\n[zone.b]\n",
        edit,
        "[zone.a]\nsea_level = 3\n\n[[zone.a.sculpt]]\nbrush = \"smooth\"\nat = [[1, 2, 3]]\n\n\
         [[zone.a.sculpt]]\nbrush = \"remove\"\nat = [[4, 5, 6], [7, 8, 9]]\n\n[zone.b]\n",
    );
}

#[test]
fn taking_out_items_keeps_the_comments_of_the_others() {
    let row = |list: &str| format!("[prop.a]\nfears = [ # whom\n{list}]\n");
    let before = row("  'a', # first\n  # the rest\n  'b', 'c',\n  'd'\n");
    for (gone, after) in [
        (&[0][..], "  # the rest\n  'b', 'c',\n  'd'\n"),
        (&[1], "  'a', # first\n  # the rest\n  'c',\n  'd'\n"),
        (&[2], "  'a', # first\n  # the rest\n  'b',\n  'd'\n"),
        (&[0, 1, 2, 3], "  # the rest\n"),
    ] {
        assert_edit(
            &before,
            |desk| desk.remove_items(&at("prop.a.fears"), gone).unwrap(),
            &row(after),
        );
    }
    let after = row("  'a', # first\n  # the rest\n  'd',\n  \"e\"\n");
    assert_edit(&before, |desk| desk.put("prop.a.fears", "['a', 'd', 'e']"), &after);
}

#[test]
fn a_deleted_row_takes_its_own_comments_and_no_others() {
    assert_edit(
        "# About it all\n[prop.a]\n\n# -- Big --\n\n# Bigger\n[prop.b]\nsize = 2\n# size = 3\n\n\
         [prop.b.look]\n\n# Biggest\n[prop.c]\n",
        |desk| desk.delete(&at("prop.b")).unwrap(),
        "# About it all\n[prop.a]\n\n# -- Big --\n\n# Biggest\n[prop.c]\n",
    );
}
