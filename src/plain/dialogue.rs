//! Saying lines and reading typed ones. It answers what may be asked anywhere.

use std::{
    io::{self, BufRead, IsTerminal, Write},
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

use clap::ValueEnum;
use hus_engine::Stop;
use hus_rules::Position;

use super::{
    console::{Console, interruption},
    diagram,
    questions::QuestionContext,
};
use crate::{
    agent::Stopwatch,
    runner::spawn_network_thread,
    store::{
        progress::{Achievement, Progress},
        settings::{BoardStyle, Setting, Settings},
    },
    text::bounded_lines,
    wording::{self, plain as words, plain::InputError},
};

const LONGEST_LINE: usize = 4096;
/// In bytes. A game between programs says far more without a pause.
const LONGEST_REPEAT: usize = 10_000;

/// Where a dialogue's lines go.
pub trait Output: Write {
    /// Keeps a choice for later runs. Another machine's is not kept.
    fn remember_style(&self, _: BoardStyle) {}

    /// Says something that is only for whoever is at this machine.
    fn note(&self, _: String) {}

    /// Rings the bell of a terminal. Another machine's lines may be read by a script, so they get none.
    fn ring(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Output for Console {
    fn note(&self, line: String) {
        Console::note(self, line);
    }

    fn ring(&mut self) -> io::Result<()> {
        if io::stdout().is_terminal() { self.write_all(b"\x07") } else { Ok(()) }
    }

    /// Only from a terminal, so that a script never changes the settings.
    fn remember_style(&self, style: BoardStyle) {
        let settings = Settings { plain_board: Some(style), ..Settings::default() };
        if io::stdout().is_terminal()
            && let Err(error) = settings.remember(&self.home, Setting::PlainBoard)
        {
            self.note(wording::screens::frame::setting_not_remembered(&error));
        }
    }
}

/// Only one on the [`Console`] can reach the user's files.
pub struct Dialogue<'a, O = Console> {
    pub console: &'a mut O,
    pub stop: Stop,
    pub style: BoardStyle,
    /// Runs while a line is waited for.
    pub stopwatch: Stopwatch,
    /// Whether a person, and not a script, may be reading.
    has_reader: bool,
    /// All that answered the last line, and whether a line has been typed since.
    last_said: String,
    has_new_line: bool,
    /// Begun when a person is first asked, so that a game between programs leaves the input alone.
    /// A line that is too long is `None`.
    lines: Option<Receiver<Option<String>>>,
}

/// A line that is for the caller to obey.
pub struct Typed {
    pub line: String,
    /// The first, in lower case. It is empty for a blank line.
    pub word: String,
    pub rest: String,
}

/// What came of a line.
pub enum LineOutcome {
    Answered,
    Quit,
    Other(Typed),
}

impl Typed {
    fn of(line: String) -> Typed {
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((&line, ""));
        Typed {
            word: word.to_lowercase().trim_end_matches('.').into(),
            rest: rest.trim().into(),
            line,
        }
    }
}

impl<'a> Dialogue<'a> {
    /// The style is the `chosen` one, or else the setting's, or else the command's `usual` one. The
    /// setting is for a terminal, so that it never changes what a script reads.
    pub fn new(
        console: &'a mut Console,
        chosen: Option<BoardStyle>,
        usual: BoardStyle,
    ) -> io::Result<Dialogue<'a>> {
        let is_terminal = io::stdout().is_terminal();
        let chosen =
            chosen.or_else(|| is_terminal.then(|| Settings::load(&console.home).0.plain_board)?);
        Ok(Dialogue::with(console, interruption()?, chosen.unwrap_or(usual), is_terminal))
    }

    /// Adds to the progress, here and in the file.
    pub fn achieve(&self, progress: &mut Progress, achievement: &Achievement) {
        progress.add(achievement);
        if let Err(error) = Progress::remember(&self.console.home, achievement) {
            self.console.note(format!("{error:#}"));
        }
    }
}

impl<'a, O: Output> Dialogue<'a, O> {
    /// With someone at another machine, whose lines are read no faster than `lines_a_second`.
    pub fn remote(
        output: &'a mut O,
        input: impl BufRead + Send + 'static,
        lines_a_second: u32,
        stop: Stop,
    ) -> io::Result<Dialogue<'a, O>> {
        let (sender, lines) = mpsc::sync_channel(1);
        spawn_network_thread(move || {
            for line in bounded_lines(input, LONGEST_LINE) {
                let Ok(()) = sender.send(line) else { break };
                thread::sleep(Duration::from_secs(1) / lines_a_second);
            }
        })?;
        Ok(Dialogue { lines: Some(lines), ..Dialogue::with(output, stop, BoardStyle::Grid, true) })
    }

    fn with(
        console: &'a mut O,
        stop: Stop,
        style: BoardStyle,
        has_reader: bool,
    ) -> Dialogue<'a, O> {
        Dialogue {
            console,
            stop,
            style,
            stopwatch: Stopwatch::default(),
            has_reader,
            lines: None,
            last_said: String::new(),
            has_new_line: false,
        }
    }

    pub fn say(&mut self, lines: &str) -> io::Result<()> {
        match self.style {
            BoardStyle::Grid => self.say_exactly(lines),
            BoardStyle::Words | BoardStyle::Off => self.say_exactly(&words::for_speech(lines)),
        }
    }

    /// For lines that are to be copied, and so get no full stops.
    pub fn say_exactly(&mut self, lines: &str) -> io::Result<()> {
        if std::mem::take(&mut self.has_new_line) {
            self.last_said.clear();
        }
        if self.last_said.len() < LONGEST_REPEAT {
            self.last_said += &format!("{lines}\n");
        }
        writeln!(self.console, "{lines}")?;
        self.console.flush()
    }

    pub fn refuse(&mut self, input_error: &InputError) -> io::Result<()> {
        self.say(&words::input_error(input_error))
    }

    /// Tells a person, but not a script, how to be rid of the grid.
    pub fn mention_styles(&mut self) -> io::Result<()> {
        let is_wanted = self.style == BoardStyle::Grid && self.has_reader;
        if is_wanted { self.say(words::FOR_A_SCREEN_READER) } else { Ok(()) }
    }

    /// Gives the board, unless it is to be given only on request.
    pub fn offer_board(&mut self, position: &Position) -> io::Result<()> {
        if self.style == BoardStyle::Off { Ok(()) } else { self.say(&self.board(position)) }
    }

    fn board(&self, position: &Position) -> String {
        match self.style {
            BoardStyle::Grid => diagram::board(position).trim_end().into(),
            BoardStyle::Words | BoardStyle::Off => wording::questions::board(position),
        }
    }

    /// Answers questions about the `context` until a line is something else. None if the person
    /// has left, or the stopwatch has reached its limit.
    pub fn ask(&mut self, context: &QuestionContext) -> io::Result<Option<Typed>> {
        while let Some(line) = self.next_line() {
            match self.hear(line, context)? {
                LineOutcome::Answered => {}
                LineOutcome::Quit => break,
                LineOutcome::Other(typed) => return Ok(Some(typed)),
            }
        }
        Ok(None)
    }

    /// Answers a line of [`Dialogue::next_line`], if it is a question about the `context`.
    pub fn hear(
        &mut self,
        line: Option<String>,
        context: &QuestionContext,
    ) -> io::Result<LineOutcome> {
        self.has_new_line = true;
        let Some(typed) = line.map(Typed::of) else {
            return self.refuse(&InputError::TooLong).map(|()| LineOutcome::Answered);
        };
        let answer = match typed.word.as_str() {
            "q" | "quit" | "exit" => return Ok(LineOutcome::Quit),
            "?" | "help" => Ok(words::help(context.commands)),
            "questions" => Ok(words::QUESTIONS.into()),
            "repeat" | "again" => Ok(self.last_said.trim_end().into()),
            "board" => self.answer_board(&typed.rest, context),
            word => match context.answer(word, &typed.rest) {
                Some(answer) => answer,
                None => return Ok(LineOutcome::Other(typed)),
            },
        };
        match answer {
            Ok(answer) => self.say(&answer)?,
            Err(input_error) => self.refuse(&input_error)?,
        }
        Ok(LineOutcome::Answered)
    }

    /// Gives the board, after changing to `style` if that is not empty.
    fn answer_board(
        &mut self,
        style: &str,
        context: &QuestionContext,
    ) -> Result<String, InputError> {
        if !style.is_empty() {
            let style = BoardStyle::from_str(style.trim_end_matches('.'), true);
            self.style = style.map_err(|_| InputError::NoSuchStyle)?;
            self.console.remember_style(self.style);
            if self.style == BoardStyle::Off {
                return Ok(words::BOARD_IS_OFF.into());
            }
        }
        let board = self.board(context.game.position());
        Ok(match self.style {
            BoardStyle::Grid => format!("{board}\n{}", self.prompt(context)),
            BoardStyle::Words | BoardStyle::Off => board,
        })
    }

    /// Says who won or who is to move. Under a grid it also lists the playable holes, which would
    /// take too long to hear.
    pub fn prompt(&self, QuestionContext { game, details, .. }: &QuestionContext) -> String {
        match self.style {
            BoardStyle::Grid => words::prompt(game, details),
            BoardStyle::Words | BoardStyle::Off => words::short_prompt(game, details),
        }
    }

    /// None at the end of the input, on Ctrl-C, or at the stopwatch's limit.
    pub fn next_line(&mut self) -> Option<Option<String>> {
        self.stopwatch.wait_for(self.lines.get_or_insert_with(input_lines), &self.stop)
    }
}

/// Read on a thread of their own, so that Ctrl-C is noticed while waiting.
fn input_lines() -> Receiver<Option<String>> {
    let (sender, lines) = mpsc::sync_channel(1);
    thread::spawn(move || {
        bounded_lines(io::stdin().lock(), LONGEST_LINE).try_for_each(|line| sender.send(line))
    });
    lines
}
