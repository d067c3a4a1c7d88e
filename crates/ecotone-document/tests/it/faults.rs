//! Faults have addresses, and a faulty pack can still be read.

use crate::support::*;

#[test]
fn a_fault_has_the_address_of_its_value() {
    for (address, wrong) in [
        ("prop.goat.size", "900.0"),
        ("prop.hare.speed", "-1.0"),
        ("prop.goat.diet.eats.0", "'nothing'"),
        ("prop.goat.growth.after.max", "'soon'"),
        ("prop.goat.growth.into.nobody", "1.0"),
        ("prop.goat.inventory.nothing", "{ max = 1.0 }"),
        ("prop.goat.brain", "'nothing'"),
        ("prop.ram.extends", "'nobody'"),
        ("prop.hare.reproduction.litter.max", "5000"),
        ("biome.hills.habitats.0.prop.nobody", "1.0"),
        ("zone.pen.place.1.at.2", "-4"),
        ("zone.pen.anchors.trough.at.0", "-4"),
        ("zone.field.place.1.prop", "'nobody'"),
        ("portal.door.between.1", "'down.nowhere'"),
        ("scenario.visit.commands.1.material", "'nothing'"),
        ("scenario.visit.set.1", "'prop.goat.size=900'"),
        ("pack.start", "'nowhere'"),
        ("pack.uses.0", "'nothing'"),
    ] {
        let mut desk = Desk::styles();
        desk.put(address, wrong);
        desk.assert_is(address, wrong);
        let checked = desk.draft().check();
        let mut errors = checked.faults.iter().filter(|fault| fault.is_error);
        let is_there = errors.any(|it| it.at == Some(at(address)) && it.file == "pack.toml");
        assert!(is_there, "{address}: {:#?}", checked.faults);
        assert_eq!(checked.revision, desk.revision());
    }
}

#[test]
fn what_is_missing_or_unknown_has_an_address_too() {
    let mut desk = Desk::new(
        "[prop.a]\r\nmovement = 'static'\r\n\
         [prop.é]\r\nextends = 'a'\r\ngrowth = { into = 'a' }\r\nwings = 2\r\n",
    );
    let places = |desk: &Desk| -> Vec<_> {
        let faults = desk.draft().check().faults.into_iter().filter(|it| it.is_error);
        faults.map(|it| (it.at.unwrap(), it.line)).collect()
    };
    assert_eq!(
        places(&desk),
        [(at("prop.a"), 1), (at("prop.é.growth"), 5), (at("prop.é.wings"), 6)]
    );
    desk.create_row(&at("prop.b"), table("extends = 'é'")).unwrap();
    assert!(
        desk.remove(&at("prop.b.wings")).unwrap_err().to_string().contains("where it is written")
    );
    desk.remove(&at("prop.é.wings")).unwrap();
    assert_eq!(places(&desk).len(), 2);
}

#[test]
fn a_fault_in_a_used_pack_is_shown_at_its_row() {
    let desk = Desk::with_files(&[
        ("pack.toml", USES_BASE),
        ("base/base.toml", "[material.a]\nspeed = 9\n"),
    ]);
    let fault = &desk.draft().check().faults[0];
    assert_eq!((&fault.at, fault.line), (&Some(at("material.a.speed")), 2));
}

#[test]
fn another_thread_checks_what_was_unsaved_at_the_time() {
    let mut desk = Desk::starting(&Start::Blank);
    desk.create_row(&at("prop.rock"), table("movement = 'static'\nsize = 1")).unwrap();
    let draft = desk.draft();
    desk.undo();
    let then = std::thread::spawn(move || draft.check()).join().unwrap();
    let now = std::thread::spawn(move || desk.draft().check()).join().unwrap();
    assert_eq!([then, now].map(|it| it.pack.unwrap().kinds().count()), [1, 0]);
}

#[test]
fn a_pack_with_a_syntax_error_opens_tells_of_it_and_loses_nothing() {
    let broken: [(&[u8], _); 3] = [
        (b"[material.a]\nspeed = 0,5\ncolor = '#123'\n", "line 2 is not valid TOML"),
        (b"[material.a]\n[material.a]\ncolor = '#123'\n", "line 2 is not valid TOML"),
        (b"[material.a]\n# caf\xe9\ncolor = '#123'\n", "not UTF-8 or UTF-16"),
    ];
    for (bytes, cause) in broken {
        let mut desk = Desk::with_files(&[("w/a.toml", bytes), ("w/b.toml", b"[material.b]\n")]);
        let checked = desk.draft().check();
        assert!(checked.pack.is_none());
        assert_eq!((&*checked.faults[0].file, checked.faults[0].line), ("a.toml", 2));
        desk.assert_is("material.a.color", "'#123'");
        let set = desk.set(&at("material.a.color"), "#456".into());
        // The part that cannot be read may name it.
        for result in [set, desk.rename(&at("material.b"), "c")] {
            assert!(result.unwrap_err().to_string().contains(cause));
        }
        desk.put("material.b.speed", "1");
        desk.save().unwrap();
        assert_eq!(std::fs::read(desk.file("w/a.toml")).unwrap(), bytes);

        desk.write("w/a.toml", "[material.a]\n");
        assert_eq!(desk.poll_disk(), Disk::TakenIn);
        desk.put("material.a.color", "'#456'");
        desk.assert_loads();
        while desk.undo() {}
        assert!(desk.text().starts_with(&*String::from_utf8_lossy(bytes)));
    }
}
