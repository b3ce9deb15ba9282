//! Everything in a record but the game: its title, date and players, and whether they had help.

use std::fmt;

use crate::{
    bot::Strength,
    rules::Side,
    text::{plain_spaces, printable},
};

/// Its text is safe to print.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Details {
    pub title: Option<String>,
    pub date: Option<jiff::civil::Date>,
    pub names: [Option<Team>; 2],
    pub players: [Option<PlayerKind>; 2],
    /// The person who played a bot had hints, or took moves back.
    pub helped: bool,
}

impl Details {
    /// Who chose `side`'s moves. Where the record does not say, a bot's name stands for that bot.
    pub fn player(&self, side: Side) -> PlayerKind {
        let by_name = || self.names[side.index()].as_ref()?.0.parse().ok().map(PlayerKind::Bot);
        self.players[side.index()].clone().or_else(by_name).unwrap_or(PlayerKind::Human)
    }
}

/// The name of one player, or the names of several with commas between. Never blank.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Team(String);

impl Team {
    pub fn named(text: &str) -> Option<Team> {
        tidied(text).map(Team)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn members(&self) -> impl Iterator<Item = &str> {
        self.0.split(',').map(str::trim).filter(|member| !member.is_empty())
    }

    /// Who makes the game's move at `index`, which is this team's: the members take turns.
    pub fn mover(&self, index: usize) -> Option<&str> {
        self.members().nth((index / 2).checked_rem(self.members().count())?)
    }
}

/// Who chose a side's moves. `Display` is how a record writes it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum PlayerKind {
    Human,
    Bot(Strength),
    /// An outside engine. Its command is never stored.
    Ugi,
    /// Whatever else a file says, kept so that it is written back.
    Unknown(String),
}

impl PlayerKind {
    pub fn from_text(text: String) -> PlayerKind {
        match (text.to_ascii_lowercase().as_str(), text.parse()) {
            ("human", _) => PlayerKind::Human,
            ("ugi", _) => PlayerKind::Ugi,
            (_, Ok(strength)) => PlayerKind::Bot(strength),
            _ => PlayerKind::Unknown(text),
        }
    }
}

impl fmt::Display for PlayerKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            PlayerKind::Human => f.write_str("human"),
            PlayerKind::Bot(strength) => strength.fmt(f),
            PlayerKind::Ugi => f.write_str("ugi"),
            PlayerKind::Unknown(text) => f.write_str(text),
        }
    }
}

/// A name or title as it is kept; none if it is blank.
pub(crate) fn tidied(text: &str) -> Option<String> {
    let text = printable(&plain_spaces(text));
    Some(text.trim().to_owned()).filter(|text| !text.is_empty())
}
