//! Background analysis of the position on screen, updated as the search deepens.

use hus_engine::{Analysis, Budget, Engine, SearchRoot, Stop, cores};
use hus_rules::Game;

use super::tasks::{Task, Tasks};

#[derive(Default)]
pub struct LiveAnalysis {
    work: Option<(SearchRoot, Task<Analysis>)>,
    latest: Option<Analysis>,
}

impl LiveAnalysis {
    /// Analyses the position after `moves` moves of `game`, restarting if that position has
    /// changed, and collects the newest result. Stops the analysis if `moves` is `None`.
    pub fn follow(&mut self, game: &Game, moves: Option<usize>, tasks: &mut Tasks) {
        // The whole root is compared, because what is proved depends on the game's history too.
        let wanted = moves.map(|moves| SearchRoot::after(game, moves));
        if wanted.as_ref() != self.work.as_ref().map(|(root, _)| root) {
            self.latest = None;
            self.work = wanted.map(|root| {
                // A guest's analysis runs on the host's machine, so it gets only one core.
                let threads = if tasks.has_files() { cores() } else { 1 };
                (
                    root.clone(),
                    tasks.stream(move |stop, answer| deepen(&root, threads, stop, answer)),
                )
            });
        }
        if let Some(analysis) = self.work.as_ref().and_then(|(_, task)| task.answer()) {
            self.latest = Some(analysis);
        }
    }

    pub fn latest(&self) -> Option<&Analysis> {
        self.latest.as_ref()
    }
}

fn deepen(root: &SearchRoot, threads: usize, stop: &Stop, answer: &dyn Fn(Analysis)) {
    let mut engine = Engine::with_threads(threads);
    let mut earlier: Option<Analysis> = None;
    for budget in Budget::panel_rounds().take_while(|_| !stop.is_raised()) {
        let Some(mut analysis) = engine.analyse(root, &budget, stop, |_| {}) else { return };
        // Carry over the previous round's proofs, which the prover's table may have evicted.
        analysis.add_proofs(|hole| earlier.as_ref()?.of_move(hole)?.proved);
        engine.lengthen_lines(root, &mut analysis, stop);
        answer(analysis.clone());
        earlier = Some(analysis);
    }
}
