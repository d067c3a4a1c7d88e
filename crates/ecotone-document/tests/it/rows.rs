//! New rows.

use crate::support::*;

#[test]
fn a_duplicate_has_the_values_of_its_original() {
    for mut desk in Desk::built_in().take(2).chain([Desk::styles()]) {
        for row in desk.all_rows() {
            let copy = Address::row(&row.table, &desk.free_name(&row.table, &row.row));
            desk.duplicate(&row, &copy.row).unwrap();
            assert_eq!(desk.get(&copy).value, desk.get(&row).value, "{row}");
        }
        desk.assert_loads();
    }
}

#[test]
fn a_duplicate_keeps_comments_and_inheritance_but_no_former_name() {
    let mut desk = Desk::over_base(&format!(
        "{USES_BASE}\n[prop.a]\nwas = ['b']\nsize = 1 # big\n\n[prop.z]\n"
    ));
    desk.duplicate(&at("prop.a"), "c").unwrap();
    desk.assert_says("# big\n\n[prop.c]\nsize = 1 # big\n\n[prop.z]\n");
    desk.duplicate(&at("prop.leveret"), "kit").unwrap();
    assert_eq!(desk.get(&at("prop.kit.speed")).origin, Origin::Parent("hare".into()));
}

#[test]
fn a_free_name_is_not_one_that_anything_has_or_had() {
    let mut desk = Desk::styles();
    desk.put("prop.ram.was", "['goat_2']");
    let free = ["yak", "goat", "goat_2", "plants", "horn", "clay", " "]
        .map(|stem| desk.free_name("prop", stem));
    assert_eq!(free, ["yak", "goat_3", "goat_3", "plants_2", "horn_2", "clay", "prop"]);
}

#[test]
fn a_new_row_does_not_capture_what_its_name_meant() {
    let mut desk = Desk::styles();
    desk.create_row(&at("resource.plants"), Table::new()).unwrap();
    desk.assert_is("prop.goat.diet.eats", "['category.plants']");
    desk.create_row(&at("look.quadruped"), table("plan = 'fish'")).unwrap();
    desk.assert_is("prop.goat.look.plan", "'quadruped'");
    // The used pack names it too.
    desk.create_row(&at("resource.grass"), Table::new()).unwrap();
    desk.assert_is("prop.hare.diet.eats", "['prop.grass']");
    desk.assert_loads();
}

#[test]
fn a_name_has_to_be_new_and_fit_to_write() {
    let (mut desk, long) = (Desk::styles(), "a".repeat(201));
    for (name, cause) in [
        ("hare", "already a prop `hare`"),
        (" ", "empty"),
        ("a\nb", "line break"),
        (&long, "longer"),
    ] {
        let made = desk.create_row(&Address::row("prop", name), Table::new());
        for result in
            [made, desk.duplicate(&at("prop.goat"), name), desk.rename(&at("prop.goat"), name)]
        {
            assert!(result.unwrap_err().to_string().contains(cause), "{name}");
        }
    }
    assert_eq!(desk.text(), STYLES);
}
