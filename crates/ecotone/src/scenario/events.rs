//! The names that a scenario has for the kinds of event: `no_route` for [`EventKind::NoRoute`].

use std::fmt::{self, Write};
use std::sync::LazyLock;

use crate::EventKind;

/// Each variant with its name. They are read from the enum's own text, so that none is missed.
static KINDS: LazyLock<Vec<(&str, String)>> = LazyLock::new(|| {
    let lines = include_str!("../event.rs").lines();
    let body = lines.skip_while(|line| !line.starts_with("pub enum EventKind"));
    let members = body.take_while(|&line| line != "}").filter_map(|it| it.strip_prefix("    "));
    let words = members.filter_map(|line| line.split(|c: char| !c.is_alphanumeric()).next());
    words.filter(|word| !word.is_empty()).map(|word| (word, snake_case(word))).collect()
});

fn snake_case(variant: &str) -> String {
    let mut name = String::new();
    for letter in variant.chars() {
        name.extend((letter.is_uppercase() && !name.is_empty()).then_some('_'));
        name.push(letter.to_ascii_lowercase());
    }
    name
}

pub fn names() -> Vec<&'static str> {
    KINDS.iter().map(|(_, name)| name.as_str()).collect()
}

pub fn name(kind: EventKind) -> &'static str {
    /// Takes the first word that `Debug` writes, which is the variant, and declines the rest.
    struct Variant(&'static str);
    impl Write for Variant {
        fn write_str(&mut self, word: &str) -> fmt::Result {
            self.0 = KINDS.iter().find(|kind| kind.0 == word).map_or("", |kind| &kind.1);
            Err(fmt::Error)
        }
    }
    let mut variant = Variant("");
    let _ = write!(variant, "{kind:?}");
    variant.0
}
