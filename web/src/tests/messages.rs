use hus_record::link;

use super::*;

const TAGS: &str = r#"[Variant "hus"] [Holes "8"] [Id "5d1c0b7e9a3f2846"] [South "Ana"]"#;

#[test]
fn two_pages_play_a_whole_game_by_link_and_each_moves_only_for_its_own_side() {
    let (mut mover, mut friend) = (Browser::new(), Browser::new());
    mover.start(Opponent::ByMessage, &[("holes", "6"), ("name", "Ana")]).play("A1");
    loop {
        let (moves, link) = (mover.moves(), mover.shared());
        friend = friend.reopened();
        friend.send(Event::Link(link.strip_prefix(ADDRESS).unwrap().into()));
        assert!(friend.view.marks.is_sowing, "the friend sees the move played");
        assert_eq!(friend.send(Event::Sown).moves(), moves);
        let Some(reply) = friend.game().legal_moves().first().map(ToString::to_string) else {
            break;
        };
        assert_eq!(mover.play(&reply).moves(), moves);
        friend.play(&reply);
        std::mem::swap(&mut mover, &mut friend);
    }
    mover.sees("You win").sees("Share the game");
    assert!(!text_of(friend.html()).contains("Share the game"));
    assert_eq!(friend.stored.keys().filter(|key| key.starts_with("hus-game")).count(), 1);
}

#[test]
fn a_page_without_an_address_shares_the_terminals_message_and_takes_a_typed_reply() {
    let mut browser = Browser::with(BTreeMap::new(), |start| start.address = None);
    browser.paste(&format!("[12:01] Ana: {TAGS} 1. A5")).sees("North · you").play("C2");
    assert_eq!(browser.shared(), format!("{TAGS} 1. A5 2. C2"));
    assert_eq!(browser.paste("Ana: B8").sees("Your move").moves(), "A5 C2 B8");
}

#[test]
fn a_resignation_is_sent_too_even_out_of_turn() {
    let (mut browser, mut friend) = (Browser::new(), Browser::new());
    friend.paste(&browser.start(Opponent::ByMessage, &[]).play("A5").shared());
    friend.paste(&browser.press("Give up").press("Give up").sees("Share the game").shared());
    friend.sees("You win").sees("South resigned");
}

#[test]
fn a_message_that_does_not_continue_the_game_says_why_and_changes_nothing() {
    let mut browser = Browser::new();
    let stored = browser.paste(&format!("{TAGS} 1. A5")).play("C2").stored.clone();
    let whole = link::pack(ADDRESS, &format!("{TAGS} 1. A5 2. C2 3. B8")).unwrap();
    for (text, words) in [
        (format!("{TAGS} 1. A5"), "no new move"),
        (" ".into(), "no move in it is clear"),
        (format!("{TAGS} 1. A5 2. C1 3. A1"), "move 2 is C1, and yours is C2"),
        (format!("{TAGS} 1. A5 2. C2 3. A5"), "A5 is empty"),
        (TAGS.replace("hus", "owela") + " 1. A1", "other rules"),
        (whole[..whole.len() - 3].into(), "the link is damaged"),
        (format!("{TAGS} [LapLimit \"100000\"] {}", "A1 C1 ".repeat(30)), "too long for this page"),
        ("hello".into(), "cannot be opened"),
        ("A1 ".repeat(400_000), "too long for this page"),
    ] {
        assert_eq!(browser.paste(&text).sees(words).stored, stored);
    }
}

#[test]
fn names_and_notes_stay_text() {
    let hostile = "</script><img src=x onerror=alert(1)>";
    let tags = TAGS.replace("Ana", hostile);
    let mut browser = Browser::new();
    browser.send(Event::Link(link::pack("", &format!("{tags} 1. A5")).unwrap())).sees(hostile);
    let mut screens = vec![browser.html().to_owned()];
    screens.push(browser.press("Give up").press("Give up").press("Replay").html().into());
    screens.push(browser.send(Event::Go(Route::Home)).html().into());
    screens.push(browser.paste(&format!("A5 {{{hostile}}} C2")).sees(hostile).html().into());
    screens.push(browser.paste(&format!("{TAGS} 1. <img>")).html().into());
    assert!(screens.iter().all(|html| !html.contains("<img")));
}

#[test]
fn a_link_of_the_first_format_opens() {
    let mut browser = Browser::new();
    browser.paste(include_str!("../../../tests/formats/link-1.txt")).sees("Ana played A5");
}

#[test]
fn no_later_message_changes_the_players_side() {
    let mut browser = Browser::new();
    let own = browser.start(Opponent::ByMessage, &[]).play("A5").shared();
    browser.press("Undo").paste(&own).sees("South · you").sees("Now share your move");
    browser.paste("C2").paste(&format!("{own}\nAna: B8")).sees("South · you");
    // In another browser nothing shows whose link it is, so the player says so.
    Browser::new()
        .paste(&own)
        .sees("North · you")
        .press("Wrong side? Play as South")
        .sees("South · you");
}

#[test]
fn a_reply_still_finds_a_game_whose_end_was_undone() {
    let mut browser = Browser::new();
    browser.paste(&format!("{TAGS} 1. A5")).play("C2").press("Give up").press("Give up");
    browser.paste(&format!("{TAGS} 1. A5 2. C2 3. B8")).sees("press Undo").press("Undo");
    assert_eq!(
        browser.paste(&format!("{TAGS} 1. A5 2. C2 3. B8")).sees("Your move").moves(),
        "A5 C2 B8"
    );
}

#[test]
fn a_shared_game_against_a_bot_goes_on_in_another_browser() {
    let link = Browser::new().start(Opponent::Bot, &[]).play("A5").shared();
    Browser::new().paste(&link).work().sees("You v Guineafowl").sees("Your move");
}

#[test]
fn a_move_that_was_shared_is_not_asked_for_again_and_back_closes_one_thing_at_a_time() {
    let mut browser = Browser::new();
    browser.start(Opponent::ByMessage, &[]).play("A5").press("Share").send(Event::Copied(true));
    browser.send(Event::Back).reopened().press("South v North").sees("When the reply comes");
    browser.paste("C2").play("B8").sees("Now share your move").press("Give up").press("Give up");
    browser
        .press("Replay")
        .send(Event::Back)
        .sees("North wins")
        .send(Event::Back)
        .sees("Play a bot");
}
