//! Another program, and the lines that go to and from it.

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
use hus_rules::text::{clipped, printable};
use hus_table::player::Forfeit;
use itertools::Itertools;
use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::text::bounded_lines;

const LONGEST_LINE: usize = 1 << 16;
const POLL: Duration = Duration::from_millis(20);
/// If one poll takes longer, this program was suspended, and that is not the engine's time.
const LONGEST_POLL: Duration = Duration::from_millis(200);
/// How long an engine has to obey `quit` before it is killed.
const TIME_TO_QUIT: Duration = Duration::from_millis(100);
/// How long an engine that has closed its output has to give its status and its last words.
const TIME_TO_END: Duration = Duration::from_millis(500);
const LAST_LINES: usize = 3;
const LONGEST_LAST_LINE: usize = 120;

/// Each pipe has its own thread, so that an engine that neither reads nor writes blocks nothing.
pub struct Process {
    child: Box<dyn ChildWrapper>,
    input: Sender<String>,
    output: Receiver<String>,
    complaints: Arc<Mutex<LastLines>>,
    complaints_reader: JoinHandle<()>,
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

    /// On one line, and safe to print.
    fn text(&self) -> Option<String> {
        let mut lines = self.0.iter().map(|line| clipped(&printable(line), LONGEST_LAST_LINE));
        Some(lines.join(" ")).filter(|text| !text.is_empty())
    }
}

impl Process {
    pub fn spawn(words: &[String]) -> io::Result<Process> {
        let mut command = CommandWrap::with_new(&words[0], |command| {
            command.args(&words[1..]);
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        });
        // The engine may be a script that starts others, which must end with it.
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        let mut child = command.spawn()?;
        let mut stdin = child.stdin().take().expect("it was piped");
        let stdout = child.stdout().take().expect("it was piped");
        let stderr = child.stderr().take().expect("it was piped");
        let (input, to_write) = mpsc::channel::<String>();
        thread::spawn(move || {
            to_write.iter().try_for_each(|line| stdin.write_all((line + "\n").as_bytes()))
        });
        let (read, output) = mpsc::sync_channel(64);
        thread::spawn(move || {
            bounded_lines(BufReader::new(stdout), LONGEST_LINE)
                .try_for_each(|line| read.send(line.unwrap_or_default()))
        });
        let complaints = Arc::<Mutex<LastLines>>::default();
        let kept = complaints.clone();
        let complaints_reader = thread::spawn(move || {
            for line in bounded_lines(BufReader::new(stderr), LONGEST_LINE).flatten() {
                locked(&kept).add(line);
            }
        });
        Ok(Process { child, input, output, complaints, complaints_reader })
    }

    /// A closed pipe shows up in [`Process::wait_for`].
    pub fn send(&self, lines: String) {
        _ = self.input.send(lines);
    }

    /// The next line whose first word is `expected`. Those before it are shown to `overhear`.
    pub fn wait_for(
        &mut self,
        expected: &'static str,
        time: Duration,
        stop: &Stop,
        mut overhear: impl FnMut(&str),
    ) -> Result<String, Forfeit> {
        let (mut waited, mut clock, mut said) =
            (Duration::ZERO, Instant::now(), LastLines::default());
        while waited < time && !stop.is_raised() {
            match self.output.recv_timeout(POLL) {
                Ok(line) if line.split_whitespace().next() == Some(expected) => return Ok(line),
                Ok(line) => {
                    overhear(&line);
                    said.add(line);
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err(self.ending(expected, &said)),
            }
            waited += std::mem::replace(&mut clock, Instant::now()).elapsed().min(LONGEST_POLL);
        }
        Err(Forfeit::Silent { expected, waited: time })
    }

    /// Its last words are those on standard error, or else the last that it `said`.
    fn ending(&mut self, expected: &'static str, said: &LastLines) -> Forfeit {
        let (started, mut status) = (Instant::now(), None);
        while started.elapsed() < TIME_TO_END
            && (status.is_none() || !self.complaints_reader.is_finished())
        {
            thread::sleep(Duration::from_millis(1));
            status = self.child.try_wait().ok().flatten();
        }
        let last_words = locked(&self.complaints).text().or_else(|| said.text());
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
