//! Parsing dates in any common spelling that is unambiguous.

use hus_language::t;
use hus_rules::text::quoted;
use itertools::Itertools;
use jiff::{
    civil::Date,
    fmt::strtime::{self, BrokenDownTime},
};

/// Formats for the output of [`plain_form`] that are unambiguous, because the year comes first or
/// the month is named.
const CLEAR_ORDERS: [&str; 4] = ["%Y %m %d", "%d %Y %b", "%Y %d %b", "%Y%m%d"];
const DAY_FIRST: &str = "%d %m %Y";
const MONTH_FIRST: &str = "%m %d %Y";

pub fn parse(text: &str) -> Result<Date, String> {
    let not_understood = || t!(error_date_not_understood, text = quoted(text));
    let plain = plain_form(text).ok_or_else(not_understood)?;
    let read = |order| strtime::parse(order, &plain).ok().filter(|read| read.year() >= Some(1000));
    let read = match (read(DAY_FIRST), read(MONTH_FIRST)) {
        // A date with dots is not ambiguous: wherever that form is used, the day comes first.
        (Some(one), Some(other)) if one.day() != other.day() && !text.contains('.') => {
            return Err(t!(error_date_ambiguous, text = quoted(text)));
        }
        (one, other) => one.or(other).or_else(|| CLEAR_ORDERS.into_iter().find_map(read)),
    };
    let read = read.ok_or_else(not_understood)?;
    read.to_date().map_err(|_| t!(error_date_not_in_calendar, text = quoted(text)))
}

/// Normalises a date to its numbers and then the month's short name, if it has one, separated by
/// spaces: "25 2026 dec".
fn plain_form(text: &str) -> Option<String> {
    let lower = text.to_lowercase();
    // A time of day, and whatever follows it, is left out.
    let day = match lower.split_once(':') {
        Some((day, _)) => day.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end_matches('t'),
        None => &lower,
    };
    let (mut numbers, mut month) = (Vec::new(), None);
    for word in day.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()) {
        let digits =
            ["st", "nd", "rd", "th"].iter().find_map(|end| word.strip_suffix(end)).unwrap_or(word);
        if let Ok(number) = digits.parse::<u32>() {
            numbers.push(number);
        } else if is_short_for(word, "%b", "%B") {
            month = word.get(..3);
        } else if !is_short_for(word, "%a", "%A") && !matches!(word, "of" | "at") {
            return None;
        }
    }
    let is_packed = month.is_none() && numbers.len() == 1 && numbers[0] >= 10_000_000;
    let is_whole = is_packed || numbers.len() + usize::from(month.is_some()) == 3;
    is_whole.then(|| numbers.iter().map(u32::to_string).chain(month.map(String::from)).join(" "))
}

/// Whether `word` is the first three or more letters of a month's or weekday's name. `short` and
/// `full` are the `strftime` codes for that kind of name.
fn is_short_for(word: &str, short: &str, full: &str) -> bool {
    let name = |start| BrokenDownTime::parse(short, start).ok()?.to_string(full).ok();
    word.get(..3).and_then(name).is_some_and(|name| name.to_lowercase().starts_with(word))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn common_spellings_give_the_same_day() {
        let spellings = "2026-12-25|2026/12/25|20261225|25.12.2026|25/12/2026|12/25/2026|25 Dec 2026|25-DEC-2026|\
            December 25th, 2026|Fri, 25 Dec 2026 09:30:00 GMT|2026-12-25T09:30:00+02:00|2026-12-25 9:30|Friday 25th of Decem. 2026|2026 Dec 25";
        for spelling in spellings.split('|') {
            assert_eq!(parse(spelling), Ok(jiff::civil::date(2026, 12, 25)), "{spelling}");
        }
    }

    #[test]
    fn doubtful_dates_are_refused_not_guessed() {
        assert!(parse("03/04/2026").unwrap_err().contains("day or the month first"));
        assert!(parse("2026-02-30").unwrap_err().contains("not in the calendar"));
        assert!(parse("25/12/26").unwrap_err().contains("not understood"));
    }
}
