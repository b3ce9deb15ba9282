//! Finding rules in a line of words: "Owela 4x12", "Damara rules, 10 holes", "truce 2".

use itertools::Itertools;

use crate::rules::{Adjustments, Direction, HOLES, RuleKey, Variant};

/// No rule's key has more.
const MOST_WORDS_IN_A_KEY: usize = 3;
/// A longer line is prose, and the rest of it is not searched.
const MOST_WORDS: usize = 200;
/// Words that go with the name of a game or a board, and add nothing to it.
const FILLERS: [&str; 11] =
    ["a", "board", "game", "of", "on", "played", "rules", "sown", "the", "variant", "with"];

#[derive(Default)]
pub struct Found {
    pub rules: Adjustments,
    /// Those that were not understood.
    pub other_words: Vec<String>,
}

/// Unless the line `is_about_rules`, only the game, the board and the direction are looked for, and
/// "tournament", "Damara" and "Nama" may be meant in their everyday sense.
pub fn find(line: &str, is_about_rules: bool) -> Found {
    let words = words(line);
    let words = Vec::from_iter(words.iter().map(String::as_str));
    let (mut found, mut variants, mut rest) = (Found::default(), Vec::new(), &words[..]);
    // A word that is not understood may be "not".
    let mut follows_other_word = false;
    while let [word, after @ ..] = rest {
        let other_words = found.other_words.len();
        let is_meant = |variant: &Variant| {
            is_about_rules
                || matches!(variant, Variant::Hus | Variant::Owela)
                || matches!(after.first(), Some(&("rules" | "variant")))
                || row_length(after).is_some()
        };
        rest = if is_about_rules && let Some(after) = set_by_key(&mut found.rules, rest) {
            after
        } else if let Some((holes, after)) = row_length(rest) {
            found.rules.holes.get_or_insert(holes);
            after
        } else if !follows_other_word && let Some((direction, after)) = direction(rest) {
            found.rules.direction.get_or_insert(direction);
            after
        } else {
            match word.parse().ok().filter(is_meant) {
                // Beside a size, it is meant whatever else the line names.
                Some(variant) if row_length(after).is_some() => found.rules.variant = Some(variant),
                Some(variant) => variants.push(variant),
                None if FILLERS.contains(word) => {}
                None => found.other_words.push((*word).into()),
            }
            after
        };
        follows_other_word = found.other_words.len() > other_words;
    }
    found.rules.variant = found.rules.variant.or(variants.into_iter().all_equal_value().ok());
    found
}

impl Found {
    /// A word that was not understood, but looks like part of a rule.
    pub fn doubtful_word(&self) -> Option<&String> {
        let is_misspelt = |word: &str| {
            let is_near =
                |variant: Variant| strsim::damerau_levenshtein(word, &variant.to_string()) == 1;
            word.len() > 3 && Variant::ALL.into_iter().any(is_near)
        };
        let is_figure =
            |word: &str| self.rules != Adjustments::default() && word.parse::<u32>().is_ok();
        self.other_words
            .iter()
            .find(|word| word.starts_with("captur") || is_figure(word) || is_misspelt(word))
    }
}

/// If `words` start with a key and a value for it, sets that and returns the rest.
fn set_by_key<'a>(rules: &mut Adjustments, words: &'a [&'a str]) -> Option<&'a [&'a str]> {
    (1..words.len().min(MOST_WORDS_IN_A_KEY + 1)).find_map(|length| {
        let key = RuleKey::named(&words[..length].concat())?;
        rules.set(key, words[length]).ok().map(|()| &words[length + 1..])
    })
}

/// If `words` start with a board's size: its row length, and the rest.
fn row_length<'a>(words: &'a [&'a str]) -> Option<(usize, &'a [&'a str])> {
    match words {
        ["4", "x", holes, rest @ ..] | [holes, "x", "4", rest @ ..] => {
            Some((holes.parse().ok()?, rest))
        }
        [holes, "hole" | "holes", rest @ ..] => {
            // More than a row can have are those of all four.
            let holes: usize = holes.parse().ok()?;
            Some((
                if holes > *HOLES.end() && holes.is_multiple_of(4) { holes / 4 } else { holes },
                rest,
            ))
        }
        _ => None,
    }
}

/// If `words` start with a direction, which may be two words: that, and the rest.
fn direction<'a>(words: &'a [&'a str]) -> Option<(Direction, &'a [&'a str])> {
    (1..=2).find_map(|length| {
        let (name, rest) = words.split_at_checked(length)?;
        Some((name.concat().parse().ok()?, rest))
    })
}

/// The runs of letters and of digits, in lower case.
fn words(line: &str) -> Vec<String> {
    let line = line.to_lowercase().replace('×', "x").replace(['\u{304}', '\u{302}'], "");
    let runs = line.chars().chunk_by(|c| (c.is_alphabetic(), c.is_numeric()));
    let words = runs.into_iter().filter(|((letters, digits), _)| *letters || *digits);
    words.take(MOST_WORDS).map(|(_, run)| run.collect()).collect()
}
