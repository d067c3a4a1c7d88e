//! The model of the selected prop or look.

use ecotone::{Model, Pack};
use ecotone_document::{Address, Document, Table, Value};
use egui::{Id, TextStyle, Ui, vec2};

use crate::desk::Desk;
use crate::memo::memo;
use crate::picture::{Portrait, Turntable};
use crate::{paint, theme};

#[derive(Default)]
pub struct Preview {
    portrait: Portrait,
    turntable: Turntable,
}

impl Preview {
    pub(super) fn show(&mut self, ui: &mut Ui, desk: &Desk, at: &Address) {
        if at.table != "prop" && at.table != "look" {
            return;
        }
        let height = (ui.available_height() * 0.22).clamp(90.0, 180.0);
        let rect = ui.allocate_space(vec2(ui.available_width(), height)).1;
        self.turntable.show(ui, rect, "Model preview");
        ui.add_space(2.0);

        let document = &*desk.document;
        let id = Id::new(("wearers", at.to_string()));
        let wearers = memo(ui.ctx(), document, id, || wearers(document, at));
        let worn = wearers.iter().find_map(|prop| desk.pack?.model(prop).ok());
        let alone =
            || (*memo(ui.ctx(), document, id.with("alone"), || stand_in(document, at))).clone();
        let caption = rect.shrink(8.0).with_min_y(rect.bottom() - 22.0);
        let Some(model) = worn.or_else(alone) else {
            paint::styled(ui, caption, "No model yet", theme::LABEL, &TextStyle::Small);
            return;
        };
        self.portrait.paint(ui, rect, &model, self.turntable.angles, 10_000);
        let [low, high] = model.bounds();
        let [x, y, z] = [0, 1, 2].map(|axis| high[axis] - low[axis]);
        let size = format!("{x:.2} × {y:.2} × {z:.2} m");
        paint::styled(ui, caption, &size, theme::LABEL, &TextStyle::Small);
    }
}

/// The props that may show this row: itself, or else those that name it or are based on it.
fn wearers(document: &Document, at: &Address) -> Vec<String> {
    let props = document.rows("prop");
    let wears = |prop: &str| match &*at.table {
        "prop" => prop == at.row,
        _ => document.group_name(&Address::row("prop", prop).key("look")).as_ref() == Some(&at.row),
    };
    let own = props.iter().filter(|prop| wears(&prop.name));
    let heirs =
        props.iter().filter(|prop| at.table == "prop" && prop.parent.as_ref() == Some(&at.row));
    own.chain(heirs).filter(|prop| !prop.is_abstract).map(|prop| prop.name.clone()).collect()
}

/// The look on a prop of its own, for where the pack has none that wears it.
fn stand_in(document: &Document, at: &Address) -> Option<Model> {
    let is_prop = at.table == "prop";
    let Value::Table(mut look) =
        document.get(&if is_prop { at.key("look") } else { at.clone() }).value?
    else {
        return None;
    };
    look.retain(|key, _| {
        ecotone_document::schema::appearance::FIELDS.iter().any(|it| it.name == key)
    });
    let mut prop = toml::toml! { movement = "static" size = 1 };
    for key in ["movement", "size"].into_iter().filter(|_| is_prop) {
        prop.extend(document.get(&at.key(key)).value.map(|value| (key.into(), value)));
    }
    prop.insert("look".into(), look.into());
    let under = |key: &str, table: Table| Table::from_iter([(key.into(), table.into())]);
    let text = under("prop", under("it", prop)).to_string();
    Pack::from_text("look", &text).ok()?.model("it").ok()
}
