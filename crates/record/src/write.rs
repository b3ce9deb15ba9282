//! Writing a record as text: as a saved game, or as move text with tags.

use std::fmt;

use hus_rules::RuleKey;
use itertools::Itertools;
use toml::Value;

use crate::{
    game_record::Record,
    keys::ONLY_IN_A_SAVED_GAME,
    move_text::{self, tag},
    result,
    saved::SavedGame,
};

const MOVES_PER_LINE: usize = 20;
/// Keys of a saved game that are not written as tags. The result is written after the moves, and
/// each item of `other_tags` is written as a tag of its own.
const KEYS_WITHOUT_A_TAG: [&str; 3] = ["format", "result", "other_tags"];

impl Record {
    /// Returns the whole record as move text, the form that people read and send.
    #[doc(hidden)]
    pub fn to_move_text(&self) -> String {
        self.move_text_ending(None)
    }

    /// Writes several games as one text. Each ends with its result, or with `*` if it is
    /// unfinished, so that the games can be told apart when the text is read.
    #[doc(hidden)]
    pub fn all_to_move_text<'a>(records: impl IntoIterator<Item = &'a Record>) -> String {
        records.into_iter().map(|record| record.move_text_ending(Some("*"))).join("\n")
    }

    fn move_text_ending(&self, if_unfinished: Option<&str>) -> String {
        let rules = self.rules();
        let stated = [RuleKey::Variant, RuleKey::Holes].into_iter().chain(rules.changed_keys());
        let mut tags =
            Vec::from_iter(stated.map(|key| tag::write(&key.option_name(), &rules.value(key))));
        let has_tag =
            |key: &str| !KEYS_WITHOUT_A_TAG.contains(&key) && !ONLY_IN_A_SAVED_GAME.contains(&key);
        let keys: toml::Table = SavedGame::heading_of(self).to_toml().parse().expect("it is TOML");
        for (key, value) in keys.iter().filter(|(key, _)| has_tag(key)) {
            let items = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
            let text = |item: &Value| item.as_str().map_or(item.to_string(), String::from);
            tags.extend(items.iter().map(|item| tag::write(&tag::name_of(key), &text(item))));
        }
        tags.extend(self.details.other_tags.iter().map(|(name, value)| tag::write(name, value)));
        let score = self.outcome().map(|outcome| result::score(outcome.winner())).or(if_unfinished);
        let text = format!("{}\n\n{}", tags.join("\n"), move_text::moves(self.tree(), score));
        format!("{}\n", text.trim_end())
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut moves = if self.tree().is_annotated() {
            move_text::moves(self.tree(), None)
        } else {
            self.moves().chunks(MOVES_PER_LINE).map(|line| line.iter().format(" ")).join("\n")
        };
        if moves.contains('\n') {
            moves.push('\n');
        }
        f.write_str(&SavedGame::of(self, moves).to_toml())
    }
}
