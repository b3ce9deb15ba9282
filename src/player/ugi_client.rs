//! An engine in another process, spoken to in UGI.

use std::{
    io::{BufReader, Write},
    process::Stdio,
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread,
    time::{Duration, Instant},
};

use itertools::Itertools;
use process_wrap::std::{ChildWrapper, CommandWrap};

use super::request::Forfeit;
use crate::{
    engine::Stop,
    game::Game,
    rules::{Hole, Position, RuleKey},
    text::{bounded_lines, quoted},
};

const LONGEST_LINE: usize = 1 << 16;
const POLL: Duration = Duration::from_millis(20);
/// How long an engine has to obey `quit` before it is killed.
const TIME_TO_QUIT: Duration = Duration::from_millis(100);

pub struct UgiClient {
    command: Vec<String>,
    patience: Duration,
    process: Option<Process>,
}

impl UgiClient {
    pub fn new(command: Vec<String>, patience: Duration) -> UgiClient {
        UgiClient { command, patience, process: None }
    }

    /// After any failure or stop the process is ended, and the next request starts another.
    pub fn choose(&mut self, game: &Game, time: Duration, stop: &Stop) -> Result<Hole, Forfeit> {
        let process = match self.process.take() {
            Some(process) => process,
            None => self.start(game, stop)?,
        };
        process.send(position_command(game));
        process.send(format!("go movetime {}", time.as_millis()));
        let answer = process.wait_for("bestmove", time + self.patience, stop)?;
        let word = answer.split_whitespace().nth(1).unwrap_or_default();
        let hole = word.parse().map_err(|_| Forfeit::NotAMove { answer: quoted(&answer) })?;
        game.position().check(hole).map_err(Forfeit::Illegal)?;
        self.process = Some(process);
        Ok(hole)
    }

    fn start(&self, game: &Game, stop: &Stop) -> Result<Process, Forfeit> {
        let process = Process::spawn(&self.command).map_err(|error| Forfeit::NotStarted {
            program: quoted(&self.command[0]),
            error: error.to_string(),
        })?;
        process.send("ugi".into());
        process.wait_for("ugiok", self.patience, stop)?;
        for key in RuleKey::all() {
            let (name, value) = (key.option_name(), game.rules().value(key));
            process.send(format!("setoption name {name} value {value}"));
        }
        process.send("uginewgame\nisready".into());
        process.wait_for("readyok", self.patience, stop)?;
        Ok(process)
    }
}

fn position_command(game: &Game) -> String {
    let start = if *game.start() == Position::start(game.rules()) {
        "startpos".into()
    } else {
        format!("fen {}", game.start())
    };
    match game.moves() {
        [] => format!("position {start}"),
        moves => format!("position {start} moves {}", moves.iter().format(" ")),
    }
}

/// Each pipe has its own thread, so that an engine that neither reads nor writes blocks nothing.
struct Process {
    child: Box<dyn ChildWrapper>,
    input: Sender<String>,
    output: Receiver<String>,
}

impl Process {
    fn spawn(words: &[String]) -> std::io::Result<Process> {
        let mut command = CommandWrap::with_new(&words[0], |command| {
            command.args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::piped());
            command.stderr(Stdio::null());
        });
        // The engine may be a script that starts others, which must end with it.
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        let mut child = command.spawn()?;
        let mut stdin = child.stdin().take().expect("it was piped");
        let stdout = child.stdout().take().expect("it was piped");
        let (input, to_write) = mpsc::channel::<String>();
        thread::spawn(move || {
            to_write.iter().try_for_each(|line| stdin.write_all((line + "\n").as_bytes()))
        });
        let (read, output) = mpsc::sync_channel(64);
        thread::spawn(move || {
            bounded_lines(BufReader::new(stdout), LONGEST_LINE)
                .try_for_each(|line| read.send(line.unwrap_or_default()))
        });
        Ok(Process { child, input, output })
    }

    /// A closed pipe shows up in [`Process::wait_for`].
    fn send(&self, lines: String) {
        _ = self.input.send(lines);
    }

    /// The next line whose first word is `expected`.
    fn wait_for(
        &self,
        expected: &'static str,
        time: Duration,
        stop: &Stop,
    ) -> Result<String, Forfeit> {
        let started = Instant::now();
        while started.elapsed() < time && !stop.is_raised() {
            match self.output.recv_timeout(POLL) {
                Ok(line) if line.split_whitespace().next() == Some(expected) => return Ok(line),
                Ok(_) | Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err(Forfeit::Ended { expected }),
            }
        }
        Err(Forfeit::Silent { expected, waited: time })
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.send("quit".into());
        let started = Instant::now();
        while started.elapsed() < TIME_TO_QUIT
            && self.output.recv_timeout(POLL) != Err(RecvTimeoutError::Disconnected)
        {}
        _ = self.child.start_kill();
        _ = self.child.wait();
    }
}
