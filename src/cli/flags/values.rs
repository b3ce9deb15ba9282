//! Numbers, sizes, times and sides, as flags give them.

use std::{ops::RangeInclusive, time::Duration};

use clap::builder::{RangedU64ValueParser, TypedValueParser};
use jiff::fmt::friendly::SpanParser;

use crate::{record::THINKING_MS, rules::Side};

const MEGABYTE: f64 = 1024.0 * 1024.0;
const MEMORY_MB: RangeInclusive<f64> = 16.0..=1024.0 * 1024.0;

/// Reads a number from 1 to `most`.
pub fn up_to(most: usize) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=most as u64)
}

/// Reads a thinking time.
pub fn milliseconds() -> impl TypedValueParser<Value = Duration> {
    up_to(*THINKING_MS.end() as usize).map(|ms| Duration::from_millis(ms as u64))
}

/// A bare number is megabytes, and a gigabyte is 1,024 of them.
pub fn megabytes(text: &str) -> Result<usize, &'static str> {
    let read = || {
        let (number, unit) = quantity(text, "mb")?;
        let bytes = parse_size::Config::new().with_binary().parse_size(unit).ok()?;
        Some(number * bytes as f64 / MEGABYTE).filter(|megabytes| MEMORY_MB.contains(megabytes))
    };
    read().map(|megabytes| megabytes as usize).ok_or("give a size from 16MB to 1024GB")
}

/// A bare number is seconds.
pub fn duration(text: &str) -> Result<Duration, &'static str> {
    let read = || {
        let (number, unit) = quantity(text, "s")?;
        let unit = SpanParser::new().parse_unsigned_duration(unit).ok()?;
        Duration::try_from_secs_f64(number * unit.as_secs_f64()).ok()
    };
    read().ok_or("give a time like 30s, 10m or 1h")
}

/// The number, and one of its unit: 1.5 and `1h`. The libraries read only the unit, because they
/// refuse numbers that scripts write, such as `.5` and `0.30000000000000004`.
fn quantity(text: &str, default_unit: &str) -> Option<(f64, String)> {
    let number = text.trim().trim_end_matches(char::is_alphabetic);
    let unit = Some(&text.trim()[number.len()..]).filter(|unit| !unit.is_empty());
    Some((number.trim().parse().ok()?, format!("1{}", unit.unwrap_or(default_unit).to_lowercase())))
}

pub fn side(text: &str) -> Result<Side, &'static str> {
    Side::from_key(text).ok_or("the sides are south and north")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_released_spellings_of_sizes_are_read() {
        for text in
            ["512", "512m", "512MB", " 512 MiB", "0.5g", ".5GB", "+0.5 gib", "512.9mb", "512.MB"]
        {
            assert_eq!(megabytes(text), Ok(512), "{text}");
        }
        for text in ["", "lots", "15MB", "1025GB", "-1GB", "512B"] {
            assert!(megabytes(text).is_err(), "{text}");
        }
    }

    #[test]
    fn the_released_spellings_of_times_are_read() {
        for text in [
            "90",
            "90.0",
            "90s",
            "90 S",
            "90000ms",
            "1.5m",
            " 1.5 min",
            ".025h",
            "+90s",
            "90.s",
            "90.000000000000004s",
        ] {
            assert_eq!(duration(text), Ok(Duration::from_secs(90)), "{text}");
        }
        for text in ["", "soon", "-1", "-1s", "inf", "nan", "2h30m"] {
            assert!(duration(text).is_err(), "{text}");
        }
    }
}
