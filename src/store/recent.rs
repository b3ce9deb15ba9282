//! Defaults for a new game, taken from the most recent saved games.

use hus_engine::{Interrupted, Stop};
use hus_record::{PlayerKind, Record, Team};
use hus_rules::{Rules, Side};
use itertools::Itertools;
use rayon::prelude::*;

use super::{Home, library, rules::read_file};

/// Only this many games are read, because the player is waiting meanwhile.
const GAMES_READ: usize = 40;

#[derive(Default)]
pub struct Recent {
    /// The rules of the last game that a person played.
    pub rules: Option<Rules>,
    /// The people's names in the last game between two people, or else in the last game that any
    /// person played.
    pub last_names: [Option<Team>; 2],
    /// The host's name in the last hosted game.
    pub host_name: Option<Team>,
    /// The distinct names of the people in these games, most recent first.
    pub names: Vec<Team>,
}

impl Recent {
    pub fn read(home: &Home, stop: &Stop) -> Result<Recent, Interrupted> {
        let files = Vec::from_iter(library::played_files(home, stop)?.take(GAMES_READ));
        let read = |path| stop.check().map(|()| read_file(home, path).ok());
        let games: Vec<_> = files.par_iter().map(|path| read(path)).collect::<Result<_, _>>()?;
        let games = games.iter().flatten().map(|(read, _)| &read.record);
        let played = games.filter(|record| people(record) > 0).collect_vec();

        let last = played.iter().find(|record| people(record) == 2).or(played.first());
        let names = played.iter().flat_map(|record| names_of_people(record)).flatten();
        Ok(Recent {
            rules: played.first().map(|record| *record.rules()),
            last_names: last.map(|record| names_of_people(record)).unwrap_or_default(),
            host_name: played
                .iter()
                .find_map(|record| record.details.names[record.details.host_side?.index()].clone()),
            names: names.unique_by(|team| team.as_str().to_lowercase()).collect(),
        })
    }
}

fn is_person(record: &Record, side: Side) -> bool {
    record.details.player(side) == PlayerKind::Human
}

fn people(record: &Record) -> usize {
    Side::BOTH.into_iter().filter(|&side| is_person(record, side)).count()
}

fn names_of_people(record: &Record) -> [Option<Team>; 2] {
    Side::BOTH
        .map(|side| record.details.names[side.index()].clone().filter(|_| is_person(record, side)))
}
