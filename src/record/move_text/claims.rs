//! The results that a text states, and the players whom they name.

use super::{
    rules_in_words::clauses,
    words::{is_prose, words_of},
};
use crate::{
    game::Outcome,
    record::{
        details::Team,
        document,
        draft::Draft,
        error::ReadError,
        reading::Notice,
        result::{self, Claim, Statement},
        tree::NodeId,
    },
    text::quoted,
};

/// The names in a title like "Ana v Ben" count if the players have no others.
pub fn statement(draft: &Draft, words: &str) -> Option<Statement> {
    let with = |names: &[Option<Team>; 2]| result::statement(words, names, draft.turn());
    match with(&draft.details.names) {
        found @ Some(Statement::Ended(_)) => found,
        found => titled_names(draft).and_then(|names| with(&names)).or(found),
    }
}

/// `outcome` is what [`statement`] made of the `words`.
pub fn add(draft: &mut Draft, line: usize, words: &str, outcome: Outcome) {
    let without_title = result::statement(words, &draft.details.names, draft.turn());
    if without_title != Some(Statement::Ended(outcome))
        && let Some([Some(south), Some(north)]) = titled_names(draft)
    {
        draft.tell(Notice::PlayersFromTitle {
            south: south.as_str().into(),
            north: north.as_str().into(),
        });
        draft.details.names = [Some(south), Some(north)];
    }
    let value = result::after_key(words);
    if value.is_none() && is_prose(words) {
        draft.tell(Notice::ResultFromWords { line, words: words.into() });
    }
    if draft.claims.iter().all(|claim| claim.outcome != outcome) {
        draft.claims.push(Claim { line, words: value.unwrap_or(words).into(), outcome });
    }
}

/// Those of the key or tag `result`, and of `lines` like "Winner: Ana". They come last, because they
/// may name a player whom only the moves introduce.
pub fn add_those_above(draft: &mut Draft, lines: Vec<(usize, String)>) {
    let field =
        document::find(&draft.fields, "result").map(|field| field.passages().map(<[_]>::to_vec));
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
            (Some(Statement::Ended(outcome)), _) => add(draft, line, &words, outcome),
            (Some(Statement::Unfinished), _) => {}
            (_, Some(value)) => {
                let fault = format!("the result is south, north or draw, not {}", quoted(&value));
                draft.fault.get_or_insert(ReadError::at(line, fault));
            }
            // "Result: a surprise" is only words.
            (_, None) => {
                draft.tree.add_to_note(NodeId::START, &words);
                draft.tell(Notice::WordsAsNote { line, words });
            }
        }
    }
}

/// South is the first, unless "(South)" or "(North)" follows a name. Any other mention of a side or
/// of these players above the moves leaves that in doubt.
fn titled_names(draft: &Draft) -> Option<[Option<Team>; 2]> {
    const BETWEEN: [&str; 5] = [" v ", " v. ", " vs ", " vs. ", " versus "];
    const LONGEST_SEARCHED: usize = 1000;
    let (title, note) =
        (draft.details.title.as_deref()?, draft.tree.note(NodeId::START).unwrap_or_default());
    if draft.details.names != [None, None] || title.len() + note.len() > LONGEST_SEARCHED {
        return None;
    }
    let plain = title.replace(" (South)", "").replace(" (North)", "");
    let (first, second) = clauses(&plain)
        .find_map(|clause| BETWEEN.into_iter().find_map(|word| clause.split_once(word)))?;
    let has = |name: &str, side| title.contains(&format!("{} ({side})", name.trim()));
    let is_turned = has(first, "North") || has(second, "South");
    let names = if is_turned { [second, first] } else { [first, second] }.map(Team::named);
    let rest = format!("{} {note}", plain.replacen(first, "", 1).replacen(second, "", 1));
    let is_doubtful =
        words_of(&rest).any(|word| word.len() > 1 && result::side_called(word, &names).is_some());
    (!is_doubtful).then_some(names)
}
