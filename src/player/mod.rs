//! Who can sit at the board, and asking those that are programs for a move.

mod agent;
mod kinds;
mod options;
mod process;
mod request;
mod stopwatch;
mod ugi_client;

pub use agent::{AgentConfig, Agents};
pub use kinds::Player;
pub use options::{option_line, undeclared};
pub use request::{Clocks, Forfeit, MoveAnswer, MoveRequest, RequestId};
pub use stopwatch::Stopwatch;
