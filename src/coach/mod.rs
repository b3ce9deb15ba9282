//! The coach's reasoning: what a move does, what to play, and how a game went. No screen, no files.

pub mod chances;
pub mod hint;
pub mod lessons;
pub mod narration;
pub mod practice;
pub mod puzzles;
pub mod review;
pub mod threats;
