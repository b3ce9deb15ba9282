//! Static evaluation: a small network, and the features that it is given.

mod evaluation;
pub mod features;
pub mod network;
mod outlook;
#[cfg(target_arch = "x86_64")]
mod outlook_avx2;

pub use evaluation::Evaluation;
pub use outlook::Outlook;
