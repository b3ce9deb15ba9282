//! How a game is described in a list of games.

use hus_language::{InWords, t};
use hus_record::{Details, Record};
use jiff::civil::Date;
use unicode_truncate::UnicodeTruncateStr;

use crate::{
    store::library::Section,
    wording::{
        names::{PlayerName, pairing},
        series,
    },
};

pub fn title(section: Section, games: usize) -> String {
    match section {
        Section::Saved => t!(library_title, count = games),
        Section::Deleted => t!(library_title_deleted, count = games),
    }
}

/// A game's heading in the list. `date` is `None` for the built-in examples, which are games
/// between bots.
pub fn heading(record: &Record, date: Option<Date>) -> String {
    let pairing = pairing(&record.details);
    match date {
        Some(date) => format!("{date} {}", record.details.title.as_ref().unwrap_or(&pairing)),
        None => format!("{:<10} {pairing}", t!(library_example)),
    }
}

/// The heading for the latest game of a series, which represents the whole series in the list.
pub fn series_heading(record: &Record, date: Option<Date>) -> Option<String> {
    let summary = series::summary(&record.details, record.outcome())?;
    Some(format!("{} {}", date?, record.details.title.as_ref().unwrap_or(&summary)))
}

/// The heading for an earlier game of a series, which is listed under the latest one.
pub fn heading_in_series(details: &Details) -> String {
    let number = series::game_number(details.game_number(), None);
    format!("{number}: {}", details.title.clone().unwrap_or_else(|| pairing(details)))
}

pub fn summary(record: &Record, is_study: bool) -> String {
    let result = match record.outcome().map(|outcome| outcome.winner()) {
        _ if is_study => t!(library_study).into(),
        None => t!(library_unfinished).into(),
        Some(None) => t!(library_drawn).into(),
        Some(Some(side)) => match PlayerName::of(&record.details, side) {
            PlayerName::You => t!(library_you_won).into(),
            PlayerName::Named(winner) => t!(library_won, winner),
        },
    };
    format!(
        "{} · {} · {result}",
        record.rules().in_words(),
        t!(count_moves, moves = record.length())
    )
}

/// Shortens a path to `width` columns. Its end is kept, because that has the file's name.
pub fn path(path: &str, width: usize) -> String {
    match path.unicode_truncate_start(width).0 {
        whole if whole == path => whole.into(),
        _ => format!("…{}", path.unicode_truncate_start(width.saturating_sub(1)).0),
    }
}
