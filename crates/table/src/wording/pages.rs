//! The pages of running text: the rules, the story and the history.

use hus_language::t;
use hus_rules::{Direction, Rules};
use itertools::Itertools;

use self::Block::{Heading, Paragraph};

#[derive(Clone, Copy)]
pub enum Block {
    Heading(&'static str),
    Paragraph(&'static str),
}

/// Returns how to play: exactly for the rules of `game` if it is given, and otherwise for any game.
pub fn rules(game: Option<&Rules>) -> [Block; 9] {
    let sowing = match game.map(Rules::direction) {
        None => t!(the_rules_move),
        Some(Direction::Anticlockwise) => t!(the_rules_move_anticlockwise),
        Some(Direction::Clockwise) => t!(the_rules_move_clockwise),
    };
    let capturing = match game.map(|rules| (rules.single_hole_capture(), rules.lift_with_capture()))
    {
        None => t!(the_rules_move_captures),
        Some((true, false)) => t!(the_rules_move_captures_no_lift),
        Some((true, true)) => t!(the_rules_move_captures_lift),
        Some((false, false)) => t!(the_rules_move_captures_full_no_lift),
        Some((false, true)) => t!(the_rules_move_captures_full_lift),
    };
    [
        Heading(t!(the_rules_board_heading)),
        Paragraph(t!(the_rules_board)),
        Heading(t!(the_rules_move_heading)),
        Paragraph(sowing),
        Paragraph(t!(the_rules_move_ends)),
        Paragraph(capturing),
        Paragraph(t!(the_rules_move_goes_on)),
        Heading(t!(the_rules_winning_heading)),
        Paragraph(t!(the_rules_winning)),
    ]
}

pub fn variants() -> [Block; 4] {
    [
        Heading(t!(the_rules_variants_heading)),
        Paragraph(t!(the_rules_variants)),
        Heading(t!(the_rules_house_heading)),
        Paragraph(t!(the_rules_house)),
    ]
}

pub fn story() -> [Block; 6] {
    [
        Heading(t!(story_cows_heading)),
        Paragraph(t!(story_cows)),
        Heading(t!(story_click_heading)),
        Paragraph(t!(story_click)),
        Heading(t!(story_myth_heading)),
        Paragraph(t!(story_myth)),
    ]
}

pub fn history() -> [Block; 3] {
    [Heading(t!(history_heading)), Paragraph(t!(history_peoples)), Paragraph(t!(history_accounts))]
}

/// Returns the paragraphs of `blocks`, one to a line.
pub fn without_headings(blocks: impl IntoIterator<Item = Block>) -> String {
    let paragraph = |block| if let Paragraph(text) = block { Some(text) } else { None };
    blocks.into_iter().filter_map(paragraph).join("\n")
}
