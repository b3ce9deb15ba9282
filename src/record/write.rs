//! A record to text.

use std::fmt;

use super::{FORMAT, Record};
use crate::{
    game::Outcome,
    rules::{Position, RuleKey, Side},
};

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
        for side in Side::BOTH {
            text(f, side.key(), self.name(side))?;
            text(
                f,
                &format!("{}_player", side.key()),
                self.details.players[side.index()].as_deref(),
            )?;
        }
        text(f, "result", self.outcome.map(Outcome::key))?;
        text(f, "ending", self.outcome.map(ending))?;
        if self.start != Position::start(&self.rules) {
            text(f, "start", Some(&self.start.to_string()))?;
        }

        let quotes =
            if self.moves.len() > MOVES_PER_LINE { ["\"\"\"\n", "\n\"\"\""] } else { ["\""; 2] };
        write!(f, "moves = {}", quotes[0])?;
        for (index, hole) in self.moves.iter().enumerate() {
            let gap = if index == 0 {
                ""
            } else if index % MOVES_PER_LINE == 0 {
                "\n"
            } else {
                " "
            };
            write!(f, "{gap}{hole}")?;
        }
        writeln!(f, "{}\n\n[rules]", quotes[1])?;
        text(f, RuleKey::Variant.name(), Some(&self.rules.value(RuleKey::Variant)))?;
        RuleKey::ALL[1..]
            .iter()
            .try_for_each(|&key| writeln!(f, "{} = {}", key.name(), self.rules.value(key)))
    }
}
