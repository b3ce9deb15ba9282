//! A record to text: a saved game, or move text with tags.

use std::fmt;

use itertools::Itertools;
use toml::Value;

use super::{
    game_record::Record,
    later_keys::{self, OTHER_TAGS},
    move_text::{self, tag},
    result,
};
use crate::{
    game::Outcome,
    rules::{RuleKey, RuleKind, Side},
};

pub const FORMAT: u32 = 2;
/// For a game without notes, marks, side lines or newer rules, so that release 1 can open it.
const PLAIN_FORMAT: u32 = 1;
const MOVES_PER_LINE: usize = 20;

impl Record {
    /// The whole record as move text, which people can read and send.
    pub(crate) fn to_move_text(&self) -> String {
        self.move_text_ending(None)
    }

    /// Several games as one text. Each ends in its result, or in `*`, so that a reader finds them all.
    pub(crate) fn all_to_move_text<'a>(records: impl IntoIterator<Item = &'a Record>) -> String {
        records.into_iter().map(|record| record.move_text_ending(Some("*"))).join("\n")
    }

    fn move_text_ending(&self, if_unfinished: Option<&str>) -> String {
        let (rules, preset) = (self.rules(), self.rules().unadjusted());
        let is_stated = |&key: &RuleKey| {
            matches!(key, RuleKey::Variant | RuleKey::Holes)
                || rules.value(key) != preset.value(key)
        };
        let stated = RuleKey::all().filter(is_stated);
        let mut tags =
            Vec::from_iter(stated.map(|key| tag::write(&key.option_name(), &rules.value(key))));
        // The result is written after the moves, and the other tags under their own names.
        for (key, value) in
            self.keys().iter().filter(|(key, _)| key != "result" && key != OTHER_TAGS)
        {
            let items = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
            let text = |item: &Value| item.as_str().map_or(item.to_string(), String::from);
            tags.extend(items.iter().map(|item| tag::write(&tag::name_of(key), &text(item))));
        }
        tags.extend(self.details.other_tags.iter().map(|(name, value)| tag::write(name, value)));
        let score = self.outcome().map(|outcome| result::score(outcome.winner())).or(if_unfinished);
        let text = format!("{}\n\n{}", tags.join("\n"), move_text::moves(self.tree(), score));
        format!("{}\n", text.trim_end())
    }

    /// All that has a value, but for the moves and the rules.
    pub(super) fn keys(&self) -> Vec<(String, Value)> {
        let details = &self.details;
        let text = |text: Option<&str>| text.filter(|text| !text.is_empty()).map(Value::from);
        let date = details.date.and_then(|date| date.to_string().parse().ok());
        let mut keys = vec![
            ("title".into(), text(details.title.as_deref())),
            ("date".into(), date.map(Value::Datetime)),
            (later_keys::ID.into(), details.id.map(|id| id.to_string().into())),
        ];
        for side in Side::BOTH {
            let kind = details.players[side.index()].as_ref().map(|kind| kind.to_string().into());
            keys.push((side.key().into(), text(self.name(side))));
            keys.push((format!("{}_player", side.key()), kind));
        }
        keys.extend([
            ("result".into(), text(self.outcome().map(Outcome::key))),
            ("ending".into(), text(self.outcome().map(result::ending))),
            ("start".into(), (!self.has_usual_start()).then(|| self.start().to_string().into())),
        ]);
        let later = later_keys::values(self).into_iter().map(|(key, value)| (key.into(), value));
        keys.into_iter().chain(later).filter_map(|(key, value)| Some((key, value?))).collect()
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let is_annotated = self.tree().is_annotated();
        let is_plain = !is_annotated && self.rules().are_in_release_1();
        writeln!(f, "format = {}", if is_plain { PLAIN_FORMAT } else { FORMAT })?;
        for (key, value) in self.keys() {
            writeln!(f, "{key} = {value}")?;
        }

        let mut moves = if is_annotated {
            move_text::moves(self.tree(), None)
        } else {
            self.moves().chunks(MOVES_PER_LINE).map(|line| line.iter().format(" ")).join("\n")
        };
        if moves.contains('\n') {
            moves.push('\n');
        }
        writeln!(f, "moves = {}", Value::from(moves))?;

        writeln!(f, "\n[rules]")?;
        for key in self.rules().keys_to_state() {
            let (name, value) = (key.name(), self.rules().value(key));
            match key.spec().kind {
                RuleKind::Choice { .. } => writeln!(f, "{name} = {}", Value::from(value))?,
                RuleKind::Flag | RuleKind::Number { .. } => writeln!(f, "{name} = {value}")?,
            }
        }
        Ok(())
    }
}
