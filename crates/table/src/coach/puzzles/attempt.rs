//! One attempt at a puzzle. Playing a move never blocks: the two slow searches,
//! [`Attempt::find_defence`] and [`Attempt::find_hint`], are separate calls that a front end can
//! run on any thread.

use hus_engine::{ForcedWins, Interrupted, Stop};
use hus_rules::{Game, Hole, MoveTrace, Outcome};

use super::{
    puzzle::{Goal, Puzzle},
    theme::{Theme, double_threat},
};
use crate::coach::{
    merits::{self, Merit},
    principles::{Preview, Principle},
    threats::{self, Threat},
};

#[derive(Clone, Debug)]
pub struct Attempt {
    pub puzzle: Puzzle,
    game: Game,
    stage: Stage,
    /// Set at most once. A hint, or a wrong answer to a one-move puzzle, sets it to `Missed`, so
    /// that solving the puzzle afterwards does not count.
    score: Option<Score>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Stage {
    Choosing,
    /// The solver has moved, and the reply is still to be found.
    Defending,
    Failed,
    Solved,
}

/// An attempt is scored at most once.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Score {
    Found,
    Missed,
}

/// The reply to the solver's move.
pub struct Defence {
    hole: Option<Hole>,
    /// Whether the defender still loses by force within the solver's remaining moves.
    loses: bool,
}

/// The state of an attempt, with the facts needed to describe it to the player.
#[derive(Clone, Debug, PartialEq)]
pub enum AttemptState {
    /// No move has been made.
    Set,
    RightSoFar {
        moves_left: u32,
    },
    Defending,
    NoWin {
        moves_left: u32,
    },
    Wrong {
        tried: Hole,
        wrong_answer: WrongAnswer,
    },
    Won {
        counts: bool,
    },
    Found {
        hole: Hole,
        merits: Vec<Merit>,
        counts: bool,
    },
}

/// What is wrong with a try at a one-move puzzle.
#[derive(Clone, Debug, PartialEq)]
pub enum WrongAnswer {
    PlayedInTheGame,
    CapturesTooFew {
        stones: u32,
    },
    /// The try allows this reply, which is worse than any that the correct answer allows.
    Allows(Threat),
    /// The try makes no double threat. `stones` is the biggest capture that it does threaten.
    NoDoubleThreat {
        stones: u32,
    },
    /// The try is worse for reasons that appear only later in the game.
    Weaker,
}

impl Attempt {
    pub fn new(puzzle: &Puzzle) -> Attempt {
        let game = Game::from_position(puzzle.rules, puzzle.position);
        Attempt { puzzle: puzzle.clone(), game, stage: Stage::Choosing, score: None }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn awaits_move(&self) -> bool {
        self.stage == Stage::Choosing
    }

    pub fn awaits_defence(&self) -> bool {
        self.stage == Stage::Defending
    }

    pub fn has_failed(&self) -> bool {
        self.stage == Stage::Failed
    }

    pub fn is_solved(&self) -> bool {
        self.stage == Stage::Solved
    }

    /// Returns how many moves the solver has left to win in, or `None` unless the goal is
    /// [`Goal::Win`].
    fn moves_left(&self) -> Option<u32> {
        let Goal::Win { moves, .. } = self.puzzle.goal else { return None };
        Some(moves - self.game.moves().len().div_ceil(2) as u32)
    }

    /// Plays the solver's move, if it is their turn and the move is legal. Returns the attempt's
    /// score if this move has just decided it.
    pub fn play(&mut self, hole: Hole) -> Option<Score> {
        if !self.awaits_move() || self.game.play(hole).is_err() {
            return None;
        }
        let has_won = self.game.outcome().and_then(Outcome::winner) == Some(hole.owner());
        if has_won || self.puzzle.answers().contains(&hole) {
            self.stage = Stage::Solved;
            return self.score_once(Score::Found);
        }
        self.stage = Stage::Defending;
        if self.moves_left().is_none() { self.miss() } else { None }
    }

    /// Scores the attempt as missed, after a hint or a wrong answer. Returns `None` if it was
    /// already scored.
    pub fn miss(&mut self) -> Option<Score> {
        self.score_once(Score::Missed)
    }

    fn score_once(&mut self, score: Score) -> Option<Score> {
        self.score.is_none().then(|| *self.score.insert(score))
    }

    /// Finds the opponent's reply to the solver's move. The search may take seconds.
    pub fn find_defence(&self, stop: &Stop) -> Result<Defence, Interrupted> {
        let (rules, position) = (self.game.rules(), self.game.position());
        let Some(left) = self.moves_left() else {
            let hole = match self.wrong_answer(self.game.moves()[0]) {
                WrongAnswer::Allows(threat) => Some(threat.hole),
                _ => None,
            };
            return Ok(Defence { hole, loses: false });
        };
        let search = ForcedWins { rules, stop };
        let hole = search.best_defence(position, left)?;
        Ok(Defence { hole, loses: search.loses_within(position, left)? })
    }

    /// Applies the result of [`Attempt::find_defence`]. Returns the reply, if one is played.
    pub fn defend(&mut self, Defence { hole, loses }: Defence) -> Option<MoveTrace> {
        self.stage = if loses { Stage::Choosing } else { Stage::Failed };
        self.game.play(hole?).ok()?;
        self.game.last_trace()
    }

    /// Finds a move that solves the puzzle from the current position. The search may take seconds.
    pub fn find_hint(&self, stop: &Stop) -> Result<Option<Hole>, Interrupted> {
        let Some(left) = self.moves_left() else {
            return Ok(self.puzzle.answers().first().copied());
        };
        let search = ForcedWins { rules: self.game.rules(), stop };
        Ok(search.winning_moves(self.game.position(), left)?.first().copied())
    }

    /// Goes back to before the solver's last move, and returns that move.
    pub fn undo(&mut self) -> Option<Hole> {
        let solver = self.puzzle.position.turn();
        self.stage = Stage::Choosing;
        std::iter::from_fn(|| self.game.undo()).find(|hole| hole.owner() == solver)
    }

    pub fn state(&self) -> AttemptState {
        let Some(&first) = self.game.moves().first() else { return AttemptState::Set };
        let counts = self.score == Some(Score::Found);
        match (self.stage, self.moves_left()) {
            (Stage::Choosing, Some(moves_left)) => AttemptState::RightSoFar { moves_left },
            (Stage::Choosing | Stage::Defending, _) => AttemptState::Defending,
            (Stage::Failed, Some(moves_left)) => AttemptState::NoWin { moves_left },
            (Stage::Failed, None) => {
                AttemptState::Wrong { tried: first, wrong_answer: self.wrong_answer(first) }
            }
            (Stage::Solved, Some(_)) => AttemptState::Won { counts },
            (Stage::Solved, None) => {
                AttemptState::Found { hole: first, merits: self.merits(first), counts }
            }
        }
    }

    fn preview(&self, hole: Hole) -> Preview {
        Preview::of_hole(&self.puzzle.rules, &self.puzzle.position, hole)
            .expect("the move is legal")
    }

    fn wrong_answer(&self, tried: Hole) -> WrongAnswer {
        let (own, answer) = (self.preview(tried), self.preview(self.puzzle.answers()[0]));
        let allows_more = own.points(Principle::Guard) < answer.points(Principle::Guard);
        let stones = own.count(Principle::Capture);
        match (&self.puzzle.goal, own.reply) {
            (Goal::OwnMistake(mistake), _) if mistake.played == tried => {
                WrongAnswer::PlayedInTheGame
            }
            (Goal::Best { theme: Theme::BigCapture, .. }, _) => {
                WrongAnswer::CapturesTooFew { stones }
            }
            (Goal::Best { theme: Theme::DoubleThreat, .. }, _) => {
                let next = threats::worst(&self.puzzle.rules, &own.trace.after.passed());
                WrongAnswer::NoDoubleThreat { stones: next.as_ref().map_or(0, Threat::stones) }
            }
            (_, Some(reply)) if allows_more => WrongAnswer::Allows(reply),
            _ if stones < answer.count(Principle::Capture) => {
                WrongAnswer::CapturesTooFew { stones }
            }
            _ => WrongAnswer::Weaker,
        }
    }

    fn merits(&self, answer: Hole) -> Vec<Merit> {
        let (rules, own) = (&self.puzzle.rules, self.preview(answer));
        match &self.puzzle.goal {
            Goal::OwnMistake(mistake) => merits::over(rules, &own.trace, mistake.played),
            Goal::Best { theme: Theme::DoubleThreat, .. } => {
                Vec::from_iter(double_threat(rules, &own).map(Merit::ThreatensTwice))
            }
            Goal::Best { theme: Theme::Decline, .. } => {
                let all = Preview::of_every_move(rules, &self.puzzle.position);
                let bait = all.into_iter().max_by_key(|other| other.count(Principle::Capture));
                let declined = bait.map(|bait| Merit::Declines {
                    bait: bait.trace.hole,
                    takes: bait.count(Principle::Capture),
                    gives: bait.exposed(),
                });
                Vec::from_iter(declined)
            }
            _ => merits::on_the_board(rules, &own.trace),
        }
    }
}
