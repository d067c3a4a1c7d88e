//! Time, amounts and ranges.

/// A number of ticks, or a moment on a zone's clock.
pub type Tick = u32;

pub const TICKS_PER_SECOND: Tick = 20;
pub const SECONDS_PER_TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;

/// The longest duration in a table, and the last tick of a world: 1,000 days.
/// Two of them still fit a [`Tick`].
pub const LONGEST_DURATION: Tick = 1000 * 86_400 * TICKS_PER_SECOND;

/// An amount of a resource, in millionths.
pub type Amount = i64;

/// One whole unit of a resource.
pub const UNIT: Amount = 1_000_000;

/// A range with both ends included, and `min <= max`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span<T> {
    pub min: T,
    pub max: T,
}

impl<T: Copy + PartialOrd> Span<T> {
    pub const fn new(min: T, max: T) -> Self {
        Self { min, max }
    }

    pub const fn exactly(value: T) -> Self {
        Self { min: value, max: value }
    }

    #[inline]
    pub fn contains(&self, value: T) -> bool {
        self.min <= value && value <= self.max
    }
}

/// Why a text is not a duration.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DurationError {
    #[error("it is not a duration, such as \"90s\", \"5m\" or \"1h30m\"")]
    Malformed,
    #[error("`{0}` has no unit; write \"{0}s\" for seconds or \"{0}m\" for minutes")]
    NoUnit(String),
    #[error("`{0}` is not a unit of time; use `s`, `m`, `h` or `d`")]
    UnknownUnit(String),
    #[error("a duration cannot be negative")]
    Negative,
    #[error("it is over the limit of 1000 days")]
    TooLong,
}

/// Reads a duration such as `"0.5s"`, `"5 min"` or `"1h30m"`, to the nearest tick.
/// One that is not zero lasts at least a tick.
pub fn parse_duration(text: &str) -> Result<Tick, DurationError> {
    let mut rest = text.trim();
    if rest.starts_with(['-', '−']) {
        return Err(DurationError::Negative);
    }
    let mut seconds = 0.0;
    loop {
        let (number, after) = split_while(rest, |c| c.is_ascii_digit() || c == '.');
        let (unit, after) = split_while(after.trim_start(), char::is_alphabetic);
        let value: f64 = number.parse().map_err(|_| DurationError::Malformed)?;
        rest = after.trim_start();
        seconds += value
            * match unit.to_lowercase().as_str() {
                "" if rest.is_empty() => return Err(DurationError::NoUnit(number.into())),
                "" => return Err(DurationError::Malformed),
                "ms" => 0.001,
                "s" | "sec" | "secs" | "second" | "seconds" => 1.0,
                "m" | "min" | "mins" | "minute" | "minutes" => 60.0,
                "h" | "hr" | "hrs" | "hour" | "hours" => 3600.0,
                "d" | "day" | "days" => 86_400.0,
                _ => return Err(DurationError::UnknownUnit(unit.into())),
            };
        if rest.is_empty() {
            break;
        }
    }
    let ticks = (seconds * f64::from(TICKS_PER_SECOND)).round();
    if ticks > f64::from(LONGEST_DURATION) {
        return Err(DurationError::TooLong);
    }
    Ok((ticks as Tick).max(Tick::from(seconds > 0.0)))
}

fn split_while(text: &str, belongs: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !belongs(c)).unwrap_or(text.len()))
}

/// Writes ticks as [`parse_duration`] reads them, such as `1h30m` or `0.5s`.
pub fn format_duration(ticks: u64) -> String {
    let per_minute = 60 * u64::from(TICKS_PER_SECOND);
    let (hours, minutes, rest) =
        (ticks / per_minute / 60, ticks / per_minute % 60, ticks % per_minute);
    let mut text = String::new();
    if hours > 0 {
        text += &format!("{hours}h");
    }
    if minutes > 0 {
        text += &format!("{minutes}m");
    }
    if rest > 0 || text.is_empty() {
        text += &format!("{}s", rest as f64 / f64::from(TICKS_PER_SECOND));
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn durations_read_as_people_write_them() {
        for (text, ticks) in [
            ("0.5s", 10),
            ("5m", 6000),
            (" 5 Min ", 6000),
            ("5\u{a0}minutes", 6000),
            ("1h30m", 108_000),
            ("1 hour 30 min", 108_000),
            ("0s", 0),
            ("1ms", 1),
        ] {
            assert_eq!(parse_duration(text), Ok(ticks), "{text}");
        }
    }

    #[test]
    fn each_bad_duration_says_what_is_wrong() {
        assert_eq!(parse_duration("5"), Err(DurationError::NoUnit("5".into())));
        assert_eq!(parse_duration("5kg"), Err(DurationError::UnknownUnit("kg".into())));
        assert_eq!(parse_duration("-5s"), Err(DurationError::Negative));
        assert_eq!(parse_duration("1001d"), Err(DurationError::TooLong));
        for text in ["", "soon", "1,5s", "1.2.3s", "5s!"] {
            assert_eq!(parse_duration(text), Err(DurationError::Malformed), "{text}");
        }
    }

    #[test]
    fn a_written_duration_reads_back() {
        for ticks in (0..200_000).step_by(37) {
            assert_eq!(parse_duration(&format_duration(ticks.into())), Ok(ticks));
        }
    }
}
