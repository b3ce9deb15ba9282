//! The sentences that only the line-by-line front end (`--plain`) uses.

use std::ops::RangeInclusive;

use hus_language::{InWords, Language, t};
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
    practice, puzzles, review,
};
use crate::store::progress::Progress;

/// Offers side lines, each given by the number and the hole of its first move.
pub fn side_lines(lines: &[(usize, Hole)]) -> String {
    if let &[(number, hole)] = lines {
        return t!(plain_side_line, hole, number);
    }
    let offer = |(count, &(number, hole)): (u32, &(usize, Hole))| {
        t!(plain_choose_side_line, count, hole, number)
    };
    [t!(plain_side_lines, count = lines.len()), (1..).zip(lines).map(offer).join(" ")].join(" ")
}

pub fn greeting(game: &Game, details: &Details) -> String {
    format!("{}, {}. {}", pairing(details), game.rules().in_words(), t!(plain_how_to_get_help))
}

/// Who won, or who is to move and what they can play.
pub fn prompt(game: &Game, details: &Details) -> String {
    match game.outcome() {
        Some(outcome) => game::outcome(outcome, details),
        None => {
            let legal = game.legal_moves().iter().join(" ");
            let mover = game::next_mover(game, details);
            format!(
                "{}: {legal}",
                t!(to_move, player = game::name_or_side(mover, game.position().turn()))
            )
        }
    }
}

/// Like [`prompt`], but without the list of playable holes.
pub fn short_prompt(game: &Game, details: &Details) -> String {
    match (game.outcome(), game::next_mover(game, details)) {
        (Some(outcome), _) => game::outcome(outcome, details),
        (None, PlayerName::You) => t!(plain_your_move).into(),
        (None, PlayerName::Named(player)) => t!(to_move_sentence, player),
    }
}

/// Returns the lesson's number and title for its first step, and only the step's number for the
/// others.
pub fn step_title(step_id: StepId) -> String {
    match step_id.step {
        0 => t!(plain_lesson, number = step_id.lesson + 1, title = step_id.lesson().title()),
        step => t!(plain_step, number = step + 1),
    }
}

/// Adapts text for a speech synthesiser. It removes or replaces the symbols that would be spelt out
/// or garbled, and ends each unpunctuated line with a full stop, which makes a pause.
pub fn for_speech(lines: &str) -> String {
    // In a language that a user has added, the clicks may be ordinary letters.
    let is_shipped = Language::shipped_codes().contains(&Language::current().code());
    let clicks: &[char] = if is_shipped { &['ǁ', 'ǀ'] } else { &[] };
    let line = |line: &str| {
        let line = line.replace("✓ ", "").replace('…', ".").replace(clicks, "");
        let line = line.replace('×', &format!(" {} ", t!(plain_times_sign)));
        if line.ends_with(char::is_alphanumeric) { line + "." } else { line }
    };
    lines.lines().map(line).join("\n")
}

pub fn praise(praise: &str) -> String {
    [t!(plain_yes), praise].join(" ")
}

pub fn list_of_lessons(progress: &Progress) -> String {
    let line = |(index, lesson): (usize, &Lesson)| match (
        lessons::numbered(index),
        progress.lessons.contains(&lesson.id),
    ) {
        (title, true) => t!(plain_lesson_done, title),
        (title, false) => title + ".",
    };
    LESSONS.iter().enumerate().map(line).join("\n")
}

pub fn after_course(course: Course) -> &'static str {
    match course {
        Course::Rules => t!(plain_rules_course_done),
        Course::Strategy => t!(plain_strategy_course_done),
    }
}

pub fn puzzle_title(puzzle: &Puzzle) -> String {
    match puzzle.goal {
        Goal::Win { id, .. } => t!(plain_puzzle, number = id),
        Goal::Best { id, grade, .. } => t!(plain_puzzle_graded, number = id, grade),
        Goal::OwnMistake(_) => t!(plain_puzzle_mistake).into(),
        Goal::Count { index, .. } => t!(plain_puzzle_counting, number = index + 1),
    }
}

pub fn list_of_collections(history: &History) -> String {
    let line = |(number, one)| {
        format!("{number}. {}: {}.", puzzles::collection(one), puzzles::solved(one, history))
    };
    [&(1..).zip(Collection::all()).map(line).join("\n"), t!(plain_choose_theme)].join("\n")
}

/// Introduces key moment `number` (from 1). `index` is its move's index in the game.
pub fn key_moment(number: usize, index: usize, fault: &ReviewedMove) -> String {
    opened_moment(number, index, &review::verdict(fault))
}

/// Like [`key_moment`], but followed by the sentences in `told`.
pub fn opened_moment(number: usize, index: usize, told: &str) -> String {
    t!(plain_moment, count = number, number = index + 1, description = told)
}

pub fn tally(review: &Review, details: &Details, side: Side) -> String {
    format!("{}.", review::tally(review, details, side))
}

pub fn length_and_result(game: &Game, details: &Details) -> String {
    let result = game
        .outcome()
        .map_or(t!(plain_unfinished).into(), |outcome| game::outcome(outcome, details));
    format!("{}. {result}", t!(count_moves, moves = game.moves().len()))
}

pub fn after_moment(is_last: bool) -> &'static str {
    if is_last { t!(moment_last) } else { t!(plain_after_a_moment) }
}

/// Says what to do next, and what to type for it.
pub fn to_do(step: Option<NextStep>) -> String {
    let Some(step) = step else { return t!(practice_just_play).into() };
    let how = match step {
        NextStep::Lesson { principle, .. } => {
            t!(plain_to_do_lesson, number = StepId::teaching(principle).lesson + 1)
        }
        NextStep::Retry { .. } => t!(plain_to_do_retry).into(),
        NextStep::Counting => t!(plain_to_do_counting).into(),
    };
    format!("{}. {} {how}", practice::next_step(step), practice::about_next_step(step))
}

/// `file` is where the game is kept.
pub fn unfinished_practice(game: &Record, file: &str) -> String {
    let (pairing, file) =
        (pairing(&game.details), shlex::try_quote(file).unwrap_or_default().into_owned());
    t!(plain_unfinished_practice, pairing, path = file)
}

/// A side's total of stones, printed after its outer row in the board diagram.
pub fn total(side: Side, stones: u32) -> String {
    format!("{} {stones}", side.in_words())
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
#[derive(Clone, Copy)]
pub enum Number {
    Column,
    Moves,
    Move,
    Lesson,
    Theme,
    Puzzle,
    Moment,
    Line,
}

pub fn input_error(input_error: &InputError) -> String {
    let sentence = match input_error {
        InputError::TooLong => t!(input_too_long),
        InputError::HintsAreOff => t!(input_hints_are_off),
        InputError::NoFileName => t!(input_no_file_name),
        InputError::FileExists => t!(input_file_exists),
        InputError::NoSuchRow => t!(input_no_such_row),
        InputError::NoSuchStyle => t!(input_no_such_style),
        InputError::GivesItAway => t!(input_gives_it_away),
        InputError::NothingFurther => t!(input_nothing_further),
        InputError::NothingEarlier => t!(input_nothing_earlier),
        InputError::NoMoveWanted => t!(input_no_move_wanted),
        InputError::NoSideLine => t!(input_no_side_line),
        InputError::NothingToCompare => t!(input_nothing_to_compare),
        InputError::NoHintHere => t!(input_no_hint_here),
        InputError::NotUnderstood => t!(input_not_understood),
        InputError::Refused(Refusal::NothingToUndo) => t!(input_nothing_to_undo),
        InputError::Refused(Refusal::NothingToRedo) => t!(input_nothing_to_redo),
        InputError::Refused(Refusal::NotYourTurn | Refusal::StaleAnswer) => t!(input_not_your_turn),
        InputError::Refused(Refusal::NoOffer) => t!(input_no_offer),
        InputError::Refused(Refusal::Illegal(problem)) => return t!(input_failed, problem),
        InputError::Failed(problem) => return t!(input_failed, problem),
        InputError::Refused(other) => return t!(input_refused, reason = game::refusal(*other)),
        InputError::OutOfRange(of, range) => {
            return out_of_range(*of, *range.start(), *range.end());
        }
    };
    sentence.into()
}

fn out_of_range(of: Number, lowest: usize, highest: usize) -> String {
    match of {
        Number::Column => t!(input_column, lowest, highest),
        Number::Moves => t!(input_moves, lowest, highest),
        Number::Move => t!(input_move, lowest, highest),
        Number::Lesson => t!(input_lesson, lowest, highest),
        Number::Theme => t!(input_theme, lowest, highest),
        Number::Puzzle => t!(input_puzzle, lowest, highest),
        Number::Moment => t!(input_moment, lowest, highest),
        Number::Line => t!(input_side_line, lowest, highest),
    }
}
