//! A window round the panels, and a user at it.

use ecotone::Pack;
use ecotone_document::{Address, Checked, Document, Start, Value};
use ecotone_forms::{Desk, Request, Tables, theme};
use egui::{Event, Key, Modifiers, PointerButton, Pos2, Ui};
use egui_kittest::kittest::Queryable;
use egui_kittest::{Harness, Node};
use tempfile::TempDir;

pub type Panel = fn(&mut Tables, &mut Ui, &mut Desk);

pub struct Window {
    pub document: Document,
    pub checked: Checked,
    pub pack: Option<Pack>,
    pub selected: Option<Address>,
    pub requests: Vec<Request>,
    pub is_checking: bool,
    pub panel: Panel,
    tables: Tables,
    _folder: TempDir,
}

pub struct Bench(pub Harness<'static, Window>);

/// `prop.hare.growth.after`, where a number is an index.
pub fn at(path: &str) -> Address {
    let mut parts = path.split('.');
    let row = Address::row(parts.next().unwrap(), parts.next().unwrap());
    parts.fold(row, |at, part| part.parse().map_or_else(|_| at.key(part), |index| at.index(index)))
}

pub fn value(toml: &str) -> Option<Value> {
    Some(toml.parse().unwrap())
}

/// A copy of a built-in pack, or `blank`, `starter`, or the text of a pack.
pub fn document(pack: &str) -> (Document, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("pack");
    let start = match pack {
        "blank" => Start::Blank,
        "starter" => Start::Starter,
        name if Pack::built_in().any(|it| it == name) => Start::BuiltIn(name.into()),
        text => {
            std::fs::create_dir(&path).unwrap();
            std::fs::write(path.join("pack.toml"), text).unwrap();
            return (Document::open(&path).unwrap(), folder);
        }
    };
    (Document::create(&path, &start).unwrap(), folder)
}

pub fn faults(document: &Document) -> Vec<String> {
    document.draft().check().faults.into_iter().map(|fault| fault.message).collect()
}

pub fn list_and_form(tables: &mut Tables, ui: &mut Ui, desk: &mut Desk) {
    egui::Panel::left("list").exact_size(230.0).show(ui, |ui| tables.list(ui, desk));
    egui::Panel::right("form").exact_size(360.0).show(ui, |ui| tables.form(ui, desk));
}

impl Window {
    fn show(&mut self, ui: &mut Ui) {
        if self.is_checking && self.checked.revision != self.document.revision() {
            self.checked = self.document.draft().check();
            self.pack = self.checked.pack.clone().or(self.pack.take());
        }
        let Self { document, checked, pack, selected, requests, tables, .. } = self;
        let mut desk = Desk { document, checked, pack: pack.as_ref(), selected, requests };
        (self.panel)(tables, ui, &mut desk);
        tables.dialogs(ui.ctx(), &mut desk);
    }
}

impl Bench {
    pub fn new(pack: &str, panel: Panel) -> Self {
        let (document, _folder) = document(pack);
        let checked = document.draft().check();
        let (selected, requests, tables) = Default::default();
        let pack = checked.pack.clone();
        let window = Window {
            document,
            checked,
            pack,
            selected,
            requests,
            is_checking: true,
            panel,
            tables,
            _folder,
        };
        let builder = Harness::builder().with_size([1200.0, 1000.0]).with_step_dt(0.05);
        let mut bench =
            Self(builder.build_ui_state(|ui, window: &mut Window| window.show(ui), window));
        theme::apply(&bench.0.ctx);
        bench.settle();
        bench
    }

    pub fn window(&mut self) -> &mut Window {
        self.0.state_mut()
    }

    pub fn document(&mut self) -> &mut Document {
        &mut self.window().document
    }

    pub fn get(&self, path: &str) -> Option<Value> {
        self.0.state().document.get(&at(path)).value
    }

    pub fn settle(&mut self) {
        self.0.run_steps(3);
    }

    pub fn select(&mut self, at: Address) {
        self.window().selected = Some(at);
        self.settle();
    }

    #[track_caller]
    pub fn node<'a>(&'a self, label: &'a str) -> Node<'a> {
        self.0.query_by_label(label).unwrap_or_else(|| panic!("there is no widget `{label}`"))
    }

    pub fn has(&self, label: &str) -> bool {
        self.0.query_all_by_label(label).next().is_some()
    }

    pub fn says(&self, words: &str) -> bool {
        self.0.query_all_by_label_contains(words).next().is_some()
    }

    #[track_caller]
    pub fn click(&mut self, label: &str) {
        self.node(label).click();
        self.settle();
    }

    /// Clicks a box and types over what it holds.
    #[track_caller]
    pub fn fill(&mut self, label: &str, text: &str) {
        self.node(label).click();
        self.0.run_steps(2);
        self.0.key_press_modifiers(Modifiers::COMMAND, Key::A);
        self.type_text(text);
    }

    pub fn type_text(&mut self, text: &str) {
        match text {
            "" => self.0.key_press(Key::Delete),
            _ => self.0.event(Event::Text(text.into())),
        }
        self.0.step();
    }

    pub fn press(&mut self, key: Key) {
        self.0.key_press(key);
        self.settle();
    }

    #[track_caller]
    pub fn enter(&mut self, label: &str, text: &str) {
        self.fill(label, text);
        self.press(Key::Enter);
    }

    #[track_caller]
    pub fn pick(&mut self, label: &str, choice: &str) {
        self.click(label);
        if self.has("Search the choices") {
            self.type_text(choice);
            self.settle();
        }
        self.click(choice);
    }

    pub fn drag(&mut self, button: PointerButton, path: &[Pos2]) {
        let press = |pos, pressed| Event::PointerButton {
            pos,
            button,
            pressed,
            modifiers: Modifiers::NONE,
        };
        self.0.hover_at(path[0]);
        self.0.event(press(path[0], true));
        path.iter().for_each(|&at| self.0.hover_at(at));
        self.0.event(press(path[path.len() - 1], false));
        self.settle();
    }

    /// How many steps of undo there were.
    pub fn undo_all(&mut self) -> usize {
        std::iter::from_fn(|| self.document().undo().then_some(())).count()
    }
}
