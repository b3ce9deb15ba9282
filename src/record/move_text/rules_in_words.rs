//! Finding rules in a line of words: "Owela 4x12", "Damara rules, 10 holes", "truce 2".

use itertools::Itertools;

use crate::rules::{Adjustments, RuleKey, Variant};

/// No rule's key has more.
const MOST_WORDS_IN_A_KEY: usize = 3;
/// A longer line is prose, and the rest of it is not searched.
const MOST_WORDS: usize = 200;

/// Unless the line `is_about_rules`, "tournament" and "Damara" may be meant in their everyday sense.
pub fn find(line: &str, is_about_rules: bool) -> Adjustments {
    let words = words(line);
    let words = Vec::from_iter(words.iter().map(String::as_str));
    let mut found = Adjustments::default();
    let mut variants = Vec::new();
    for start in 0..words.len() {
        let rest = &words[start..];
        if let Ok(variant) = rest[0].parse() {
            let is_meant = is_about_rules
                || matches!(variant, Variant::Hus | Variant::Owela)
                || matches!(rest.get(1), Some(&("rules" | "variant")))
                || row_length(&rest[1..]).is_some();
            variants.extend(is_meant.then_some(variant));
        }
        found.holes = found.holes.or(row_length(rest));
        for length in 1..rest.len().min(MOST_WORDS_IN_A_KEY + 1) {
            if let Some(key) = RuleKey::named(&rest[..length].concat()) {
                // Words that are no value of the key were not meant as one.
                _ = found.set(key, rest[length]);
            }
        }
    }
    found.variant = found.variant.or(variants.into_iter().all_equal_value().ok());
    found
}

fn row_length(words: &[&str]) -> Option<usize> {
    match words {
        ["4", "x", holes, ..] | [holes, "x", "4", ..] | [holes, "hole" | "holes", ..] => {
            holes.parse().ok()
        }
        _ => None,
    }
}

/// The runs of letters and of digits, in lower case.
fn words(line: &str) -> Vec<String> {
    let line = line.to_lowercase().replace('×', "x").replace(['\u{304}', '\u{302}'], "");
    let runs = line.chars().chunk_by(|c| (c.is_alphabetic(), c.is_numeric()));
    let words = runs.into_iter().filter(|((letters, digits), _)| *letters || *digits);
    words.take(MOST_WORDS).map(|(_, run)| run.collect()).collect()
}
