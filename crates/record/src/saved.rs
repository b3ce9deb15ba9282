//! The serde form of a saved game. Move text uses the same keys for its tags.

use std::time::Duration;

use hus_language::{one_of, t};
use hus_rules::{Outcome, RuleKey, RuleKind, Side};
use itertools::{Itertools, izip};
use jiff::{Timestamp, civil::Date};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{
    clock::{self, Clock, MOST_TIME, TimeControl},
    date,
    details::{Aid, Details, EarlierPlayers, PlayerKind, THINKING_MS, Team, tidied},
    document::{self, Field},
    error::ReadError,
    game_id::GameId,
    game_record::Record,
    loose::{self, as_text},
    series::{BEST_OF, Score, Series},
};

pub const FORMAT: u32 = 3;
const TIMES_PER_LINE: usize = 10;

/// The keys of a saved game, in the order in which they are written. Those marked
/// `skip_deserializing` are read separately, along with the moves, where line numbers are needed.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedGame {
    #[serde(skip_deserializing)]
    format: u32,
    /// This is near the top of the file, so that the library can be sorted without reading whole
    /// files.
    #[serde(with = "as_text")]
    last_played: Option<Timestamp>,
    title: Option<String>,
    #[serde(serialize_with = "write_date", deserialize_with = "read_date")]
    date: Option<Date>,
    #[serde(with = "as_text")]
    id: Option<GameId>,
    south: Option<String>,
    south_player: Option<String>,
    north: Option<String>,
    north_player: Option<String>,
    #[serde(skip_deserializing)]
    result: Option<&'static str>,
    #[serde(skip_deserializing)]
    ending: Option<&'static str>,
    #[serde(skip_deserializing)]
    start: Option<String>,
    helped: Option<bool>,
    #[serde(with = "as_text")]
    aid: Option<Aid>,
    played_on: Option<bool>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    earlier_until: Vec<usize>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    earlier_south: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    earlier_south_player: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    earlier_north: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    earlier_north_player: Vec<String>,
    movetime: Option<u32>,
    opening_moves: Option<usize>,
    host_side: Option<String>,
    #[serde(with = "as_text")]
    invitation: Option<GameId>,
    /// Each item is a tag's name and value, like "Site: Windhoek".
    #[serde(skip_serializing_if = "Vec::is_empty")]
    other_tags: Vec<String>,
    #[serde(with = "as_text")]
    series: Option<GameId>,
    best_of: Option<u32>,
    #[serde(with = "as_text")]
    series_score: Option<Score>,
    #[serde(with = "as_text")]
    clock: Option<TimeControl>,
    clock_south: Option<f64>,
    clock_north: Option<f64>,
    /// The times are one string, because a long list would exceed the limit on a file's tokens.
    clock_times: Option<String>,
    clock_south_owes: Option<u32>,
    clock_north_owes: Option<u32>,
    #[serde(skip_deserializing)]
    moves: Option<String>,
    #[serde(skip_deserializing)]
    rules: Option<toml::Table>,
}

impl SavedGame {
    /// Returns the saved form of `record`, without its moves and rules.
    pub fn heading_of(record: &Record) -> SavedGame {
        let details = &record.details;
        let (clock, series, earlier) = (details.clock.as_ref(), details.series, &details.earlier);
        let name = |side: usize| details.names[side].as_ref().map(|team| team.as_str().into());
        let player = |side: usize| details.players[side].as_ref().map(PlayerKind::to_string);
        let earlier_names = |side: usize| {
            earlier.iter().map(|past| past.names[side].iter().map(Team::as_str).collect()).collect()
        };
        let earlier_players =
            |side: usize| earlier.iter().map(|past| past.players[side].iter().join("")).collect();
        let left = |side: usize| clock.map(|clock| clock::seconds(clock.left[side]));
        let owes = |side: usize| clock.map(|clock| clock.owed[side]).filter(|&owed| owed > 0);
        let line = |times: &[Duration]| times.iter().copied().map(clock::seconds).join(" ");
        let times = |clock: &Clock| clock.after_moves.chunks(TIMES_PER_LINE).map(line).join("\n");
        SavedGame {
            format: FORMAT,
            last_played: details.last_played,
            title: details.title.clone(),
            date: details.date,
            id: details.id,
            south: name(0),
            south_player: player(0),
            north: name(1),
            north_player: player(1),
            result: record.outcome().map(|outcome| outcome.key()),
            ending: record.outcome().and_then(Outcome::ending),
            start: (!record.has_usual_start()).then(|| record.start().to_string()),
            helped: details.helped.then_some(true),
            aid: details.aid,
            played_on: details.played_on.then_some(true),
            earlier_until: earlier.iter().map(|past| past.until).collect(),
            earlier_south: earlier_names(0),
            earlier_south_player: earlier_players(0),
            earlier_north: earlier_names(1),
            earlier_north_player: earlier_players(1),
            movetime: details.move_time.map(|time| time.as_millis() as u32),
            opening_moves: Some(record.opening_length()).filter(|&moves| moves > 0),
            host_side: details.host_side.map(|side| side.key().into()),
            invitation: details.invitation,
            other_tags: details
                .other_tags
                .iter()
                .map(|(tag, text)| format!("{tag}: {text}"))
                .collect(),
            series: series.map(|series| series.id),
            best_of: series.and_then(|series| series.best_of),
            series_score: series.map(|series| series.before),
            clock: clock.map(|clock| clock.control),
            clock_south: left(0),
            clock_north: left(1),
            clock_times: clock.map(times).filter(|times| !times.is_empty()),
            clock_south_owes: owes(0),
            clock_north_owes: owes(1),
            moves: None,
            rules: None,
        }
    }

    /// Returns the complete saved form of `record`, whose move text is `moves`.
    pub fn of(record: &Record, moves: String) -> SavedGame {
        let rule = |key: RuleKey| {
            let text = record.rules().value(key);
            let value = match key.spec().kind {
                RuleKind::Choice { .. } => text.into(),
                RuleKind::Flag | RuleKind::Number { .. } => text.parse().expect("it is TOML"),
            };
            (key.name().into(), value)
        };
        let rules = RuleKey::all().map(rule).collect();
        SavedGame { moves: Some(moves), rules: Some(rules), ..SavedGame::heading_of(record) }
    }

    pub fn to_toml(&self) -> String {
        toml::to_string(self).expect("every field has a form in TOML")
    }

    /// The keys that have a value.
    pub fn keys(&self) -> Vec<String> {
        let table = toml::Table::try_from(self).expect("every field has a form in TOML");
        table.into_iter().map(|(key, _)| key).collect()
    }

    /// Returns the details in `fields`, and the number of opening moves. An error is returned with
    /// the key that caused it.
    pub fn read(fields: &[Field]) -> Result<(Details, usize), (&'static str, ReadError)> {
        let saved: SavedGame = loose::from_fields(fields)?;
        let details = saved.details().map_err(|(key, accepted)| {
            let field = document::find(fields, key).expect("the value came from it");
            (key, field.bad_value(key, &accepted))
        })?;
        Ok((details, saved.opening_moves.unwrap_or(0)))
    }

    fn details(&self) -> Result<Details, BadValue> {
        let tag = |item: &String| {
            let (name, value) = item.split_once(':')?;
            Some((name.to_owned(), tidied(value)?))
        };
        let other_tags = self.other_tags.iter().map(tag).collect::<Option<_>>();
        let move_time = checked("movetime", self.movetime, t!(accepted_milliseconds), |ms| {
            THINKING_MS.contains(&ms).then_some(Duration::from_millis(ms.into()))
        })?;
        let side =
            |key| Side::from_key(key).ok_or_else(|| ("host_side", one_of(["south", "north"])));
        Ok(Details {
            id: self.id,
            title: self.title.as_deref().and_then(tidied),
            date: self.date,
            last_played: self.last_played,
            names: [&self.south, &self.north].map(|name| Team::named(name.as_ref()?)),
            players: [&self.south_player, &self.north_player].map(|kind| player(kind.as_ref()?)),
            helped: self.helped == Some(true),
            aid: self.aid,
            played_on: self.played_on == Some(true),
            earlier: self.earlier(),
            move_time,
            clock: self.clock.map(|control| self.read_clock(control)).transpose()?,
            series: self.series.map(|id| self.read_series(id)).transpose()?,
            host_side: self.host_side.as_deref().map(side).transpose()?,
            invitation: self.invitation,
            other_tags: other_tags.unwrap_or_default(),
        })
    }

    fn earlier(&self) -> Vec<EarlierPlayers> {
        let names = izip!(&self.earlier_south, &self.earlier_north);
        let kinds = izip!(&self.earlier_south_player, &self.earlier_north_player);
        let players = |(&until, (south, north), (south_kind, north_kind))| EarlierPlayers {
            until,
            names: [south, north].map(|name: &String| Team::named(name)),
            players: [south_kind, north_kind].map(|kind: &String| player(kind)),
        };
        izip!(&self.earlier_until, names, kinds).map(players).collect()
    }

    fn read_clock(&self, control: TimeControl) -> Result<Clock, BadValue> {
        let time = |seconds: f64| clock::from_seconds(seconds).map(|time| time.min(MOST_TIME));
        let times =
            |text: &str| text.split_whitespace().map(|one| time(one.parse().ok()?)).collect();
        let south = checked("clock_south", self.clock_south, t!(accepted_seconds), time)?;
        let north = checked("clock_north", self.clock_north, t!(accepted_seconds), time)?;
        let after_moves = checked(
            "clock_times",
            self.clock_times.as_deref(),
            t!(accepted_list_of_seconds),
            times,
        )?;
        Ok(Clock {
            control,
            left: [south, north].map(|left| left.unwrap_or(control.starting_time())),
            after_moves: after_moves.unwrap_or_default(),
            owed: [self.clock_south_owes, self.clock_north_owes].map(Option::unwrap_or_default),
        })
    }

    fn read_series(&self, id: GameId) -> Result<Series, BadValue> {
        let lengths = t!(accepted_range, lowest = *BEST_OF.start(), highest = *BEST_OF.end());
        let best_of = checked("best_of", self.best_of, &lengths, |games| {
            BEST_OF.contains(&games).then_some(games)
        })?;
        let open = t!(accepted_open_score);
        let scored = checked("series_score", self.series_score, open, |before| {
            Some(Series { id, best_of, before }).filter(|series| !series.is_decided(None))
        })?;
        Ok(scored.unwrap_or(Series::new(id, best_of)))
    }
}

/// A key whose value is invalid, and a description of the values that it accepts.
type BadValue = (&'static str, String);

fn checked<V, T>(
    key: &'static str,
    value: Option<V>,
    accepted: &str,
    check: impl Fn(V) -> Option<T>,
) -> Result<Option<T>, BadValue> {
    value.map(|value| check(value).ok_or_else(|| (key, accepted.into()))).transpose()
}

fn player(text: &str) -> Option<PlayerKind> {
    tidied(text).map(PlayerKind::from_text)
}

fn write_date<S: Serializer>(date: &Option<Date>, to: S) -> Result<S::Ok, S::Error> {
    date.and_then(|date| date.to_string().parse::<toml::value::Datetime>().ok()).serialize(to)
}

fn read_date<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Date>, D::Error> {
    let text = Option::<String>::deserialize(from)?;
    text.map(|text| date::parse(&text).map_err(Error::custom)).transpose()
}

/// Finds the `last_played` time in `head`, the start of a saved game, without parsing the TOML. It
/// is found only if it is spelt as this program writes it.
pub fn last_played_in(head: &str) -> Option<Timestamp> {
    head.lines()
        .find_map(|line| line.strip_prefix("last_played = ")?.trim_matches('"').parse().ok())
}
