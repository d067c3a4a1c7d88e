//! Finds the ends of things in text that is known to be TOML, without parsing what lies between.

use std::ops::Range;

use ecotone_pack::outline::parse_value;

use crate::Step;

/// One name of a dotted key or a header.
pub struct Key {
    pub name: String,
    pub bytes: Range<usize>,
}

/// How many of the first keys and steps are the same.
pub fn shared(keys: &[Key], steps: &[Step]) -> usize {
    keys.iter().zip(steps).take_while(|(key, step)| step.as_key() == Some(&key.name)).count()
}

pub fn line_start(text: &str, at: usize) -> usize {
    text[..at].rfind('\n').map_or(0, |end| end + 1)
}

/// After the line break.
pub fn line_end(text: &str, at: usize) -> usize {
    text[at..].find('\n').map_or(text.len(), |length| at + length + 1)
}

pub fn indent(line: &str) -> &str {
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}

/// The end of the line if only blanks and a comment are left of it, or else `at`.
pub fn rest_of_line(text: &str, at: usize) -> usize {
    match text.as_bytes().get(at + indent(&text[at..]).len()) {
        Some(b'#' | b'\r' | b'\n') => line_end(text, at),
        _ => at,
    }
}

/// Passes blanks, line breaks and comments.
pub fn skip(text: &str, mut at: usize) -> usize {
    loop {
        match text.as_bytes().get(at) {
            Some(b' ' | b'\t' | b'\r' | b'\n') => at += 1,
            Some(b'#') => at = line_end(text, at),
            _ => return at,
        }
    }
}

/// A dotted key, and where the `=` or `]` after it stands.
pub fn keys(text: &str, mut at: usize) -> Option<(Vec<Key>, usize)> {
    let mut keys = Vec::new();
    loop {
        let start = skip(text, at);
        let (name, end) = if text[start..].starts_with(['"', '\'']) {
            let end = text_end(text.as_bytes(), start);
            (parse_value(&text[start..end])?.text()?.into(), end)
        } else {
            let end = start + text[start..].find(['.', '=', ']', ' ', '\t', '\r', '\n', '#'])?;
            (text[start..end].into(), end)
        };
        keys.push(Key { name, bytes: start..end });
        at = skip(text, end);
        if *text.as_bytes().get(at)? != b'.' {
            return Some((keys, at));
        }
        at += 1;
    }
}

pub fn value_end(text: &str, start: usize) -> usize {
    let (bytes, mut at, mut depth) = (text.as_bytes(), start, 0_usize);
    if !matches!(bytes.get(at), Some(b'[' | b'{' | b'"' | b'\'')) {
        let word = text[start..].split([',', ']', '}', '#', '\n']).next().unwrap_or_default();
        return start + word.trim_end().len();
    }
    while at < bytes.len() {
        match bytes[at] {
            b'[' | b'{' => depth += 1,
            b']' | b'}' => depth -= 1,
            b'"' | b'\'' => at = text_end(bytes, at) - 1,
            b'#' => at = line_end(text, at) - 1,
            _ => {}
        }
        at += 1;
        if depth == 0 {
            break;
        }
    }
    at
}

fn text_end(bytes: &[u8], start: usize) -> usize {
    let quote = bytes[start];
    let run = |at: usize| bytes[at..].iter().take(5).take_while(|&&byte| byte == quote).count();
    let is_long = run(start) >= 3;
    let mut at = start + if is_long { 3 } else { 1 };
    while at < bytes.len() {
        match bytes[at] {
            b'\\' if quote == b'"' => at += 1,
            byte if byte != quote => {}
            _ if !is_long => return at + 1,
            // Up to two quotes before the last three belong to the text.
            _ if run(at) >= 3 => return at + run(at),
            _ => {}
        }
        at += 1;
    }
    bytes.len()
}
