//! Static evaluation: a small network, and the features that it is given.

mod evaluation;
pub mod features;
pub mod network;
mod outlook;

pub use evaluation::Evaluation;
pub use outlook::Outlook;
