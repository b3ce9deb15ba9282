//! What the players are called.

use std::fmt;

use hus_record::{Details, PlayerKind, Team};
use hus_rules::{Side, Strength, text::clipped};

const LONGEST_NAME: usize = 40;

/// The label for the user's own side, and the form of "You" for the middle of a sentence.
pub const YOU: &str = "you";

/// How a sentence refers to a player. `Display` gives the form for the start of a sentence.
#[derive(Clone, Debug, PartialEq)]
pub enum PlayerName {
    /// A person without a name, who plays a bot.
    You,
    Named(String),
}

impl PlayerName {
    pub fn of(details: &Details, side: Side) -> PlayerName {
        let is_person = |side: Side| details.players[side.index()] == Some(PlayerKind::Human);
        let is_bot = |side: Side| matches!(details.player(side), PlayerKind::Bot(_));
        match (&details.names[side.index()], nicknamed_bot(details, side)) {
            (_, Some(bot)) => PlayerName::Named(bot_name(bot).into()),
            (Some(team), _) => PlayerName::Named(team.as_str().into()),
            (None, _) if is_person(side) && is_bot(side.opponent()) => PlayerName::You,
            // Players swap sides during a series, so "South" and "North" would not identify them.
            (None, _) => PlayerName::Named(details.series.map_or_else(
                || side.to_string(),
                |series| {
                    format!("Player {}", if side == series.first_players_side() { 1 } else { 2 })
                },
            )),
        }
    }

    /// Returns who makes `side`'s move at `index`. For a team, that is the member whose turn it is.
    /// For a move from before the seat changed hands, it is the earlier player.
    pub fn moving(details: &Details, side: Side, index: usize) -> PlayerName {
        if let Some(earlier) = details.earlier_at(index) {
            return PlayerName::moving(&earlier, side, index);
        }
        let team =
            details.names[side.index()].as_ref().filter(|_| nicknamed_bot(details, side).is_none());
        match team.and_then(|team| team.mover(index)) {
            Some(member) => PlayerName::Named(member.into()),
            None => PlayerName::of(details, side),
        }
    }

    /// Shortens the name to at most `width` terminal columns.
    pub fn clipped(self, width: usize) -> PlayerName {
        match self {
            PlayerName::You => PlayerName::You,
            PlayerName::Named(name) => PlayerName::Named(clipped(&name, width)),
        }
    }

    /// The form for the middle of a sentence.
    pub fn mid_sentence(&self) -> &str {
        match self {
            PlayerName::You => YOU,
            PlayerName::Named(name) => name,
        }
    }

    /// "Your" or "Ana's", to start a sentence.
    pub fn possessive(&self) -> String {
        match self {
            PlayerName::You => "Your".into(),
            PlayerName::Named(name) => format!("{name}'s"),
        }
    }
}

impl fmt::Display for PlayerName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(if *self == PlayerName::You { "You" } else { self.mid_sentence() })
    }
}

/// Returns the bot on `side` if it should be called by its animal nickname, which is when it plays
/// a person and has no custom name. Between programs, a bot keeps its command-line name.
fn nicknamed_bot(details: &Details, side: Side) -> Option<Strength> {
    let PlayerKind::Bot(bot) = details.player(side) else { return None };
    let is_unnamed =
        details.names[side.index()].as_ref().is_none_or(|team| team.as_str() == bot.to_string());
    (is_unnamed && details.player(side.opponent()) == PlayerKind::Human).then_some(bot)
}

/// Like [`PlayerName::of`], but adds a bot's command-line name to its nickname: "Hyena (greedy)".
fn full_name(details: &Details, side: Side) -> PlayerName {
    nicknamed_bot(details, side)
        .map_or(PlayerName::of(details, side), |bot| PlayerName::Named(bot_title(bot)))
}

/// Like [`PlayerName::of`], but returns the side's name if both players have the same name, as when
/// a bot plays itself.
pub fn distinct_name(details: &Details, side: Side) -> PlayerName {
    let who = PlayerName::of(details, side);
    if who == PlayerName::of(details, side.opponent()) {
        PlayerName::Named(side.to_string())
    } else {
        who
    }
}

/// Returns the name shown after "South" and after "North" beside the board, or `None` where it
/// would only repeat the side.
pub fn seats(details: &Details) -> [Option<Team>; 2] {
    Side::BOTH.map(|side| {
        let name = full_name(details, side);
        Team::named(name.mid_sentence()).filter(|_| name.mid_sentence() != side.to_string())
    })
}

/// "Ana v Hyena (greedy)".
pub fn pairing(details: &Details) -> String {
    let [south, north] = Side::BOTH.map(|side| full_name(details, side).clipped(LONGEST_NAME));
    format!("{south} v {}", north.mid_sentence())
}

/// The bots are named after animals of Namibia.
#[deny(clippy::wildcard_enum_match_arm)]
pub fn bot_name(bot: Strength) -> &'static str {
    match bot {
        Strength::Random => "Guineafowl",
        Strength::Greedy => "Hyena",
        Strength::Level1 => "Meerkat",
        Strength::Level2 => "Springbok",
        Strength::Level3 => "Jackal",
        Strength::Level4 => "Oryx",
        Strength::Level5 => "Leopard",
        Strength::Level6 => "Elephant",
        Strength::Best => "Lion",
        _ => unreachable!("clippy checks that each bot has an arm"),
    }
}

/// "Springbok (level2)".
pub fn bot_title(bot: Strength) -> String {
    format!("{} ({bot})", bot_name(bot))
}

/// How a bot plays.
#[deny(clippy::wildcard_enum_match_arm)]
pub fn about_bot(bot: Strength) -> String {
    let habit = match bot {
        Strength::Random => "runs every which way: it plays any legal move",
        Strength::Greedy => "takes the biggest bite, and never looks at your reply",
        Strength::Level1 => "watches for your reply, but only counts the stones, and roughly",
        Strength::Level2 => "has a feel for a good position, but often leaps before it looks",
        Strength::Level3 => "always looks at your reply, and has a rough feel for the position",
        Strength::Level4 => "judges a position well, and looks two or three moves ahead",
        Strength::Level5 => "lies in wait: it looks several moves ahead",
        Strength::Level6 => "forgets nothing, and looks far ahead along the likely lines",
        Strength::Best => "is the whole engine. On a solved board it never lets a win go",
        _ => unreachable!("clippy checks that each bot has an arm"),
    };
    format!("{} {habit}.", bot_name(bot))
}

#[cfg(test)]
mod tests {
    use hus_record::Record;
    use hus_rules::Rules;

    use super::*;

    #[test]
    fn only_a_nameless_person_against_a_bot_is_you() {
        for (players, expected) in [
            ("south_player = 'human'\nnorth = 'greedy'", "You v Hyena (greedy)"),
            ("south = 'level2'\nnorth_player = 'human'", "Springbok (level2) v you"),
            ("south = 'Ana'\nnorth = 'greedy'", "Ana v Hyena (greedy)"),
            ("north = 'greedy'", "South v Hyena (greedy)"),
            ("south_player = 'human'\nnorth = 'Rex'\nnorth_player = 'best'", "You v Rex"),
            ("south_player = 'human'\nnorth_player = 'human'", "South v North"),
            ("south = 'best'\nnorth = 'greedy'", "best v greedy"),
        ] {
            let text = format!("{players}\nmoves = ''");
            let record = Record::parse(text.as_bytes(), &Rules::default()).unwrap();
            assert_eq!(pairing(&record.details), expected);
        }
    }
}
