//! Nothing changes but what was edited.

use std::path::Path;

use crate::support::*;

/// Also after each row has been set to what it is, and an edit of it has been undone.
pub fn assert_untouched_by_saving(desk: &mut Desk) {
    let paths: Vec<_> = desk.texts().map(|(path, _)| path.to_owned()).collect();
    let read =
        |path: &Path| (std::fs::read(path).unwrap(), path.metadata().unwrap().modified().unwrap());
    let before: Vec<_> = paths.iter().map(|path| read(path)).collect();
    desk.save().unwrap();
    for row in desk.all_rows() {
        let fields = desk.get(&row).value.unwrap();
        desk.set(&row, fields).unwrap();
        assert_eq!(desk.undo_label(), None, "{row} was changed by its own value");
        desk.set(&row.key("note"), "changed".into()).unwrap();
        assert!(desk.is_dirty() && desk.undo() && !desk.is_dirty());
    }
    desk.save().unwrap();
    assert!(paths.iter().map(|path| read(path)).eq(before));
}

#[test]
fn saving_an_untouched_pack_changes_no_byte() {
    for mut desk in Desk::built_in().chain([Desk::styles()]) {
        assert_untouched_by_saving(&mut desk);
    }
}

/// A text as various editors would store it.
fn stored_forms(text: &str) -> Vec<Vec<u8>> {
    let ends = [
        text.into(),
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        text.replacen('\n', "\r\n", 1),
    ];
    let texts = ends.into_iter().flat_map(|it: String| [it.trim_end().to_owned(), it]);
    let texts = texts.flat_map(|it| [format!("\u{feff}{it}"), it]);
    let wide =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    texts
        .flat_map(|it| [wide(&it, u16::to_le_bytes), wide(&it, u16::to_be_bytes), it.into_bytes()])
        .collect()
}

#[test]
fn an_edit_keeps_marks_encodings_and_line_ends() {
    let before = "# Écailles 🐟\n[material.kelp]\nspeed = 0.5 # slow\n";
    let after = "# Écailles 🐟\n[material.kelp]\nspeed = 0.25 # slow\n\n[material.\"côte\"]\ncolor = \"#fff\"\n";
    for (before, after) in stored_forms(before).into_iter().zip(stored_forms(after)) {
        let mut desk = Desk::new(&before);
        assert_untouched_by_saving(&mut desk);
        desk.put("material.kelp.speed", "0.25");
        desk.create_row(&at("material.côte"), table("color = '#fff'")).unwrap();
        desk.save().unwrap();
        assert_eq!(std::fs::read(desk.path()).unwrap(), after);
        while desk.undo() {}
        desk.save().unwrap();
        assert_eq!(std::fs::read(desk.path()).unwrap(), before);
    }
}

#[test]
fn changing_one_value_changes_one_line() {
    let mut changed = 0;
    for mut desk in Desk::built_in().chain([Desk::styles()]) {
        let before = desk.text();
        for row in desk.all_rows() {
            for (at, old) in addresses(&row, &desk.get(&row).value.unwrap()) {
                let new = match old {
                    _ if desk.get(&at).origin != Origin::Own => continue,
                    Value::Float(number) => Value::from((number * 4.0).round() / 4.0 + 1.25),
                    Value::Integer(whole) => Value::from(whole + 1),
                    Value::Boolean(flag) => Value::from(!flag),
                    Value::String(text) => Value::from(format!("x{text}")),
                    _ => continue,
                };
                desk.set(&at, new.clone()).unwrap();
                assert_eq!(desk.get(&at).value, Some(new), "{at}");
                let after = desk.text();
                let (went, came) = difference(&before, &after);
                assert_eq!((went.len(), came.len()), (1, 1), "{at}: {went:?} {came:?}");
                assert!(desk.undo());
                changed += 1;
            }
        }
        assert_eq!(desk.text(), before);
    }
    assert!(changed > 2000, "{changed}");
}

#[test]
fn a_new_pack_is_named_after_its_folder_and_loads() {
    let others = [Start::Blank, Start::Starter].map(|start| Desk::starting(&start));
    for desk in Desk::built_in().chain(others) {
        let checked = desk.draft().check();
        assert_eq!(checked.faults, []);
        let pack = checked.pack.unwrap();
        assert_eq!(pack.name(), "world");
        assert!(pack.zones().count() > 0 && !desk.is_dirty() && desk.undo_label().is_none());
    }
    let copy = Desk::starting(&Start::BuiltIn("meadow".into())).text();
    let original = ecotone_pack::built_in_files("meadow").unwrap()[0].1;
    assert_eq!(difference(original, &copy), (vec!["name = \"meadow\""], vec!["name = \"world\""]));
}

#[test]
fn a_new_pack_is_written_over_nothing() {
    let desk = Desk::new("# mine\n");
    let refusal =
        |folder: &Path, start| Document::create(folder, &start).err().unwrap().to_string();
    assert!(refusal(desk.folder.path(), Start::Blank).contains("already holds files"));
    assert!(refusal(desk.path(), Start::Blank).contains("cannot make a pack in"));
    assert!(
        refusal(&desk.file("new"), Start::BuiltIn("reeef".into())).contains("did you mean `reef`")
    );
    assert!(!desk.file("new").exists());
    assert_eq!(desk.on_disk("pack.toml"), "# mine\n");
}
