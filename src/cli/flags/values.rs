//! Numbers, sizes and times, as flags give them.

use std::time::Duration;

use clap::builder::{RangedU64ValueParser, TypedValueParser};

use crate::store::settings::THINKING_MS;

const MEGABYTE: u64 = 1 << 20;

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
    let config = parse_size::Config::new().with_binary().with_default_factor(MEGABYTE);
    let bytes = config.parse_size(with_leading_zero(text)).ok();
    let accepted = bytes.filter(|bytes| (16 * MEGABYTE..=MEGABYTE * MEGABYTE).contains(bytes));
    accepted.map(|bytes| (bytes / MEGABYTE) as usize).ok_or("give a size from 16MB to 1024GB")
}

/// A bare number is seconds.
pub fn duration(text: &str) -> Result<Duration, &'static str> {
    let text = with_leading_zero(text).to_lowercase();
    let duration = match text.parse::<f64>() {
        Ok(seconds) => Duration::try_from_secs_f64(seconds).ok(),
        Err(_) => jiff::fmt::friendly::SpanParser::new().parse_unsigned_duration(&text).ok(),
    };
    duration.ok_or("give a time like 30s, 10m or 1h")
}

/// Both libraries want a digit first, but `.5h` and `+2GB` are released spellings.
fn with_leading_zero(text: &str) -> String {
    let number = text.trim().trim_start_matches('+');
    if number.starts_with('.') { format!("0{number}") } else { number.into() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_released_spellings_of_sizes_are_read() {
        for text in ["512", "512m", "512MB", " 512 MiB", "0.5g", ".5GB", "+0.5 gib", "512.9mb"] {
            assert_eq!(megabytes(text), Ok(512), "{text}");
        }
        for text in ["", "lots", "15MB", "1025GB", "-1GB", "512B"] {
            assert!(megabytes(text).is_err(), "{text}");
        }
    }

    #[test]
    fn the_released_spellings_of_times_are_read() {
        for text in ["90", "90.0", "90s", "90 S", "90000ms", "1.5m", " 1.5 min", ".025h", "+90s"] {
            assert_eq!(duration(text), Ok(Duration::from_secs(90)), "{text}");
        }
        for text in ["", "soon", "-1", "-1s", "inf", "nan"] {
            assert!(duration(text).is_err(), "{text}");
        }
    }
}
