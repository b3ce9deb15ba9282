//! The keys that a saved game has gained since release 1, which takes them for the user's own.
//!
//! A user may have had these keys in a file before they meant anything, and that file must still
//! open. So they are not checked for misspellings, and a value of another kind is let be, unless the
//! file is plainly later than release 1.

use std::time::Duration;

use itertools::{Itertools, chain, izip};
use toml::Value;

use super::{
    clock::{self, Clock, MOST_TIME, TimeControl},
    details::{Details, EarlierPlayers, PlayerKind, THINKING_MS, Team, tidied},
    document::{self, Field, Passage},
    error::ReadError,
    game_id::GameId,
    game_record::Record,
    series::{BEST_OF, Score, Series},
    tree::MoveTree,
};
use crate::{
    game::Game,
    rules::{Hole, Side},
    text::{folded, yes_or_no},
};

pub const ID: &str = "id";
const HELPED: &str = "helped";
const PLAYED_ON: &str = "played_on";
const EARLIER_UNTIL: &str = "earlier_until";
const EARLIER_NAMES: [&str; 2] = ["earlier_south", "earlier_north"];
const EARLIER_PLAYERS: [&str; 2] = ["earlier_south_player", "earlier_north_player"];
const MOVETIME: &str = "movetime";
const OPENING_MOVES: &str = "opening_moves";
const CLOCK: &str = "clock";
const CLOCK_LEFT: [&str; 2] = ["clock_south", "clock_north"];
const CLOCK_TIMES: &str = "clock_times";
const SERIES: &str = "series";
const BEST_OF_KEY: &str = "best_of";
const SERIES_SCORE: &str = "series_score";
const HOST_SIDE: &str = "host_side";
/// A list with items like "Site: Windhoek".
pub const OTHER_TAGS: &str = "other_tags";
/// Only read. In format 2 these moves are a side line.
pub const UNDONE: &str = "undone";

const TIMES_PER_LINE: usize = 10;

pub struct LaterKeys<'a>(pub &'a [Field]);

impl LaterKeys<'_> {
    pub fn opening_length(&self) -> usize {
        self.text(OPENING_MOVES).parse().unwrap_or(0)
    }

    /// With nothing in them that release 1 knew.
    pub fn details(&self) -> Result<Details, ReadError> {
        let flag = |key| self.value(key, "true or false", yes_or_no);
        let milliseconds = self.value(MOVETIME, "a thinking time in milliseconds", |text| {
            text.parse().ok().filter(|ms| THINKING_MS.contains(ms))
        })?;
        Ok(Details {
            id: self.text(ID).parse().ok(),
            helped: flag(HELPED)?.unwrap_or(false),
            played_on: flag(PLAYED_ON)?.unwrap_or(false),
            earlier: self.earlier().unwrap_or_default(),
            move_time: milliseconds.map(|ms| Duration::from_millis(ms.into())),
            clock: self.clock()?,
            series: self.series()?,
            host_side: self.value(HOST_SIDE, "south or north", Side::from_key)?,
            other_tags: self.other_tags().unwrap_or_default(),
            ..Details::default()
        })
    }

    /// Adds the moves that redo would play after `game`, if they can all be played.
    pub fn add_undone(&self, game: &Game, tree: &mut MoveTree) {
        let undone = self.text(UNDONE).split_whitespace().map(str::parse::<Hole>);
        let undone: Vec<Hole> = undone.try_collect().unwrap_or_default();
        if undone.is_empty() {
            return;
        }
        let mut longer = game.clone();
        if undone.iter().all(|&hole| longer.play(hole).is_ok()) {
            _ = tree.within_limits(|tree| tree.add_line(tree.game_end(), &undone));
        }
    }

    fn clock(&self) -> Result<Option<Clock>, ReadError> {
        let control = self.value(CLOCK, "minutes and seconds a move, like \"5+3\"", |text| {
            // In an older file, a bare number may be the user's own note.
            text.parse::<TimeControl>().ok().filter(|_| text.contains('+') || self.are_ours())
        })?;
        let Some(control) = control else { return Ok(None) };
        let time = |text: &str| clock::time(text, 1.0).map(|time| time.min(MOST_TIME));
        let times = |text: &str| text.split_whitespace().map(time).collect();
        let [south, north] = CLOCK_LEFT.map(|key| self.value(key, "seconds, like 150", time));
        Ok(Some(Clock {
            control,
            left: [south?, north?].map(|left| left.unwrap_or(control.initial)),
            after_moves: self
                .value(CLOCK_TIMES, "seconds between spaces", times)?
                .unwrap_or_default(),
        }))
    }

    fn series(&self) -> Result<Option<Series>, ReadError> {
        let id = self.value(SERIES, "sixteen hexadecimal digits", |text| text.parse().ok())?;
        let Some(id) = id else { return Ok(None) };
        // As 16 bits, so that adding to them cannot overflow.
        let count = |text: &str| text.trim().parse::<u16>().ok().map(u32::from);
        let lengths = format!("from {} to {}", BEST_OF.start(), BEST_OF.end());
        let best_of = self.value(BEST_OF_KEY, &lengths, |text| {
            count(text).filter(|games| BEST_OF.contains(games))
        })?;
        let scores = "the wins and draws of a series that is still open, like \"1-0-0\"";
        let scored = self.value(SERIES_SCORE, scores, |text| {
            let [south, north, draws] = text.split('-').map(count).collect_array()?;
            let before = Score { wins: [south?, north?], draws: draws? };
            Some(Series { id, best_of, before }).filter(|series| !series.is_decided(None))
        })?;
        Ok(scored.or(Some(Series::new(id, best_of))))
    }

    fn earlier(&self) -> Option<Vec<EarlierPlayers>> {
        let list = |key| Some(self.find(key)?.passages().ok()?.iter().map(|(_, text)| text.trim()));
        let lengths = list(EARLIER_UNTIL)?;
        let ([south, north], [south_kind, north_kind]) =
            (EARLIER_NAMES.map(list), EARLIER_PLAYERS.map(list));
        let players = |(until, south, north, south_kind, north_kind): (&str, _, _, _, _)| {
            Some(EarlierPlayers {
                until: until.parse().ok()?,
                names: [south, north].map(Team::named),
                players: [south_kind, north_kind]
                    .map(|kind| tidied(kind).map(PlayerKind::from_text)),
            })
        };
        izip!(lengths, south?, north?, south_kind?, north_kind?).map(players).collect()
    }

    fn other_tags(&self) -> Option<Vec<(String, String)>> {
        let tag = |(_, item): &Passage| {
            let (name, value) = item.split_once(':')?;
            Some((name.into(), tidied(value)?))
        };
        self.find(OTHER_TAGS)?.passages().ok()?.iter().map(tag).collect()
    }

    /// Whether the file has a value that release 1 never wrote, and no user would have thought of.
    fn are_ours(&self) -> bool {
        let first_time = self.text(CLOCK_TIMES).split_whitespace().next();
        [ID, SERIES].iter().any(|key| self.text(key).parse::<GameId>().is_ok())
            || first_time.is_some_and(|text| clock::time(text, 1.0).is_some())
    }

    /// None if `key` is missing or blank, or may be the user's own.
    fn value<T>(
        &self,
        key: &str,
        expected: &str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, ReadError> {
        let Some(field) = self.find(key) else { return Ok(None) };
        let value = field.text().and_then(|text| match parse(text) {
            None if !text.is_empty() => Err(field.bad_value(key, expected)),
            value => Ok(value),
        });
        if self.are_ours() { value } else { Ok(value.unwrap_or_default()) }
    }

    fn find(&self, key: &str) -> Option<&Field> {
        document::find(self.0, key)
    }

    fn text(&self, key: &str) -> &str {
        self.find(key).and_then(|field| field.text().ok()).unwrap_or_default()
    }
}

/// Whether `key` is one of these, in any spelling.
pub fn includes(key: &str) -> bool {
    let single = [ID, HELPED, PLAYED_ON, EARLIER_UNTIL, MOVETIME, OPENING_MOVES, HOST_SIDE];
    let (clock, series) = ([CLOCK, CLOCK_TIMES], [SERIES, BEST_OF_KEY, SERIES_SCORE]);
    chain!(single, EARLIER_NAMES, EARLIER_PLAYERS, clock, CLOCK_LEFT, series)
        .any(|known| folded(known) == folded(key))
}

/// All but the id, which has its place near the top. One with no value is not written.
pub fn values(record: &Record) -> Vec<(&'static str, Option<Value>)> {
    let Details { helped, played_on, earlier, move_time, clock, series, host_side, .. } =
        &record.details;
    let number = |number: usize| Value::Integer(number as i64);
    let list = |item: &dyn Fn(&EarlierPlayers) -> Value| {
        (!earlier.is_empty()).then(|| Value::Array(earlier.iter().map(item).collect()))
    };
    let mut values = vec![
        (HELPED, helped.then_some(true.into())),
        (PLAYED_ON, played_on.then_some(true.into())),
        (EARLIER_UNTIL, list(&|earlier| number(earlier.until))),
    ];
    for side in 0..2 {
        let name =
            |earlier: &EarlierPlayers| earlier.names[side].as_ref().map_or("", Team::as_str).into();
        let kind = |earlier: &EarlierPlayers| earlier.players[side].iter().join("").into();
        values.extend([(EARLIER_NAMES[side], list(&name)), (EARLIER_PLAYERS[side], list(&kind))]);
    }
    let opening = record.opening_length();
    values.push((MOVETIME, move_time.map(|time| number(time.as_millis() as usize))));
    values.push((OPENING_MOVES, (opening > 0).then(|| number(opening))));
    values.push((HOST_SIDE, host_side.map(|side| side.key().into())));
    let tags = record.details.other_tags.iter().map(|(name, value)| format!("{name}: {value}"));
    values.push((
        OTHER_TAGS,
        Some(tags.collect_vec()).filter(|tags| !tags.is_empty()).map(Value::from),
    ));
    values.extend(series.iter().flat_map(series_values));
    values.extend(clock.iter().flat_map(clock_values));
    values
}

fn series_values(Series { id, best_of, before }: &Series) -> [(&'static str, Option<Value>); 3] {
    let Score { wins: [south, north], draws } = before;
    [
        (SERIES, Some(id.to_string().into())),
        (BEST_OF_KEY, best_of.map(Value::from)),
        (SERIES_SCORE, Some(format!("{south}-{north}-{draws}").into())),
    ]
}

/// The times are one string, because a long list would pass the limit on a file's values.
fn clock_values(
    Clock { control, left, after_moves }: &Clock,
) -> [(&'static str, Option<Value>); 4] {
    let line = |times: &[Duration]| times.iter().copied().map(clock::seconds).join(" ");
    let times = after_moves.chunks(TIMES_PER_LINE).map(line).join("\n");
    [
        (CLOCK, Some(control.to_string().into())),
        (CLOCK_LEFT[0], Some(clock::seconds(left[0]).into())),
        (CLOCK_LEFT[1], Some(clock::seconds(left[1]).into())),
        (CLOCK_TIMES, (!times.is_empty()).then(|| times.into())),
    ]
}
