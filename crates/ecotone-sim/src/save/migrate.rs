//! Bringing a save of an older format up to date, one format at a time.

use super::{LoadError, SaveFile};

/// Rewrites the sections of one format as those of the next, with `SaveFile::get` and `set`.
type Step = fn(&mut SaveFile) -> Result<(), LoadError>;

/// The first turns format 1 into format 2. Adding one is the only way to a new format, and a test
/// then demands a committed save of that.
const STEPS: &[Step] = &[];

/// The format that is written.
pub const SAVE_FORMAT: u32 = STEPS.len() as u32 + 1;

pub(super) fn bring_up_to_date(file: &mut SaveFile) -> Result<(), LoadError> {
    take_steps(file, STEPS)
}

fn take_steps(file: &mut SaveFile, steps: &[Step]) -> Result<(), LoadError> {
    let due = (file.format as usize).checked_sub(1).and_then(|taken| steps.get(taken..));
    let due = due.ok_or_else(|| LoadError::damaged("envelope", "there is no such format"))?;
    due.iter().try_for_each(|step| step(file))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn append(file: &mut SaveFile, text: &str) -> Result<(), LoadError> {
        file.get("trail").map(|trail| file.set("trail", &[&trail, text.as_bytes()].concat()))
    }

    #[test]
    fn a_save_takes_the_steps_from_its_own_format_on_in_order() {
        let trail = |format| {
            let mut file = SaveFile { format, sections: Vec::new() };
            file.set("trail", b"");
            take_steps(&mut file, &[|it| append(it, "1→2 "), |it| append(it, "2→3 ")]).ok()?;
            String::from_utf8(file.get("trail").unwrap()).ok()
        };
        let expected = [None, Some("1→2 2→3 "), Some("2→3 "), Some(""), None];
        assert_eq!([0, 1, 2, 3, 4].map(trail), expected.map(|it| it.map(String::from)));
    }
}
