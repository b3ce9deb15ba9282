//! Animates a Nama opening stone by stone.

use std::{collections::BTreeSet, time::Duration};

use hus_rules::{Direction, NamaOpening, Position, nama};

use super::animation::{Hand, Sowing};
use crate::{store::settings::Speed, wording};

/// The animation steps for each side: wait, lift, drop one stone, drop the other, and wait.
const BEATS: usize = 5;

pub struct Transfers {
    opening: NamaOpening,
    /// The direction of sowing. It only affects the direction arrows drawn on the board.
    direction: Direction,
    beats_shown: f64,
}

impl Transfers {
    pub fn new(opening: NamaOpening, direction: Direction) -> Transfers {
        Transfers { opening, direction, beats_shown: 0.0 }
    }

    /// Advances by `elapsed`, and returns whether there is more to show. The pace is slower than
    /// for sowing, because the stones jump straight to their holes.
    pub fn advance(&mut self, elapsed: Duration, speed: Speed) -> bool {
        let beat = match speed {
            Speed::Slow => 0.9,
            Speed::Normal => 0.55,
            Speed::Fast => 0.25,
            Speed::Instant => return false,
        };
        self.beats_shown += elapsed.as_secs_f64() / beat;
        (self.beats_shown as usize) < 2 * BEATS
    }

    /// Returns the current frame: the board without the stones in the hand, the hand's state, and a
    /// description of the transfer.
    pub fn frame(&self) -> (Position, Sowing, String) {
        let (side, beat) = (self.beats_shown as usize / BEATS, self.beats_shown as usize % BEATS);
        let (transfers, mut board) = (self.opening.transfers(), nama::before_transfers());
        if side > 0 {
            transfers[0].make(&mut board, 2);
            board = board.passed();
        }
        let transfer = transfers[side];
        let (mut over, mut held) = (transfer.from, 0);
        if let Some(dropped) = beat.checked_sub(1).map(|dropped| dropped.min(2)) {
            transfer.make(&mut board, dropped);
            over = transfer.to[..dropped].last().copied().unwrap_or(over);
            held = 2 - dropped as u32;
        }
        let sowing = Sowing {
            from: transfer.from,
            sown: 0,
            hand: Hand::Over(over),
            held,
            captured: BTreeSet::new(),
            ends_move: beat > 0 && held == 0,
        };
        (board.ordered_for(self.direction), sowing, wording::game::transfer(self.opening, transfer))
    }
}

#[cfg(test)]
mod tests {
    use hus_rules::Side;

    use super::*;

    #[test]
    fn every_frame_keeps_the_stones_and_the_last_shows_the_opening() {
        for opening in NamaOpening::ALL {
            let (mut transfers, mut last) = (Transfers::new(opening, Direction::Clockwise), None);
            while transfers.advance(Duration::from_millis(100), Speed::Normal) {
                let (board, sowing, _) = transfers.frame();
                assert_eq!(board.total(Side::South) + board.total(Side::North) + sowing.held, 96);
                last = Some(board);
            }
            assert!(last.unwrap().passed().repeats(&opening.position()));
        }
    }
}
