//! Line-by-line input and output, shared by games, lessons, puzzles and the viewer. Also handles
//! the commands that work in all of them, such as `help`, `repeat` and `board`.

use std::{
    io::{self, BufRead, IsTerminal, Write},
    sync::{
        Arc,
        mpsc::{self, Receiver},
    },
    thread,
    time::Duration,
};

use clap::ValueEnum;
use hus_engine::Stop;
use hus_language::{Language, one_of, t};
use hus_rules::Position;
use itertools::Itertools;

use super::{
    console::{Console, stop_on_signal},
    diagram,
    questions::QuestionContext,
};
use crate::{
    agent::Stopwatch,
    errors::InFull,
    runner::spawn_network_thread,
    store::{
        languages::Languages,
        progress::{Achievement, Progress},
        settings::{BoardStyle, LanguageChoice, Setting, Settings},
    },
    text::{bounded_lines, system_locales},
    wording::{self, plain as words, plain::InputError},
};

const LONGEST_LINE: usize = 4096;
/// The text kept for `repeat` stops growing at this many bytes. A game between programs prints far
/// more than this without reading any input.
const LONGEST_REPEAT: usize = 10_000;

/// The destination of a dialogue's output: the local console or a remote connection. The default
/// methods do nothing, which is what a remote connection needs.
pub trait Output: Write {
    /// Saves one of the settings for later runs. A remote user's choice is not saved.
    fn remember(&self, _: &Settings, _: Setting) {}

    /// Prints a notice that is meant only for the user at this machine.
    fn note(&self, _: String) {}

    /// Rings the terminal's bell. A remote connection gets no bell, because a script may be reading
    /// its output.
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

    /// Saves the setting only if the output is a terminal, so that a script never changes the
    /// settings.
    fn remember(&self, settings: &Settings, setting: Setting) {
        if io::stdout().is_terminal()
            && let Err(error) = settings.remember(&self.home, setting)
        {
            self.note(t!(settings_changed_for_now, problem = error.in_full()));
        }
    }
}

/// A line-by-line exchange with one user. Only a dialogue whose output is the [`Console`] can
/// access the user's files.
pub struct Dialogue<'a, O = Console> {
    pub console: &'a mut O,
    pub stop: Stop,
    pub style: BoardStyle,
    languages: Arc<Languages>,
    /// The locales that `language auto` follows.
    locales: Vec<String>,
    /// Times the wait for a line of input, and ends the wait at its limit, if it has one.
    pub stopwatch: Stopwatch,
    /// Whether a person, and not a script, may be reading.
    has_reader: bool,
    /// Everything printed in reply to the last input line, kept for `repeat`.
    last_said: String,
    /// Whether a line has been typed since the last output. If so, the next output replaces
    /// `last_said`.
    has_new_line: bool,
    /// The input lines, with `None` for a line that is too long. Reading standard input starts only
    /// when a line is first needed, so that a game between programs consumes no input.
    lines: Option<Receiver<Option<String>>>,
}

/// An input line that the dialogue did not handle itself, split up for the caller.
pub struct Typed {
    pub line: String,
    /// The first word, in lower case and without trailing full stops. It is empty for a blank line.
    pub word: String,
    pub rest: String,
}

/// The result of [`Dialogue::handle_line`] for one input line.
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
    /// Creates a dialogue on the console. The board style is `chosen` if given, then the saved
    /// setting, then the command's default, `usual`. The setting applies only on a terminal, so
    /// that it never changes the output that a script reads.
    pub fn new(
        console: &'a mut Console,
        chosen: Option<BoardStyle>,
        usual: BoardStyle,
    ) -> io::Result<Dialogue<'a>> {
        let is_terminal = io::stdout().is_terminal();
        let chosen =
            chosen.or_else(|| is_terminal.then(|| Settings::load(&console.home).0.plain_board)?);
        let (languages, locales) = (console.languages.clone(), system_locales());
        let dialogue =
            Dialogue::with(console, stop_on_signal()?, chosen.unwrap_or(usual), is_terminal);
        Ok(Dialogue { languages, locales, ..dialogue })
    }

    /// Adds `achievement` to `progress` and to the progress file. A failure to save is only
    /// reported.
    pub fn achieve(&self, progress: &mut Progress, achievement: &Achievement) {
        progress.add(achievement);
        if let Err(error) = Progress::remember(&self.console.home, achievement) {
            self.console.note(error.in_full());
        }
    }
}

impl<'a, O: Output> Dialogue<'a, O> {
    /// Creates a dialogue with a user at another machine. Their input is read at no more than
    /// `lines_a_second`.
    pub fn remote(
        output: &'a mut O,
        input: impl BufRead + Send + 'static,
        lines_a_second: u32,
        languages: Arc<Languages>,
        stop: Stop,
    ) -> io::Result<Dialogue<'a, O>> {
        let (sender, lines) = mpsc::sync_channel(1);
        spawn_network_thread(move || {
            for line in bounded_lines(input, LONGEST_LINE) {
                let Ok(()) = sender.send(line) else { break };
                thread::sleep(Duration::from_secs(1) / lines_a_second);
            }
        })?;
        Ok(Dialogue {
            lines: Some(lines),
            languages,
            ..Dialogue::with(output, stop, BoardStyle::Grid, true)
        })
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
            languages: Arc::default(),
            locales: Vec::new(),
            stopwatch: Stopwatch::default(),
            has_reader,
            lines: None,
            last_said: String::new(),
            has_new_line: false,
        }
    }

    /// Prints `lines`. Unless the board style is the grid, they are first adapted for a speech
    /// synthesiser.
    pub fn say(&mut self, lines: &str) -> io::Result<()> {
        match self.style {
            BoardStyle::Grid => self.say_exactly(lines),
            BoardStyle::Words | BoardStyle::Off => self.say_exactly(&words::for_speech(lines)),
        }
    }

    /// Prints `lines` without adapting them for speech, which would add full stops. Use this for
    /// text that the user will copy.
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

    /// If the board is shown as a grid, explains how to change to a style that suits a screen
    /// reader. Prints nothing for a script.
    pub fn mention_styles(&mut self) -> io::Result<()> {
        let is_wanted = self.style == BoardStyle::Grid && self.has_reader;
        if is_wanted { self.say(t!(plain_for_a_screen_reader)) } else { Ok(()) }
    }

    /// Prints the board, unless the style is `Off`, in which case it is shown only on request.
    pub fn say_board_unless_off(&mut self, position: &Position) -> io::Result<()> {
        if self.style == BoardStyle::Off { Ok(()) } else { self.say(&self.board(position)) }
    }

    fn board(&self, position: &Position) -> String {
        match self.style {
            BoardStyle::Grid => diagram::board(position).trim_end().into(),
            BoardStyle::Words | BoardStyle::Off => wording::questions::board(position),
        }
    }

    /// Reads lines and answers the general commands and questions, until a line is neither. Returns
    /// that line, or `None` if the user has quit, the input has ended or the stopwatch has reached
    /// its limit.
    pub fn ask(&mut self, context: &QuestionContext) -> io::Result<Option<Typed>> {
        while let Some(line) = self.next_line() {
            match self.handle_line(line, context)? {
                LineOutcome::Answered => {}
                LineOutcome::Quit => break,
                LineOutcome::Other(typed) => return Ok(Some(typed)),
            }
        }
        Ok(None)
    }

    /// Handles one line from [`Dialogue::next_line`]. General commands and questions about the game
    /// in `context` are answered here, and any other line is returned to the caller.
    pub fn handle_line(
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
            "?" | "help" => Ok(wording::help::commands(context.mode)),
            "questions" => Ok(wording::help::questions()),
            "language" => self.answer_language(&typed.rest),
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

    /// Returns the reply to the `language` command, after switching to `typed` if that is not empty.
    fn answer_language(&mut self, typed: &str) -> Result<String, InputError> {
        if !typed.is_empty() {
            let choice = self.languages.choice(typed.trim_end_matches('.'));
            let choice = choice.map_err(|error| InputError::Failed(error.to_string()))?;
            self.languages.chosen(&choice, &self.locales).make_current();
            self.languages.problem(&choice).into_iter().for_each(|it| self.console.note(it));
            let settings = Settings { language: LanguageChoice(choice), ..Settings::default() };
            self.console.remember(&settings, Setting::Language);
        }
        let language = Language::current();
        let told =
            t!(plain_language, title = language.name(), list = one_of(self.languages.choices()));
        let caution = language.is_machine_translated().then(|| t!(settings_machine_translation));
        Ok([&*told].into_iter().chain(caution).join(" "))
    }

    /// Returns the reply to the `board` command, after switching to `style` if that is not empty.
    fn answer_board(
        &mut self,
        style: &str,
        context: &QuestionContext,
    ) -> Result<String, InputError> {
        if !style.is_empty() {
            let style = BoardStyle::from_str(style.trim_end_matches('.'), true);
            self.style = style.map_err(|_| InputError::NoSuchStyle)?;
            let settings = Settings { plain_board: Some(self.style), ..Settings::default() };
            self.console.remember(&settings, Setting::PlainBoard);
            if self.style == BoardStyle::Off {
                return Ok(t!(plain_board_is_off).into());
            }
        }
        let board = self.board(context.game.position());
        Ok(match self.style {
            BoardStyle::Grid => format!("{board}\n{}", self.prompt(context)),
            BoardStyle::Words | BoardStyle::Off => board,
        })
    }

    /// Returns a line that says who has won or who is to move. In the grid style it also lists the
    /// playable holes, which would take too long for a screen reader to read out.
    pub fn prompt(&self, QuestionContext { game, details, .. }: &QuestionContext) -> String {
        match self.style {
            BoardStyle::Grid => words::prompt(game, details),
            BoardStyle::Words | BoardStyle::Off => words::short_prompt(game, details),
        }
    }

    /// Waits for a line of input. Returns `None` at the end of the input, on Ctrl-C or at the
    /// stopwatch's limit, and `Some(None)` for a line that is too long.
    pub fn next_line(&mut self) -> Option<Option<String>> {
        self.stopwatch.wait_for(self.lines.get_or_insert_with(input_lines), &self.stop)
    }
}

/// Reads the lines of standard input on a separate thread, so that the caller can notice Ctrl-C
/// while it waits for one.
fn input_lines() -> Receiver<Option<String>> {
    let (sender, lines) = mpsc::sync_channel(1);
    thread::spawn(move || {
        bounded_lines(io::stdin().lock(), LONGEST_LINE).try_for_each(|line| sender.send(line))
    });
    lines
}
