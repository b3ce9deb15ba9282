//! The board as HTML. `assets/board.css` carves it and turns it to fit the screen, and
//! `assets/board.js` moves its stones.

use hus_language::{InWords, t};
use hus_rules::{Hole, Position, ROW_NAMES, Side};
use maud::{Markup, Render, html};

/// The most stones that are drawn in a hole, as in `assets/board.js`. Its count is always exact.
const MOST_STONES_DRAWN: u32 = 20;

pub struct Board<'a> {
    pub position: &'a Position,
    /// What is written beside South's rows, and beside North's.
    pub seats: [String; 2],
    /// The side whose rows are nearest to the reader.
    pub near: Side,
    /// The side that is marked as being to move.
    pub mover: Option<Side>,
    /// The holes that the reader may sow. With `None` the board is only a picture, and has no buttons.
    pub playable: Option<Vec<Hole>>,
}

impl Render for Board<'_> {
    fn render(&self) -> Markup {
        let columns = self.as_seen(0..self.position.holes());
        let rows = self.as_seen((0..4).rev());
        html! {
            section.board style={ "--holes:" (columns.len()) } aria-label=(t!(page_board)) {
                (self.seat(self.near.opponent()))
                div.wood {
                    div.numbers aria-hidden="true" { @for column in &columns { span { (column + 1) } } }
                    @for rows in rows.chunks(2) {
                        @let side = Hole::at(rows[0], 0).owner();
                        div.half.moving[self.mover == Some(side)] data-side=(side.key()) role="group"
                            aria-label=(side.in_words()) {
                            @for &row in rows {
                                div.row {
                                    span.letter aria-hidden="true" { span { (ROW_NAMES[row]) } }
                                    @for &column in &columns { (self.hole(Hole::at(row, column))) }
                                }
                            }
                        }
                    }
                    div.hand aria-hidden="true" {}
                }
                (self.seat(self.near))
            }
        }
    }
}

impl Board<'_> {
    /// Takes rows or columns in the order in which South sees them, and returns the reader's order.
    fn as_seen(&self, from_south: impl DoubleEndedIterator<Item = usize>) -> Vec<usize> {
        match self.near {
            Side::South => from_south.collect(),
            Side::North => from_south.rev().collect(),
        }
    }

    fn seat(&self, side: Side) -> Markup {
        html! {
            p.seat.(side.key()).moving[self.mover == Some(side)] {
                bdi { (self.seats[side.index()]) }
                b title=(t!(page_stones)) { span.unseen { (t!(page_stones)) ": " } span data-total=(side.key()) { (self.position.total(side)) } }
            }
        }
    }

    fn hole(&self, hole: Hole) -> Markup {
        let count = self.position.stones(hole);
        let next = self.position.onwards(hole).nth(1).expect("the ring has no end");
        let heading = self.heading(hole, next);
        let inside = html! {
            span.pit { @for _ in 0..count.min(MOST_STONES_DRAWN) { i {} } }
            span.unseen { (hole) ": " }
            b { (count) }
        };
        html! {
            @if let Some(playable) = &self.playable {
                @let is_idle = !playable.contains(&hole);
                button.hole.(heading) data-hole=(hole) data-next=(next) data-count=(count)
                    aria-disabled=(is_idle) tabindex=[is_idle.then_some(-1)] { (inside) }
            } @else {
                div.hole.(heading) data-hole=(hole) data-next=(next) data-count=(count) { (inside) }
            }
        }
    }

    /// Returns the way from a hole to the `next` one, as the reader sees it on a board that is not
    /// turned.
    fn heading(&self, hole: Hole, next: Hole) -> &'static str {
        let is_along_a_row = hole.row() == next.row();
        match (is_along_a_row, (next > hole) == (self.near == Side::South)) {
            (true, true) => "right",
            (true, false) => "left",
            (false, true) => "up",
            (false, false) => "down",
        }
    }
}

#[cfg(test)]
mod tests {
    use hus_rules::{Direction, Rules};

    use super::*;

    #[test]
    fn the_arrows_go_round_in_the_direction_of_sowing_from_either_side() {
        let arrows = |direction, near| {
            let position =
                Position::start(&Rules::default().fitted_to(4).with_direction(direction));
            let seats = Default::default();
            let board = Board { position: &position, seats, near, mover: None, playable: None };
            let html = board.render().into_string();
            String::from_iter(html.split("class=\"hole ").skip(1).map(|rest| &rest[..1]))
        };
        for near in Side::BOTH {
            assert_eq!(arrows(Direction::Anticlockwise, near), "dlllrrru".repeat(2));
            assert_eq!(arrows(Direction::Clockwise, near), "rrrdulll".repeat(2));
        }
    }
}
