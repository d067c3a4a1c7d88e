//! How a file's text is stored, so that it can be stored the same way again.

use std::sync::Arc;

use ecotone_pack::decode_text;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Encoding {
    Utf8,
    Utf16Little,
    Utf16Big,
}

#[derive(Clone, Copy)]
pub struct Form {
    encoding: Encoding,
    /// The byte order marks at its start.
    marks: usize,
    line_end: &'static str,
    lacks_last_line_end: bool,
}

impl Form {
    pub const USUAL: Self =
        Self { encoding: Encoding::Utf8, marks: 0, line_end: "\n", lacks_last_line_end: false };

    /// The text, with each line ended by `\n` unless their ends are mixed. There is no form if the
    /// bytes cannot be had from the text again.
    pub fn decode(bytes: &[u8]) -> (Arc<str>, Option<Self>) {
        let mut text = decode_text(bytes).unwrap_or_else(|_| String::from_utf8_lossy(bytes).into());
        if text.matches("\r\n").count() == text.matches('\n').count() {
            text = text.replace("\r\n", "\n");
        }
        let lacks_last_line_end = !text.is_empty() && !text.ends_with('\n');
        if lacks_last_line_end {
            text.push('\n');
        }
        let encodings = [Encoding::Utf8, Encoding::Utf16Little, Encoding::Utf16Big].into_iter();
        let mut forms = encodings.flat_map(|encoding| {
            (0..3).flat_map(move |marks| {
                ["\n", "\r\n", "\r"].map(|line_end| Self {
                    encoding,
                    marks,
                    line_end,
                    lacks_last_line_end,
                })
            })
        });
        let form = forms.find(|form| form.encode(&text) == bytes);
        (text.into(), form)
    }

    pub fn encode(&self, text: &str) -> Vec<u8> {
        let text = text.strip_suffix('\n').filter(|_| self.lacks_last_line_end).unwrap_or(text);
        // Where the ends are mixed, a line that is now the last may have had both.
        let text = text.strip_suffix('\r').filter(|_| self.lacks_last_line_end).unwrap_or(text);
        let text = "\u{feff}".repeat(self.marks) + &text.replace('\n', self.line_end);
        match self.encoding {
            Encoding::Utf8 => text.into_bytes(),
            Encoding::Utf16Little => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Encoding::Utf16Big => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        }
    }
}
