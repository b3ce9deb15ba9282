//! Results as people state them, and holding them against the moves.

use super::{details::Team, error::ReadError};
use crate::{
    game::{Game, Outcome},
    rules::Side,
    text::{folded, quoted},
};

pub const DASHES: [char; 5] = ['-', '–', '—', '−', '‑'];

/// In bytes. Every move may have a name before it, so longer ones are not searched.
const LONGEST_TEAM: usize = 1000;

/// A result that a text states.
pub struct Claim {
    pub line: usize,
    pub words: String,
    pub outcome: Outcome,
}

/// The value of the key `ending`.
pub fn ending(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::NoMoves(_) => "no moves",
        Outcome::Resignation(_) => "resignation",
        Outcome::Forfeit(_) => "forfeit",
        Outcome::Repetition => "repetition",
        Outcome::Time(_) => "time",
        Outcome::Agreement => "agreement",
        Outcome::Stated(_) => "",
    }
}

pub fn score(winner: Option<Side>) -> &'static str {
    match winner {
        Some(Side::South) => "1-0",
        Some(Side::North) => "0-1",
        None => "1/2-1/2",
    }
}

/// If `text` starts with a score like `1-0`: the winner, and what follows it.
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

/// The side that goes by `name`: its own, its initial, its team's or a member's.
pub fn side_called(name: &str, names: &[Option<Team>; 2]) -> Option<Side> {
    let name = folded(name);
    let is_player = |side: &Side| {
        names[side.index()].as_ref().is_some_and(|team| {
            let mut known = team.members().chain([team.as_str()]);
            team.as_str().len() <= LONGEST_TEAM && known.any(|member| folded(member) == name)
        })
    };
    let has_initial = |side: &Side| side.key()[..1] == name;
    Side::from_key(&name)
        .or_else(|| Side::BOTH.into_iter().find(is_player))
        .or_else(|| Side::BOTH.into_iter().find(has_initial))
}

/// "South resigns", "Ana won by resignation", "Winner: Ana" or "draw". If no one is named, it is
/// the side whose `turn` it is that resigns.
pub fn in_words(text: &str, names: &[Option<Team>; 2], turn: Option<Side>) -> Option<Outcome> {
    const VERBS: [&str; 11] = [
        "wins",
        "won",
        "winner",
        "loses",
        "lost",
        "resigns",
        "resigned",
        "forfeits",
        "forfeited",
        "draw",
        "drawn",
    ];
    let text = text.to_lowercase();
    let words = Vec::from_iter(text.split([' ', ':', '.', ',']).filter(|word| !word.is_empty()));
    let verb = words.iter().position(|word| VERBS.contains(word))?;
    let (before, after) = (words[..verb].concat(), words[verb + 1..].concat());
    // "A draw declined" and "wins a big capture" are not results.
    let is_reason =
        ["by", "agreed", "thegame", "ontime"].iter().any(|start| after.starts_with(start))
            || ["resign", "forfeit", "nohole"].iter().any(|reason| after.contains(reason));
    if !after.is_empty() && !is_reason && words[verb] != "winner" {
        return None;
    }
    let winner = match words[verb] {
        "draw" | "drawn" => {
            let draw =
                if after.contains("agree") { Outcome::Agreement } else { Outcome::Stated(None) };
            return ["", "a", "game"].contains(&before.as_str()).then_some(draw);
        }
        "winner" => side_called(&after, names)?,
        "wins" | "won" => side_called(&before, names)?,
        "resigns" | "resigned" if before.is_empty() => turn?.opponent(),
        _ => side_called(&before, names)?.opponent(),
    };
    Some(if text.contains("resign") {
        Outcome::Resignation(winner)
    } else if text.contains("forfeit") {
        Outcome::Forfeit(winner)
    } else if after == "ontime" {
        Outcome::Time(winner)
    } else {
        Outcome::Stated(Some(winner))
    })
}

impl Claim {
    /// Holds it against the moves, or takes it if they leave the game open. `why` is the value of
    /// the key `ending`.
    pub fn settle(&self, game: &mut Game, why: &str) -> Result<(), ReadError> {
        let contradiction = |fact: String| {
            let words = quoted(&self.words);
            Err(ReadError::at(self.line, format!("the result is given as {words}, but {fact}")))
        };
        let winner = self.outcome.winner();
        match game.outcome() {
            Some(outcome) if outcome.winner() == winner => return Ok(()),
            Some(outcome) if game.is_declared() => {
                return contradiction(format!("also as {}", outcome.key()));
            }
            Some(outcome) => return contradiction(format!("the moves say otherwise. {outcome}")),
            None => {}
        }
        let is = |outcome| folded(why) == folded(ending(outcome));
        game.declare(match winner {
            Some(side) if is(Outcome::Resignation(side)) => Outcome::Resignation(side),
            Some(side) if is(Outcome::Forfeit(side)) => Outcome::Forfeit(side),
            Some(side) if is(Outcome::Time(side)) => Outcome::Time(side),
            None if is(Outcome::Agreement) => Outcome::Agreement,
            _ if is(Outcome::NoMoves(Side::South)) || is(Outcome::Repetition) => {
                let why = quoted(why);
                return contradiction(format!("the moves do not end in {why}: are some missing?"));
            }
            _ => self.outcome,
        });
        Ok(())
    }
}
