//! From bytes to text, however an editor saved it.

use std::fmt;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// Bytes that are neither UTF-8 nor UTF-16.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DecodeError {
    /// The first line that cannot be read, counted from 1.
    pub line: usize,
    /// The text, with `U+FFFD` for what cannot be read.
    pub(super) lossy: String,
}

impl fmt::Display for DecodeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {} is not UTF-8 or UTF-16 text; save the file as UTF-8", self.line)
    }
}

impl std::error::Error for DecodeError {}

/// Reads UTF-8 or UTF-16, with or without a byte order mark.
pub fn decode_text(bytes: &[u8]) -> Result<String, DecodeError> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    let (text, is_malformed) = encoding.decode_without_bom_handling(&bytes[mark..]);
    let text = tidy(&text);
    if is_malformed {
        let readable = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
        return Err(DecodeError { line: readable.matches('\n').count() + 1, lossy: text });
    }
    Ok(text)
}

/// Drops a byte order mark, and gives a text whose lines end in a bare CR the usual line ends.
pub fn tidy(text: &str) -> String {
    let text = text.trim_start_matches('\u{feff}');
    if text.contains('\n') { text.into() } else { text.replace('\r', "\n") }
}

/// UTF-8 text has no zero bytes, while UTF-16 has one in each ASCII character.
fn guess(bytes: &[u8]) -> &'static Encoding {
    let pairs = || bytes.chunks_exact(2).take(4096);
    let zeros = |side: usize| pairs().filter(|it| it[side] == 0 && it[1 - side] != 0).count();
    let (first, second) = (zeros(0), zeros(1));
    if first.max(second) * 16 <= pairs().count() {
        UTF_8
    } else if first > second {
        UTF_16BE
    } else {
        UTF_16LE
    }
}
