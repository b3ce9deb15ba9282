//! Static evaluation: small networks, and the features that they are given.

mod board_class;
mod captures;
mod evaluation;
pub mod features;
pub mod network;

pub use board_class::BoardClass;
pub use captures::gains_by_pit;
pub use evaluation::{Basis, Evaluation};
