//! One attempt at a puzzle. Playing a move never blocks: the two slow searches,
//! [`Attempt::find_response`] and [`Attempt::find_hint`], are separate calls that a front end can
//! run on any thread.

use hus_engine::{ForcedWins, Interrupted, SearchRoot, Stop};
use hus_rules::{Game, Hole, MoveTrace, Outcome};

use super::{
    puzzle::{Goal, Puzzle},
    theme::{Theme, double_threat},
};
use crate::coach::{
    comparison::{Comparison, Deciding, Reason},
    hint::{Basis, Hint},
    principles::{Preview, Principle},
    threats::{self, Capture, Threat},
};

#[derive(Clone, Debug)]
pub struct Attempt {
    pub puzzle: Puzzle,
    game: Game,
    stage: Stage,
    /// Set at most once. A hint, or a wrong answer to a one-move puzzle, sets it to `Missed`, so
    /// that solving the puzzle afterwards does not count.
    score: Option<Score>,
    /// What explains the latest try at a one-move puzzle. For a wrong try, it is the answer
    /// compared with that try. It stays when the try is taken back.
    explanation: Option<Hint>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Stage {
    Choosing,
    /// The solver has moved, and the response is still to be found.
    Responding,
    Failed,
    Solved,
    /// In the counting drill, the solver has named this hole and the move has been played.
    Counted(Hole),
}

/// An attempt is scored at most once.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Score {
    Found,
    Missed,
}

/// What follows the solver's move.
pub struct Response {
    reply: Option<Hole>,
    stage: Stage,
    explanation: Option<Hint>,
}

/// The state of an attempt, with the facts needed to describe it to the player.
#[derive(Clone, Debug, PartialEq)]
pub enum AttemptState<'a> {
    /// No move has been made.
    Set,
    RightSoFar {
        moves_left: u32,
    },
    Responding,
    NoWin {
        moves_left: u32,
    },
    Wrong {
        tried: Hole,
        wrong_answer: WrongAnswer<'a>,
    },
    /// `is_over` is false if the game goes on, but every move now wins.
    Won {
        is_over: bool,
        counts: bool,
    },
    Found {
        answer: &'a Hint,
        counts: bool,
    },
    Counted {
        answer: Hole,
        trace: Box<MoveTrace>,
    },
}

/// What is wrong with a try at a one-move puzzle. If the task is something that can be counted, it
/// is said in the task's own terms.
#[derive(Clone, Debug, PartialEq)]
pub enum WrongAnswer<'a> {
    PlayedInTheGame(&'a Comparison),
    CapturesTooFew {
        stones: u32,
    },
    /// The try does not meet the threat, and allows this reply.
    Allows(Threat),
    /// The try makes no double threat. `stones` is the biggest capture that it does threaten.
    NoDoubleThreat {
        stones: u32,
    },
    Worse(&'a Comparison),
}

impl Attempt {
    pub fn new(puzzle: &Puzzle) -> Attempt {
        let game = Game::from_position(puzzle.rules, puzzle.position);
        let (stage, puzzle) = (Stage::Choosing, puzzle.clone());
        Attempt { puzzle, game, stage, score: None, explanation: None }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn awaits_move(&self) -> bool {
        self.stage == Stage::Choosing
    }

    pub fn awaits_response(&self) -> bool {
        self.stage == Stage::Responding
    }

    pub fn has_failed(&self) -> bool {
        self.stage == Stage::Failed
    }

    /// Whether nothing is left to do but go on to the next puzzle.
    pub fn is_finished(&self) -> bool {
        matches!(self.stage, Stage::Solved | Stage::Counted(_))
    }

    pub fn comparison(&self) -> Option<&Comparison> {
        self.explanation.as_ref()?.comparison()
    }

    /// Returns how many moves the solver has left to win in, or `None` unless the goal is
    /// [`Goal::Win`].
    fn moves_left(&self) -> Option<u32> {
        let Goal::Win { moves, .. } = self.puzzle.goal else { return None };
        Some(moves - self.game.moves().len().div_ceil(2) as u32)
    }

    /// Plays the solver's move, if it is their turn and the move is legal. In the counting drill,
    /// `hole` is their answer. Returns the attempt's score if this has just decided it.
    pub fn play(&mut self, hole: Hole) -> Option<Score> {
        let to_count = self.puzzle.move_to_count();
        let summary = self.awaits_move().then(|| self.game.play(to_count.unwrap_or(hole)))?.ok()?;
        let has_won = self.game.outcome().and_then(Outcome::winner) == Some(hole.owner());
        let is_right;
        (self.stage, is_right) = match self.moves_left() {
            _ if to_count.is_some() => (Stage::Counted(hole), Some(summary.last == hole)),
            Some(_) if has_won => (Stage::Solved, Some(true)),
            Some(_) => (Stage::Responding, None),
            None => (Stage::Responding, Some(self.is_answer(hole))),
        };
        self.score_once(if is_right? { Score::Found } else { Score::Missed })
    }

    /// Whether `hole` solves a one-move puzzle. A win at once always does.
    fn is_answer(&self, hole: Hole) -> bool {
        self.puzzle.answers().contains(&hole) || self.preview(hole).trace.after.is_lost()
    }

    /// Scores the attempt as missed, after a hint or a wrong answer. Returns `None` if it was
    /// already scored.
    pub fn miss(&mut self) -> Option<Score> {
        self.score_once(Score::Missed)
    }

    fn score_once(&mut self, score: Score) -> Option<Score> {
        self.score.is_none().then(|| *self.score.insert(score))
    }

    /// Finds what follows the solver's move. The search may take seconds.
    pub fn find_response(&self, stop: &Stop) -> Result<Response, Interrupted> {
        let Some(left) = self.moves_left() else { return self.judge(self.game.moves()[0], stop) };
        let (rules, position) = (self.game.rules(), self.game.position());
        let search = ForcedWins { rules, stop };
        let reply = search.best_defence(position, left)?;
        let after = reply.map_or(*position, |hole| position.after(rules, position.pit(hole)));
        let stage = match search.loses_within(position, left)? {
            false => Stage::Failed,
            true if search.cannot_miss(&after, left)? => Stage::Solved,
            true => Stage::Choosing,
        };
        Ok(Response { reply, stage, explanation: None })
    }

    /// Judges a try at a one-move puzzle. A wrong one is answered on the board if the very next move
    /// punishes it.
    fn judge(&self, tried: Hole, stop: &Stop) -> Result<Response, Interrupted> {
        if self.is_answer(tried) {
            let explanation = Some(self.explain(tried, stop)?);
            return Ok(Response { reply: None, stage: Stage::Solved, explanation });
        }
        let comparison = Comparison::of(&self.root(), tried, self.puzzle.answers()[0], stop)?;
        let reply = match self.wrong_answer(tried, &comparison) {
            WrongAnswer::Allows(threat) => Some(threat.hole),
            WrongAnswer::Worse(Comparison {
                reason: Some(Reason::AllowsACapture(Deciding { ply: 1, hole, .. }, _)),
                ..
            }) => Some(*hole),
            _ => None,
        };
        Ok(Response { reply, stage: Stage::Failed, explanation: Some(comparison.into()) })
    }

    /// Applies the result of [`Attempt::find_response`]. Returns the reply, if one is played, and
    /// the attempt's score if this has just decided it.
    pub fn respond(&mut self, response: Response) -> (Option<MoveTrace>, Option<Score>) {
        (self.stage, self.explanation) = (response.stage, response.explanation);
        let reply = response.reply.and_then(|hole| self.game.play(hole).ok());
        let score = self.is_finished().then(|| self.score_once(Score::Found)).flatten();
        (reply.and_then(|_| self.game.last_trace()), score)
    }

    /// Finds a hint for the current position. The search may take seconds. The attempt must await a
    /// move, and not be in the counting drill.
    pub fn find_hint(&self, stop: &Stop) -> Result<Hint, Interrupted> {
        let Some(left) = self.moves_left() else {
            return self.explain(self.puzzle.answers()[0], stop);
        };
        let (search, position) =
            (ForcedWins { rules: self.game.rules(), stop }, self.game.position());
        let moves = search.fastest_win(position, left)?.expect("the solver is right so far");
        Ok(Hint::new(search.winning_moves(position, moves)?[0], Basis::WinsIn(moves)))
    }

    /// Explains `answer` in the task's own terms if those can be counted. Otherwise compares it with
    /// the wrong move that the puzzle is about.
    fn explain(&self, answer: Hole, stop: &Stop) -> Result<Hint, Interrupted> {
        let (own, puzzle) = (self.preview(answer), &self.puzzle);
        let defends = |threat| Basis::Defends { threat, exposed: own.exposed() };
        let counted = match puzzle.theme() {
            _ if own.trace.after.is_lost() => Some(Basis::WinsIn(1)),
            Some(Theme::BigCapture) => Capture::by(&own.trace).map(Basis::Captures),
            Some(Theme::DoubleThreat) => {
                double_threat(&puzzle.rules, &own).map(Basis::ThreatensTwice)
            }
            _ => puzzle.threat_to_meet().and_then(|threat| threat.capture).map(defends),
        };
        if let Some(basis) = counted {
            return Ok(Hint::new(answer, basis));
        }
        let wrong = puzzle.position.legal_moves().filter(|&hole| !self.is_answer(hole));
        let rival = match &puzzle.goal {
            Goal::OwnMistake(mistake) => Some(mistake.played),
            _ => wrong.max_by_key(|&hole| self.preview(hole).count(Principle::Capture)),
        };
        Hint::against(&self.root(), answer, rival.into_iter(), stop)
    }

    fn root(&self) -> SearchRoot {
        SearchRoot::new(self.puzzle.rules, self.puzzle.position)
    }

    /// Goes back to before the solver's last move, and returns that move.
    pub fn undo(&mut self) -> Option<Hole> {
        let solver = self.puzzle.position.turn();
        self.stage = Stage::Choosing;
        std::iter::from_fn(|| self.game.undo()).find(|hole| hole.owner() == solver)
    }

    pub fn state(&self) -> AttemptState<'_> {
        let Some(trace) = self.game.trace(0) else { return AttemptState::Set };
        let (first, counts) = (trace.hole, self.score == Some(Score::Found));
        match (self.stage, self.moves_left(), &self.explanation) {
            (Stage::Counted(answer), ..) => {
                AttemptState::Counted { answer, trace: Box::new(trace) }
            }
            (Stage::Choosing, Some(moves_left), _) => AttemptState::RightSoFar { moves_left },
            (Stage::Failed, Some(moves_left), _) => AttemptState::NoWin { moves_left },
            (Stage::Failed, None, Some(Hint { basis: Basis::Beats(compared), .. })) => {
                AttemptState::Wrong {
                    tried: first,
                    wrong_answer: self.wrong_answer(first, compared),
                }
            }
            (Stage::Solved, Some(_), _) => {
                AttemptState::Won { is_over: self.game.outcome().is_some(), counts }
            }
            (Stage::Solved, None, Some(answer)) => AttemptState::Found { answer, counts },
            _ => AttemptState::Responding,
        }
    }

    fn preview(&self, hole: Hole) -> Preview {
        Preview::of_hole(&self.puzzle.rules, &self.puzzle.position, hole)
            .expect("the move is legal")
    }

    fn wrong_answer<'a>(&self, tried: Hole, compared: &'a Comparison) -> WrongAnswer<'a> {
        let own = self.preview(tried);
        match (&self.puzzle.goal, self.puzzle.theme(), own.reply) {
            (Goal::OwnMistake(mistake), ..) if mistake.played == tried => {
                WrongAnswer::PlayedInTheGame(compared)
            }
            (_, Some(Theme::BigCapture), _) => {
                WrongAnswer::CapturesTooFew { stones: own.trace.summary.captured }
            }
            (_, Some(Theme::DoubleThreat), _) => {
                let next = threats::worst(&self.puzzle.rules, &own.trace.after.passed());
                WrongAnswer::NoDoubleThreat { stones: next.as_ref().map_or(0, Threat::stones) }
            }
            (_, Some(Theme::Defence), Some(reply)) => WrongAnswer::Allows(reply),
            _ => WrongAnswer::Worse(compared),
        }
    }
}
