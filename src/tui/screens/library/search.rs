//! Finding saved games by name, board and result.

use hus_rules::Side;
use itertools::Itertools;

use crate::{
    store::library::Entry,
    wording::{names::seats, screens::library::result_words as words},
};

/// What a game can be found by.
#[derive(Default)]
pub struct Keywords {
    all: Vec<String>,
    /// Those of each side's name, and whether it won.
    sides: [(Vec<String>, Option<bool>); 2],
}

impl Keywords {
    pub fn of(entry: &Entry) -> Keywords {
        let date = entry.date.map(|date| date.to_string());
        let Some(record) = entry.readable() else { return Keywords::default() };
        let (rules, names) = (record.rules(), seats(&record.details));
        let winner = record.outcome().map(|outcome| outcome.winner());
        let name = |side: Side| names[side.index()].as_ref().map_or("", |team| team.as_str());
        let result = match winner {
            None if !entry.is_study() => words::UNFINISHED,
            Some(None) => words::DRAWN,
            _ => "",
        };
        let study = if entry.is_study() { words::STUDY } else { "" };
        let title = record.details.title.as_deref().unwrap_or_default();
        let (variant, holes) = (rules.variant(), rules.holes());
        let series = if record.details.series.is_some() { words::SERIES } else { "" };
        let [south, north] = Side::BOTH.map(name);
        let all = split(&format!(
            "{title} {south} {north} {rules} {variant} {holes} {result} {series} {study}"
        ));
        let sides = Side::BOTH.map(|side| {
            let has_won = winner.flatten().map(|winner| winner == side);
            (split(&format!("{side} {}", name(side))), has_won)
        });
        Keywords { all: all.into_iter().chain(date).collect(), sides }
    }

    /// Every word of the `query` must match. One before "won" or "lost" must be that player's.
    pub fn match_all(&self, query: &[String]) -> bool {
        let verb = |word: &str| {
            let has = |verbs: &[&str]| verbs.contains(&word);
            (has(words::WON) || has(words::LOST)).then(|| has(words::WON))
        };
        let next_words = query.iter().skip(1).map(|word| verb(word)).chain([None]);
        query.iter().zip(next_words).all(|(word, then)| match (verb(word), then) {
            (Some(_), _) => self.sides[0].1.is_some(),
            (None, Some(has_won)) => {
                self.sides.iter().any(|(names, won)| *won == Some(has_won) && has(names, word))
            }
            (None, None) => {
                has(&self.all, word) || self.sides.iter().any(|(names, _)| has(names, word))
            }
        })
    }
}

/// A word matches by its start, but a small number must match whole: 2 does not find 4×24.
fn has(keywords: &[String], word: &str) -> bool {
    let is_small_number = word.len() <= 2 && word.parse::<u8>().is_ok();
    keywords
        .iter()
        .any(|known| if is_small_number { known == word } else { known.starts_with(word) })
}

/// In lower case, and with the signs of a board's name as a keyboard has them.
pub fn split(text: &str) -> Vec<String> {
    let text = text.to_lowercase().replace('×', "x").replace('ū', "u").replace('ǁ', "");
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '-');
    words.filter(|word| !word.is_empty()).map_into().collect()
}
