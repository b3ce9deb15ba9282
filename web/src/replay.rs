//! The replay screen, which is the one that an exported page has.

use hus_language::{InWords, t};
use hus_page::Replay;
use hus_record::{PlayerKind, Record};
use hus_rules::Side;
use hus_table::coach::review::Review;
use maud::{Markup, html};

use crate::{
    event::Event,
    view::{back_button, notice},
};

/// The replay of the game that is open. `own_side` is the side played here in a game by message.
pub fn of_game(record: &Record, review: Option<&Review>, own_side: Option<Side>) -> Markup {
    replay(record, review, near_side(record, own_side), back_button(Some(Event::ShowBoard)))
}

pub fn of_pasted(record: &Record) -> Markup {
    replay(record, None, Side::South, back_button(None))
}

fn replay(record: &Record, review: Option<&Review>, near: Side, back: Markup) -> Markup {
    Replay { record, review, near, back: Some(back.clone()) }.markup().unwrap_or_else(|error| {
        let text = t!(page_no_replay, problem = error.in_words());
        html! { main.menu { header { div.back { (back) } } div #words { (notice(Some(&text))) } } }
    })
}

/// The side whose rows are nearest: the player's own, or South's if two people share the board.
pub fn near_side(record: &Record, own_side: Option<Side>) -> Side {
    let is_bot = |side| matches!(record.details.player(side), PlayerKind::Bot(_));
    own_side.unwrap_or(if is_bot(Side::South) { Side::North } else { Side::South })
}
