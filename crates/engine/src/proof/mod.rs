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

/// For the threads of a shared proof, which nest one deep line inside another.
pub const STACK_BYTES: usize = 256 << 20;

#[cfg(test)]
mod tests;
