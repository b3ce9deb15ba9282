//! Parsers for the values of flags: numbers, sizes, times, sides, openings and players.

use std::{ops::RangeInclusive, time::Duration};

use clap::builder::{PossibleValuesParser, RangedU64ValueParser, TypedValueParser};
use hus_record::THINKING_MS;
use hus_rules::{Side, text::quoted};
use hus_table::{opening::Opening, player::Player};
use jiff::fmt::friendly::SpanParser;

const MEGABYTE: u64 = 1024 * 1024;
const MEMORY_MB: RangeInclusive<u64> = 16..=1024 * 1024;

/// A parser for a number from 1 to `most`.
pub fn up_to(most: usize) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=most as u64)
}

/// A parser for a thinking time in milliseconds.
pub fn milliseconds() -> impl TypedValueParser<Value = Duration> {
    up_to(*THINKING_MS.end() as usize).map(|ms| Duration::from_millis(ms as u64))
}

/// Parses a memory size into megabytes. A number without a unit is in megabytes, and 1 GB is 1,024
/// MB.
pub fn megabytes(text: &str) -> Result<usize, &'static str> {
    let sizes = parse_size::Config::new().with_binary().with_default_factor(MEGABYTE);
    match sizes.parse_size(text.trim()).map(|bytes| bytes / MEGABYTE) {
        Ok(megabytes) if MEMORY_MB.contains(&megabytes) => Ok(megabytes as usize),
        _ => Err("give a size from 16MB to 1024GB"),
    }
}

/// Parses a duration such as `30s` or `10m`. A number without a unit is in seconds.
pub fn duration(text: &str) -> Result<Duration, &'static str> {
    let time = match text.trim().parse() {
        Ok(seconds) => Duration::try_from_secs_f64(seconds).ok(),
        Err(_) => SpanParser::new().parse_unsigned_duration(text.trim()).ok(),
    };
    time.ok_or("give a time like 30s, 10m or 1h")
}

pub fn side(text: &str) -> Result<Side, &'static str> {
    Side::from_key(text).ok_or("the sides are south and north")
}

pub fn opening() -> impl TypedValueParser<Value = Opening> {
    PossibleValuesParser::new(Opening::ALL.map(|opening| opening.to_string())).map(|name| {
        let is_named = |opening: &Opening| opening.to_string().eq_ignore_ascii_case(&name);
        Opening::ALL.into_iter().find(is_named).expect("clap accepts only the listed names")
    })
}

/// Parses a player. An outside engine whose executable cannot be found is rejected here, so that a
/// mistyped path gives an error instead of a forfeited game.
pub fn player(text: &str) -> Result<Player, String> {
    match text.parse()? {
        Player::Ugi(command) if which::which(&command[0]).is_err() => {
            Err(format!("there is no program {}: check its path", quoted(&command[0])))
        }
        player => Ok(player),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_size_is_read_with_or_without_its_unit() {
        for text in ["512", "512m", "512MB", " 512 MiB", "0.5g", "0.5 gib", "512.9mb"] {
            assert_eq!(megabytes(text), Ok(512), "{text}");
        }
        for text in ["", "lots", "15MB", "1025GB", "-1GB", "512B"] {
            assert!(megabytes(text).is_err(), "{text}");
        }
    }

    #[test]
    fn a_time_is_read_with_or_without_its_unit() {
        for text in ["90", "90.0", "90s", "90000ms", "1.5m", " 1.5 min", "0.025h", "1m30s"] {
            assert_eq!(duration(text), Ok(Duration::from_secs(90)), "{text}");
        }
        for text in ["", "soon", "-1", "-1s", "inf", "nan"] {
            assert!(duration(text).is_err(), "{text}");
        }
    }
}
