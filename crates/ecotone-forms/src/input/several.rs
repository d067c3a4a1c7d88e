//! Ranges and triples, which are several numbers on one line.

use ecotone_document::schema::Kind;
use ecotone_document::{Table, Value};
use egui::Ui;

use super::{Change, Input, number, scale};
use crate::{paint, theme, value, words};

pub(super) fn range(
    ui: &mut Ui,
    input: &Input,
    of: &Kind,
    unit: &str,
    is_open: bool,
    value: Option<&Value>,
) -> Option<Change> {
    let mut rest = input.rect;
    let width = (rest.width() - 18.0) / 2.0;
    let rects = [paint::cut_left(&mut rest, width), paint::cut_right(&mut rest, width)];
    paint::styled(ui, rest.translate([3.5, 0.0].into()), "to", theme::DIM, &egui::TextStyle::Small);
    let (ends, mut changed) = (["min", "max"], None);
    for (index, title) in ["from", "to"].into_iter().enumerate() {
        let mut part = input.part(rects[index], title);
        if value.is_some() {
            part.hint = "any".into();
        }
        let change = number::show(ui, &part, of, unit, value.and_then(|it| it.get(ends[index])));
        changed = change.map(|change| (index, change)).or(changed);
    }
    let (index, change) = changed?;
    let (end, other) = (ends[index], ends[1 - index]);
    let mut table = value.and_then(Value::as_table).cloned().unwrap_or_default();
    match change {
        Change::Set(new) => {
            let size = |value| value::number(value).or_else(|| value::seconds(value));
            let is_crossed =
                |old| if index == 0 { size(&new) > size(old) } else { size(&new) < size(old) };
            if table.get(other).map_or(!is_open, is_crossed) {
                table.insert(other.into(), new.clone());
            }
            table.insert(end.into(), new);
        }
        Change::Clear if is_open && table.contains_key(other) => drop(table.remove(end)),
        change => return Some(change),
    }
    let ordered = ends.into_iter().filter_map(|end| table.remove_entry(end));
    Some(Change::Set(Table::from_iter(ordered).into()))
}

pub(super) fn triple(
    ui: &mut Ui,
    input: &Input,
    kinds: &[Kind; 3],
    unit: &str,
    value: Option<&Value>,
) -> Option<Change> {
    let (mut rest, mut changed) = (input.rect, None);
    let width = (rest.width() - 6.0) / 3.0;
    // Only a short unit has room here.
    let unit = if words::unit(unit).chars().count() == 1 { unit } else { "" };
    for (index, axis) in ["x", "y", "z"].into_iter().enumerate() {
        let part =
            Input { hint: axis.into(), ..input.part(paint::cut_left(&mut rest, width), axis) };
        paint::cut_left(&mut rest, 3.0);
        let change =
            number::show(ui, &part, &kinds[index], unit, value.and_then(|it| it.get(index)));
        changed = change.map(|change| (index, change)).or(changed);
    }
    let (index, change) = changed?;
    let Change::Set(new) = change else { return Some(change) };
    let old = |axis: usize| value.and_then(|it| it.get(axis)).cloned();
    let part = |axis| match axis == index {
        true => new.clone(),
        false => {
            old(axis).unwrap_or(value::of_number(scale::Scale::of(&kinds[axis], unit).start()))
        }
    };
    Some(Change::Set((0..3).map(part).collect::<Vec<_>>().into()))
}
