//! An outside engine's child process, and the lines sent to it and read from it.

use std::{
    collections::VecDeque,
    io::{self, BufReader, Write},
    process::Stdio,
    sync::{
        Arc, Mutex,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use hus_engine::{Stop, lock::locked};
use hus_rules::{
    Side,
    text::{clipped, printable},
};
use hus_table::player::Forfeit;
use itertools::Itertools;
use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::text::bounded_lines;

const LONGEST_LINE: usize = 1 << 16;
const POLL: Duration = Duration::from_millis(20);
/// The most time that one poll can count for. A longer poll means that `hus` was suspended, and the
/// engine should not be charged for that.
const LONGEST_POLL: Duration = Duration::from_millis(200);
/// How long an engine has to obey `quit` before it is killed.
const TIME_TO_QUIT: Duration = Duration::from_millis(100);
/// After an engine closes its standard output, how long to wait for its exit status and the rest of
/// its standard error.
const TIME_TO_END: Duration = Duration::from_millis(500);
const LAST_LINES: usize = 3;
const LONGEST_LAST_LINE: usize = 120;

/// Shows an engine's lines on standard error, if it holds the game's number and the engine's side.
#[derive(Clone, Copy)]
pub struct DebugLog(pub Option<(usize, Side)>);

impl DebugLog {
    fn show(self, stream: &str, line: &str) {
        if let Some((game, side)) = self.0 {
            _ = writeln!(io::stderr(), "game {game}, {side}, {stream}: {}", printable(line));
        }
    }
}

/// A running engine. Each of its three pipes has its own thread, so that an engine that stops
/// reading or writing cannot block the caller.
pub struct Process {
    child: Box<dyn ChildWrapper>,
    input: Sender<String>,
    output: Receiver<String>,
    stderr_tail: Arc<Mutex<LastLines>>,
    stderr_reader: JoinHandle<()>,
}

#[derive(Default)]
struct LastLines(VecDeque<String>);

impl LastLines {
    fn add(&mut self, line: String) {
        if !line.is_empty() {
            self.0.push_back(line);
        }
        if self.0.len() > LAST_LINES {
            self.0.pop_front();
        }
    }

    /// Joins the lines into one that is safe to print. Returns `None` if there are no lines.
    fn text(&self) -> Option<String> {
        let mut lines = self.0.iter().map(|line| clipped(&printable(line), LONGEST_LAST_LINE));
        Some(lines.join(" ")).filter(|text| !text.is_empty())
    }
}

impl Process {
    pub fn spawn(words: &[String], log: DebugLog) -> io::Result<Process> {
        let mut command = CommandWrap::with_new(&words[0], |command| {
            command.args(&words[1..]);
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        });
        // Give the engine its own process group. It may be a script that starts other processes,
        // and they must be killed with it.
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        let mut child = command.spawn()?;
        let mut stdin = child.stdin().take().expect("it was piped");
        let stdout = child.stdout().take().expect("it was piped");
        let stderr = child.stderr().take().expect("it was piped");
        let (input, to_write) = mpsc::channel::<String>();
        thread::spawn(move || {
            to_write.iter().try_for_each(|lines| {
                lines.lines().for_each(|line| log.show("in", line));
                stdin.write_all((lines + "\n").as_bytes())
            })
        });
        let (read, output) = mpsc::sync_channel(64);
        thread::spawn(move || {
            bounded_lines(BufReader::new(stdout), LONGEST_LINE)
                .map(Option::unwrap_or_default)
                .inspect(|line| log.show("out", line))
                .try_for_each(|line| read.send(line))
        });
        let stderr_tail = Arc::<Mutex<LastLines>>::default();
        let kept = stderr_tail.clone();
        let stderr_reader = thread::spawn(move || {
            for line in bounded_lines(BufReader::new(stderr), LONGEST_LINE).flatten() {
                log.show("error", &line);
                locked(&kept).add(line);
            }
        });
        Ok(Process { child, input, output, stderr_tail, stderr_reader })
    }

    /// Queues `lines` for the engine's standard input. A closed pipe is not reported here: it shows
    /// up as an error from [`Process::wait_for`].
    pub fn send(&self, lines: String) {
        _ = self.input.send(lines);
    }

    /// Waits up to `time` for a line whose first word is `expected`, and returns it. Earlier lines
    /// are passed to `on_other_line`.
    pub fn wait_for(
        &mut self,
        expected: &'static str,
        time: Duration,
        stop: &Stop,
        mut on_other_line: impl FnMut(&str),
    ) -> Result<String, Forfeit> {
        let (mut waited, mut clock, mut said) =
            (Duration::ZERO, Instant::now(), LastLines::default());
        while waited < time && !stop.is_raised() {
            match self.output.recv_timeout(POLL) {
                Ok(line) if line.split_whitespace().next() == Some(expected) => return Ok(line),
                Ok(line) => {
                    on_other_line(&line);
                    said.add(line);
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err(self.ending(expected, &said)),
            }
            waited += std::mem::replace(&mut clock, Instant::now()).elapsed().min(LONGEST_POLL);
        }
        Err(Forfeit::Silent { expected, waited: time })
    }

    /// Builds the forfeit for an engine that has closed its output. The forfeit quotes the engine's
    /// last lines on standard error or, if there are none, its last lines on standard output
    /// (`said`).
    fn ending(&mut self, expected: &'static str, said: &LastLines) -> Forfeit {
        let (started, mut status) = (Instant::now(), None);
        while started.elapsed() < TIME_TO_END
            && (status.is_none() || !self.stderr_reader.is_finished())
        {
            thread::sleep(Duration::from_millis(1));
            status = self.child.try_wait().ok().flatten();
        }
        let last_words = locked(&self.stderr_tail).text().or_else(|| said.text());
        Forfeit::Ended { expected, status: status.map(|status| status.to_string()), last_words }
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
