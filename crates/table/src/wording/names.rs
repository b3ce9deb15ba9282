//! What the players are called.

use hus_language::{InWords, t};
use hus_record::{Details, PlayerKind, Team};
use hus_rules::{Side, Strength, text::clipped};

const LONGEST_NAME: usize = 40;

/// How a sentence refers to a player. Sentences about `You` are messages of their own, because the
/// grammar differs.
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
            Some(series) if side == series.first_players_side() => t!(name_first_player).into(),
            Some(_) => t!(name_second_player).into(),
            None => side.in_words(),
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

    /// The name as it stands alone, in a label or a list.
    pub fn label(&self) -> &str {
        match self {
            PlayerName::You => t!(name_you),
            PlayerName::Named(name) => name,
        }
    }

    /// Shortens the name to at most `width` terminal columns.
    pub fn clipped(self, width: usize) -> PlayerName {
        match self {
            PlayerName::You => PlayerName::You,
            PlayerName::Named(name) => PlayerName::Named(clipped(&name, width)),
        }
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
    Side::BOTH.map(|side| match PlayerName::given(details, side) {
        PlayerName::You => Team::named(t!(name_own_seat)),
        PlayerName::Named(_) if is_known_by_side(details, side) => None,
        PlayerName::Named(name) => Team::named(&name),
    })
}

fn is_known_by_side(details: &Details, side: Side) -> bool {
    match &details.names[side.index()] {
        Some(team) => team.as_str() == side.to_string(),
        None => details.series.is_none() && unnamed_bot(details, side).is_none(),
    }
}

/// "Ana v Hyena".
pub fn pairing(details: &Details) -> String {
    match Side::BOTH.map(|side| PlayerName::given(details, side).clipped(LONGEST_NAME)) {
        [PlayerName::You, other] => t!(pairing_you_first, player = other.label()),
        [other, PlayerName::You] => t!(pairing_you_second, player = other.label()),
        [one, other] => t!(pairing_by_names, player = one.label(), other_player = other.label()),
    }
}

/// The bots are named after animals of Namibia.
#[deny(clippy::wildcard_enum_match_arm)]
pub fn bot_name(bot: Strength) -> &'static str {
    match bot {
        Strength::Random => t!(bot_random),
        Strength::Greedy => t!(bot_greedy),
        Strength::Level1 => t!(bot_level1),
        Strength::Level2 => t!(bot_level2),
        Strength::Level3 => t!(bot_level3),
        Strength::Level4 => t!(bot_level4),
        Strength::Level5 => t!(bot_level5),
        Strength::Level6 => t!(bot_level6),
        Strength::Best => t!(bot_best),
        _ => unreachable!("clippy checks that each bot has an arm"),
    }
}

/// How a bot plays.
#[deny(clippy::wildcard_enum_match_arm)]
pub fn about_bot(bot: Strength) -> &'static str {
    match bot {
        Strength::Random => t!(bot_random_about),
        Strength::Greedy => t!(bot_greedy_about),
        Strength::Level1 => t!(bot_level1_about),
        Strength::Level2 => t!(bot_level2_about),
        Strength::Level3 => t!(bot_level3_about),
        Strength::Level4 => t!(bot_level4_about),
        Strength::Level5 => t!(bot_level5_about),
        Strength::Level6 => t!(bot_level6_about),
        Strength::Best => t!(bot_best_about),
        _ => unreachable!("clippy checks that each bot has an arm"),
    }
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
        assert_eq!(PlayerName::of(&details, Side::North).label(), "North");
        assert_eq!(PlayerName::moving(&details, Side::South, 0).label(), "South");
    }
}
