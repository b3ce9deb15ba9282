//! A record to text.

use std::fmt;

use itertools::Itertools;

use super::{game_record::Record, later_keys};
use crate::{
    game::Outcome,
    rules::{RuleKey, RuleKind, Side},
};

pub const FORMAT: u32 = 1;
const MOVES_PER_LINE: usize = 20;

pub fn ending(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::NoMoves(_) => "no moves",
        Outcome::Resignation(_) => "resignation",
        Outcome::Forfeit(_) => "forfeit",
        Outcome::Repetition => "repetition",
        Outcome::Stated(_) => "",
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let text = |f: &mut fmt::Formatter, key: &str, value: Option<&str>| match value {
            None | Some("") => Ok(()),
            Some(value) => writeln!(f, "{key} = {}", toml::Value::from(value)),
        };
        writeln!(f, "format = {FORMAT}")?;
        text(f, "title", self.details.title.as_deref())?;
        if let Some(date) = self.details.date {
            writeln!(f, "date = {date}")?;
        }
        text(f, later_keys::ID, self.details.id.map(|id| id.to_string()).as_deref())?;
        for side in Side::BOTH {
            text(f, side.key(), self.name(side))?;
            let kind = self.details.players[side.index()].as_ref().map(ToString::to_string);
            text(f, &format!("{}_player", side.key()), kind.as_deref())?;
        }
        text(f, "result", self.outcome().map(Outcome::key))?;
        text(f, "ending", self.outcome().map(ending))?;
        if !self.has_usual_start() {
            text(f, "start", Some(&self.start().to_string()))?;
        }
        later_keys::write(f, self)?;

        let lines = self.moves().chunks(MOVES_PER_LINE).map(|line| line.iter().format(" "));
        if self.moves().len() > MOVES_PER_LINE {
            writeln!(f, "moves = \"\"\"\n{}\n\"\"\"", lines.format("\n"))?;
        } else {
            writeln!(f, "moves = \"{}\"", lines.format(""))?;
        }

        writeln!(f, "\n[rules]")?;
        for key in RuleKey::all() {
            let value = self.rules().value(key);
            match key.spec().kind {
                RuleKind::Variant => text(f, key.name(), Some(&value))?,
                RuleKind::Flag | RuleKind::Number { .. } => {
                    writeln!(f, "{} = {value}", key.name())?
                }
            }
        }
        Ok(())
    }
}
