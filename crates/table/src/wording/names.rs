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
    /// Returns the player's name, or the side's if both players have the same name, as when a bot
    /// plays itself.
    pub fn of(details: &Details, side: Side) -> PlayerName {
        let name = PlayerName::given(details, side);
        if name == PlayerName::given(details, side.opponent()) {
            PlayerName::by_side(details, side)
        } else {
            name
        }
    }

    /// Returns the player's own name, even if the opponent has it too.
    fn given(details: &Details, side: Side) -> PlayerName {
        let is_person = |side: Side| details.players[side.index()] == Some(PlayerKind::Human);
        let is_bot = |side: Side| matches!(details.player(side), PlayerKind::Bot(_));
        match (&details.names[side.index()], unnamed_bot(details, side)) {
            (_, Some(bot)) => PlayerName::Named(bot_name(bot).into()),
            (Some(team), _) => PlayerName::Named(team.as_str().into()),
            (None, _) if is_person(side) && is_bot(side.opponent()) => PlayerName::You,
            (None, _) => PlayerName::by_side(details, side),
        }
    }

    /// Players swap sides during a series, so there "South" and "North" would not identify them.
    fn by_side(details: &Details, side: Side) -> PlayerName {
        PlayerName::Named(match details.series {
            Some(series) if side == series.first_players_side() => "Player 1".into(),
            Some(_) => "Player 2".into(),
            None => side.to_string(),
        })
    }

    /// Returns who makes `side`'s move at `index`. For a team, that is the member whose turn it is.
    /// For a move from before the seat changed hands, it is the earlier player.
    pub fn moving(details: &Details, side: Side, index: usize) -> PlayerName {
        if let Some(earlier) = details.earlier_at(index) {
            return PlayerName::moving(&earlier, side, index);
        }
        let team = details.names[side.index()].as_ref().filter(|team| team.members().count() > 1);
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

/// Returns the bot on `side`, unless it has been given a name other than its name in commands.
fn unnamed_bot(details: &Details, side: Side) -> Option<Strength> {
    let PlayerKind::Bot(bot) = details.player(side) else { return None };
    let name = details.names[side.index()].as_ref();
    name.is_none_or(|team| team.as_str() == bot.to_string()).then_some(bot)
}

/// Returns the name shown after "South" and after "North" beside the board, or `None` where it
/// would only repeat the side.
pub fn seats(details: &Details) -> [Option<Team>; 2] {
    Side::BOTH.map(|side| {
        let name = PlayerName::given(details, side);
        Team::named(name.mid_sentence()).filter(|_| name.mid_sentence() != side.to_string())
    })
}

/// "Ana v Hyena".
pub fn pairing(details: &Details) -> String {
    let [south, north] =
        Side::BOTH.map(|side| PlayerName::given(details, side).clipped(LONGEST_NAME));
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
            ("south_player = 'human'\nnorth = 'greedy'", "You v Hyena"),
            ("south = 'level2'\nnorth_player = 'human'", "Springbok v you"),
            ("south = 'Ana'\nnorth = 'greedy'", "Ana v Hyena"),
            ("north = 'greedy'", "South v Hyena"),
            ("south_player = 'human'\nnorth = 'Rex'\nnorth_player = 'best'", "You v Rex"),
            ("south_player = 'human'\nnorth_player = 'human'", "South v North"),
            ("south = 'best'\nnorth = 'greedy'", "Lion v Hyena"),
        ] {
            let text = format!("{players}\nmoves = ''");
            let record = Record::parse(text.as_bytes(), &Rules::default()).unwrap();
            assert_eq!(pairing(&record.details), expected);
        }
    }

    #[test]
    fn two_bots_of_one_level_are_told_apart_by_their_sides() {
        let text = "south = 'level3'\nnorth = 'level3'\nmoves = ''";
        let details = Record::parse(text.as_bytes(), &Rules::default()).unwrap().details;
        assert_eq!(pairing(&details), "Jackal v Jackal");
        assert_eq!(PlayerName::of(&details, Side::North).to_string(), "North");
        assert_eq!(PlayerName::moving(&details, Side::South, 0).to_string(), "South");
    }
}
