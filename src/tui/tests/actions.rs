//! The action list and the footer.

use super::{driver::Driver, gallery, hosting};
use crate::tui::Route;

#[test]
fn an_action_is_found_by_its_name_its_description_or_its_key() {
    for search in ["give", "resign", "g", "GIVE U"] {
        gallery::screen("play").press(&format!("«{search}»")).sees("give up this game");
    }
    gallery::screen("play").press("?zebra").sees("Nothing here matches").press("⏎⎋").sees("move 1");
}

#[test]
fn an_action_is_chosen_with_the_arrows_or_the_mouse_and_shows_its_key() {
    let mut driver = gallery::screen("play");
    let text = driver.press("?{settings}").text();
    assert!(text.lines().any(|line| line.contains("▸ settings") && line.contains(" , ")), "{text}");
    driver
        .press("⏎")
        .sees("Sowing speed")
        .press("⎋?")
        .click("marks on the board")
        .sees("and after");
}

#[test]
fn an_action_that_is_refused_says_why() {
    gallery::screen("play").press("«hint»").sees("Hints are off between two people");
}

#[test]
fn an_offer_is_answered_from_the_list() {
    let (mut host, mut guest, _) = hosting::pair("moves = 'A1'");
    guest.press("g←⏎n");
    host.sees("offers a rematch").press("?").sees("decline").press("agree⏎").sees("North · Ana");
}

#[test]
fn the_settings_and_the_rules_do_not_open_over_themselves() {
    Driver::open(Route::Menu)
        .press(",,⎋")
        .sees("Puzzles")
        .press("«rules»«rules»⎋⎋")
        .sees("Puzzles");
}

#[test]
fn what_enter_does_in_the_viewer_is_in_the_list_too() {
    Driver::replay("A1 C1").press("«try»").sees("Enter sow");
}
