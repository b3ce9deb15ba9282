//! Proving wins: the prover, the checker that trusts nothing of it, and books of proved moves.

mod advice;
pub mod book;
mod checker;
pub mod costs;
mod prover;
mod table;
mod walk;

pub use checker::check;
pub use prover::{Progress, Proof, Prover};

/// For the threads of a shared proof, which nest one deep line inside another.
pub const STACK_BYTES: usize = 256 << 20;

#[cfg(test)]
mod tests;
