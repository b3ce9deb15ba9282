//! The keys that a saved game has gained since release 1, which takes them for the user's own.
//!
//! A user may have had these keys in a file before they meant anything, and that file must still
//! open. So they are not checked for misspellings, and a value of another kind is let be.

use std::time::Duration;

use itertools::{Itertools, chain, izip};
use toml::Value;

use super::{
    details::{Details, EarlierPlayers, PlayerKind, THINKING_MS, Team, tidied},
    document::Field,
    game_record::Record,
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
/// Only read. In format 2 these moves are a side line.
const UNDONE: &str = "undone";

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
    chain!(single, EARLIER_NAMES, EARLIER_PLAYERS).any(|known| folded(known) == folded(key))
}

/// All but the id, which has its place near the top. One with no value is not written.
pub fn values(record: &Record) -> Vec<(&'static str, Option<Value>)> {
    let Details { helped, played_on, earlier, move_time, .. } = &record.details;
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
    values
}
