//! The keys that a saved game has gained since release 1, which takes them for the user's own.
//!
//! A user may have had these keys in a file before they meant anything, and that file must still
//! open. So they are not checked for misspellings, and a value of another kind is let be.

use std::time::Duration;

use itertools::{Itertools, chain, izip};
use toml::Value;

use super::{
    clock::{self, Clock, MOST_TIME, TimeControl},
    details::{Details, EarlierPlayers, PlayerKind, THINKING_MS, Team, tidied},
    document::Field,
    game_record::Record,
    series::{BEST_OF, Score, Series},
    tree::MoveTree,
};
use crate::{
    game::Game,
    rules::Hole,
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
/// Only read. In format 2 these moves are a side line.
const UNDONE: &str = "undone";

const TIMES_PER_LINE: usize = 10;

pub struct LaterKeys<'a>(pub &'a [Field]);

impl LaterKeys<'_> {
    pub fn opening_length(&self) -> usize {
        self.text(OPENING_MOVES).parse().unwrap_or(0)
    }

    /// With nothing in them that release 1 knew.
    pub fn details(&self) -> Details {
        let milliseconds = self.text(MOVETIME).parse().ok().filter(|ms| THINKING_MS.contains(ms));
        Details {
            id: self.text(ID).parse().ok(),
            helped: yes_or_no(self.text(HELPED)).unwrap_or(false),
            played_on: yes_or_no(self.text(PLAYED_ON)).unwrap_or(false),
            earlier: self.earlier().unwrap_or_default(),
            move_time: milliseconds.map(|ms| Duration::from_millis(ms.into())),
            clock: self.clock(),
            series: self.series(),
            ..Details::default()
        }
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

    fn clock(&self) -> Option<Clock> {
        // A bare number may be a user's own note.
        let control: TimeControl =
            Some(self.text(CLOCK)).filter(|text| text.contains('+'))?.parse().ok()?;
        let time = |text| clock::time(text, 1.0).map(|time| time.min(MOST_TIME));
        Some(Clock {
            control,
            left: CLOCK_LEFT.map(|key| time(self.text(key)).unwrap_or(control.initial)),
            after_moves: self.text(CLOCK_TIMES).split_whitespace().map_while(time).collect(),
        })
    }

    fn series(&self) -> Option<Series> {
        let id = self.text(SERIES).parse().ok()?;
        // As 16 bits, so that adding to them cannot overflow.
        let count = |text: &str| text.trim().parse::<u16>().ok().map(u32::from);
        let [south, north, draws] =
            self.text(SERIES_SCORE).split('-').map(count).collect_array()?;
        Some(Series {
            id,
            best_of: count(self.text(BEST_OF_KEY)).filter(|games| BEST_OF.contains(games)),
            before: Score { wins: [south?, north?], draws: draws? },
        })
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

    fn find(&self, key: &str) -> Option<&Field> {
        self.0.iter().find(|field| field.is(key))
    }

    fn text(&self, key: &str) -> &str {
        self.find(key).and_then(|field| field.text().ok()).unwrap_or_default()
    }
}

/// Whether `key` is one of these, in any spelling.
pub fn includes(key: &str) -> bool {
    let single = [ID, HELPED, PLAYED_ON, EARLIER_UNTIL, MOVETIME, OPENING_MOVES];
    let (clock, series) = ([CLOCK, CLOCK_TIMES], [SERIES, BEST_OF_KEY, SERIES_SCORE]);
    chain!(single, EARLIER_NAMES, EARLIER_PLAYERS, clock, CLOCK_LEFT, series)
        .any(|known| folded(known) == folded(key))
}

/// All but the id, which has its place near the top. One with no value is not written.
pub fn values(record: &Record) -> Vec<(&'static str, Option<Value>)> {
    let Details { helped, played_on, earlier, move_time, clock, series, .. } = &record.details;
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
