//! Zones that are drawn as text.

use std::collections::BTreeMap;

use ecotone_core::Voxel;

use super::View;
use crate::catalog::Ground;
use crate::diagnostic::{Place, words};
use crate::limits::ZONE_SIDE;
use crate::schema::Target;
use crate::schema::land::zone;
use crate::tree::Node;

/// The size and the ground that a map gives.
pub fn drawn(view: View, height: i32) -> Option<(Voxel, Ground)> {
    let (map, legend) = (view.written(&zone::MAP)?, view.group(&zone::LEGEND)?);
    if legend.has_faulty_field() {
        return None;
    }
    let (mut columns, mut indexes) = (Vec::new(), BTreeMap::new());
    for ((sign, column), index) in legend.node.entries().zip(0..=u16::MAX) {
        check_column(view, column, height, "height");
        let material = |item: &Node| view.names.one(item.text()?, Target::MATERIAL);
        columns.push(column.items().iter().filter_map(material).collect());
        indexes.insert(sign.chars().next()?, index);
    }
    let drawing = Drawing { view, map, lines: lines(map.text()?, indexes.contains_key(&' ')) };
    let (width, depth) = drawing.sides()?;
    let signs = drawing.signs(&indexes, width)?;
    Some((Voxel::new(width as i32, height, depth as i32), Ground::Drawn { columns, signs }))
}

/// Reports a column of materials that does not fit under the top of its zone.
pub fn check_column(view: View, column: &Node, height: i32, field: &str) {
    let tall = column.items().len();
    if tall > height as usize {
        let message = format!("this column is {tall} voxels tall, and the zone only {height}");
        view.error(column.place, message, format!("shorten it, or raise the zone's `{field}`"));
    }
}

/// Unless a space is a sign, a map may be indented and have blanks round it.
fn lines(text: &str, space_is_sign: bool) -> Vec<&str> {
    let lines = text.lines().map(|line| if space_is_sign { line } else { line.trim() });
    let mut lines: Vec<_> = lines.skip_while(|line| line.is_empty()).collect();
    lines.truncate(lines.iter().rposition(|line| !line.is_empty()).map_or(0, |last| last + 1));
    lines
}

struct Drawing<'a> {
    view: View<'a>,
    map: &'a Node,
    lines: Vec<&'a str>,
}

impl Drawing<'_> {
    /// The width is that of most lines, so that the odd one out gets the blame.
    fn sides(&self) -> Option<(usize, usize)> {
        let mut counts = BTreeMap::<usize, usize>::new();
        self.lines.iter().for_each(|line| *counts.entry(line.chars().count()).or_default() += 1);
        let first = self.lines.first().map(|line| line.chars().count());
        let commonest =
            counts.into_iter().max_by_key(|&(it, count)| (count, Some(it) == first, it));
        let (width, depth) = (commonest.map_or(0, |(width, _)| width), self.lines.len());
        if width == 0 {
            self.view.error(self.map.key, "the map is empty", "draw a line of signs for each z");
        } else if width.max(depth) > ZONE_SIDE as usize {
            let message =
                format!("the map is {width} by {depth}, over the limit of {ZONE_SIDE} a side");
            self.view.error(self.map.key, message, "draw a smaller map");
        } else {
            return Some((width, depth));
        }
        None
    }

    /// Reports each ragged line, and each unknown sign where it first stands.
    fn signs(&self, legend: &BTreeMap<char, u16>, width: usize) -> Option<Vec<u16>> {
        let report = self.view.names.report;
        let (mut signs, mut unknown) = (Vec::new(), BTreeMap::new());
        let mut is_sound = true;
        for (line, place) in self.lines.iter().zip(self.line_places()) {
            let length = line.chars().count();
            if length != width {
                let message =
                    format!("this line of the map has {length} signs, and others {width}");
                self.view.error(
                    place.unwrap_or(self.map.place),
                    message,
                    "make all lines equally long",
                );
                is_sound = false;
            }
            for (byte, sign) in line.char_indices() {
                match legend.get(&sign) {
                    Some(&index) => signs.push(index),
                    None => {
                        let at = |line: Place| line.start + byte;
                        let place = place.map(|it| it.file.at(at(it)..at(it) + sign.len_utf8()));
                        unknown.entry(sign).or_insert(place.unwrap_or(self.map.key));
                    }
                }
            }
        }
        for (sign, &place) in unknown.iter().filter(|(_, place)| report.would_list(**place)) {
            let known: Vec<_> = legend.keys().map(char::to_string).collect();
            let known = words::list(known.iter().map(String::as_str), "or");
            let help = format!("add it to `legend`, or use {known}");
            self.view.error(place, format!("the sign `{sign}` is not in the legend"), help);
        }
        (is_sound && unknown.is_empty()).then_some(signs)
    }

    /// Where each line is written. After one with escapes in it, that is no longer known.
    fn line_places(&self) -> Vec<Option<Place>> {
        let Place { file, start, end } = self.map.place;
        let text = self.view.names.report.text(file);
        let written = text.get(start..end).unwrap_or_default();
        let mut cursor = Some(end - written.trim_start_matches(['"', '\'']).len());
        let places = self.lines.iter().map(|line| {
            let at = cursor.and_then(|from| Some(from + text.get(from..end)?.find(line)?));
            cursor = at.map(|at| at + line.len());
            Some(file.at(at?..cursor?))
        });
        places.collect()
    }
}
