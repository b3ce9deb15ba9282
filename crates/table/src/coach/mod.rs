//! The coach's reasoning: what a move does, what to play, and how a game went. It returns facts,
//! and `wording` makes sentences of them.

pub mod comparison;
pub mod hint;
pub mod ladder;
pub mod lessons;
pub mod next_step;
pub mod practice;
pub mod principles;
pub mod puzzles;
pub mod rating;
pub mod review;
pub mod threats;
