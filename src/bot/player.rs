//! Who can sit at the board, and asking those that are programs for a move.

use std::{env, fmt, str::FromStr, time::Duration};

use super::{Bot, Strength, outside::Outside};
use crate::{
    engine::Stop,
    game::Game,
    rules::Hole,
    text::{printable, quoted},
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Player {
    #[default]
    Human,
    Bot(Strength),
    /// A program and its arguments. Only a command line can name one: never a file.
    Outside(Vec<String>),
}

impl Player {
    /// How a record names this kind of player.
    pub fn kind(&self) -> String {
        match self {
            Player::Human => "human".into(),
            Player::Bot(strength) => strength.to_string(),
            Player::Outside(_) => "ugi".into(),
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Player::Outside(command) = self else { return f.write_str(&self.kind()) };
        let program = command[0].rsplit(['/', '\\']).next().unwrap_or_default();
        f.write_str(printable(&format!("{program} {}", command[1..].join(" "))).trim())
    }
}

impl FromStr for Player {
    type Err = String;

    fn from_str(text: &str) -> Result<Player, String> {
        if text.get(..4).is_some_and(|start| start.eq_ignore_ascii_case("ugi:")) {
            let command = shlex::split(&text[4..]).filter(|words| !words.is_empty());
            let command =
                command.ok_or("ugi: must be followed by a command, with any quotes closed")?;
            // A slip of the finger must not be played out as a forfeit.
            return match is_a_program(&command[0]) {
                true => Ok(Player::Outside(command)),
                false => {
                    Err(format!("there is no program {}: check its path", quoted(&command[0])))
                }
            };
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

fn is_a_program(name: &str) -> bool {
    let on_path = env::var_os("PATH").filter(|_| !name.contains(std::path::is_separator));
    let folders = on_path.map_or(vec![".".into()], |path| env::split_paths(&path).collect());
    let names = [name.to_owned(), name.to_owned() + env::consts::EXE_SUFFIX];
    folders.iter().any(|folder| names.iter().any(|name| folder.join(name).is_file()))
}

/// What a program that plays is allowed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Terms {
    pub seed: u64,
    pub move_time: Duration,
    pub threads: usize,
    /// How long past its time an outside engine is waited for.
    pub patience: Duration,
}

impl Terms {
    pub const PATIENCE_SECONDS: u64 = 10;

    /// The terms of a game on screen.
    pub fn new(seed: u64, move_time: Duration) -> Terms {
        let patience = Duration::from_secs(Terms::PATIENCE_SECONDS);
        Terms { seed, move_time, threads: crate::engine::cores(), patience }
    }
}

/// Why an outside engine lost without playing.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{0}")]
pub struct Forfeit(pub String);

/// A player that is a program, ready to be asked.
pub enum Agent {
    Bot(Box<Bot>),
    Outside(Outside),
}

impl Agent {
    /// None for a person.
    pub fn new(player: &Player, terms: Terms) -> Option<Agent> {
        match player {
            Player::Human => None,
            Player::Outside(command) => Some(Agent::Outside(Outside::new(command.clone(), terms))),
            Player::Bot(strength) => {
                let mut bot = Bot::new(*strength, terms.seed);
                bot.set_thinking_time(terms.move_time);
                bot.set_threads(terms.threads);
                Some(Agent::Bot(Box::new(bot)))
            }
        }
    }

    /// A legal move; none if the game is over or `stop` was raised.
    pub fn choose(&mut self, game: &Game, stop: &Stop) -> Result<Option<Hole>, Forfeit> {
        let choice = match self {
            Agent::Bot(bot) => Ok(bot.choose_until(game, stop)),
            Agent::Outside(engine) => engine.choose(game, stop).map(Some),
        };
        if stop.is_raised() { Ok(None) } else { choice }
    }
}
