//! The head-to-head scores of pairs of players, counted from the saved games.

use std::collections::{HashMap, HashSet};

use hus_engine::{Interrupted, Stop};
use hus_record::{Details, Score};
use hus_rules::Side;
use itertools::Itertools;

use super::{
    Home,
    library::{self, Entry, Section},
};

/// The scores, keyed by South's name and North's. Each game is counted under both orders of the
/// names.
#[derive(Default)]
pub struct HeadToHead(HashMap<[String; 2], Score>);

impl HeadToHead {
    pub fn read(home: &Home, stop: &Stop) -> Result<HeadToHead, Interrupted> {
        Ok(HeadToHead::of(&library::list(home, Section::Saved, stop)?))
    }

    /// Counts the finished games in `entries`, except for studies and games that continue from
    /// another game. Of several copies of a game, only the one that ended first counts.
    pub fn of(entries: &[Entry]) -> HeadToHead {
        let (mut scores, mut counted) = (HashMap::new(), HashSet::new());
        let played =
            entries.iter().filter(|entry| !entry.is_study()).sorted_by_key(|entry| entry.time);
        for record in played.filter_map(|entry| entry.record.as_ref().ok()) {
            let (details, outcome) = (&record.details, record.outcome());
            if let Some([south, north]) = pair(details)
                && outcome.is_some()
                && !details.played_on
                && details.id.is_none_or(|id| counted.insert(id))
            {
                let score: &mut Score = scores.entry([south.clone(), north.clone()]).or_default();
                *score = score.after(outcome);
                let changed = score.with_sides_changed();
                scores.insert([north, south], changed);
            }
        }
        HeadToHead(scores)
    }

    /// Returns the score between the players in `details`, by the sides that they have there.
    /// Returns `None` if they have never finished a game against each other.
    pub fn between(&self, details: &Details) -> Option<Score> {
        self.0.get(&pair(details)?).copied()
    }

    /// Like [`HeadToHead::between`], but returns `None` unless the score covers more games than
    /// this game and the earlier ones of its series.
    pub fn beyond_series(&self, details: &Details) -> Option<Score> {
        self.between(details).filter(|score| score.games() > details.game_number())
    }

    /// Whether the players in `details` can have a score: both are named, and they are different.
    pub fn applies_to(details: &Details) -> bool {
        pair(details).is_some()
    }
}

/// Returns the keys for South and North, or `None` if either is unnamed or the keys are equal.
///
/// A key ignores letter case and the order of a team's members. It includes the kind of player,
/// because a bot that takes over a person's seat keeps the name but is not that person.
fn pair(details: &Details) -> Option<[String; 2]> {
    let [south, north] = Side::BOTH.map(|side| {
        let members = details.names[side.index()].as_ref()?.members().map(str::to_lowercase);
        Some(members.sorted().chain([details.player(side).to_string()]).join(","))
    });
    Some([south?, north?]).filter(|[south, north]| south != north)
}

#[cfg(test)]
mod tests {
    use hus_record::Record;
    use hus_rules::Rules;

    use super::*;

    fn entry(file: &str, keys: &str) -> Entry {
        let text = format!("{}\nmoves = 'A1'", keys.replace("; ", "\n"));
        let record = Record::parse(text.as_bytes(), &Rules::default()).unwrap();
        Entry {
            example_title: None,
            path: Some(file.into()),
            is_elsewhere: false,
            time: None,
            date: None,
            record: Ok(record),
        }
    }

    #[test]
    fn finished_games_are_counted_once_each_by_name_from_either_side() {
        let with_id = "south = Ana; north = Ben; result = south; id = '00000000000000ab'";
        let entries = [
            entry("first", with_id),
            entry("copy", with_id),
            entry("changed", "south = ben; north = ANA; result = north"),
            entry("lost", "south = Ben; north = Ana; result = south"),
            entry("drawn", "south = Ben; north = Ana; result = draw"),
            entry("unfinished", "south = Ana; north = Ben"),
            entry("played-on", "south = Ana; north = Ben; result = north; played_on = true"),
            entry("study-1", "south = Ana; north = Ben; result = north"),
            entry("others", "south = Ana; north = Cai; result = north"),
            entry("nameless", "south = Ana; result = north"),
            entry("bot", "south = Ana; north = Ben; north_player = best; result = north"),
        ];
        let all = HeadToHead::of(&entries);
        let score = |index: usize| all.between(entries[index].details().unwrap());
        assert_eq!(score(0), Some(Score { wins: [2, 1], draws: 1 }));
        assert_eq!(score(2), Some(Score { wins: [1, 2], draws: 1 }));
        assert_eq!([score(8), score(9)], [Some(Score { wins: [0, 1], draws: 0 }), None]);
    }
}
