//! Who can play a side, and how a table asks a program for its move.

mod options;
mod request;

use std::{fmt, str::FromStr};

use hus_record::PlayerKind;
use hus_rules::{
    Strength,
    text::{printable, quoted},
};
pub use options::{option_line, undeclared};
pub use request::{Clocks, Forfeit, MoveAnswer, MoveRequest, RequestId};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Player {
    #[default]
    Human,
    Bot(Strength),
    /// A program and its arguments. Only a command line can name one: never a file.
    Ugi(Vec<String>),
}

impl Player {
    /// Whether its moves come from an agent, when the table asks for one.
    pub fn is_program(&self) -> bool {
        match self {
            Player::Human => false,
            Player::Bot(_) | Player::Ugi(_) => true,
        }
    }

    /// Whether it is given a thinking time. The other bots are limited by work.
    pub fn is_timed(&self) -> bool {
        matches!(self, Player::Bot(Strength::Best) | Player::Ugi(_))
    }

    /// What a record keeps of it.
    pub fn kind(&self) -> PlayerKind {
        match self {
            Player::Human => PlayerKind::Human,
            Player::Bot(strength) => PlayerKind::Bot(*strength),
            Player::Ugi(_) => PlayerKind::Ugi,
        }
    }

    /// Who takes a record's seat. A file never starts a program, so a person takes an engine's.
    pub fn resuming(kind: &PlayerKind) -> Player {
        match kind {
            PlayerKind::Bot(strength) => Player::Bot(*strength),
            PlayerKind::Human | PlayerKind::Ugi | PlayerKind::Unknown(_) => Player::Human,
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Player::Ugi(command) = self else { return write!(f, "{}", self.kind()) };
        let program = command[0].rsplit(['/', '\\']).next().unwrap_or_default();
        f.write_str(printable(&format!("{program} {}", command[1..].join(" "))).trim())
    }
}

impl FromStr for Player {
    type Err = String;

    fn from_str(text: &str) -> Result<Player, String> {
        if text.get(..4).is_some_and(|start| start.eq_ignore_ascii_case("ugi:")) {
            let command = split_command(&text[4..]).filter(|words| !words.is_empty());
            let command =
                command.ok_or("ugi: must be followed by a command, with any quotes closed")?;
            return Ok(Player::Ugi(command));
        }
        match text.parse() {
            Ok(strength) => Ok(Player::Bot(strength)),
            Err(_) if text.trim().eq_ignore_ascii_case("human") => Ok(Player::Human),
            Err(_) => Err(format!(
                "{} is not a player: choose human, random, greedy, level1 to level6, best or ugi:COMMAND",
                quoted(text)
            )),
        }
    }
}

/// As a Unix shell would, except that on Windows a backslash is part of a path, and escapes nothing.
fn split_command(command: &str) -> Option<Vec<String>> {
    if !cfg!(windows) {
        return shlex::split(command);
    }
    let words = shlex::split(&command.replace('\\', "\0"))?;
    Some(words.iter().map(|word| word.replace('\0', "\\")).collect())
}
