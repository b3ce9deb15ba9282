//! Proving wins: the prover, proofs that are split into jobs, and books of proved moves.
//!
//! A win is recorded only once every reply is won. The networks' estimates only order the moves, so
//! a bad estimate makes a proof slow but never wrong. No win is proved through a position that has
//! arisen twice in the game, because a third time would draw, and the books are not used then.

mod bias;
pub mod book;
mod check;
pub mod checkpoint;
pub mod estimator;
pub mod job;
mod prover;
mod search;
mod table;
pub mod top_tree;

pub use prover::{Proof, Prover};
pub use search::CHEAP_ENOUGH;

/// The stack size for the threads of a parallel proof. A waiting rayon thread runs other jobs on
/// its own stack, so one deep line can be nested inside another.
pub const STACK_BYTES: usize = 256 << 20;

#[cfg(test)]
mod tests;
