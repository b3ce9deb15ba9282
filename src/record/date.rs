//! Dates, in the spellings that cannot be misread.

use jiff::civil::Date;

use crate::text::quoted;

const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];

pub fn parse(text: &str) -> Result<Date, String> {
    let refusal = |why| format!("the date {} {why}: write it like 2026-12-25", quoted(text));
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
        let is_short_for = |name: &&str| word.len() >= 3 && name.starts_with(word);
        let weekdays =
            ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
        if let Ok(number) = digits.parse::<i32>() {
            numbers.push(number);
        } else if let Some(index) = MONTHS.iter().position(is_short_for) {
            month = Some(index as i32 + 1);
        } else if !weekdays.iter().any(is_short_for) && !matches!(word, "of" | "at") {
            return Err(refusal("is not understood"));
        }
    }
    let is_year = |number: i32| number >= 1000;
    let (year, month, day) = match (&numbers[..], month) {
        (&[packed], None) if is_year(packed / 10_000) => {
            (packed / 10_000, packed / 100 % 100, packed % 100)
        }
        (&[year, month, day], None) if is_year(year) => (year, month, day),
        (&[year, day] | &[day, year], Some(month)) if is_year(year) => (year, month, day),
        (&[first, second, year], None) if is_year(year) => match second > 12 {
            true => (year, first, second),
            // With dots, the day comes first wherever that form is used.
            false if first > 12 || first == second || text.contains('.') => (year, second, first),
            false => return Err(refusal("could have the day or the month first")),
        },
        _ => return Err(refusal("is not understood")),
    };
    let date =
        || Date::new(year.try_into().ok()?, month.try_into().ok()?, day.try_into().ok()?).ok();
    date().ok_or_else(|| refusal("is not in the calendar"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn common_spellings_give_the_same_day() {
        let spellings = "2026-12-25|2026/12/25|20261225|25.12.2026|25/12/2026|12/25/2026|25 Dec 2026|25-DEC-2026|\
            December 25th, 2026|Fri, 25 Dec 2026 09:30:00 GMT|2026-12-25T09:30:00+02:00|2026-12-25 9:30";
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
