//! The keys that a saved game has gained since release 1, which takes them for the user's own.
//!
//! A user may have had these keys in a file before they meant anything, and that file must still
//! open. So they are not checked for misspellings, and a value of another kind is let be.

use std::{fmt, time::Duration};

use itertools::{Itertools, izip};

use super::{
    details::{Details, EarlierPlayers, PlayerKind, THINKING_MS, Team, tidied},
    document::Field,
    game_record::Record,
    move_list::MAX_MOVES,
};
use crate::text::yes_or_no;

pub const ID: &str = "id";
const HELPED: &str = "helped";
const PLAYED_ON: &str = "played_on";
const EARLIER_UNTIL: &str = "earlier_until";
const EARLIER_NAMES: [&str; 2] = ["earlier_south", "earlier_north"];
const EARLIER_PLAYERS: [&str; 2] = ["earlier_south_player", "earlier_north_player"];
const MOVETIME: &str = "movetime";
const OPENING_MOVES: &str = "opening_moves";
const UNDONE: &str = "undone";

pub struct LaterKeys<'a>(pub &'a [Field]);

impl LaterKeys<'_> {
    pub fn opening_length(&self) -> usize {
        self.text(OPENING_MOVES).parse().unwrap_or(0)
    }

    /// With nothing in them that release 1 knew.
    pub fn details(&self) -> Details {
        let milliseconds = self.text(MOVETIME).parse().ok().filter(|ms| THINKING_MS.contains(ms));
        let undone = self.text(UNDONE).split_whitespace().rev().take(MAX_MOVES).map(str::parse);
        Details {
            id: self.text(ID).parse().ok(),
            helped: yes_or_no(self.text(HELPED)).unwrap_or(false),
            played_on: yes_or_no(self.text(PLAYED_ON)).unwrap_or(false),
            earlier: self.earlier().unwrap_or_default(),
            move_time: milliseconds.map(|ms| Duration::from_millis(ms.into())),
            undone: undone.try_collect().unwrap_or_default(),
            ..Details::default()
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

/// Writes all but the id, which has its place near the top.
pub fn write(f: &mut fmt::Formatter, record: &Record) -> fmt::Result {
    let Details { helped, played_on, earlier, move_time, undone, .. } = &record.details;
    for (key, &is_so) in [(HELPED, helped), (PLAYED_ON, played_on)] {
        if is_so {
            writeln!(f, "{key} = true")?;
        }
    }
    if !earlier.is_empty() {
        let lengths = earlier.iter().map(|earlier| earlier.until);
        writeln!(f, "{EARLIER_UNTIL} = [{}]", lengths.format(", "))?;
        for side in 0..2 {
            let name =
                |earlier: &EarlierPlayers| Some(earlier.names[side].as_ref()?.as_str().into());
            let kind = |earlier: &EarlierPlayers| Some(earlier.players[side].as_ref()?.to_string());
            write_list(f, EARLIER_NAMES[side], earlier.iter().map(name))?;
            write_list(f, EARLIER_PLAYERS[side], earlier.iter().map(kind))?;
        }
    }
    if let Some(time) = move_time {
        writeln!(f, "{MOVETIME} = {}", time.as_millis())?;
    }
    if record.opening_length() > 0 {
        writeln!(f, "{OPENING_MOVES} = {}", record.opening_length())?;
    }
    if !undone.is_empty() {
        writeln!(f, "{UNDONE} = \"{}\"", undone.iter().rev().format(" "))?;
    }
    Ok(())
}

fn write_list(
    f: &mut fmt::Formatter,
    key: &str,
    items: impl Iterator<Item = Option<String>>,
) -> fmt::Result {
    writeln!(f, "{key} = {}", toml::Value::from(items.map(Option::unwrap_or_default).collect_vec()))
}
