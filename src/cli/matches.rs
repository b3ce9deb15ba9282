//! `hus match`.

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, Result, anyhow, ensure};
use clap::value_parser;
use hus_engine::MAX_THREADS;
use hus_record::{MAX_MOVES, TimeControl};
use hus_table::player::{Forfeit, Player, undeclared};
use indicatif::ProgressBar;
use serde_json::json;

use super::{
    flags::{RuleFlags, duration, milliseconds, up_to},
    json,
};
use crate::{
    agent::AgentConfig,
    arena::{
        Match, Played, Sprt, Tally, Verdict,
        openings::{self, Openings},
    },
    plain::{Console, stop_on_signal},
    store::files,
    wording::reports,
};

const GAMES: usize = 100;
/// The most fair openings that a match generates. A longer match reuses them, with different seeds
/// for the bots.
const MOST_OPENINGS: usize = 5000;
const MOVE_TIME: Duration = Duration::from_millis(100);
const MOST_PATIENCE: Duration = Duration::from_hours(24);

/// Play bots against each other, each opening from both sides
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hus match greedy random --games 200 --seed 1
  hus match level4 level3 --holes 12 --parallel 2 --json
  hus match level4 level3 --sprt 0,50
  hus match best level6 --clock 0.02+0.01 --games 10
  hus match best 'ugi:hus engine' --movetime 20 --games 10 --save games")]
pub struct Matches {
    /// The player whose score is reported: random, greedy, level1 to level6, best or ugi:COMMAND
    #[arg(value_parser = super::flags::player)]
    first: Player,
    /// Its opponent
    #[arg(value_parser = super::flags::player)]
    second: Player,
    /// The number of games [default: 100, or with --sprt at most 10000]
    #[arg(long, value_name = "N", value_parser = up_to(10_000_000))]
    games: Option<usize>,
    /// Stop once it is clear whether the first player is ELO1 stronger or only ELO0, like 0,20.
    /// These are logistic Elo, as the result gives it, and not normalised Elo
    #[arg(long, value_name = "ELO0,ELO1", allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    /// Thinking time of best and of outside engines [default: 100, or with --clock their own choice]
    #[arg(long, value_name = "MS", value_parser = milliseconds())]
    movetime: Option<Duration>,
    /// Minutes each, and seconds added a move, like 0.1+0.05
    #[arg(long, value_name = "MIN+SEC")]
    clock: Option<TimeControl>,
    /// Openings, one list of moves a line [default: fair ones, as in practice]
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// The length of the fair openings; 0 plays from the start [default: 5 or 6]
    #[arg(long, value_name = "N", conflicts_with = "openings", value_parser = value_parser!(u8))]
    opening_moves: Option<u8>,
    /// Repeat the openings and the bots' choices
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Games played at the same time
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = up_to(MAX_THREADS))]
    parallel: usize,
    /// Threads for best
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = up_to(MAX_THREADS))]
    threads: usize,
    /// A game this long is left unfinished
    #[arg(long, value_name = "N", default_value_t = 50_000, value_parser = up_to(MAX_MOVES))]
    max_moves: usize,
    /// How long past its time an outside engine's move is waited for, before it forfeits, like 0.2
    /// [default: 10]
    #[arg(long, value_name = "SECONDS", value_parser = patience)]
    patience: Option<Duration>,
    /// Save each game in this folder
    #[arg(long, value_name = "FOLDER")]
    save: Option<PathBuf>,
    /// Show every line to and from an outside engine, and its own standard error
    #[arg(long)]
    debug: bool,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RuleFlags,
}

impl Matches {
    pub fn run(self, console: &mut Console) -> Result<()> {
        let players = [self.first.clone(), self.second.clone()];
        ensure!(
            players.iter().all(Player::is_program),
            "a match is between programs: use \"hus play\" to play yourself"
        );
        let seed = self.seed.unwrap_or_else(|| fastrand::u32(..).into());
        let patience = self.patience.unwrap_or(AgentConfig::PATIENCE);
        let the_match = Match {
            players,
            openings: self.openings(console, seed)?,
            games: self.games(),
            max_moves: self.max_moves,
            parallel: self.parallel,
            move_time: self.movetime.unwrap_or(if self.clock.is_some() {
                Duration::MAX
            } else {
                MOVE_TIME
            }),
            clock: self.clock,
            config: AgentConfig { threads: self.threads, patience, ..AgentConfig::new(seed) },
            is_debugged: self.debug,
            date: jiff::ZonedDateTime::now().date(),
        };
        if let Some(folder) = &self.save {
            fs::create_dir_all(folder)
                .with_context(|| format!("cannot make the folder {}", files::shown(folder)))?;
        }

        let stop = stop_on_signal()?;
        // The engines' lines would be drawn over the bar.
        let bar = if self.debug { ProgressBar::hidden() } else { console.progress(self.games()) };
        let (mut tally, mut ended, mut warned) = (Tally::default(), Ok(()), Vec::new());
        the_match.run(&stop, |played| {
            // Once the SPRT has a verdict, ignore the games that were still running, so that they
            // cannot change it.
            if self.verdict(&tally).is_some() {
                return;
            }
            if let Some(Err(error)) = self.save.as_ref().map(|folder| save(folder, &played)) {
                ended = Err(error);
                stop.raise();
            }
            if let Some((player, why)) = &played.forfeit {
                bar.suspend(|| {
                    console.note(reports::match_forfeit(played.number + 1, player, why))
                });
                // The engine is probably playing by different rules, so abort the match instead of
                // counting this game as its loss.
                if let Forfeit::OtherRules { .. } = why {
                    ended = Err(anyhow!(reports::match_not_counted(played.number + 1)));
                    return stop.raise();
                }
            }
            for (player, options) in &played.missing_options {
                if !warned.contains(player) {
                    warned.push(player.clone());
                    bar.suspend(|| console.note(undeclared(&player.to_string(), options)));
                }
            }
            tally.add(&played);
            if self.verdict(&tally).is_some() {
                stop.raise();
            }
            bar.set_message(format!("+{} -{} ={}", tally.wins, tally.losses, tally.draws));
            bar.inc(1);
        });
        bar.finish_and_clear();
        if tally.games() < self.games() && self.verdict(&tally).is_none() {
            console.note(reports::match_stopped(tally.games()));
        }
        if tally.is_repetitive() {
            console.note(reports::match_repeats(&tally));
        }
        self.report(console, &the_match, &tally).and(ended)
    }

    fn games(&self) -> usize {
        self.games.unwrap_or(if self.sprt.is_some() { 2 * MOST_OPENINGS } else { GAMES })
    }

    fn verdict(&self, tally: &Tally) -> Option<Verdict> {
        self.sprt?.verdict(tally.pairs)
    }

    fn openings(&self, console: &Console, seed: u64) -> Result<Openings> {
        let pairs = self.games().div_ceil(2);
        let rules = self.rules.rules(console)?;
        let Some(path) = &self.openings else {
            return Ok(Openings::fair(rules, self.opening_moves, pairs.min(MOST_OPENINGS), seed));
        };
        let bytes =
            files::read(path).with_context(|| format!("cannot read {}", files::shown(path)))?;
        let listed = openings::parse(&bytes, rules, pairs).with_context(|| files::shown(path))?;
        Ok(Openings::Listed(listed))
    }

    fn report(&self, console: &mut Console, the_match: &Match, tally: &Tally) -> Result<()> {
        let Tally { wins, losses, draws, unfinished, forfeits, lost_on_time, .. } = *tally;
        let (rules, seed) = (the_match.openings.rules(), the_match.config.seed);
        if self.json {
            let sprt = self.sprt.map(|sprt| {
                json!({
                    "elo0": sprt.elo0, "elo1": sprt.elo1, "llr": sprt.llr(tally.pairs),
                    "result": self.verdict(tally).map(<&str>::from),
                })
            });
            return console.json(json!({
                "games": tally.games(), "wins": wins, "losses": losses, "draws": draws,
                "unfinished": unfinished, "forfeits": forfeits, "seed": seed,
                "distinct": tally.distinct(), "lost_on_time": lost_on_time, "overruns": tally.overruns,
                "score": tally.score(), "score_error": tally.score_error(),
                "score_interval": tally.score_interval(), "elo_interval": tally.elo_interval(),
                "elo": tally.elo(), "elo_error": tally.elo_error(), "sprt": sprt,
                "players": the_match.players.each_ref().map(Player::to_string),
                "rules": json::rules(rules), "version": env!("CARGO_PKG_VERSION"),
            }));
        }
        let result = reports::match_result(&the_match.players, rules, the_match.clock, seed, tally);
        writeln!(console, "{result}")?;
        if let Some(sprt) = self.sprt {
            writeln!(console, "{}", reports::sequential_test(sprt, tally))?;
        }
        Ok(())
    }
}

fn patience(text: &str) -> Result<Duration, &'static str> {
    let time = duration(text).ok().filter(|time| !time.is_zero() && *time <= MOST_PATIENCE);
    time.ok_or("give a number of seconds above 0 and up to 86400, like 0.2")
}

/// Saves a game under the first unused file name, so that an earlier match's games are not
/// overwritten.
fn save(folder: &Path, played: &Played) -> Result<()> {
    let path = folder.join(format!("game-{:04}.toml", played.number + 1));
    files::create_under_a_free_name(&path, played.record.to_string().as_bytes())
        .with_context(|| format!("cannot save to {}", files::shown(&path)))
}
