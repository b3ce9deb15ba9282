use super::*;

#[test]
fn a_game_survives_closing_the_page_and_is_deleted_only_after_a_yes() {
    let mut browser = Browser::new();
    browser.start(Opponent::Here, &[("name", "Ana")]).play("A5 C2");
    let mut browser = browser.reopened();
    assert_eq!(browser.sees("Ana to move").press("Ana v North").play("B8").moves(), "A5 C2 B8");

    let is_delete = |it: &(String, Event)| it.0.is_empty();
    let delete =
        browser.send(Event::Go(Route::Home)).buttons().into_iter().find(is_delete).unwrap().1;
    browser.send(delete.clone()).press("Cancel").sees("Ana v North").send(delete).press("Delete");
    assert!(browser.stored.keys().eq(["hus-form"]));
}

#[test]
fn a_tab_follows_a_move_that_another_tab_has_stored() {
    let mut first = Browser::new();
    first.start(Opponent::Here, &[]).play("A5");
    let mut second = first.reopened();
    first.stored = second.press("South v North").play("C2").stored.clone();
    assert_eq!(first.send(Event::Stored(first.stored.clone())).play("B8").moves(), "A5 C2 B8");
}

#[test]
fn where_nothing_is_stored_the_page_says_so_and_keeps_its_games_while_it_is_open() {
    let mut browser = Browser::new();
    browser
        .send(Event::NotStored)
        .sees("stores nothing")
        .start(Opponent::Here, &[])
        .sees("stores nothing");
    browser.play("A5").send(Event::Stored(BTreeMap::new())).send(Event::Go(Route::Home));
    browser.sees("stores nothing").press("South v North").sees("South played A5");
}

#[test]
fn a_stored_game_that_cannot_be_read_is_reported_and_never_written_over() {
    let stored =
        BTreeMap::from([("hus-game-5d1c0b7e9a3f2846".into(), "format = 99\nmoves = ''".into())]);
    let mut browser = Browser::with(stored.clone(), |_| {});
    browser
        .press("Damaged")
        .paste(r#"[Variant "hus"] [Id "5d1c0b7e9a3f2846"] 1. A5"#)
        .sees("Damaged");
    assert_eq!(browser.stored, stored);
}

#[test]
fn what_the_first_page_stored_opens_whole() {
    let stored =
        serde_json::from_str(include_str!("../../../tests/formats/browser-1.json")).unwrap();
    let mut browser = Browser::with(stored, |_| {});
    browser.sees("Speel teen 'n bot").send(Event::Language { code: "en".into() });
    browser.sees("Go on learning").press("Ana v Ben").sees("Now share your move");
    assert_eq!(browser.moves(), "A5");
    browser.send(Event::Go(Route::NewGame(Opponent::Bot))).sees("Jackal always looks");
}
