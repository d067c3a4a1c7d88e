use ecotone_document::Origin;
use ecotone_forms::{Request, Tables};
use egui::{Key, PointerButton, vec2};

use crate::bench::{Bench, at, faults, list_and_form, value};

fn form_of(pack: &str, row: &str) -> Bench {
    let mut bench = Bench::new(pack, list_and_form);
    bench.select(at(row));
    bench
}

#[test]
fn looking_at_every_row_changes_nothing() {
    for pack in ["meadow", "reef", "breach", "aquarium"] {
        let mut bench = Bench::new(pack, Tables::form);
        for table in ecotone_document::schema::TABLES {
            for row in bench.document().rows(table.name) {
                bench.window().selected =
                    Some(ecotone_document::Address::row(table.name, &row.name));
                bench.0.step();
                assert!(bench.has("Duplicate"), "{}", row.name);
            }
        }
        assert!(!bench.document().is_dirty());
    }
}

#[test]
fn each_drag_of_a_slider_is_one_step_of_undo() {
    let mut bench = form_of("starter", "prop.rabbit");
    let start = bench.node("Speed").rect().center();
    let path: Vec<_> = (0..6).map(|step| start + vec2(8.0 * step as f32, 0.0)).collect();
    let speed =
        |bench: &Bench| bench.get("prop.rabbit.speed").unwrap().to_string().parse::<f64>().unwrap();
    bench.drag(PointerButton::Primary, &path);
    let first = speed(&bench);
    bench.drag(PointerButton::Primary, &path);
    assert!(2.0 < first && first < speed(&bench));
    assert!(first.to_string().len() <= 3, "{first} is not round");
    bench.document().undo();
    assert_eq!(speed(&bench), first);
    assert_eq!((bench.undo_all(), speed(&bench)), (1, 2.0));
}

#[test]
fn a_drag_in_the_colour_picker_is_one_step_of_undo() {
    let mut bench = form_of("starter", "material.soil");
    bench.click("Colour / picker");
    let start = bench.node("Colour / picker").rect().center() + vec2(0.0, 150.0);
    bench.drag(PointerButton::Primary, &[start, start + vec2(9.0, 9.0), start + vec2(20.0, 30.0)]);
    assert_ne!(bench.get("material.soil.color"), value("'#6b8e3d'"));
    assert_eq!((faults(bench.document()).len(), bench.undo_all()), (0, 1));
}

#[test]
fn numbers_are_read_as_people_type_them() {
    let mut bench = form_of("starter", "prop.rabbit");
    for (typed, read) in [("1,5", 1.5), (" 2.5 m/s", 2.5), ("0,125", 0.125), ("50%", 0.5)] {
        bench.enter("Speed", typed);
        assert_eq!(bench.get("prop.rabbit.speed"), Some(read.into()), "{typed}");
    }
    bench.enter("Growth / Lasts / to", "20");
    assert_eq!(bench.get("prop.rabbit.growth.after.max"), value("'20m'"));
    bench.enter("Growth / Lasts / from", "1 h");
    assert_eq!(bench.get("prop.rabbit.growth.after"), value("{ min = '1h', max = '1h' }"));
}

#[test]
fn what_cannot_be_is_refused_with_the_reason() {
    let mut bench = form_of("starter", "prop.rabbit");
    for typed in ["fast", "500", "-1", "NaN", "inf", "5 km"] {
        bench.enter("Speed", typed);
        let told = format!("Speed: “{typed}” is not a number from 0 to 100.");
        assert_eq!(bench.window().requests.pop(), Some(Request::Tell(told)));
    }
    bench.enter("Growth / Lasts / from", "0 s");
    assert!(
        matches!(bench.window().requests.pop(), Some(Request::Tell(why)) if why.contains("above zero"))
    );
    bench.fill("Speed", "7");
    bench.press(Key::Escape);
    assert!(!bench.document().is_dirty());
}

#[test]
fn what_was_typed_counts_when_another_row_is_clicked() {
    let mut bench = form_of("starter", "prop.rabbit");
    bench.fill("Speed", "7");
    bench.click("Prop grass");
    assert_eq!(
        (bench.get("prop.rabbit.speed"), bench.get("prop.grass.speed")),
        (value("7.0"), None)
    );
}

#[test]
fn an_inherited_value_names_its_source_and_can_be_reset() {
    let mut bench = form_of("meadow", "prop.doe");
    assert!(bench.has("Speed is from hare") && !bench.has("Reset Speed"));
    bench.enter("Speed", "3");
    assert_eq!(
        (bench.get("prop.doe.speed"), bench.get("prop.buck.speed")),
        (value("3.0"), value("1.4"))
    );
    bench.click("Reset Speed");
    assert!(
        matches!(bench.document().get(&at("prop.doe.speed")).origin, Origin::Parent(row) if row == "hare")
    );
    bench.click("Speed is from hare");
    assert_eq!(bench.window().selected, Some(at("prop.hare")));
}

#[test]
fn a_group_is_shared_or_its_own_or_absent() {
    let mut bench = form_of("meadow", "prop.buck");
    bench.pick("Growth / Shared", "fox_lifespan");
    assert_eq!(bench.get("prop.buck.growth.after.min"), value("'20m'"));
    bench.click("Growth / Shared");
    bench.click("(no)");
    assert_eq!(bench.document().group_name(&at("prop.buck.growth")), None);
    assert_eq!(bench.get("prop.buck.growth.after.min"), value("'20m'"));
    bench.click("Remove Growth");
    bench.click("Remove Diet");
    assert_eq!((bench.get("prop.buck.growth"), bench.get("prop.buck.diet")), (None, None));
    assert!(bench.get("prop.doe.diet").is_some());
    bench.click("Reset Diet");
    assert_eq!(bench.get("prop.buck.diet"), bench.get("prop.doe.diet"));
    bench.click("Growth");
    assert_eq!(bench.get("prop.buck.growth.after.min"), value("'10m'"));
}

#[test]
fn what_makes_no_sense_for_a_row_is_folded_away() {
    let mut bench = form_of("meadow", "prop.oak");
    assert!(bench.has("Volume") && !bench.has("Swimming") && !bench.has("Speed"));
    bench.click("More");
    assert!(bench.has("Swimming") && bench.has("Speed"));
    assert!(form_of("reef", "prop.sardine").has("Swimming"));
}

#[test]
fn help_shows_on_hover() {
    let mut bench = form_of("meadow", "prop.doe");
    bench.0.hover_at(bench.node("Speed").rect().left_center() - vec2(110.0, 0.0));
    bench.0.run_steps(20);
    assert!(bench.says("How fast it walks or cruises.") && bench.says("Inherited from “hare”."));
}

#[test]
fn faults_and_warnings_show_at_their_fields() {
    let text = "[resource.energy]\n[prop.moss]\nmovement = 'static'\nsize = 1\nsihgt = 3\nbounce = 7\n\
                [prop.cow]\nmovement = 'walk'\nsize = 1\ninventory.energy = { max = 9, rate = -1 }\n";
    let mut bench = form_of(text, "prop.moss");
    assert!(bench.has("Prop moss has a fault"));
    let message = |bench: &Bench| {
        use egui_kittest::kittest::Queryable;
        bench.0.get_by_label_contains("“bounce” must be").rect()
    };
    let gap = message(&bench).top() - bench.node("Bounce").rect().bottom();
    assert!((0.0..15.0).contains(&gap), "{gap}");
    bench.enter("Bounce", "0.5");
    bench.click("Remove sihgt");
    assert!(!bench.says("must be") && !bench.has("Prop moss has a fault"));
    assert!(bench.has("Prop cow has a warning"));
    bench.click("Prop cow");
    assert!(bench.says("has nothing to eat"));
}

#[test]
fn lists_are_added_to_reordered_and_emptied() {
    let mut bench = form_of("meadow", "biome.pasture");
    bench.click("Move up Layers / 4");
    bench.click("Remove Layers / 2");
    bench.pick("Layers / Add", "turf");
    assert_eq!(bench.get("biome.pasture.layers"), value("['turf', 'stone', 'soil', 'turf']"));
    bench.click("Habitats / Add");
    bench.click("Remove Habitats / 1");
    assert_eq!(bench.get("biome.pasture.habitats.3.density"), value("0.02"));
    assert_eq!(faults(bench.document()), [""; 0]);
}

#[test]
fn a_long_list_stays_folded_and_shows_a_page() {
    let places: String = (0..3000)
        .map(|it| format!("{{ prop = 'post', at = [{}, 1, {}] }},\n", it % 60, it / 60))
        .collect();
    let text = format!(
        "[material.soil]\n[prop.post]\nmovement = 'static'\nsize = 1\n\
         [zone.yard]\nsize = [60, 4, 60]\nground = ['soil']\nplace = [{places}]"
    );
    let mut bench = form_of(&text, "zone.yard");
    assert!(!bench.has("Placed props / 1"));
    bench.click("Placed props");
    assert!(bench.has("Placed props / 20") && !bench.has("Placed props / 21"));
    bench.click("Next page of Placed props");
    assert!(bench.has("Placed props / 21") && !bench.has("Placed props / 20"));
    bench.select(at("zone.yard.place.2500.facing"));
    assert_eq!(bench.window().selected, Some(at("zone.yard")));
    bench.enter("Placed props / 2501 / Facing", "90");
    assert_eq!(bench.get("zone.yard.place.2500.facing"), value("90.0"));
}

#[test]
fn game_data_nests() {
    let mut bench = form_of("starter", "resource.energy.game");
    bench.fill("Game data / New name", "drops");
    bench.pick("Game data / Add", "List");
    bench.pick("Game data / drops / Add", "Table");
    bench.fill("Game data / drops / 1 / New name", "rare");
    bench.pick("Game data / drops / 1 / Add", "Yes or no");
    bench.click("Game data / drops / 1 / rare");
    assert_eq!(bench.get("resource.energy.game"), value("{ drops = [{ rare = true }] }"));
}

#[test]
fn the_fields_of_one_record_stand_alone() {
    let mut bench = Bench::new("breach", |_, ui, desk| {
        ecotone_forms::fields(ui, desk, &at("zone.compound.water"));
        ecotone_forms::fields(ui, desk, &at("zone.compound.anchors.gate"));
    });
    bench.enter("Water / Visibility", "12");
    assert_eq!(bench.get("zone.compound.water.visibility"), value("12.0"));
    bench.enter("Anchors / gate / Name", "postern");
    assert_eq!(bench.get("brain.rounds.patrol.0"), value("'postern'"));
}

#[test]
fn the_preview_draws_the_model_and_turns() {
    let picture = |bench: &Bench| {
        let meshes = bench.0.output().shapes.iter().filter_map(|it| match &it.shape {
            egui::Shape::Mesh(mesh) => Some(mesh.vertices.clone()),
            _ => None,
        });
        meshes.max_by_key(Vec::len).unwrap_or_default()
    };
    let mut bench = form_of("meadow", "prop.vixen");
    let (before, frame) = (picture(&bench), bench.node("Model preview").rect());
    assert!(
        before.iter().any(|it| it.color.r() > 180 && it.color.b() < 60),
        "the fox is not orange"
    );
    assert!(before.iter().all(|it| frame.contains(it.pos)));
    bench.drag(PointerButton::Primary, &[frame.center(), frame.center() + vec2(60.0, 0.0)]);
    assert_ne!(picture(&bench), before);
    // No prop wears this one.
    assert!(picture(&form_of("[look.spare]\nplan = 'fish'", "look.spare")).len() > 100);
}

#[test]
fn a_box_that_was_only_clicked_overwrites_nothing() {
    let mut bench = form_of("starter", "prop.rabbit");
    bench.click("Speed");
    bench.document().set(&at("prop.rabbit.speed"), 5.into()).unwrap();
    bench.press(Key::Enter);
    assert_eq!(bench.get("prop.rabbit.speed"), value("5.0"));
}

#[test]
fn what_is_added_starts_without_an_error() {
    let mut bench = Bench::new("meadow", Tables::form);
    let lists = [
        "zone.meadow.habitats",
        "zone.meadow.place",
        "zone.meadow.sculpt",
        "biome.pasture.sites",
        "biome.pasture.surfaces",
        "scenario.lasts.expect",
        "scenario.lasts.commands",
        "prop.oak.volume",
        "prop.carcass.look.parts",
    ];
    let records = [
        "zone.meadow.day",
        "biome.pasture.platform",
        "prop.carcass.gadget",
        "prop.carcass.light",
        "prop.carcass.growth",
        "prop.oak.reproduction.crowding",
        "prop.stag.shelter",
        "prop.stag.restock",
        "prop.stag.active",
        "prop.stag.genes.size",
    ];
    for (path, suffix) in
        lists.map(|it| (it, " / Add")).into_iter().chain(records.map(|it| (it, "")))
    {
        bench.select(at(path));
        let label = ecotone_forms::label(&at(path)) + suffix;
        bench.node(&label).scroll_to_me();
        bench.0.run_steps(8);
        bench.click(&label);
        let errors: Vec<_> =
            bench.window().checked.faults.iter().filter(|it| it.is_error).collect();
        assert!(errors.is_empty(), "{path}: {}", errors[0].message);
        assert_eq!(bench.undo_all(), 1, "{path}");
    }
}
