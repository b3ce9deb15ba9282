//! Saying lines and reading typed ones. It answers what may be asked anywhere.

use std::{
    io::{self, IsTerminal, Write},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::Duration,
};

use clap::ValueEnum;

use super::{
    console::{Console, interruption},
    diagram,
    questions::Subject,
};
use crate::{
    engine::Stop,
    rules::Position,
    store::progress::{Achievement, Progress},
    text::bounded_lines,
    wording::{
        self,
        plain::{self as words, Rejection},
    },
};

const LONGEST_LINE: usize = 4096;
/// How soon Ctrl-C is noticed while waiting for a line.
const POLL: Duration = Duration::from_millis(200);

/// How the board is given when it changes.
#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum BoardStyle {
    /// Rows of digits, for the eye
    Grid,
    /// Sentences, for a screen reader
    Words,
    /// Only when it is asked for, and then in sentences
    Off,
}

pub struct Dialogue<'a> {
    pub console: &'a mut Console,
    pub stop: Stop,
    pub style: BoardStyle,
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

impl Typed {
    fn of(line: String) -> Typed {
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((&line, ""));
        Typed { word: word.to_lowercase(), rest: rest.trim().into(), line }
    }
}

impl<'a> Dialogue<'a> {
    pub fn new(console: &'a mut Console, style: BoardStyle) -> io::Result<Dialogue<'a>> {
        Ok(Dialogue { console, stop: interruption()?, style, lines: None })
    }

    /// The eye can skip what a listener has to sit through, so more is said with a grid.
    pub fn is_for_the_eye(&self) -> bool {
        self.style == BoardStyle::Grid
    }

    pub fn say(&mut self, lines: &str) -> io::Result<()> {
        writeln!(self.console, "{lines}")?;
        self.console.flush()
    }

    pub fn refuse(&mut self, rejection: &Rejection) -> io::Result<()> {
        let words = if self.is_for_the_eye() { words::rejection } else { words::short_rejection };
        self.say(&words(rejection))
    }

    /// Tells a person, but not a script, how to be rid of the grid.
    pub fn mention_styles(&mut self) -> io::Result<()> {
        let is_wanted = self.is_for_the_eye() && io::stdout().is_terminal();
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

    /// Adds to the progress, here and in the file.
    pub fn achieve(&self, progress: &mut Progress, achievement: &Achievement) {
        progress.add(achievement);
        if let Err(error) = Progress::remember(&self.console.home, achievement) {
            self.console.note(format!("{error:#}"));
        }
    }

    /// Answers questions about the `subject` until a line is something else. None if the person
    /// has left.
    pub fn ask(&mut self, subject: &Subject) -> io::Result<Option<Typed>> {
        while let Some(line) = self.next_line() {
            let Some(typed) = line.map(Typed::of) else {
                self.refuse(&Rejection::TooLong)?;
                continue;
            };
            let answer = match typed.word.as_str() {
                "q" | "quit" | "exit" => break,
                "?" | "help" => Ok(words::help(subject.commands)),
                "board" => Ok(self.answer_board(&typed.rest, subject)),
                word if let Some(answer) = subject.answer(word, &typed.rest) => answer,
                _ => return Ok(Some(typed)),
            };
            match answer {
                Ok(answer) => self.say(&answer)?,
                Err(rejection) => self.refuse(&rejection)?,
            }
        }
        Ok(None)
    }

    /// Any word but a style is passed over, as in release 1.
    fn answer_board(&mut self, style: &str, subject: &Subject) -> String {
        if let Ok(style) = BoardStyle::from_str(style, true) {
            self.style = style;
            if style == BoardStyle::Off {
                return words::BOARD_IS_OFF.into();
            }
        }
        format!("{}\n{}", self.board(subject.game.position()), self.prompt(subject))
    }

    /// Who won or who is to move. Under a grid, the playable holes are listed too.
    pub fn prompt(&self, Subject { game, details, .. }: &Subject) -> String {
        if self.is_for_the_eye() {
            words::prompt(game, details)
        } else {
            words::short_prompt(game, details)
        }
    }

    /// None at the end of the input, or on Ctrl-C.
    fn next_line(&mut self) -> Option<Option<String>> {
        let lines = self.lines.get_or_insert_with(input_lines);
        loop {
            match lines.recv_timeout(POLL) {
                Ok(line) => return Some(line),
                Err(RecvTimeoutError::Timeout) if !self.stop.is_raised() => {}
                Err(_) => return None,
            }
        }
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
