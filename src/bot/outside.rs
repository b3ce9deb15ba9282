//! An engine in another process, spoken to in UGI.

use std::{
    io::{BufReader, Write},
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread,
    time::{Duration, Instant},
};

use super::{Forfeit, Terms};
use crate::{
    engine::Stop,
    game::Game,
    rules::{Hole, Position, RuleKey},
    text::{bounded_lines, joined, quoted},
};

const LONGEST_LINE: usize = 1 << 16;
const POLL: Duration = Duration::from_millis(20);

pub struct Outside {
    command: Vec<String>,
    terms: Terms,
    process: Option<Process>,
}

impl Outside {
    pub fn new(command: Vec<String>, terms: Terms) -> Outside {
        Outside { command, terms, process: None }
    }

    /// After any failure or stop the process is ended, and the next question starts another.
    pub fn choose(&mut self, game: &Game, stop: &Stop) -> Result<Hole, Forfeit> {
        let process = self.process.take().map_or_else(|| self.start(game, stop), Ok)?;
        let start = match *game.start() == Position::start(game.rules()) {
            true => "startpos".into(),
            false => format!("fen {}", game.start()),
        };
        let moves = if game.moves().is_empty() {
            String::new()
        } else {
            format!(" moves {}", joined(game.moves(), " "))
        };
        process.send(format!(
            "position {start}{moves}\ngo movetime {}",
            self.terms.move_time.as_millis()
        ));
        let answer =
            process.expect("bestmove", self.terms.move_time + self.terms.patience, stop)?;
        let word = answer.split_whitespace().nth(1).unwrap_or_default();
        let hole: Hole = word
            .parse()
            .map_err(|_| Forfeit(format!("it answered {}, which is no move", quoted(&answer))))?;
        game.position()
            .check(hole)
            .map_err(|why| Forfeit(format!("it played an illegal move: {why}")))?;
        self.process = Some(process);
        Ok(hole)
    }

    fn start(&self, game: &Game, stop: &Stop) -> Result<Process, Forfeit> {
        let process = Process::spawn(&self.command).map_err(|error| {
            Forfeit(format!("{} could not be started: {error}", quoted(&self.command[0])))
        })?;
        process.send("ugi".into());
        process.expect("ugiok", self.terms.patience, stop)?;
        for key in RuleKey::ALL {
            process.send(format!(
                "setoption name {} value {}",
                key.option_name(),
                game.rules().value(key)
            ));
        }
        process.send("uginewgame\nisready".into());
        process.expect("readyok", self.terms.patience, stop)?;
        Ok(process)
    }
}

/// Each pipe has its own thread, so that an engine that neither reads nor writes blocks nothing.
struct Process {
    child: Child,
    input: Sender<String>,
    output: Receiver<String>,
}

impl Process {
    fn spawn(command: &[String]) -> std::io::Result<Process> {
        let mut builder = Command::new(&command[0]);
        builder
            .args(&command[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut builder, 0);
        let mut child = builder.spawn()?;
        let (mut stdin, stdout) =
            child.stdin.take().zip(child.stdout.take()).expect("both were piped");
        let (input, to_write) = mpsc::channel::<String>();
        thread::spawn(move || {
            to_write.iter().try_for_each(|line| stdin.write_all((line + "\n").as_bytes()))
        });
        let (heard, output) = mpsc::sync_channel(64);
        thread::spawn(move || {
            bounded_lines(BufReader::new(stdout), LONGEST_LINE)
                .try_for_each(|line| heard.send(line.unwrap_or_default()))
        });
        Ok(Process { child, input, output })
    }

    /// A closed pipe shows up in [`Process::expect`].
    fn send(&self, lines: String) {
        _ = self.input.send(lines);
    }

    /// The next line that starts with `word`.
    fn expect(&self, word: &str, patience: Duration, stop: &Stop) -> Result<String, Forfeit> {
        let started = Instant::now();
        while started.elapsed() < patience && !stop.is_raised() {
            match self.output.recv_timeout(POLL) {
                Ok(line) if line.split_whitespace().next() == Some(word) => return Ok(line),
                Ok(_) | Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(Forfeit(format!("it ended before saying {word}")));
                }
            }
        }
        Err(Forfeit(format!("it did not say {word} within {:.1} s", patience.as_secs_f64())))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.send("quit".into());
        let started = Instant::now();
        while started.elapsed() < 5 * POLL
            && self.output.recv_timeout(POLL) != Err(RecvTimeoutError::Disconnected)
        {}
        // The whole group, because the engine may be a script that started others.
        #[cfg(unix)]
        let _ = rustix::process::kill_process_group(
            rustix::process::Pid::from_child(&self.child),
            rustix::process::Signal::KILL,
        );
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
