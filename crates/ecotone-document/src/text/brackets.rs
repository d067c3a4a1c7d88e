//! A list or a table in brackets, and its rewriting with parts left out or added.

use std::ops::Range;

use super::scan::{self, Key};
use crate::Step;

pub struct Brackets<'a> {
    /// From one bracket to the other.
    text: &'a str,
    /// The end of the opening bracket, or of its line if nothing else is on that.
    head: usize,
    pub parts: Vec<Part>,
}

/// An item, or a `key = value`.
pub struct Part {
    /// Where the comments and blanks before it start.
    lead: usize,
    start: usize,
    pub keys: Vec<Key>,
    pub value: Range<usize>,
    /// After its comma, if it has one.
    comma: usize,
    /// With the rest of its line, if nothing else is on that.
    end: usize,
}

/// What a list is to hold. The kept parts stay in their order.
pub enum Slot<T> {
    Kept(usize),
    New(T),
}

impl<'a> Brackets<'a> {
    pub fn new(text: &'a str) -> Option<Self> {
        let is_table = text.starts_with('{');
        if !is_table && !text.starts_with('[') {
            return None;
        }
        let (head, mut parts) = (scan::rest_of_line(text, 1), Vec::<Part>::new());
        loop {
            let lead = parts.last().map_or(head, |part| part.end);
            let start = scan::skip(text, lead);
            if start + 1 >= text.len() {
                return Some(Self { text, head, parts });
            }
            let (keys, from) = match is_table {
                true => {
                    scan::keys(text, start).map(|(keys, at)| (keys, scan::skip(text, at + 1)))?
                }
                false => (Vec::new(), start),
            };
            let value = Some(from..scan::value_end(text, from)).filter(|it| !it.is_empty())?;
            let next = scan::skip(text, value.end);
            let comma = if text[next..].starts_with(',') { next + 1 } else { value.end };
            parts.push(Part {
                lead,
                start,
                keys,
                value,
                comma,
                end: scan::rest_of_line(text, comma),
            });
        }
    }

    /// The part whose value a path leads to or into, and the steps that it takes to get there.
    pub fn enter(&self, path: &[Step]) -> Option<(&Part, usize)> {
        if self.text.starts_with('[') {
            return Some((self.parts.get(path.first()?.as_index()?)?, 1));
        }
        let part = self.parts.iter().find(|it| scan::shared(&it.keys, path) == it.keys.len())?;
        Some((part, part.keys.len()))
    }

    /// The parts of a table that are not at or below a path.
    pub fn besides(&self, path: &[Step]) -> Vec<Slot<String>> {
        let others = self.parts.iter().enumerate();
        let others = others.filter(|(_, part)| scan::shared(&part.keys, path) < path.len());
        others.map(|(index, _)| Slot::Kept(index)).collect()
    }

    /// With `line_each`, each part gets a line of its own, further in than this indent.
    pub fn rewrite(&self, slots: &[Slot<String>], line_each: Option<&str>) -> String {
        let (text, parts) = (self.text, &self.parts);
        let starts_line = |at: usize| text[..at].ends_with('\n');
        let is_spread = starts_line(self.head) && parts.iter().all(|it| starts_line(it.lead));
        let spreads = line_each.filter(|_| !is_spread);
        let line_each = is_spread || spreads.is_some();
        let indent = match parts.iter().find(|it| starts_line(it.lead)) {
            Some(part) => text[scan::line_start(text, part.start)..part.start].to_owned(),
            None => format!("{}  ", spreads.unwrap_or_default()),
        };
        let ends_in_comma =
            spreads.is_some() || parts.last().map_or(is_spread, |it| it.comma > it.value.end);
        let padding = if text.starts_with('{') { " " } else { "" };
        let first_gap = parts.first().map_or(padding, |it| &text[it.lead..it.start]);

        let (mut out, mut passed) = (text[..self.head].to_owned(), 0);
        for (position, slot) in slots.iter().enumerate() {
            let mut part = None;
            if let Slot::Kept(index) = *slot {
                parts[passed..index].iter().for_each(|part| self.leave_out(part, &mut out));
                (part, passed) = (Some(&parts[index]), index + 1);
            }
            match part {
                Some(part) if starts_line(part.lead) => {
                    on_new_line(&mut out, &text[part.lead..part.start])
                }
                _ if line_each || out.ends_with('\n') => on_new_line(&mut out, &indent),
                _ if position == 0 => out += first_gap,
                Some(part) if passed > 1 => out += &text[part.lead..part.start],
                _ => out += " ",
            }
            out += match slot {
                Slot::Kept(index) => &text[parts[*index].start..parts[*index].value.end],
                Slot::New(new) => new,
            };
            if ends_in_comma || position + 1 < slots.len() {
                let comma =
                    part.map(|it| &text[it.value.end..it.comma]).filter(|it| !it.is_empty());
                out += comma.unwrap_or(",");
            }
            out += part.map_or("", |it| &text[it.comma..it.end]);
        }
        parts[passed..].iter().for_each(|part| self.leave_out(part, &mut out));

        let last = parts.last().map_or(self.head, |part| part.end);
        let (tail, closer) = (&text[last..], &text[text.len() - 1..]);
        match spreads {
            _ if out[1..].trim().is_empty() && tail.trim() == closer => {
                return format!("{}{closer}", &text[..1]);
            }
            _ if starts_line(last) => on_new_line(&mut out, tail),
            Some(indent) => on_new_line(&mut out, &format!("{indent}{closer}")),
            None if parts.is_empty() => out += &format!("{padding}{closer}"),
            None => out += tail,
        }
        out
    }

    /// The comments above a part may be about those below it too, so they stay.
    fn leave_out(&self, part: &Part, out: &mut String) {
        let comments =
            &self.text[part.lead..scan::line_start(self.text, part.start).max(part.lead)];
        if !comments.is_empty() || self.text[..part.end].ends_with('\n') {
            on_new_line(out, comments);
        }
    }
}

fn on_new_line(out: &mut String, text: &str) {
    if !out.ends_with('\n') {
        out.push('\n');
    }
    out.push_str(text);
}
