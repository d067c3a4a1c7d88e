//! Paths to values, such as `prop.fox.speed`, `zone.field.place[0].count` or `zone.a.legend."."`.

use std::ops::Range;

#[derive(Clone)]
pub struct Step {
    pub key: String,
    /// Where it stands in the text of the path.
    pub bytes: Range<usize>,
}

/// Reads the path that a text starts with, up to a `=` or the end, and returns the rest too.
pub fn parse(text: &str) -> Option<(Vec<Step>, &str)> {
    let mut steps = Vec::new();
    let mut rest = text.trim_start();
    loop {
        let start = text.len() - rest.len();
        let (key, after) = match rest.chars().next()? {
            quote @ ('"' | '\'') => rest[1..].split_once(quote)?,
            '[' => rest[1..].split_once(']')?,
            _ => {
                let end = rest.find(['.', '[', '=']).unwrap_or(rest.len());
                rest.split_at(rest[..end].trim_end().len())
            }
        };
        if key.is_empty() || steps.len() == crate::limits::NESTING {
            return None;
        }
        steps.push(Step { key: key.into(), bytes: start..text.len() - after.len() });
        rest = after.trim_start();
        match rest.chars().next() {
            Some('.') => rest = rest[1..].trim_start(),
            Some('[') => {}
            Some('=') | None => return Some((steps, rest)),
            Some(_) => return None,
        }
    }
}
