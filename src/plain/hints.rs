//! Hints and their comparisons, line by line.

use hus_rules::Position;
use hus_table::coach::{
    comparison::Comparison,
    hint::{Hint, HintStep},
};

use crate::wording::{self, plain::InputError};

/// What a typed word asks of the coach.
#[derive(Clone, Copy, PartialEq)]
pub enum Help {
    /// The next step of a hint.
    Clue,
    /// The last step at once.
    Answer,
}

impl Help {
    pub fn of(word: &str) -> Option<Help> {
        match word {
            "clue" => Some(Help::Clue),
            "i" | "hint" | "hints" => Some(Help::Answer),
            _ => None,
        }
    }
}

/// The latest hint, with the position that it is for and the step that has been given.
#[derive(Default)]
pub struct Hints(Option<(Position, Hint, HintStep)>);

impl Hints {
    /// Returns the text of the step that `help` asks for, or `None` if `find` gives no hint.
    pub fn give(
        &mut self,
        help: Help,
        position: &Position,
        find: impl FnOnce() -> Option<Hint>,
    ) -> Option<String> {
        let (hint, given) = match self.0.take().filter(|(known, ..)| known == position) {
            Some((_, hint, step)) => (hint, Some(step)),
            None => (find()?, None),
        };
        let step = if help == Help::Answer { HintStep::Move } else { HintStep::after(given) };
        let text = match step {
            HintStep::Move => wording::hint::answer(&hint),
            _ => wording::hint::so_far(&hint, step),
        };
        self.0 = Some((*position, hint, step));
        Some(text)
    }

    /// The hint for `position`, if its move has been named.
    pub fn answer(&self, position: &Position) -> Option<&Hint> {
        let (known, hint, step) = self.0.as_ref()?;
        (known == position && *step == HintStep::Move).then_some(hint)
    }

    pub fn comparison(&self, position: &Position) -> Option<&Comparison> {
        self.answer(position)?.comparison()
    }
}

/// The reply to `why`.
pub fn why(comparison: Option<&Comparison>) -> String {
    match comparison.filter(|it| it.reason.is_some()) {
        Some(comparison) => wording::comparison::in_full(comparison),
        None => wording::plain::input_error(&InputError::NothingToCompare),
    }
}
