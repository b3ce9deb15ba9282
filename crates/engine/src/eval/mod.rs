//! Static evaluation: small networks, and the features that they are given.

mod board_class;
mod evaluation;
pub mod features;
pub mod network;
mod outlook;

pub use board_class::BoardClass;
pub use evaluation::{Basis, Evaluation};
pub use outlook::gains_by_pit;
