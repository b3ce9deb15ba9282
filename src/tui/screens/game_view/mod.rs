//! What the screens of a game at this keyboard and of a hosted game share: the board, the words
//! under it, and the keys that change only what is shown.

mod draw;
mod model;

pub use draw::Seating;
pub use model::{GameView, is_for_the_board, is_kept_up_to_date};
