//! Proving wins: the prover, a checker that does not trust it, and books of proved moves.

mod bias;
pub mod book;
mod checker;
pub mod checkpoint;
pub mod estimator;
mod prover;
mod search;
mod table;

pub use checker::{Line, check};
pub use prover::{Proof, Prover};

/// The stack size for the threads of a parallel proof. A waiting rayon thread runs other jobs on
/// its own stack, so one deep line can be nested inside another.
pub const STACK_BYTES: usize = 256 << 20;

#[cfg(test)]
mod tests;
