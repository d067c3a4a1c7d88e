//! `census.csv`.

use std::iter::once;

use ecotone::TICKS_PER_SECOND;

use crate::record::Record;

/// The heading of the first column, which is in seconds.
const TIME: &str = "time";

pub fn census(record: &Record) -> Vec<u8> {
    let names = || record.roster.rows.iter().map(|row| row.name.as_str());
    // Without a byte order mark, Excel reads a file in the system's old code page.
    let mark = if names().all(str::is_ascii) { "" } else { "\u{feff}" };
    let mut writer = csv::Writer::from_writer(mark.as_bytes().to_vec());
    let headings = once(TIME.into()).chain(names().map(heading)).collect();
    let lines = record.history.samples.iter().map(|sample| -> Vec<_> {
        let seconds = sample.tick as f64 / TICKS_PER_SECOND as f64;
        once(seconds.to_string()).chain(sample.counts.iter().map(u64::to_string)).collect()
    });
    for line in once(headings).chain(lines) {
        writer.write_record(line).expect("all lines are equally long");
    }
    writer.into_inner().expect("memory takes any write")
}

/// A name that no spreadsheet takes for a formula, even one that splits cells at semicolons.
fn heading(name: &str) -> String {
    const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
    if name == TIME {
        return format!("prop.{name}");
    }
    let defuse = |part: &str| {
        let start = part.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        let is_risky = start.starts_with(FORMULA_STARTS) || part.starts_with(['\t', '\r']);
        format!("{}{part}", if is_risky { "'" } else { "" })
    };
    name.split_inclusive(';').map(defuse).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_heading_starts_a_formula() {
        for (name, safe) in [
            ("red-deer", "red-deer"),
            ("=1+1", "'=1+1"),
            (" @sum", "' @sum"),
            ("\tx", "'\tx"),
            ("\rx", "'\rx"),
            ("a;-1", "a;'-1"),
            ("time", "prop.time"),
        ] {
            assert_eq!(heading(name), safe);
        }
    }
}
