//! The search for a hint, and how much of the hint has been asked for.

use hus_engine::{Analysis, Interrupted, SearchRoot, Stop};
use hus_language::{Phrase, messages, t};
use hus_rules::Hole;
use hus_table::coach::{
    comparison::Comparison,
    hint::{Hint, HintStep},
};

use super::tasks::{Task, Tasks, finished};
use crate::{
    tui::style::{Message, Tone},
    wording,
};

/// Replace this with its default to forget the hint, and to stop any search.
#[derive(Default)]
pub struct HintSearch {
    search: Option<Task<Hint>>,
    hint: Option<Hint>,
    step: Option<HintStep>,
    /// Whether the step has been asked for since the last [`HintSearch::collect`].
    is_new: bool,
}

impl HintSearch {
    /// Asks for the next step of the hint. At the first step, starts `find` in the background.
    pub fn ask(
        &mut self,
        tasks: &mut Tasks,
        find: impl FnOnce(&Stop) -> Result<Hint, Interrupted> + Send + 'static,
    ) {
        if self.step.is_none() {
            self.search = Some(tasks.think(find));
        }
        (self.step, self.is_new) = (Some(HintStep::after(self.step)), true);
    }

    /// Asks for the next step of the engine's hint. If there is an `analysis` of the position
    /// already, the hint is its best move, so that the two agree.
    pub fn ask_engine(&mut self, root: SearchRoot, analysis: Option<Analysis>, tasks: &mut Tasks) {
        self.ask(tasks, move |stop| match analysis {
            Some(analysis) => Hint::from_analysis(&root, &analysis, stop),
            None => Hint::find(&root, stop).ok_or(Interrupted),
        });
    }

    /// Collects the search's result. Returns the move once, when the last step has just named it.
    pub fn collect(&mut self) -> Option<Hole> {
        self.hint = finished(&mut self.search).or(self.hint.take());
        let hole = self.answer()?.hole;
        std::mem::take(&mut self.is_new).then_some(hole)
    }

    fn answer(&self) -> Option<&Hint> {
        self.hint.as_ref().filter(|_| self.step == Some(HintStep::Move))
    }

    /// The comparison behind the hint, once the move has been named.
    pub fn comparison(&self) -> Option<&Comparison> {
        self.answer()?.comparison()
    }

    /// Returns the label of the hint's key, which is `first` until it has been pressed.
    pub fn label(&self, first: Phrase) -> Phrase {
        match self.step {
            None | Some(HintStep::Move) => first,
            Some(HintStep::What) => messages::key_hint_where,
            Some(HintStep::Where) => messages::key_hint_move,
        }
    }

    /// Returns the line to show under the board, if a hint has been asked for.
    pub fn message(&self) -> Option<Message> {
        let step = self.step?;
        Some(Tone::Accent.says(match &self.hint {
            Some(hint) => wording::hint::so_far(hint, step),
            None => t!(play_looking_for_a_hint).into(),
        }))
    }
}
