//! `hus engine`: reads UGI commands from standard input. Searches run on another thread, so that
//! commands are still answered during a search.

mod options;
mod searches;

use std::{io, time::Duration};

use anyhow::{Context, Result, bail, ensure};
use hus_engine::{
    Budget, DEFAULT_HASH_MB, MAX_THREADS, SearchRoot,
    time_share::{self, OwnClock},
};
use hus_record::source::MAX_BYTES;
use hus_rules::{
    Game, RuleKey, Rules, Side,
    text::{printable, quoted},
};
use hus_table::player::option_line;
use itertools::Itertools;
use options::RuleOptions;
use searches::{Request, Searches, say};

use crate::{errors::InFull, text::bounded_lines};

const MOST_HASH_MB: usize = 16_384;

struct UgiServer {
    options: RuleOptions,
    game: Game,
    threads: usize,
    hash_mb: usize,
    searches: Searches,
}

pub fn run(rules: Rules) -> Result<()> {
    let mut server = UgiServer {
        options: RuleOptions::new(rules),
        game: Game::new(rules),
        threads: 1,
        hash_mb: DEFAULT_HASH_MB,
        searches: Searches::start(),
    };
    for line in bounded_lines(io::stdin().lock(), MAX_BYTES) {
        let Some(line) = line else {
            say("info string that line is too long");
            continue;
        };
        let line = line.trim_start_matches('\u{feff}').to_lowercase();
        match &line.split_whitespace().collect::<Vec<_>>()[..] {
            [] => {}
            ["quit", ..] => {
                server.searches.stop();
                break;
            }
            [command, words @ ..] => {
                if let Err(error) = server.execute(command, words) {
                    complain(&error);
                }
            }
        }
    }
    server.searches.finish();
    Ok(())
}

fn complain(error: &anyhow::Error) {
    say(format!("info string {}", printable(&error.in_full())));
}

impl UgiServer {
    fn execute(&mut self, command: &str, words: &[&str]) -> Result<()> {
        let conflict = match command {
            "position" | "go" => self.options.settle(),
            "isready" => self.options.conflict(),
            _ => None,
        };
        if let Some(conflict) = conflict {
            say(format!("info string {conflict}"));
        }
        match command {
            "ugi" => self.introduce(),
            "isready" => say("readyok"),
            "setoption" => self.set_option(words)?,
            "uginewgame" => {
                self.game = Game::new(self.options.rules());
                self.searches.forget();
            }
            "position" => self.game = self.position(words).context("the position is unchanged")?,
            "go" => match self.request(words) {
                Ok(request) => self.searches.add(request),
                Err(error) => {
                    complain(&error);
                    self.searches.add_refused();
                }
            },
            "stop" => self.searches.stop(),
            "query" => say(format!("response {}", self.query(words)?)),
            _ => bail!("unknown command {}", quoted(command)),
        }
        Ok(())
    }

    fn introduce(&self) {
        say(concat!("id name hus ", env!("CARGO_PKG_VERSION"), "\nid author the hus project"));
        for key in RuleKey::all() {
            say(option_line(key, self.game.rules()));
        }
        say(format!("option name Threads type spin default 1 min 1 max {MAX_THREADS}"));
        say(format!(
            "option name Hash type spin default {DEFAULT_HASH_MB} min 1 max {MOST_HASH_MB}\nugiok"
        ));
    }

    fn set_option(&mut self, words: &[&str]) -> Result<()> {
        let ["name", name, "value", value] = *words else {
            bail!("write: setoption name NAME value VALUE")
        };
        let up_to = |most: usize| {
            let number = value.parse().ok().filter(|number| (1..=most).contains(number));
            number.with_context(|| {
                format!("{name} cannot be {}: it must be from 1 to {most}", quoted(value))
            })
        };
        match name {
            "threads" => self.threads = up_to(MAX_THREADS)?,
            "hash" => self.hash_mb = up_to(MOST_HASH_MB)?,
            _ => {
                let key = RuleKey::named(name)
                    .with_context(|| format!("unknown option {}", quoted(name)))?;
                self.options.set(key, value)?;
                self.game = Game::new(self.options.rules());
            }
        }
        Ok(())
    }

    fn position(&self, words: &[&str]) -> Result<Game> {
        let (start, moves) =
            words.split_at(words.iter().position(|&word| word == "moves").unwrap_or(words.len()));
        let rules = self.options.rules();
        let mut game = match start {
            ["startpos"] => Game::new(rules),
            ["fen", position @ ..] => Game::from_position(rules, position.join(" ").parse()?),
            _ => bail!("write: position startpos or position fen POS, and then any moves"),
        };
        for (number, hole) in moves.iter().enumerate().skip(1) {
            game.play(hole.parse()?).with_context(|| format!("move {number}"))?;
        }
        Ok(game)
    }

    fn request(&self, words: &[&str]) -> Result<Request> {
        let (mut depth, mut nodes, mut time) = (None, None, None);
        let own = if self.game.position().turn() == Side::South { "p1" } else { "p2" };
        let (mut left, mut increment) = (None, Duration::ZERO);
        let mut moves_to_come = time_share::moves_to_come(self.game.rules());
        let mut rest = words.iter().filter(|&&word| word != "infinite");
        while let Some(&word) = rest.next() {
            // A clock that has run out may be sent as a negative number.
            let number = rest
                .next()
                .and_then(|number| number.parse::<i64>().ok())
                .map(|number| number.max(0) as u64);
            let number =
                number.with_context(|| format!("{} must be followed by a number", quoted(word)));
            match word {
                "movetime" => time = Some(Duration::from_millis(number?)),
                "depth" => depth = Some(number?.try_into().unwrap_or(u32::MAX)),
                "nodes" => nodes = Some(number?),
                "movestogo" => moves_to_come = number?.try_into().unwrap_or(u32::MAX),
                "p1time" | "p2time" if word.starts_with(own) => {
                    left = Some(Duration::from_millis(number?))
                }
                "p1inc" | "p2inc" if word.starts_with(own) => {
                    increment = Duration::from_millis(number?)
                }
                "p1time" | "p2time" | "p1inc" | "p2inc" => _ = number?,
                _ => bail!("go does not know {}", quoted(word)),
            }
        }
        let share = left.map(|left| OwnClock { left, increment }.share(moves_to_come));
        let budget = Budget::ugi(depth, nodes, time.into_iter().chain(share).min());
        ensure!(
            !budget.is_endless() || matches!(words, [] | ["infinite"]),
            "go was given no limit for the side to move"
        );
        ensure!(self.game.outcome().is_none(), "the game is over");
        let root = SearchRoot::now(&self.game);
        Ok(Request { root, budget, threads: self.threads, hash_mb: self.hash_mb })
    }

    fn query(&self, words: &[&str]) -> Result<String> {
        Ok(match (words, self.game.outcome()) {
            (["p1turn"], _) => (self.game.position().turn() == Side::South).to_string(),
            (["gameover"], outcome) => outcome.is_some().to_string(),
            (["result"], None) => "none".into(),
            (["result"], Some(outcome)) => {
                outcome.winner().map_or("draw".into(), |side| format!("p{}win", side.index() + 1))
            }
            (["moves"], _) => self.game.legal_moves().iter().join(" "),
            (["position"], _) => self.game.position().to_string(),
            _ => bail!("the queries are p1turn, gameover, result, moves and position"),
        })
    }
}
