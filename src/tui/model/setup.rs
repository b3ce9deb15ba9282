//! What the New game form chooses, other than the board.

use crate::{
    opening::Opening,
    player::Player,
    record::{Team, TimeControl},
};

#[derive(Clone, Default)]
pub struct Setup {
    pub players: [Player; 2],
    pub names: [Option<Team>; 2],
    pub opening: Opening,
    pub best_of: Option<u32>,
    pub clock: Option<TimeControl>,
}
