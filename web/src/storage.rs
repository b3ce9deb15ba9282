//! A copy of what the browser stores for the page, and the changes that are still to be made there.
//!
//! Each game has an entry of its own, so that two tabs with different games never overwrite each
//! other. Its text is a saved game, as in a file.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use hus_record::{ReadError, Record, last_played_in};
use hus_rules::{Rules, Side};
use itertools::Itertools;

use crate::event::Fields;

/// These three are followed by a game's id.
const GAME: &str = "hus-game-";
const OWN_SIDE: &str = "hus-side-";
const SHARED: &str = "hus-shared-";
const LANGUAGE: &str = "hus-language";
const LESSONS: &str = "hus-lessons";
const FORM: &str = "hus-form";

pub struct Storage {
    entries: BTreeMap<String, String>,
    writes: BTreeMap<String, Option<String>>,
    /// Whether the browser has refused to store something. The entries then last until the page closes.
    pub has_failed: bool,
}

impl Storage {
    pub fn new(entries: BTreeMap<String, String>) -> Storage {
        Storage { entries, writes: BTreeMap::new(), has_failed: false }
    }

    /// Takes the browser's entries, unless this copy holds something that the browser has refused.
    pub fn refresh(&mut self, entries: BTreeMap<String, String>) {
        if !self.has_failed {
            self.entries = entries;
        }
    }

    pub fn take_writes(&mut self) -> BTreeMap<String, Option<String>> {
        std::mem::take(&mut self.writes)
    }

    fn get(&self, key: &str) -> Option<&str> {
        self.entries.get(key).map(String::as_str)
    }

    fn set(&mut self, key: String, value: Option<String>) {
        match &value {
            Some(value) => self.entries.insert(key.clone(), value.clone()),
            None => self.entries.remove(&key),
        };
        self.writes.insert(key, value);
    }

    /// The ids of the saved games, starting with the one that was played last.
    pub fn game_ids(&self) -> Vec<&str> {
        let games =
            self.entries.iter().filter_map(|(key, text)| Some((key.strip_prefix(GAME)?, text)));
        games
            .sorted_by_cached_key(|(_, text)| Reverse(last_played_in(text)))
            .map(|(id, _)| id)
            .collect()
    }

    pub fn game_text(&self, id: &str) -> Option<&str> {
        self.get(&format!("{GAME}{id}"))
    }

    pub fn game(&self, id: &str) -> Option<Result<Record, ReadError>> {
        Some(Record::parse_text(self.game_text(id)?, &Rules::default(), None))
    }

    /// The side that is played here, if the game is played by message.
    pub fn own_side(&self, id: &str) -> Option<Side> {
        Side::from_key(self.get(&format!("{OWN_SIDE}{id}"))?)
    }

    pub fn save_game(&mut self, id: &str, text: String, own_side: Option<Side>) {
        self.set(format!("{GAME}{id}"), Some(text));
        self.set(format!("{OWN_SIDE}{id}"), own_side.map(|side| side.key().into()));
    }

    pub fn delete_game(&mut self, id: &str) {
        for kind in [GAME, OWN_SIDE, SHARED] {
            self.set(format!("{kind}{id}"), None);
        }
    }

    /// The message that the player last shared of this game.
    pub fn shared(&self, id: &str) -> Option<&str> {
        self.get(&format!("{SHARED}{id}"))
    }

    pub fn set_shared(&mut self, id: &str, message: String) {
        self.set(format!("{SHARED}{id}"), Some(message));
    }

    pub fn language(&self) -> Option<&str> {
        self.get(LANGUAGE)
    }

    pub fn set_language(&mut self, code: String) {
        self.set(LANGUAGE.into(), Some(code));
    }

    /// The ids of the finished lessons.
    pub fn lessons(&self) -> BTreeSet<String> {
        self.get(LESSONS).unwrap_or_default().split_whitespace().map(String::from).collect()
    }

    pub fn finish_lesson(&mut self, id: &str) {
        let mut lessons = self.lessons();
        lessons.insert(id.into());
        self.set(LESSONS.into(), Some(lessons.iter().join(" ")));
    }

    /// The choices with which the New game form opens.
    pub fn form(&self) -> Fields {
        self.get(FORM).and_then(|json| serde_json::from_str(json).ok()).unwrap_or_default()
    }

    pub fn change_form(&mut self, changes: Fields) {
        let fields = Fields::from_iter(self.form().into_iter().chain(changes));
        self.set(FORM.into(), serde_json::to_string(&fields).ok());
    }
}
