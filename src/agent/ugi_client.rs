//! The client side of UGI, for playing against an outside engine in another process.

use std::time::Duration;

use hus_engine::Stop;
use hus_rules::{
    Game, Hole, RuleKey, Rules,
    text::{clipped, printable, quoted},
};
use hus_table::player::{Clocks, Forfeit};
use itertools::Itertools;

use super::process::{DebugLog, Process};

/// The minimum time allowed for each reply while an engine starts, even if `patience` is shorter.
const LEAST_TIME_TO_START: Duration = Duration::from_secs(10);

const LONGEST_NAME: usize = 80;

pub struct UgiClient {
    command: Vec<String>,
    patience: Duration,
    log: DebugLog,
    process: Option<Process>,
    /// The options that these rules need but the engine did not declare. The engine is still asked
    /// for moves, because it may play by these rules anyway.
    missing_options: Vec<RuleKey>,
    has_reported: bool,
    /// The name from the engine's `id name` line, once it has sent one.
    pub name: Option<String>,
}

impl UgiClient {
    pub fn new(command: Vec<String>, patience: Duration, log: DebugLog) -> UgiClient {
        UgiClient {
            command,
            patience,
            log,
            process: None,
            missing_options: Vec::new(),
            has_reported: false,
            name: None,
        }
    }

    /// Takes the engine's process, starting it if necessary. Pass the process to
    /// [`UgiClient::choose`].
    pub fn ready_process(&mut self, rules: &Rules, stop: &Stop) -> Result<Process, Forfeit> {
        self.process.take().map_or_else(|| self.start(rules, stop), Ok)
    }

    /// Asks the engine for a move. It is given `clocks` if there are any, and otherwise the move
    /// time `time`. After a failure or a stop the process is killed, and the next request starts a
    /// new one.
    pub fn choose(
        &mut self,
        mut process: Process,
        game: &Game,
        time: Duration,
        clocks: Option<Clocks>,
        stop: &Stop,
    ) -> Result<Hole, Forfeit> {
        process.send(position_command(game));
        process.send(go_command(time, clocks));
        let own = clocks.map(|clocks| clocks.of(game.position().turn()).left);
        let answer = match process.wait_for(
            "bestmove",
            own.unwrap_or_else(|| time + self.patience),
            stop,
            |_| {},
        ) {
            Err(Forfeit::Silent { .. }) if own.is_some() => Err(Forfeit::OutOfTime),
            answer => answer,
        }?;
        match legal_move(game, &answer) {
            Ok(hole) => {
                self.process = Some(process);
                Ok(hole)
            }
            Err(forfeit) if self.missing_options.is_empty() => Err(forfeit),
            Err(fault) => Err(Forfeit::OtherRules {
                fault: Box::new(fault),
                options: self.missing_options.clone(),
            }),
        }
    }

    /// Returns the missing options on the first call and nothing afterwards, so that they are
    /// reported only once.
    pub fn unreported_options(&mut self) -> Vec<RuleKey> {
        let is_first = !std::mem::replace(&mut self.has_reported, true);
        if is_first { self.missing_options.clone() } else { Vec::new() }
    }

    fn start(&mut self, rules: &Rules, stop: &Stop) -> Result<Process, Forfeit> {
        let mut process = Process::spawn(&self.command, self.log).map_err(|error| {
            Forfeit::NotStarted { program: quoted(&self.command[0]), error: error.to_string() }
        })?;
        let patience = self.patience.max(LEAST_TIME_TO_START);
        process.send("ugi".into());
        let mut lacking = Vec::from_iter(RuleKey::all());
        process.wait_for("ugiok", patience, stop, |line| {
            lacking.retain(|&key| !offers(line, key, rules));
            self.name = id_name(line).or(self.name.take());
        })?;
        self.missing_options = needed(lacking, rules);
        for key in rules.keys_for_engines() {
            process.send(format!(
                "setoption name {} value {}",
                key.option_name(),
                rules.value(key)
            ));
        }
        // An engine may put off its set-up until the first `isready`, so send one before
        // `uginewgame`.
        for commands in ["isready", "uginewgame\nisready"] {
            process.send(commands.into());
            process.wait_for("readyok", patience, stop, |_| {})?;
        }
        Ok(process)
    }
}

fn id_name(line: &str) -> Option<String> {
    match &Vec::from_iter(line.split_whitespace())[..] {
        ["id", "name", name @ ..] if !name.is_empty() => {
            Some(clipped(&printable(&name.join(" ")), LONGEST_NAME))
        }
        _ => None,
    }
}

/// Whether `line` declares an option that can give `key` its value in `rules`.
fn offers(line: &str, key: RuleKey, rules: &Rules) -> bool {
    let line = line.to_lowercase();
    let words = Vec::from_iter(line.split_whitespace());
    let ["option", "name", name, ref rest @ ..] = words[..] else { return false };
    let mut choices = rest.windows(2).filter(|pair| pair[0] == "var").peekable();
    RuleKey::named(name) == Some(key)
        && (choices.peek().is_none() || choices.any(|pair| pair[1] == rules.value(key)))
}

/// Keeps only the `lacking` options whose value in `rules` differs from the default. The engine can
/// do without the others.
fn needed(mut lacking: Vec<RuleKey>, rules: &Rules) -> Vec<RuleKey> {
    let preset = Rules::new(rules.variant());
    lacking.retain(|&key| {
        let usual = match key {
            RuleKey::Variant => Rules::default(),
            RuleKey::Holes => preset,
            _ => preset.fitted_to(rules.holes()),
        };
        rules.value(key) != usual.value(key)
    });
    lacking
}

fn legal_move(game: &Game, answer: &str) -> Result<Hole, Forfeit> {
    let word = answer.split_whitespace().nth(1).unwrap_or_default();
    let hole = word.parse().map_err(|_| Forfeit::NotAMove { answer: quoted(answer) })?;
    game.position().check(hole).map_err(Forfeit::Illegal)?;
    Ok(hole)
}

fn position_command(game: &Game) -> String {
    let start =
        if game.has_usual_start() { "startpos".into() } else { format!("fen {}", game.start()) };
    match game.moves() {
        [] => format!("position {start}"),
        moves => format!("position {start} moves {}", moves.iter().format(" ")),
    }
}

fn go_command(time: Duration, clocks: Option<Clocks>) -> String {
    let Some(Clocks { left, increment }) = clocks else {
        return format!("go movetime {}", time.as_millis());
    };
    let ([south, north], increment) = (left.map(|left| left.as_millis()), increment.as_millis());
    format!("go p1time {south} p2time {north} p1inc {increment} p2inc {increment}")
}
