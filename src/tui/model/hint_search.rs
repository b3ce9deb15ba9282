//! The search for a hint, and the hint that it finds.

use hus_engine::{Analysis, Interrupted, SearchRoot};
use hus_table::coach::hint::Hint;

use super::tasks::{Task, Tasks, finished};
use crate::{
    tui::style::{Message, Tone},
    wording::screens::play as words,
};

/// Replace this with its default to forget the hint, and to stop any search.
#[derive(Default)]
pub struct HintSearch {
    search: Option<Task<Hint>>,
    /// A hint that is ready, and has not been collected yet.
    ready: Option<Hint>,
    shown: Option<Hint>,
}

impl HintSearch {
    /// Starts to find a hint. If there is an `analysis` of the position already, the hint is its
    /// best move, so that the two agree.
    pub fn start(root: SearchRoot, analysis: Option<&Analysis>, tasks: &mut Tasks) -> HintSearch {
        let ready = analysis.map(|analysis| Hint::from_analysis(&root, analysis));
        let search = ready
            .is_none()
            .then(|| tasks.think(move |stop| Hint::find(&root, stop).ok_or(Interrupted)));
        HintSearch { search, ready, shown: None }
    }

    /// Returns the hint once, when it has just been found.
    pub fn collect(&mut self) -> Option<&Hint> {
        let hint = self.ready.take().or_else(|| finished(&mut self.search))?;
        Some(self.shown.insert(hint))
    }

    /// Returns the line to show under the board, if a hint has been asked for.
    pub fn message(&self) -> Option<Message> {
        let looking = self.search.as_ref().map(|_| words::LOOKING_FOR_A_HINT.into());
        self.shown.as_ref().map(words::hint).or(looking).map(|text| Tone::Accent.says(text))
    }
}
