//! The sentences that only the line-by-line front end (`--plain`) uses.

use std::ops::RangeInclusive;

use hus_record::{Details, Record};
use hus_rules::{Game, Hole, IllegalMove, Side};
use hus_table::{
    Refusal,
    coach::{
        lessons::{Course, LESSONS, Lesson, StepId},
        next_step::NextStep,
        puzzles::{Collection, Goal, History, Puzzle},
        review::{Review, ReviewedMove},
    },
};
use itertools::Itertools;

use super::{
    game, lessons,
    names::{PlayerName, pairing},
    numbers::counted,
    practice, puzzles,
    review::{self, moment},
};
use crate::store::progress::Progress;

/// What `hus --plain` prints: a list of the commands that work line by line.
pub const GUIDE: &str = "\
These work line by line, and each explains itself when you type help.
In your first game, type board words, so that the board is read in sentences from then on.
hus learn --plain: start here. The rules, and then how to play well.
hus practise --plain: a game against a bot.
hus play --plain: a game between two people.
hus host --plain: a game with a friend at another machine.
hus resume --plain: your unfinished game.
hus review --plain: where your latest game turned.
hus replay --plain: your latest game, move by move.
hus puzzles --plain: puzzles, and your own mistakes.";

pub const GAME_COMMANDS: &str = "\
Type a hole to sow it, like B5, or one of these.
clue: a hint in steps: what to look for, then where, then the move. hint: the move at once. why: play it out.
undo, redo: take a move back, or play it again. After a hint or an undo, the game does not count for your rating.
save FILE: keep the game in a new file, or write it as .txt, .html or .svg. It is saved anyway, after every move.
copy: the game as one line, to send to a friend. Paste their answer here to play their move.
resign: give up.
draw: offer one.
accept, decline: answer an offer of a draw, or take the win when a bot has offered to resign.
clock: both times. pause, go: stop the clock, and start it again.";
pub const LESSON_COMMANDS: &str = "\
Type a hole to sow it, like B5, or one of these.
task: hear it again.
hint: the answer.
next, back: another step.
lessons: list them. lesson 3: go to one.
practise: play a game against a bot.";
pub const PUZZLE_COMMANDS: &str = "\
Type a hole to sow it, like B5, or one of these.
task: hear it again.
clue: a hint in steps. hint: the answer. why: play out your try and the answer.
undo: take your move back.
next, back: another puzzle. puzzle 57: that one.
themes: list them. theme 3: go to one.
mistakes: puzzles from your own games. count: say where moves end.
todo: what to learn next, from your own mistakes.";
pub const VIEWER_COMMANDS: &str = "\
Press Enter for the next move, or type one of these.
next, back, start, end. go 12: to that move.
side: enter a side line, where one is mentioned. side 2: the second. game: leave it.
clue: a hint in steps. hint: the best move here.
review: judge the moves, and list the key moments.
moment: the next key moment, where you type a better move. moment 2: that one.
why: play out a bad move and the better one.";
const QUESTIONS_IN_BRIEF: &str = "\
You can ask for: board, mine, row A, column 5, hole B5, moves, captures, threats, preview, last, rules.
repeat: hear that again. questions: more about these, and others. quit: leave.";
pub const QUESTIONS: &str = "\
board. mine: your two rows. row A. column 5. hole B5. score.
A full row is read as its counts, from column 1.
moves: the playable holes.
captures: those on offer.
threats: what the other side could capture. threats B5: after that move.
preview: every move in brief. preview B5: that one, lap by lap.
after B5: your rows after that move. aims B5: the holes that it leaves aimed.
Some lessons and puzzles keep these back, for you to count.
last: the last two moves. last 6: more. laps: the last move, lap by lap.
rules. rules all: with the variants. story.
board off: give the board only on request. board words, or board grid: whenever it changes.";

pub const FOR_A_SCREEN_READER: &str = "With a screen reader, type board words, and then help.";
pub const BOARD_IS_OFF: &str = "The board is off. Type board to hear it.";
pub const HOW_TO_GET_HELP: &str = "Type help at any time, or quit.";
pub const HOW_TO_CHOOSE_PUZZLES: &str = "Type themes for other kinds of puzzle, or help.";
pub const HOW_TO_REVIEW: &str = "To learn from this game, run: hus review --plain";
pub const GO_ON: &str = "Press Enter.";
pub const TRY_AGAIN: &str = "The stones are put back. Try again.";
pub const AFTER_THE_PUZZLES: &str = "Type themes, mistakes or quit.";
pub const REVIEWING: &str = "Reviewing.";
pub const AT_THE_START: &str = "At the start.";
pub const IN_A_SIDE_LINE: &str = "In a side line. Type game to leave it.";
pub const IN_THE_GAME: &str = "In the game again.";
pub const END_OF_THE_SIDE_LINE: &str = "The side line ends here.";
pub const HOW_TO_VIEW: &str = "Press Enter for each move. Type board to hear it, or help.";
pub const HOW_TO_LEARN: &str = "Type moment to go through them.";
const AFTER_A_MOMENT: &str = "Type moment for the next.";
pub const FIND_BETTER: &str = "Type a better move, or clue, hint or why.";
pub const NO_KEY_MOMENTS: &str = "There are no key moments.";
pub const TOO_LATE: &str =
    "That move came too late for the last game. If it is for this one, type it again.";
pub const SAVED: &str = "Saved.";

/// Offers side lines, each given by the number and the hole of its first move.
pub fn side_lines(lines: &[(usize, Hole)]) -> String {
    if let [(number, hole)] = lines {
        return format!("A side line has {hole} as move {number}. Type side to enter it.");
    }
    let offer = |(place, (number, hole))| format!("Type side {place} for {hole} as move {number}.");
    format!(
        "There are {} side lines. {}",
        lines.len(),
        (1..).zip(lines.iter().copied()).map(offer).join(" ")
    )
}

pub fn help(commands: &str) -> String {
    format!("{commands}\n{QUESTIONS_IN_BRIEF}")
}

pub fn greeting(game: &Game, details: &Details) -> String {
    format!("{}, {}. {HOW_TO_GET_HELP}", pairing(details), game.rules())
}

/// Who won, or who is to move and what they can play.
pub fn prompt(game: &Game, details: &Details) -> String {
    match game.outcome() {
        Some(outcome) => game::outcome(outcome, details),
        None => {
            let legal = game.legal_moves().iter().join(" ");
            let mover = game::next_mover(game, details);
            format!("{}: {legal}", game::to_move(mover, game.position().turn()))
        }
    }
}

/// Like [`prompt`], but without the list of playable holes.
pub fn short_prompt(game: &Game, details: &Details) -> String {
    match (game.outcome(), game::next_mover(game, details)) {
        (Some(outcome), _) => game::outcome(outcome, details),
        (None, PlayerName::You) => "Your move.".into(),
        (None, mover) => format!("{mover} to move."),
    }
}

/// Returns the lesson's number and title for its first step, and only the step's number for the
/// others.
pub fn step_title(step_id: StepId) -> String {
    match step_id.step {
        0 => format!("Lesson {}.", lessons::numbered(step_id.lesson)),
        step => format!("Step {}.", step + 1),
    }
}

/// Adapts text for a speech synthesiser. It removes or replaces the symbols that would be spelt out
/// or garbled, and ends each unpunctuated line with a full stop, which makes a pause.
pub fn for_speech(lines: &str) -> String {
    let line = |line: &str| {
        let line = line.replace("✓ ", "").replace('…', ".").replace(['ǁ', 'ǀ'], "");
        let line = line.replace('×', " by ");
        if line.ends_with(char::is_alphanumeric) { line + "." } else { line }
    };
    lines.lines().map(line).join("\n")
}

/// Reports an undo. `length` is the number of moves that remain.
pub fn taken_back(length: usize) -> String {
    format!("Back to before move {}.", length + 1)
}

pub fn praise(praise: &str) -> String {
    format!("Yes. {praise}")
}

pub fn list_of_lessons(progress: &Progress) -> String {
    let line = |(index, lesson): (usize, &Lesson)| {
        let done = if progress.lessons.contains(&lesson.id) { ", done" } else { "" };
        format!("{}{done}.", lessons::numbered(index))
    };
    LESSONS.iter().enumerate().map(line).join("\n")
}

pub fn after_course(course: Course) -> &'static str {
    match course {
        Course::Rules => {
            "You know the rules. Type practise for a game against an easy bot, or next for the course on playing well."
        }
        Course::Strategy => "That was the last lesson. Type practise for a game, or quit.",
    }
}

pub fn puzzle_title(puzzle: &Puzzle) -> String {
    match puzzle.goal {
        Goal::Win { id, .. } => format!("Puzzle {id}."),
        Goal::Best { id, grade, .. } => format!("Puzzle {id}, grade {grade}."),
        Goal::OwnMistake(_) => "From a game of yours.".into(),
        Goal::Count { index, .. } => format!("Counting, question {}.", index + 1),
    }
}

pub fn list_of_collections(history: &History) -> String {
    let line = |(number, one)| {
        format!("{number}. {}: {}.", puzzles::collection(one), puzzles::solved(one, history))
    };
    format!("{}\nType theme and a number.", (1..).zip(Collection::all()).map(line).join("\n"))
}

/// Introduces key moment `number` (from 1). `index` is its move's index in the game.
pub fn key_moment(number: usize, index: usize, fault: &ReviewedMove) -> String {
    opened_moment(number, index, &review::verdict(fault))
}

/// Tells of a key moment while the review is still running.
pub fn found_so_far(index: usize, fault: &ReviewedMove) -> String {
    format!("Found a key moment at move {}, {}.", index + 1, fault.hole)
}

/// Like [`key_moment`], but followed by the sentences in `told`.
pub fn opened_moment(number: usize, index: usize, told: &str) -> String {
    format!("Moment {number}, at move {}: {told}", index + 1)
}

pub fn tally(review: &Review, details: &Details, side: Side) -> String {
    format!("{}.", review::tally(review, details, side))
}

pub fn length_and_result(game: &Game, details: &Details) -> String {
    let result =
        game.outcome().map_or("Unfinished.".into(), |outcome| game::outcome(outcome, details));
    format!("{}. {result}", counted(game.moves().len(), "move"))
}

pub fn after_moment(is_last: bool) -> &'static str {
    if is_last { moment::LAST } else { AFTER_A_MOMENT }
}

/// Says what to do next, and what to type for it.
pub fn to_do(step: Option<NextStep>) -> String {
    let Some(step) = step else { return practice::JUST_PLAY.into() };
    let how = match step {
        NextStep::Lesson { principle, .. } => {
            format!(
                "Run hus learn --plain, and type lesson {}.",
                StepId::teaching(principle).lesson + 1
            )
        }
        NextStep::Retry { .. } => "Type mistakes.".into(),
        NextStep::Counting => "Type count.".into(),
    };
    format!("{}. {} {how}", practice::next_step(step), practice::about_next_step(step))
}

/// `file` is where the game is kept.
pub fn unfinished_practice(game: &Record, file: &str) -> String {
    let (pairing, file) = (pairing(&game.details), shlex::try_quote(file).unwrap_or_default());
    format!(
        "A game is unfinished: {pairing}. To go on with it, quit and run: hus resume --plain {file}"
    )
}

pub fn not_saved(problem: &str) -> String {
    format!("Not saved: {problem}. Type \"save FILE\" to save elsewhere.")
}

/// A side's total of stones, printed after its outer row in the board diagram.
pub fn total(side: Side, stones: u32) -> String {
    format!("{side} {stones}")
}

/// Why a typed line was rejected.
pub enum InputError {
    TooLong,
    HintsAreOff,
    NoFileName,
    FileExists,
    NoSuchRow,
    NoSuchStyle,
    OutOfRange(Number, RangeInclusive<usize>),
    GivesItAway,
    NothingFurther,
    NothingEarlier,
    NoMoveWanted,
    NoSideLine,
    NothingToCompare,
    NoHintHere,
    NotUnderstood,
    Refused(Refusal),
    /// The command failed with this error message.
    Failed(String),
}

impl From<IllegalMove> for InputError {
    fn from(why: IllegalMove) -> InputError {
        InputError::Refused(Refusal::Illegal(why))
    }
}

/// What a typed number refers to, for the message that it is out of range.
#[derive(Clone, Copy, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Number {
    Column,
    #[strum(serialize = "number of moves")]
    Moves,
    Move,
    Lesson,
    Theme,
    Puzzle,
    Moment,
    #[strum(serialize = "side line")]
    Line,
}

pub fn input_error(input_error: &InputError) -> String {
    let reason = match input_error {
        InputError::TooLong => "that line is too long",
        InputError::HintsAreOff => {
            "hints are off between two people, unless the settings allow them"
        }
        InputError::NoFileName => "save needs a file name",
        InputError::FileExists => "that file is already there, so give another name",
        InputError::NoSuchRow => "the rows are A, B, C and D, and the columns have numbers",
        InputError::NoSuchStyle => "the board can be grid, words or off",
        InputError::OutOfRange(of, range) => {
            &format!("give a {of} from {} to {}", range.start(), range.end())
        }
        InputError::GivesItAway => "that would give the answer away, so count it out",
        InputError::NothingFurther => "there is nothing after this",
        InputError::NothingEarlier => "there is nothing before this",
        InputError::NoMoveWanted => "a move can be tried only while a key moment is open",
        InputError::NoSideLine => "no side line starts here",
        InputError::NothingToCompare => "there are no two moves to compare here",
        InputError::NoHintHere => "there are no hints in the drill, so count it out",
        InputError::NotUnderstood => {
            "that is not a hole, like B5, or a command. Type help for the commands"
        }
        InputError::Refused(Refusal::Illegal(why)) => &why.to_string(),
        InputError::Refused(Refusal::NothingToUndo) => "there is no move to take back",
        InputError::Refused(Refusal::NothingToRedo) => "there is no move to play again",
        InputError::Refused(Refusal::NotYourTurn | Refusal::StaleAnswer) => "it is not your turn",
        InputError::Refused(Refusal::NoOffer) => "there is no offer to accept",
        InputError::Refused(other) => return format!("No. {}", game::refusal(*other)),
        InputError::Failed(message) => message,
    };
    format!("No: {reason}.")
}
