//! A game: its start and its moves, from which the turn and the outcome follow.

use std::{collections::HashMap, fmt};

use crate::{Hole, IllegalMove, MoveSummary, MoveTrace, NamaOpening, Position, Rules, Side};

/// How a game ended. A side named here is the winner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// The loser had no hole with two stones.
    NoMoves(Side),
    /// The loser resigned.
    Resignation(Side),
    /// The loser was an outside engine that crashed, hung or played an illegal move.
    Forfeit(Side),
    /// A position arose for the third time: a draw.
    Repetition,
    /// A record gave this winner, or a draw, without a reason.
    Stated(Option<Side>),
    /// The loser's clock ran out.
    Time(Side),
    /// The players agreed to a draw.
    Agreement,
}

impl Outcome {
    /// Returns the winner, or `None` for a draw.
    pub fn winner(self) -> Option<Side> {
        match self {
            Outcome::NoMoves(side)
            | Outcome::Resignation(side)
            | Outcome::Forfeit(side)
            | Outcome::Time(side) => Some(side),
            Outcome::Repetition | Outcome::Agreement => None,
            Outcome::Stated(winner) => winner,
        }
    }

    /// The result as written in files and JSON: `south`, `north` or `draw`.
    #[doc(hidden)]
    pub fn key(self) -> &'static str {
        self.winner().map_or("draw", Side::key)
    }

    /// The reason for the result, as written under `ending` in files and JSON. Returns `None` if no
    /// reason is known.
    #[doc(hidden)]
    pub fn ending(self) -> Option<&'static str> {
        match self {
            Outcome::NoMoves(_) => Some("no moves"),
            Outcome::Resignation(_) => Some("resignation"),
            Outcome::Forfeit(_) => Some("forfeit"),
            Outcome::Repetition => Some("repetition"),
            Outcome::Time(_) => Some("time"),
            Outcome::Agreement => Some("agreement"),
            Outcome::Stated(_) => None,
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let won = |side: Side, why| format!("{side} won: {} {why}", side.opponent());
        f.write_str(&match *self {
            Outcome::NoMoves(side) => won(side, "had no hole with two stones left"),
            Outcome::Resignation(side) => won(side, "resigned"),
            Outcome::Forfeit(side) => won(side, "forfeited"),
            Outcome::Time(side) => won(side, "ran out of time"),
            Outcome::Agreement => "Draw, by agreement".into(),
            Outcome::Repetition => "Draw: the same position arose three times".into(),
            Outcome::Stated(Some(side)) => format!("{side} won, as the record states"),
            Outcome::Stated(None) => "Draw, as the record states".into(),
        })
    }
}

/// A start position and the moves played from it.
#[derive(Clone, Debug)]
pub struct Game {
    rules: Rules,
    moves: Vec<Hole>,
    /// The start, then the position after each move.
    positions: Vec<Position>,
    /// How often each fingerprint has arisen. `positions` is searched for a repetition only when a
    /// count reaches three.
    seen: HashMap<u64, u32>,
    /// The indices in `positions` at which a position arose for the second time, in order.
    second_visits: Vec<usize>,
    /// An ending that cannot be worked out from the moves, such as a resignation or a loss on time.
    declared: Option<Outcome>,
    /// The number of moves at the start that were dealt: chosen by the program as an opening, and
    /// not by the players.
    opening_length: usize,
}

impl Game {
    /// A game from the usual start.
    pub fn new(rules: Rules) -> Game {
        Game::from_position(rules, Position::start(&rules))
    }

    /// Starts a game from any position. The position's row length overrides the one in `rules`.
    pub fn from_position(rules: Rules, start: Position) -> Game {
        let start = start.ordered_for(rules.direction());
        Game {
            rules: rules.fitted_to(start.holes()),
            moves: Vec::new(),
            positions: vec![start],
            seen: HashMap::from([(start.fingerprint(), 1)]),
            second_visits: Vec::new(),
            declared: None,
            opening_length: 0,
        }
    }

    /// The rules in force.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.positions[0]
    }

    /// The current position.
    pub fn position(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    /// The position after the first `moves` moves, if that many were played.
    pub fn position_after(&self, moves: usize) -> Option<&Position> {
        self.positions.get(moves)
    }

    /// The moves so far.
    pub fn moves(&self) -> &[Hole] {
        &self.moves
    }

    /// The moves that [`Game::play`] accepts: none once the game is over.
    pub fn legal_moves(&self) -> Vec<Hole> {
        if self.outcome().is_some() { Vec::new() } else { self.position().legal_moves().collect() }
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        let now = self.position();
        let occurrences = || self.positions.iter().filter(|earlier| earlier.repeats(now)).count();
        if now.is_lost() {
            Some(Outcome::NoMoves(now.turn().opponent()))
        } else if self.seen[&now.fingerprint()] >= 3 && occurrences() >= 3 {
            Some(Outcome::Repetition)
        } else {
            self.declared
        }
    }

    /// Plays `hole` for the side to move.
    pub fn play(&mut self, hole: Hole) -> Result<MoveSummary, IllegalMove> {
        if self.outcome().is_some() {
            return Err(IllegalMove::GameOver);
        }
        let (after, summary) = self.position().play(&self.rules, hole)?;
        self.moves.push(hole);
        self.positions.push(after);
        let times = self.seen.entry(after.fingerprint()).or_default();
        *times += 1;
        if *times == 2 {
            self.second_visits.push(self.moves.len());
        }
        Ok(summary)
    }

    /// Takes back the last move and returns it. Also clears an ending that was declared, such as a
    /// resignation.
    pub fn undo(&mut self) -> Option<Hole> {
        self.declared = None;
        let hole = self.moves.pop()?;
        let undone = self.positions.pop()?;
        // Once a dealt move is undone, the remaining moves no longer count as a dealt opening.
        if self.moves.len() < self.opening_length {
            self.opening_length = 0;
        }
        self.seen.entry(undone.fingerprint()).and_modify(|times| *times -= 1);
        self.second_visits.pop_if(|index| *index == self.positions.len());
        Some(hole)
    }

    /// Ends the game as a loss for `side`, unless it is already over.
    pub fn resign(&mut self, side: Side) {
        self.declare(Outcome::Resignation(side.opponent()));
    }

    /// Ends the game with `outcome`, unless it is already over.
    #[doc(hidden)]
    pub fn declare(&mut self, outcome: Outcome) {
        if self.outcome().is_none() {
            self.declared = Some(outcome);
        }
    }

    /// Whether the game was ended by [`Game::declare`], as by a resignation, and not by its moves.
    #[doc(hidden)]
    pub fn is_declared(&self) -> bool {
        self.declared.is_some()
    }

    /// Clears a declared ending, such as a resignation or forfeit. Returns whether there was one.
    #[doc(hidden)]
    pub fn reopen(&mut self) -> bool {
        self.declared.take().is_some()
    }

    /// Records that the first `moves` moves were dealt: chosen by the program, and not by the
    /// players.
    #[doc(hidden)]
    pub fn mark_opening(&mut self, moves: usize) {
        self.opening_length = moves.min(self.moves.len());
    }

    #[doc(hidden)]
    pub fn opening_length(&self) -> usize {
        self.opening_length
    }

    /// The moves of the dealt opening. Empty if no opening was dealt.
    #[doc(hidden)]
    pub fn opening(&self) -> &[Hole] {
        &self.moves[..self.opening_length]
    }

    /// Whether any move has been played, not counting those of a dealt opening.
    #[doc(hidden)]
    pub fn has_begun(&self) -> bool {
        self.moves.len() > self.opening_length
    }

    /// Whether an opening has been dealt, and nothing played since.
    #[doc(hidden)]
    pub fn is_just_dealt(&self) -> bool {
        self.opening_length > 0 && !self.has_begun()
    }

    #[doc(hidden)]
    pub fn has_usual_start(&self) -> bool {
        *self.start() == Position::start(&self.rules)
    }

    /// Returns the Nama opening that produced the start position, if there is one.
    #[doc(hidden)]
    pub fn nama_opening(&self) -> Option<NamaOpening> {
        NamaOpening::leading_to(self.start()).filter(|_| NamaOpening::suit(&self.rules))
    }

    /// Returns [`Game::nama_opening`] if no move has been played yet, and otherwise `None`.
    #[doc(hidden)]
    pub fn opening_just_made(&self) -> Option<NamaOpening> {
        self.moves.is_empty().then(|| self.nama_opening())?
    }

    /// Whether the game began from the usual start or a Nama opening, and not from a custom
    /// position.
    #[doc(hidden)]
    pub fn has_traditional_start(&self) -> bool {
        self.has_usual_start() || self.nama_opening().is_some()
    }

    /// Returns the positions that had already arisen twice before the game reached
    /// `position_after(moves)`.
    #[doc(hidden)]
    pub fn seen_twice_before(&self, moves: usize) -> impl Iterator<Item = &Position> {
        let earlier = self.second_visits.iter().take_while(move |&&index| index < moves);
        earlier.map(|&index| &self.positions[index])
    }

    /// Whether `position_after(moves)` was the second occurrence of that position in the game.
    #[doc(hidden)]
    pub fn is_second_visit(&self, moves: usize) -> bool {
        self.second_visits.binary_search(&moves).is_ok()
    }

    #[doc(hidden)]
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// The move at `index`, lap by lap.
    #[doc(hidden)]
    pub fn trace(&self, index: usize) -> Option<MoveTrace> {
        let hole = *self.moves.get(index)?;
        MoveTrace::of(&self.rules, &self.positions[index], hole).ok()
    }

    /// The stones that the move at `index` captured.
    #[doc(hidden)]
    pub fn captured_by(&self, index: usize) -> u32 {
        let side = self.moves[index].owner();
        self.positions[index + 1].total(side) - self.positions[index].total(side)
    }

    #[doc(hidden)]
    pub fn last_trace(&self) -> Option<MoveTrace> {
        self.trace(self.moves.len().checked_sub(1)?)
    }

    /// Returns a copy of the game with only its first `moves` moves, and no declared ending.
    #[doc(hidden)]
    pub fn truncated(&self, moves: usize) -> Game {
        let mut game = self.clone();
        game.reopen();
        while game.moves.len() > moves {
            game.undo();
        }
        game
    }
}
