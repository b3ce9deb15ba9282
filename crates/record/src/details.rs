//! A record's metadata: its id, title, date, players, clock and series.

use std::{fmt, ops::RangeInclusive, time::Duration};

use hus_rules::{
    Side, Strength,
    text::{plain_spaces, printable},
};

use crate::{clock::Clock, game_id::GameId, series::Series};

/// The thinking times that a program can be given.
pub const THINKING_MS: RangeInclusive<u32> = 1..=3_600_000;

/// Everything in a record except the game itself. Its strings have no control characters, so they
/// are safe to print.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Details {
    /// `None` if only programs have played, or if the record was not written by this program.
    pub id: Option<GameId>,
    pub title: Option<String>,
    pub date: Option<jiff::civil::Date>,
    /// When the game last changed at a table. Editing notes does not update it.
    pub last_played: Option<jiff::Timestamp>,
    pub names: [Option<Team>; 2],
    pub players: [Option<PlayerKind>; 2],
    /// Whether a person who played against a bot had hints or took moves back.
    pub helped: bool,
    /// The most that the board has shown to a person who plays a bot, or `None` if that is not known.
    pub aid: Option<Aid>,
    /// Whether the game continues from another game's moves, or with different players. Such a game
    /// is not scored.
    pub played_on: bool,
    /// The players who made the first moves, if they were not the current players. Earliest first.
    pub earlier: Vec<EarlierPlayers>,
    /// A program's thinking time for each move in this game, which overrides the user's setting.
    pub move_time: Option<Duration>,
    pub clock: Option<Clock>,
    pub series: Option<Series>,
    /// The host's side, in a game with a guest at another machine.
    pub host_side: Option<Side>,
    /// A hosted game's guest and watcher codes are derived from this value and the host key. This
    /// value alone is not a secret.
    pub invitation: Option<GameId>,
    /// The names and values of the tags that mean nothing to this program, like
    /// `[Site "Windhoek"]`.
    pub other_tags: Vec<(String, String)>,
}

/// What the board shows a player while they choose a move, from least to most. `Display` gives the
/// name used in files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Aid {
    None,
    Preview,
    /// The threat view, with or without the preview.
    Threats,
}

/// The players who played part of a game before others took over.
#[derive(Clone, Debug, PartialEq)]
pub struct EarlierPlayers {
    /// The number of moves in the game when these players left it.
    pub until: usize,
    pub names: [Option<Team>; 2],
    pub players: [Option<PlayerKind>; 2],
}

impl Details {
    /// Returns the kind of player who chose `side`'s moves. If the record does not say, a bot's
    /// name means that bot, and any other name means a person.
    pub fn player(&self, side: Side) -> PlayerKind {
        let by_name = || self.names[side.index()].as_ref()?.0.parse().ok().map(PlayerKind::Bot);
        self.players[side.index()].clone().or_else(by_name).unwrap_or(PlayerKind::Human)
    }

    /// Turns these into the details of a new game that branches off the original. The id, the clock
    /// and the series stay with the original, so they are cleared here.
    pub fn branch(&mut self) {
        (self.id, self.played_on, self.clock, self.series) = (None, true, None, None);
    }

    /// Returns the id that all the games of a series share. A game without a series gives its own
    /// id, which its rematches use.
    pub fn series_id(&self) -> Option<GameId> {
        self.series.map(|series| series.id).or(self.id)
    }

    /// Returns the game's number in its series, counting from 1.
    pub fn game_number(&self) -> u32 {
        self.series.map_or(1, |series| series.number())
    }

    /// Returns the names and players at the move `index`, or `None` if the current players made
    /// that move.
    pub fn earlier_at(&self, index: usize) -> Option<Details> {
        let earlier = self.earlier.iter().find(|earlier| index < earlier.until)?;
        let EarlierPlayers { names, players, .. } = earlier.clone();
        Some(Details { names, players, ..Details::default() })
    }

    /// Credits the first `moves` moves to those who made them in `original`.
    pub fn credit_to(&mut self, original: &Details, moves: usize) {
        let Details { names, players, earlier, .. } = original.clone();
        self.earlier = earlier;
        if (&names, &players) != (&self.names, &self.players) {
            self.earlier.push(EarlierPlayers { until: moves, names, players });
        }
        self.credit_at_most(moves);
    }

    /// Shortens `earlier` so that it covers at most the first `moves` moves. Later moves belong to
    /// the current players.
    pub fn credit_at_most(&mut self, moves: usize) {
        let mut from = 0;
        self.earlier.retain_mut(|earlier| {
            earlier.until = earlier.until.min(moves);
            std::mem::replace(&mut from, earlier.until) < earlier.until
        });
    }
}

/// The name of one player, or the names of several with commas between. Never blank.
#[derive(Clone, Debug, PartialEq)]
pub struct Team(String);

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

    /// Returns the member who makes the game's move at `index`, which must be one of this team's
    /// moves. The members take turns.
    pub fn mover(&self, index: usize) -> Option<&str> {
        self.members().nth((index / 2).checked_rem(self.members().count())?)
    }
}

/// The kind of player who chose a side's moves. `Display` gives the form that a record stores.
#[derive(Clone, Debug, PartialEq)]
pub enum PlayerKind {
    Human,
    Bot(Strength),
    /// An outside engine. Its command is never stored.
    Ugi,
    /// Any other value in a file, kept so that it is written back unchanged.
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

/// Trims a name or title and makes it safe to print. Returns `None` if it is blank.
pub fn tidied(text: &str) -> Option<String> {
    let text = printable(&plain_spaces(text));
    Some(text.trim().to_owned()).filter(|text| !text.is_empty())
}
