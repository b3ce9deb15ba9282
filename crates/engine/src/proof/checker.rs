//! Checks a claimed win, using only the rules.
//!
//! The strategy is not trusted. The checker plays its one move at each of the winner's turns and
//! every legal move at the loser's, until the loser has none. It remembers only the current line,
//! and the positions that would draw the game because they have arisen twice already.

use hus_rules::{Hole, IllegalMove, Position, Rules, Side};
use rayon::prelude::*;

pub const MAX_CHECKED_PLIES: usize = 1000;
/// Within this many plies of the start, the loser's replies are checked in parallel.
const SHARED_PLIES: usize = 14;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("the proof has no move in {0}")]
    NoMove(Box<Position>),
    #[error("the proof plays an illegal move: {0}")]
    Illegal(#[from] IllegalMove),
    #[error("the proof comes back to {0}")]
    Cycle(Box<Position>),
    #[error("the proof runs past {MAX_CHECKED_PLIES} moves")]
    TooLong,
}

/// A position, and the positions through which the checker came to it.
pub struct Line<'a> {
    pub position: &'a Position,
    earlier: Option<&'a Line<'a>>,
    seen_twice: &'a [Position],
    length: usize,
}

impl<'a> Line<'a> {
    pub fn starting_at(position: &'a Position) -> Line<'a> {
        Line::in_game(position, &[])
    }

    /// Starts a line in the middle of a game. `seen_twice` holds the positions that have already
    /// arisen twice, and so would draw.
    pub fn in_game(position: &'a Position, seen_twice: &'a [Position]) -> Line<'a> {
        Line { position, earlier: None, seen_twice, length: 0 }
    }

    /// The positions that a proof must not come back to.
    pub fn earlier(&self) -> impl Iterator<Item = &'a Position> + use<'a> {
        let lines = std::iter::successors(self.earlier, |line| line.earlier);
        lines.map(|line| line.position).chain(self.seen_twice)
    }
}

/// Checks that `strategy` wins for `winner` against every defence, from the end of `line`. Returns
/// the number of positions checked, or a flaw in the strategy.
pub fn check(
    rules: &Rules,
    line: &Line,
    winner: Side,
    strategy: &(impl Fn(&Line) -> Option<Hole> + Sync),
) -> Result<u64, Flaw> {
    let position = line.position;
    if line.earlier().any(|earlier| earlier.repeats(position)) {
        return Err(Flaw::Cycle(Box::new(*position)));
    }
    if line.length > MAX_CHECKED_PLIES {
        return Err(Flaw::TooLong);
    }
    let follow = |hole| {
        let (after, _) = position.play(rules, hole)?;
        check(
            rules,
            &Line { position: &after, earlier: Some(line), length: line.length + 1, ..*line },
            winner,
            strategy,
        )
    };
    let below: Result<u64, Flaw> = if position.turn() == winner {
        follow(strategy(line).ok_or_else(|| Flaw::NoMove(Box::new(*position)))?)
    } else if line.length < SHARED_PLIES {
        position.legal_moves().collect::<Vec<_>>().into_par_iter().map(follow).sum()
    } else {
        position.legal_moves().map(follow).sum()
    };
    Ok(1 + below?)
}
