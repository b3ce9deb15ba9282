//! Parsing results as people write them, and checking them against the moves.

use hus_language::t;
use hus_rules::{
    Game, Outcome, Side,
    text::{folded, quoted},
};
use itertools::Itertools;

use crate::{details::Team, error::ReadError};

pub const DASHES: [char; 5] = ['-', '–', '—', '−', '‑'];

/// A team's name that is longer than this many bytes is not searched for a member. The search may
/// run once for every move.
const LONGEST_TEAM: usize = 1000;

/// A result that a text states.
pub struct StatedResult {
    pub line: usize,
    pub words: String,
    pub outcome: Outcome,
}

pub fn score(winner: Option<Side>) -> &'static str {
    match winner {
        Some(Side::South) => "1-0",
        Some(Side::North) => "0-1",
        None => "1/2-1/2",
    }
}

/// If `text` starts with a score like `1-0`, returns the winner (`None` for a draw) and the rest of
/// the text.
pub fn leading_score(text: &str) -> Option<(Option<Side>, &str)> {
    const SCORES: [(&str, &str, Option<Side>); 5] = [
        ("1", "0", Some(Side::South)),
        ("0", "1", Some(Side::North)),
        ("½", "½", None),
        ("1/2", "1/2", None),
        ("0.5", "0.5", None),
    ];
    SCORES.into_iter().find_map(|(south, north, winner)| {
        let rest = text.strip_prefix(south)?.trim_start_matches(' ');
        let rest = rest.strip_prefix(DASHES).or(rest.strip_prefix(':'))?;
        let rest = rest.trim_start_matches(' ').strip_prefix(north)?;
        (!rest.starts_with(char::is_alphanumeric)).then_some((winner, rest))
    })
}

/// Returns the side that `name` refers to. It may be the side's own name, its initial, its colour
/// in chess, or the name of its team or of a member.
pub fn side_called(name: &str, names: &[Option<Team>; 2]) -> Option<Side> {
    const OTHER_NAMES: [[&str; 2]; 2] = [["s", "white"], ["n", "black"]];
    let letters = |name: &str| {
        name.to_lowercase().replace(|c: char| c.is_ascii_punctuation() || c == ' ', "")
    };
    let name = Some(letters(name)).filter(|name| !name.is_empty())?;
    let is_player = |side: &Side| {
        names[side.index()].as_ref().is_some_and(|team| {
            let mut known = team.members().chain([team.as_str()]);
            team.as_str().len() <= LONGEST_TEAM && known.any(|member| letters(member) == name)
        })
    };
    let is_other_name = |side: &Side| OTHER_NAMES[side.index()].contains(&name.as_str());
    Side::from_key(&name)
        .or_else(|| Side::BOTH.into_iter().find(is_player))
        .or_else(|| Side::BOTH.into_iter().find(is_other_name))
}

/// What a phrase like "South resigns" says about the game's result.
#[derive(Debug, PartialEq)]
pub enum ResultPhrase {
    Unfinished,
    Ended(Outcome),
    /// The phrase gives this name for the winner or the loser, but it matches neither side.
    UnknownName(String),
    /// The words and the score disagree, as in "North won 1-0".
    Contradictory,
}

/// Returns the rest of `text`, if it starts with `Result:` or `Winner:`.
pub fn after_key(text: &str) -> Option<&str> {
    let (key, value) = text.split_once([':', '=', ','])?;
    // Strip Markdown's stars and bullets from the key and the value. A value that is only a star is
    // kept, because that is PGN's "unfinished".
    let value = if value.trim() == "*" { "*" } else { value.trim_matches(['*', ' ', '\t']) };
    ["result", "winner"].contains(&&*folded(&key.replace('*', ""))).then_some(value)
}

/// Parses `text` as a statement of the result. Returns `None` unless the whole text is in one of
/// the forms that the manual lists. A resignation that names no one is by the side to move, `turn`.
pub fn statement(text: &str, names: &[Option<Team>; 2], turn: Side) -> Option<ResultPhrase> {
    let (is_keyed, text) = after_key(text).map_or((false, text.trim()), |value| (true, value));
    let stated = |winner| Some(ResultPhrase::Ended(Outcome::Stated(winner)));
    match folded(text).as_str() {
        _ if text.len() > 2 * LONGEST_TEAM || text.contains('?') => return None,
        "" | "*" | "unfinished" if is_keyed => return Some(ResultPhrase::Unfinished),
        // Older files may have a score without its dash.
        "10" if is_keyed => return stated(Some(Side::South)),
        "01" if is_keyed => return stated(Some(Side::North)),
        "1/21/2" if is_keyed => return stated(None),
        _ if is_keyed && let Some(side) = side_called(text.split(" (").next()?, names) => {
            return stated(Some(side));
        }
        _ => {}
    }
    let mut word_starts =
        [0].into_iter().chain(text.match_indices([' ', '(']).map(|(at, _)| at + 1));
    let Some((start, (winner, after))) =
        word_starts.find_map(|start| Some((start, leading_score(&text[start..])?)))
    else {
        return in_words(text, names, turn, is_keyed);
    };
    let words = format!("{} {after}", &text[..start]);
    match in_words(&words, names, turn, is_keyed) {
        Some(ResultPhrase::Ended(outcome)) if outcome.winner() != winner => {
            Some(ResultPhrase::Contradictory)
        }
        found @ Some(_) => found,
        None if !is_keyed && words.contains(char::is_alphanumeric) => None,
        None => against_names(text[..start].trim(), winner, after.trim(), names).or(stated(winner)),
    }
}

/// Checks the names `before` and `after` a score against it: "Ben 1-0 Ana" is right only if Ben is
/// South, and "1-0 to Ben" only if Ben is the `winner`. Returns the problem, or `None` if there is
/// none.
fn against_names(
    before: &str,
    winner: Option<Side>,
    after: &str,
    names: &[Option<Team>; 2],
) -> Option<ResultPhrase> {
    let (name, side) = match after.strip_prefix("to ").or(after.strip_prefix("for ")) {
        Some(name) => (name, winner?),
        None if winner.is_some()
            && !before.is_empty()
            && after.starts_with(char::is_alphabetic) =>
        {
            (before, Side::South)
        }
        None => return None,
    };
    match side_called(name, names) {
        Some(named) => (named != side).then_some(ResultPhrase::Contradictory),
        None => Some(ResultPhrase::UnknownName(name.into())),
    }
}

/// Parses a result in words, like "Ana won on time". If the text came after `Result:` or `Winner:`
/// (`is_keyed`), any reason may follow "won", "lost" or "draw".
fn in_words(
    text: &str,
    names: &[Option<Team>; 2],
    turn: Side,
    is_keyed: bool,
) -> Option<ResultPhrase> {
    const DRAWS: [&str; 6] = [
        "draw",
        "drawn",
        "a draw",
        "game drawn",
        "draw by repetition",
        "draw the same position arose three times",
    ];
    const AGREED_DRAWS: [&str; 4] =
        ["draw agreed", "agreed draw", "draw by agreement", "drawn by agreement"];
    const VERBS: [&str; 8] =
        ["wins", "won", "loses", "lost", "resigns", "resigned", "forfeits", "forfeited"];
    let text = text
        .replace(": i ", ": I ")
        .replace(": I resign", " resigns")
        .replace(": I forfeit", " forfeits");
    let written =
        text.split(|c| " \t:.,;!()".contains(c)).filter(|word| !word.is_empty()).collect_vec();
    let text = written.join(" ").to_lowercase();
    if AGREED_DRAWS.contains(&&*text) {
        return Some(ResultPhrase::Ended(Outcome::Agreement));
    } else if DRAWS.contains(&&*text)
        || is_keyed && matches!(text.split(' ').next(), Some("draw" | "drawn"))
    {
        return Some(ResultPhrase::Ended(Outcome::Stated(None)));
    }
    let words = text.split(' ').collect_vec();
    let at = words.iter().position(|word| VERBS.contains(word))?;
    let (name, verb, reason) = (words[..at].join(" "), words[at], words[at + 1..].join(" "));
    let side = if name.is_empty() && verb.starts_with("resign") {
        Some(turn)
    } else {
        side_called(&name, names)
    };
    let winner = side.map(|side| if verb.starts_with('w') { side } else { side.opponent() });
    // This program itself writes results like "Ana won: Ben resigned".
    let loser_did = |deed| {
        reason
            .strip_suffix(deed)
            .and_then(|name| side_called(name, names))
            .is_some_and(|loser| Some(loser.opponent()) == winner)
    };
    let outcome: fn(Side) -> Outcome = match reason.trim_start_matches("the game").trim() {
        "" if verb.starts_with("resign") => Outcome::Resignation,
        "" if verb.starts_with("forfeit") => Outcome::Forfeit,
        reason if reason == "by resignation" || loser_did("resigned") => Outcome::Resignation,
        reason if reason == "by forfeit" || loser_did("forfeited") => Outcome::Forfeit,
        reason if reason == "on time" || loser_did("ran out of time") => Outcome::Time,
        reason
            if reason.is_empty() || is_keyed || loser_did("had no hole with two stones left") =>
        {
            |side| Outcome::Stated(Some(side))
        }
        _ => return None,
    };
    match winner {
        Some(winner) => Some(ResultPhrase::Ended(outcome(winner))),
        // Several words before the verb are taken for a sentence and not a name, as in "I think
        // South wins".
        None => (at == 1).then(|| ResultPhrase::UnknownName(written[0].into())),
    }
}

impl StatedResult {
    /// Checks this result against the outcome of `game`. If the game has no outcome yet, ends it
    /// with this result. `why` is the value of the key `ending`.
    pub fn settle(&self, game: &mut Game, why: &str) -> Result<(), ReadError> {
        let contradiction = |message: String| Err(ReadError::at(self.line, message));
        let text = quoted(&self.words);
        let winner = self.outcome.winner();
        match game.outcome() {
            Some(outcome) if outcome.winner() == winner => return Ok(()),
            Some(outcome) if game.is_declared() => {
                return contradiction(t!(error_two_results, text, key = outcome.key()));
            }
            Some(outcome) => {
                return contradiction(t!(error_result_contradicted, text, result = outcome));
            }
            None => {}
        }
        let is = |outcome: Outcome| outcome.ending().map(folded) == Some(folded(why));
        game.declare(match winner {
            Some(side) if is(Outcome::Resignation(side)) => Outcome::Resignation(side),
            Some(side) if is(Outcome::Forfeit(side)) => Outcome::Forfeit(side),
            Some(side) if is(Outcome::Time(side)) => Outcome::Time(side),
            None if is(Outcome::Agreement) => Outcome::Agreement,
            _ if is(Outcome::NoMoves(Side::South)) || is(Outcome::Repetition) => {
                let why = quoted(why);
                return contradiction(t!(error_ending_not_reached, text, other_text = why));
            }
            _ => self.outcome,
        });
        Ok(())
    }
}
