//! Drawing the board.

mod draw;
mod layout;
mod marks;
mod pit;
mod scene;

pub use layout::BoardLayout;
pub use scene::Scene;
