use hus_engine::bot::{Bot, greediest};
use hus_rules::{Side, Strength};

use super::*;

#[test]
fn a_seeded_bot_plays_as_it_does_anywhere_and_undo_takes_back_its_reply_too() {
    let mut browser = Browser::new();
    browser
        .start(Opponent::Bot, &[("bot", "level3"), ("side", "north")])
        .sees("Jackal is thinking");
    let mut game = Game::new(Rules::default());
    for _ in 0..4 {
        game.play(Bot::new(Strength::Level3, 7).choose(&game).unwrap()).unwrap();
        let own = game.legal_moves()[0];
        game.play(own).unwrap();
        browser.work().play(&own.to_string());
    }
    assert_eq!(browser.game().moves(), game.moves());
    browser.work().press("Undo").sees("Your move");
    assert_eq!(browser.game().moves(), &game.moves()[..7]);
}

#[test]
fn an_undo_while_the_bot_thinks_ends_its_job_and_its_late_answer_is_not_played() {
    let mut browser = Browser::new();
    browser.start(Opponent::Bot, &[]).play("A5").play("C1");
    assert!(browser.view.job.is_some() && browser.moves() == "A5");
    browser.press("Undo").send(Event::BotMoved("A1".into()));
    assert!(browser.view.job.is_none() && browser.moves().is_empty());
}

#[test]
fn a_win_leads_to_the_next_bot_and_an_undo_after_it_keeps_the_finished_game() {
    let mut browser = Browser::new();
    browser.start(Opponent::Bot, &[]).play("A5");
    while browser.game().outcome().is_none() {
        let game = browser.game();
        match game.position().turn() {
            Side::South => browser.play(&greediest(game.rules(), game.position())[0].to_string()),
            Side::North => browser.work(),
        };
    }
    browser.sees("You win").press("Undo").send(Event::Go(Route::Home)).sees("You won: Guineafowl");
    browser.press("Play a bot").sees("Hyena takes the biggest bite").sees("✓ won Guineafowl");
}

#[test]
fn each_key_moment_leads_to_its_better_move() {
    let mut browser = Browser::new();
    browser
        .start(Opponent::Bot, &[])
        .play("A5")
        .send(Event::BotMoved("C2".into()))
        .send(Event::Sown);
    browser.play("B8").press("Give up").press("Give up").press("Key moments").sees("Looking for");
    browser
        .press("Undo")
        .sees("is thinking")
        .press("Give up")
        .press("Give up")
        .press("Key moments");
    browser.work().sees("B8 was a mistake. Your chance:");
    let json =
        browser.html().split_once("application/json\">").unwrap().1.split_once('<').unwrap().0;
    let (nodes, _): (Vec<serde_json::Value>, serde_json::Value) =
        serde_json::from_str(json).unwrap();
    let moments = Vec::from_iter(nodes.iter().filter(|it| it["isKeyMoment"] == true));
    assert!(!moments.is_empty());
    for moment in moments {
        assert_eq!(nodes[moment["better"].as_u64().unwrap() as usize]["parent"], moment["parent"]);
    }
}
