//! Everything in a record but the game: its identity, title, date, players, clock and series.

use std::{fmt, ops::RangeInclusive, time::Duration};

use hus_rules::{
    Side, Strength,
    text::{plain_spaces, printable},
};

use crate::{clock::Clock, game_id::GameId, series::Series};

/// The thinking times that a program can be given.
pub const THINKING_MS: RangeInclusive<u32> = 1..=3_600_000;

/// Its text is safe to print.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Details {
    /// None if only programs have played, or the record was not written by this program.
    pub id: Option<GameId>,
    pub title: Option<String>,
    pub date: Option<jiff::civil::Date>,
    /// When a person's game last changed at a table. Notes do not change it.
    pub last_played: Option<jiff::Timestamp>,
    pub names: [Option<Team>; 2],
    pub players: [Option<PlayerKind>; 2],
    /// The person who played a bot had hints, or took moves back.
    pub helped: bool,
    /// It goes on from the moves of another game, or with other players, and so is not scored.
    pub played_on: bool,
    /// Who made the first moves, if they were not the present players. Earliest first.
    pub earlier: Vec<EarlierPlayers>,
    /// A program's time for a move, in place of the setting.
    pub move_time: Option<Duration>,
    pub clock: Option<Clock>,
    pub series: Option<Series>,
    /// The host's side, in a game with a guest at another machine.
    pub host_side: Option<Side>,
    /// The codes of a hosted game are made from this and the host key, so it is no secret.
    pub invitation: Option<GameId>,
    /// The names and values of the tags that mean nothing to this program, like `[Site "Windhoek"]`.
    pub other_tags: Vec<(String, String)>,
}

/// The players of a game until others took over.
#[derive(Clone, Debug, PartialEq)]
pub struct EarlierPlayers {
    /// The game's length when they left it.
    pub until: usize,
    pub names: [Option<Team>; 2],
    pub players: [Option<PlayerKind>; 2],
}

impl Details {
    /// Who chose `side`'s moves. Where the record does not say, a bot's name stands for that bot.
    pub fn player(&self, side: Side) -> PlayerKind {
        let by_name = || self.names[side.index()].as_ref()?.0.parse().ok().map(PlayerKind::Bot);
        self.players[side.index()].clone().or_else(by_name).unwrap_or(PlayerKind::Human)
    }

    /// From now on these describe a game that has left the one they were made for. That one keeps
    /// the id, the times and the place in a series.
    pub fn branch(&mut self) {
        (self.id, self.played_on, self.clock, self.series) = (None, true, None, None);
    }

    /// The same in all the games of a series.
    pub fn series_id(&self) -> Option<GameId> {
        self.series.map(|series| series.id).or(self.id)
    }

    /// Its place in a series, from 1.
    pub fn game_number(&self) -> u32 {
        self.series.map_or(1, |series| series.number())
    }

    /// The names and players at the time of the move at `index`, if they were not these.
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

    /// Says that the moves after the first `moves` are the present players'.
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

    /// Who makes the game's move at `index`, which is this team's: the members take turns.
    pub fn mover(&self, index: usize) -> Option<&str> {
        self.members().nth((index / 2).checked_rem(self.members().count())?)
    }
}

/// Who chose a side's moves. `Display` is how a record writes it.
#[derive(Clone, Debug, PartialEq)]
pub enum PlayerKind {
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
pub fn tidied(text: &str) -> Option<String> {
    let text = printable(&plain_spaces(text));
    Some(text.trim().to_owned()).filter(|text| !text.is_empty())
}
