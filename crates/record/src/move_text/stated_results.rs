//! Adding the results that a text states to its draft, and finding in its title the players whom
//! they may name.

use hus_language::t;
use hus_rules::{Outcome, text::quoted};
use itertools::Itertools;

use super::{
    rules_in_words::clauses,
    words::{is_prose, words_of},
};
use crate::{
    details::Team,
    document,
    draft::Draft,
    error::ReadError,
    reading::Notice,
    result::{self, ResultPhrase, StatedResult},
    tree::NodeId,
};

/// A longer title is not searched for players or a number.
const LONGEST_SEARCHED: usize = 1000;

/// Parses `words` as a result of the game in `draft`. If its players have no names, the names from
/// a title like "Ana v Ben" are tried.
pub fn statement(draft: &Draft, words: &str) -> Option<ResultPhrase> {
    let with = |names: &[Option<Team>; 2]| result::statement(words, names, draft.turn());
    match (with(&draft.details.names), &draft.titled_names) {
        (None | Some(ResultPhrase::UnknownName(_)), Some(names))
            if draft.details.names == [None, None] =>
        {
            with(&names.clone().map(Some))
        }
        (found, _) => found,
    }
}

/// Adds to `draft` the `outcome` that [`statement`] parsed from `words`. If that relied on the
/// names in the title, they become the players' names.
pub fn add(draft: &mut Draft, line: usize, words: &str, outcome: Outcome) {
    let without_title = result::statement(words, &draft.details.names, draft.turn());
    if without_title != Some(ResultPhrase::Ended(outcome))
        && let Some(names) = draft.titled_names.take()
    {
        draft.name_players(names);
    }
    let value = result::after_key(words);
    let is_plain_value =
        matches!(outcome, Outcome::Stated(_)) && value.is_some_and(|value| !value.contains(' '));
    if is_prose(words) && !is_plain_value {
        draft.add_notice(Notice::ResultFromWords {
            line,
            words: words.into(),
            winner: outcome.winner(),
        });
    }
    if draft.stated_results.iter().all(|stated| stated.outcome != outcome) {
        draft.stated_results.push(StatedResult {
            line,
            words: value.unwrap_or(words).into(),
            outcome,
        });
    }
}

/// Adds the results from the key or tag `result`, and from `lines` like "Winner: Ana". This runs
/// after the moves are read, because a result may name a player whom only the moves introduce.
pub fn add_those_above(draft: &mut Draft, lines: Vec<(usize, String)>) {
    let field =
        document::find(&draft.fields, "result").map(|field| field.items().map(<[_]>::to_vec));
    let values =
        field.transpose().map_err(|error| draft.fault.get_or_insert(error)).unwrap_or_default();
    let values = values
        .into_iter()
        .flatten()
        .map(|(line, value)| (line, format!("Result: {value}"), Some(value)));
    for (line, words, value) in
        values.chain(lines.into_iter().map(|(line, words)| (line, words, None)))
    {
        match (statement(draft, &words), value) {
            (Some(ResultPhrase::Ended(outcome)), _) => add(draft, line, &words, outcome),
            (Some(ResultPhrase::Unfinished), _) => {}
            (_, Some(value)) => {
                let fault = t!(error_bad_result, text = quoted(&value));
                draft.fault.get_or_insert(ReadError::at(line, fault));
            }
            // A line like "Result: a surprise" states no result, so it is kept as a note.
            (_, None) => {
                draft.tree.add_to_note(NodeId::START, &words);
                draft.add_notice(Notice::WordsAsNote { line, words });
            }
        }
    }
}

/// Finds South's and North's names in a phrase like "Ana v Ben" in `words`. The first is South,
/// unless "(South)" or "(North)" after a name says otherwise. Returns `None` if a side or a player
/// is also mentioned elsewhere, since the sides are then uncertain.
pub fn titled_names(words: &str) -> Option<[Team; 2]> {
    const BETWEEN: [&str; 5] = [" v ", " v. ", " vs ", " vs. ", " versus "];
    let plain = (words.len() <= LONGEST_SEARCHED)
        .then(|| words.replace(" (South)", "").replace(" (North)", ""))?;
    let (first, second) = clauses(&plain)
        .find_map(|clause| BETWEEN.into_iter().find_map(|word| clause.split_once(word)))?;
    let (first, second) = (first.trim_matches(['#', ' ']), second.trim());
    let is_turned =
        words.contains(&format!("{first} (North)")) || words.contains(&format!("{second} (South)"));
    let names = if is_turned { [second, first] } else { [first, second] }.map(Team::named);
    let rest = plain.replacen(first, "", 1).replacen(second, "", 1);
    let is_doubtful =
        words_of(&rest).any(|word| word.len() > 1 && result::side_called(word, &names).is_some());
    let [south, north] = names;
    Some([south?, north?]).filter(|_| !is_doubtful)
}

/// Whether two lines look like the titles of different games in one list: "Game 1" and "Game 2", or
/// "Ana v Ben" and "Cara v Dan".
pub fn are_like_titles(first: &str, second: &str) -> bool {
    if first.len().max(second.len()) > LONGEST_SEARCHED {
        return false;
    }
    let numbered = |title| {
        let [word, number] = words_of(title).next_array()?;
        Some((word, number.parse::<u32>().ok()?))
    };
    match (numbered(first), numbered(second)) {
        (Some(first), Some(second)) => first.0 == second.0 && first.1 != second.1,
        _ => titled_names(first)
            .zip(titled_names(second))
            .is_some_and(|(first, second)| first != second),
    }
}
