//! The puzzles, line by line.

use std::io;

use hus_language::t;
use hus_record::Details;
use hus_rules::Hole;
use hus_table::coach::{
    next_step::NextStep,
    puzzles::{Attempt, Collection, Goal, PUZZLES, PuzzleSession, Score},
};
use jiff::civil::Date;

use super::{
    dialogue::{Dialogue, Typed},
    hints::{Help, Hints, why},
    questions::{QuestionContext, parse_number, typed_hole},
};
use crate::{
    store::{
        mistakes,
        progress::{Achievement, Progress},
    },
    wording::{
        self,
        help::Mode,
        plain as words,
        plain::{InputError, Number},
    },
};

struct PlainPuzzles<'a> {
    dialogue: Dialogue<'a>,
    progress: Progress,
    today: Date,
    session: PuzzleSession,
    attempt: Attempt,
    hints: Hints,
}

/// What a typed line asks for.
enum Request {
    Try(Hole),
    Hint(Help),
    Undo,
    Next,
    Previous,
    Open(Collection),
    ToDo,
    Go(PuzzleSession),
    Say(String),
    Nothing,
}

/// Runs the puzzles, starting with the collection of mixed themes.
pub fn solve_puzzles(mut dialogue: Dialogue, progress: Progress, today: Date) -> io::Result<()> {
    let Some(session) = PuzzleSession::begin(Collection::Mixed, &progress.puzzles, today) else {
        return Ok(());
    };
    dialogue.say(t!(plain_how_to_choose_puzzles))?;
    let attempt = Attempt::new(session.puzzle());
    let mut puzzles =
        PlainPuzzles { dialogue, progress, today, session, attempt, hints: Hints::default() };
    puzzles.set_puzzle()?;
    puzzles.run()
}

impl PlainPuzzles<'_> {
    fn run(&mut self) -> io::Result<()> {
        let details = Details::default();
        while !self.dialogue.stop.is_raised() {
            let puzzle = &self.attempt.puzzle;
            let context = QuestionContext {
                own_side: puzzle.position.turn(),
                allows_preview: puzzle.allows_preview(),
                allows_threats: puzzle.allows_threats(),
                ..QuestionContext::new(self.attempt.game(), &details, Mode::Puzzle)
            };
            let Some(typed) = self.dialogue.ask(&context)? else { break };
            match self.read(&typed, &context) {
                Ok(request) => self.execute(request)?,
                Err(input_error) => self.dialogue.refuse(&input_error)?,
            }
        }
        Ok(())
    }

    fn read(&self, typed: &Typed, context: &QuestionContext) -> Result<Request, InputError> {
        let (collections, position) = (Collection::all(), self.attempt.game().position());
        let is_drill = self.attempt.puzzle.move_to_count().is_some();
        let index = |of, all| parse_number(&typed.rest, of, 1..=all).map(|number| number - 1);
        Ok(match typed.word.as_str() {
            "" if self.attempt.awaits_move() => Request::Nothing,
            "" | "n" | "next" | "skip" => Request::Next,
            "back" | "previous" if self.session.has_previous() => Request::Previous,
            "back" | "previous" => return Err(InputError::NothingEarlier),
            "themes" => Request::Say(words::list_of_collections(&self.progress.puzzles)),
            "theme" => Request::Open(collections[index(Number::Theme, collections.len())?]),
            "mistakes" => Request::Open(Collection::Mistakes),
            "todo" => Request::ToDo,
            "count" | "counting" => Request::Open(Collection::Counting),
            "why" => {
                Request::Say(why(self.hints.comparison(position).or(self.attempt.comparison())))
            }
            "puzzle" => Request::Go(PuzzleSession::beginning_with(
                &PUZZLES[index(Number::Puzzle, PUZZLES.len())?],
            )),
            "u" | "undo" => Request::Undo,
            _ if !self.attempt.awaits_move() => Request::Say(t!(plain_go_on).into()),
            "task" => Request::Say(self.state()),
            word if Help::of(word).is_some() && is_drill => return Err(InputError::NoHintHere),
            word if let Some(help) = Help::of(word) => Request::Hint(help),
            _ if is_drill => match typed_hole(&typed.line)? {
                hole if hole.owner() == position.turn() && hole.column() < position.holes() => {
                    Request::Try(hole)
                }
                hole => {
                    return Err(position.check(hole).expect_err("it is not the mover's").into());
                }
            },
            _ => Request::Try(context.typed_move(&typed.line)?.hole),
        })
    }

    fn execute(&mut self, request: Request) -> io::Result<()> {
        match request {
            Request::Try(hole) => self.play(hole),
            Request::Hint(help) => self.hint(help),
            Request::Undo => {
                self.attempt.undo();
                self.say_position()
            }
            Request::Next => self.go_on(),
            Request::Previous => {
                self.session.go_back();
                self.set_puzzle()
            }
            Request::Open(collection) => self.open(collection),
            Request::ToDo => {
                self.gather()?;
                let Progress { puzzles, lessons, .. } = &self.progress;
                self.dialogue.say(&words::to_do(NextStep::of(puzzles, lessons, self.today)))
            }
            Request::Go(session) => {
                self.session = session;
                self.set_puzzle()
            }
            Request::Say(words) => self.dialogue.say(&words),
            Request::Nothing => Ok(()),
        }
    }

    /// Looks through the saved games for the player's mistakes.
    fn gather(&mut self) -> io::Result<()> {
        self.dialogue.say(t!(puzzles_gathering))?;
        let Dialogue { console, stop, .. } = &self.dialogue;
        for change in
            mistakes::gather(&console.home, &self.progress.puzzles, stop).unwrap_or_default()
        {
            self.dialogue.achieve(&mut self.progress, &Achievement::Puzzle(change));
        }
        Ok(())
    }

    fn open(&mut self, collection: Collection) -> io::Result<()> {
        if collection == Collection::Mistakes {
            self.gather()?;
        }
        match PuzzleSession::begin(collection, &self.progress.puzzles, self.today) {
            Some(session) => self.execute(Request::Go(session)),
            None => self.dialogue.say(wording::puzzles::no_mistakes(&self.progress.puzzles)),
        }
    }

    fn go_on(&mut self) -> io::Result<()> {
        if self.session.go_on(&self.progress.puzzles, self.today) {
            return self.set_puzzle();
        }
        self.dialogue.say(wording::puzzles::after_the_last(self.session.collection))?;
        self.dialogue.say(t!(plain_after_the_puzzles))
    }

    fn set_puzzle(&mut self) -> io::Result<()> {
        (self.attempt, self.hints) = (Attempt::new(self.session.puzzle()), Hints::default());
        self.dialogue.say(&words::puzzle_title(&self.attempt.puzzle))?;
        self.say_position()
    }

    fn say_position(&mut self) -> io::Result<()> {
        self.dialogue.say(&self.state())?;
        self.dialogue.say_board_unless_off(self.attempt.game().position())
    }

    fn state(&self) -> String {
        wording::puzzles::standing(&self.attempt.puzzle, &self.attempt.state())
    }

    fn record(&mut self, score: Option<Score>) {
        for change in self.progress.puzzles.changes(&self.attempt.puzzle, score, self.today) {
            self.dialogue.achieve(&mut self.progress, &Achievement::Puzzle(change));
        }
    }

    fn hint(&mut self, help: Help) -> io::Result<()> {
        let find = || self.attempt.find_hint(&self.dialogue.stop).ok();
        let Some(told) = self.hints.give(help, self.attempt.game().position(), find) else {
            return Ok(());
        };
        let score = self.attempt.miss();
        self.record(score);
        self.dialogue.say(&told)
    }

    fn play(&mut self, hole: Hole) -> io::Result<()> {
        self.hints = Hints::default();
        let score = self.attempt.play(hole);
        self.record(score);
        self.say_last_move()?;
        if self.attempt.awaits_response() {
            let Ok(response) = self.attempt.find_response(&self.dialogue.stop) else {
                return Ok(());
            };
            let (_, score) = self.attempt.respond(response);
            self.record(score);
            if self.attempt.game().position().turn() == hole.owner() {
                self.say_last_move()?;
            }
        }
        if self.attempt.awaits_move() {
            return self.say_position();
        }
        self.dialogue.say(&self.state())?;
        if self.attempt.is_finished() {
            return self.dialogue.say(t!(plain_go_on));
        }
        self.attempt.undo();
        self.dialogue.say(t!(plain_try_again))
    }

    /// Prints the last move, but only in a find-the-win puzzle. In a puzzle with fixed answers, the
    /// verdict already says what matters about the move.
    fn say_last_move(&mut self) -> io::Result<()> {
        match wording::game::last_played(self.attempt.game(), &Details::default()) {
            Some(told) if matches!(self.attempt.puzzle.goal, Goal::Win { .. }) => {
                self.dialogue.say(&told)
            }
            _ => Ok(()),
        }
    }
}
