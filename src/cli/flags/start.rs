//! The flags that choose a position to start from.

use std::path::Path;

use anyhow::{Result, bail, ensure};
use clap::Args;
use hus_language::t;
use hus_record::move_text;
use hus_rules::{Game, Position, Rules};
use hus_table::opening::Opening;

use super::rules::RuleFlags;
use crate::{plain::Console, store::files};

#[derive(Args)]
pub struct StartFlags {
    /// Start here: rows D to A, then s or n to move, like "2,2,2,2/2,2,0,0/0,0,2,2/2,2,2,2 s"
    #[arg(long, value_name = "POS")]
    position: Option<Position>,
    #[command(flatten)]
    pub(super) rules: RuleFlags,
}

impl StartFlags {
    /// Returns the game after playing `moves` from the chosen position. Each string may hold
    /// several moves.
    pub fn game(&self, console: &Console, moves: &[String]) -> Result<Game> {
        let rules = self.rules.rules_for(console, self.position)?;
        let mut game = self.position.map_or(Game::new(rules), |it| Game::from_position(rules, it));
        match (move_text::play(&mut game, 1, &moves.join(" ")), moves) {
            (Ok(_), _) => Ok(game),
            (Err(_), [name]) if Path::new(name).is_file() => {
                bail!(t!(command_takes_moves, path = files::shown(name.as_ref())))
            }
            (Err(error), _) => Err(error.without_line().into()),
        }
    }
}

pub fn check_opening(opening: Opening, rules: &Rules) -> Result<()> {
    let key = opening.to_string();
    ensure!(opening.suits(rules), t!(command_opening_needs_nama, key, rules));
    Ok(())
}
