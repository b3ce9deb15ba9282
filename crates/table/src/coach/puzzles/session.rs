//! The collections of puzzles, and going through one of them.

use jiff::civil::Date;
use strum::VariantArray;

use super::{
    counting,
    history::History,
    puzzle::{Goal, LONGEST_WIN, PUZZLES, Puzzle},
    theme::Theme,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Collection {
    /// Every theme in turn.
    Mixed,
    Theme(Theme),
    WinIn(u32),
    Mistakes,
    Counting,
}

impl Collection {
    /// Returns every collection, in the order in which they are listed for the player.
    pub fn all() -> Vec<Collection> {
        let themes = Theme::VARIANTS.iter().copied().map(Collection::Theme);
        let wins = (1..=LONGEST_WIN).map(Collection::WinIn);
        let first = [Collection::Mixed, Collection::Mistakes];
        first.into_iter().chain(themes).chain(wins).chain([Collection::Counting]).collect()
    }

    fn of(puzzle: &Puzzle) -> Collection {
        match puzzle.goal {
            Goal::Win { moves, .. } => Collection::WinIn(moves),
            Goal::Best { theme, .. } => Collection::Theme(theme),
            Goal::OwnMistake(_) => Collection::Mistakes,
            Goal::Count { .. } => Collection::Counting,
        }
    }

    /// Returns the collection's built-in puzzles. `Mistakes` and `Counting` have none.
    pub fn puzzles(self) -> impl Iterator<Item = &'static Puzzle> {
        PUZZLES.iter().filter(move |puzzle| match self {
            Collection::Mixed => puzzle.theme().is_some(),
            _ => Collection::of(puzzle) == self,
        })
    }

    pub fn solved(self, history: &History) -> usize {
        self.puzzles().filter(|puzzle| history.is_solved(puzzle)).count()
    }

    /// Returns the next puzzle to offer, excluding those already `seen`. Unsolved puzzles come
    /// first, and then those nearest to the player's grade.
    pub fn next_puzzle(self, history: &History, today: Date, seen: &[Puzzle]) -> Option<Puzzle> {
        if self == Collection::Counting {
            return counting::question(seen.len(), history.counted);
        }
        if self == Collection::Mistakes {
            let mut due = history.mistakes_due(today);
            let unseen =
                due.find(|due| !seen.iter().any(|old| due.is_at(&old.rules, &old.position)));
            return unseen.cloned().map(Puzzle::from);
        }
        // In a mix, prefer the theme seen least in this session, and then the one solved least.
        let attention = Vec::from_iter(Theme::VARIANTS.iter().map(|&theme| {
            let times_seen = seen.iter().filter(|old| old.theme() == Some(theme)).count();
            (times_seen, Collection::Theme(theme).solved(history))
        }));
        let fit = |puzzle: &Puzzle| match puzzle.goal {
            Goal::Best { theme, grade, .. } => {
                Some((attention[theme as usize], grade.abs_diff(history.grade(theme))))
            }
            _ => None,
        };
        let unseen = self.puzzles().filter(|puzzle| !seen.contains(puzzle));
        unseen.min_by_key(|puzzle| (history.is_solved(puzzle), fit(puzzle))).cloned()
    }
}

/// The puzzles that have been offered since a collection was opened. None is offered twice.
#[derive(Clone, Debug)]
pub struct PuzzleSession {
    pub collection: Collection,
    /// The puzzles offered so far, in order. Never empty.
    seen: Vec<Puzzle>,
    current: usize,
}

impl PuzzleSession {
    /// Starts a session. Returns `None` if the collection has no puzzle to offer.
    pub fn begin(collection: Collection, history: &History, today: Date) -> Option<PuzzleSession> {
        let first = collection.next_puzzle(history, today, &[])?;
        Some(PuzzleSession { collection, seen: vec![first], current: 0 })
    }

    /// Starts a session at `puzzle`. Later puzzles come from the collection that it belongs to.
    pub fn beginning_with(puzzle: &Puzzle) -> PuzzleSession {
        PuzzleSession { collection: Collection::of(puzzle), seen: vec![puzzle.clone()], current: 0 }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.seen[self.current]
    }

    /// Moves to the next puzzle. Returns `false` if there is none.
    pub fn go_on(&mut self, history: &History, today: Date) -> bool {
        if self.current + 1 == self.seen.len() {
            let Some(next) = self.collection.next_puzzle(history, today, &self.seen) else {
                return false;
            };
            self.seen.push(next);
        }
        self.current += 1;
        true
    }

    pub fn has_previous(&self) -> bool {
        self.current > 0
    }

    pub fn go_back(&mut self) {
        self.current = self.current.saturating_sub(1);
    }
}
