//! What the New game form chooses, other than the board.

use hus_record::{Team, TimeControl};
use hus_table::{opening::Opening, player::Player};

#[derive(Clone, Default)]
pub struct Setup {
    pub players: [Player; 2],
    pub names: [Option<Team>; 2],
    pub opening: Opening,
    pub best_of: Option<u32>,
    pub clock: Option<TimeControl>,
}
