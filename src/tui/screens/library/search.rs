//! Finding saved games by name, board and result.

use hus_language::{InWords, t};
use hus_rules::Side;
use itertools::Itertools;

use crate::{store::library::Entry, text::for_search, wording::names::seats};

/// The words that a search can match in one game.
#[derive(Default)]
pub struct Keywords {
    all: Vec<String>,
    /// For each side: the words of the side's and the player's names, and whether that side won
    /// (`None` if the game has no winner).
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
            None if !entry.is_study() => t!(library_unfinished),
            Some(None) => t!(library_drawn),
            _ => "",
        };
        let study = if entry.is_study() { t!(library_study) } else { "" };
        let title = entry.title().unwrap_or_default();
        let (variant, holes) = (rules.variant(), rules.holes());
        let series = if record.details.series.is_some() { t!(library_series) } else { "" };
        let [south, north] = Side::BOTH.map(name);
        let rules = rules.in_words();
        let all = split(&format!(
            "{title} {south} {north} {rules} {variant} {holes} {result} {series} {study}"
        ));
        let sides = Side::BOTH.map(|side| {
            let has_won = winner.flatten().map(|winner| winner == side);
            (split(&format!("{} {}", side.in_words(), name(side))), has_won)
        });
        Keywords { all: all.into_iter().chain(date).collect(), sides }
    }

    /// Returns whether every word of `query` matches. A word followed by "won" or "lost" must name
    /// the side or player with that result.
    pub fn match_all(&self, query: &[String]) -> bool {
        let verb = |word: &str| {
            let has = |verbs: &str| split(verbs).iter().any(|verb| verb == word);
            let has_won = has(t!(library_words_for_won));
            (has_won || has(t!(library_words_for_lost))).then_some(has_won)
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

/// Returns whether `word` is a prefix of a keyword. A number of one or two digits must equal the
/// keyword, so that "2" does not find a 4×24 board.
fn has(keywords: &[String], word: &str) -> bool {
    let is_small_number = word.len() <= 2 && word.parse::<u8>().is_ok();
    keywords
        .iter()
        .any(|known| if is_small_number { known == word } else { known.starts_with(word) })
}

/// Splits `text` into lower-case words. The special characters in the names of boards and variants
/// are replaced or dropped, so that the names can be typed: "×" becomes "x".
pub fn split(text: &str) -> Vec<String> {
    let text = for_search(text).replace('×', "x").replace('ǁ', "");
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '-');
    words.filter(|word| !word.is_empty()).map_into().collect()
}
