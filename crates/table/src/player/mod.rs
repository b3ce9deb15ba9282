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
    /// An outside engine that speaks UGI: its executable and arguments. These come only from the
    /// command line, never from a file.
    Ugi(Vec<String>),
}

impl Player {
    /// Whether this is a bot or an outside engine, which the table must ask for each move.
    pub fn is_program(&self) -> bool {
        match self {
            Player::Human => false,
            Player::Bot(_) | Player::Ugi(_) => true,
        }
    }

    /// Whether this player is given a thinking time per move. The weaker bots do a fixed amount of
    /// work instead.
    pub fn is_timed(&self) -> bool {
        matches!(self, Player::Bot(Strength::Best) | Player::Ugi(_))
    }

    /// Returns the player as a record stores it, which is without an engine's command.
    pub fn kind(&self) -> PlayerKind {
        match self {
            Player::Human => PlayerKind::Human,
            Player::Bot(strength) => PlayerKind::Bot(*strength),
            Player::Ugi(_) => PlayerKind::Ugi,
        }
    }

    /// Returns the player to seat when a record is resumed. A file must never start an executable,
    /// so an outside engine is replaced by a person.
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

/// Splits a command into words as a Unix shell would, except that on Windows a backslash is a path
/// separator and not an escape. Returns `None` if the quoting is unfinished.
fn split_command(command: &str) -> Option<Vec<String>> {
    if !cfg!(windows) {
        return shlex::split(command);
    }
    let words = shlex::split(&command.replace('\\', "\0"))?;
    Some(words.iter().map(|word| word.replace('\0', "\\")).collect())
}
