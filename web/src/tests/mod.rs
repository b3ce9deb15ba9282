//! The app, driven by its events as the script drives it. The script itself is tested in browsers,
//! by `.ci/page/playing.js`.

mod bots;
mod course;
mod messages;
mod storing;

use std::collections::BTreeMap;

use hus_record::Record;
use hus_rules::{Game, Rules};

use crate::{App, Event, Start, View, Worker, event::Route, new_game::Opponent};

const ADDRESS: &str = "https://example.org/hus.html";

/// A browser with the page open.
struct Browser {
    app: App,
    view: View,
    stored: BTreeMap<String, String>,
    now: i64,
}

impl Browser {
    fn new() -> Browser {
        Browser::with(BTreeMap::new(), |_| {})
    }

    fn with(stored: BTreeMap<String, String>, change: impl FnOnce(&mut Start)) -> Browser {
        let (address, seed) = (Some(ADDRESS.into()), Some("7".into()));
        let entropy = [fastrand::u32(..), 1];
        let mut start =
            Start { stored: stored.clone(), address, seed, entropy, ..Start::default() };
        change(&mut start);
        let (mut app, now) = (App::new(start), 1_798_761_600_000);
        Browser { view: app.handle(Event::Go(Route::Home), now), app, stored, now }
    }

    /// Another tab, or the same one after it was closed.
    fn reopened(&self) -> Browser {
        Browser { now: self.now, ..Browser::with(self.stored.clone(), |_| {}) }
    }

    fn send(&mut self, event: Event) -> &mut Browser {
        self.now += 1000;
        self.view = self.app.handle(event, self.now);
        for (key, value) in self.view.writes.clone() {
            match value {
                Some(value) => self.stored.insert(key, value),
                None => self.stored.remove(&key),
            };
        }
        self
    }

    /// The HTML that the player can act on.
    fn html(&self) -> &str {
        self.view.dialog.as_ref().unwrap_or(&self.view.html)
    }

    #[track_caller]
    fn sees(&mut self, words: &str) -> &mut Browser {
        let text = text_of(self.html());
        assert!(text.contains(words), "{words:?} is not in: {text}");
        self
    }

    /// The events of the enabled buttons, each with the button's words.
    fn buttons(&self) -> Vec<(String, Event)> {
        let button = |html: &str| {
            let html = html.split_once("</button>")?.0;
            let json = html.split_once("data-event=\"")?.1.split_once('"')?.0;
            Some((text_of(&format!("<{html}")), serde_json::from_str(&unescaped(json)).unwrap()))
        };
        self.html().split("<button").skip(1).filter_map(button).collect()
    }

    #[track_caller]
    fn press(&mut self, label: &str) -> &mut Browser {
        let button = self.buttons().into_iter().find(|(words, _)| words.starts_with(label));
        let event = button.unwrap_or_else(|| panic!("no {label:?} in {:?}", self.buttons())).1;
        self.send(event)
    }

    fn start(&mut self, opponent: Opponent, fields: &[(&str, &str)]) -> &mut Browser {
        self.send(Event::Go(Route::NewGame(opponent)));
        for &(name, value) in fields {
            self.send(Event::ChangeForm([(name.into(), value.into())].into()));
        }
        self.send(Event::StartGame(BTreeMap::new()))
    }

    fn play(&mut self, holes: &str) -> &mut Browser {
        for hole in holes.split(' ') {
            self.send(Event::Tap(hole.into())).send(Event::Tap(hole.into())).send(Event::Sown);
        }
        self
    }

    fn work(&mut self) -> &mut Browser {
        let job = serde_json::from_str(self.view.job.as_ref().expect("there is a job")).unwrap();
        self.send(Worker::default().work(job, |_| {})).send(Event::Sown)
    }

    fn paste(&mut self, text: &str) -> &mut Browser {
        self.send(Event::Paste { text: text.into() }).send(Event::Sown)
    }

    fn shared(&mut self) -> String {
        let html = self.press("Share").html().split_once("</textarea>").unwrap().0;
        let text = unescaped(html.rsplit_once('>').unwrap().1);
        self.send(Event::CloseDialog);
        text
    }

    /// The open game, as it is stored.
    fn game(&self) -> Game {
        let Route::Game(id) = &self.view.route else { panic!("no stored game is open") };
        Record::parse_text(&self.stored[&format!("hus-game-{id}")], &Rules::default(), None)
            .unwrap()
            .game()
    }

    fn moves(&self) -> String {
        itertools::join(self.game().moves(), " ")
    }
}

fn unescaped(html: &str) -> String {
    html.replace("&quot;", "\"").replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")
}

fn text_of(html: &str) -> String {
    unescaped(&String::from_iter(html.split('<').filter_map(|it| Some(it.split_once('>')?.1))))
}

#[test]
fn the_first_tap_previews_and_only_a_second_on_the_same_hole_sows() {
    let mut browser = Browser::new();
    browser.start(Opponent::Here, &[]).send(Event::Tap("A1".into())).send(Event::Tap("A5".into()));
    browser.sees("A5: 3 laps, ends in B4. Tap it again");
    let marks = &browser.view.marks;
    assert_eq!((marks.laps.len(), marks.after["A5"], marks.after["B4"]), (3, 0, 1));
    assert!(!marks.is_sowing && browser.stored.keys().all(|key| !key.contains("game")));

    browser.send(Event::Tap("A5".into()));
    assert!(browser.view.marks.is_sowing && browser.moves() == "A5");
    // A tap during the sowing only skips it.
    browser.send(Event::Tap("D1".into())).sees("North to move.");
    browser.send(Event::Tap("B4".into())).sees("B4 is South's, and it is North's turn.");
}

#[test]
fn the_language_is_the_browsers_until_another_is_chosen() {
    let languages = ["fr-FR", "af-NA", "de"].map(String::from).into();
    let mut browser = Browser::with(BTreeMap::new(), |start| start.languages = languages);
    browser
        .sees("Speel teen 'n bot")
        .send(Event::Language { code: "de".into() })
        .sees("Gegen einen Bot");
    assert_eq!(browser.reopened().view.language, "de");
}

#[test]
fn every_preset_starts_on_its_own_row_length_and_on_any_other() {
    for variant in hus_rules::Variant::ALL {
        let (mut browser, name) = (Browser::new(), variant.to_string());
        browser
            .start(Opponent::Here, &[("holes", "10"), ("variant", "nama"), ("variant", &name)])
            .play("A1");
        assert_eq!(*browser.game().rules(), Rules::new(variant));
        for holes in hus_rules::HOLES.step_by(2) {
            browser.start(Opponent::Here, &[("holes", &holes.to_string())]).play("A1");
            assert_eq!(*browser.game().rules(), Rules::with_holes(variant, holes).unwrap());
        }
    }
}

#[test]
fn no_order_of_presses_taps_and_answers_panics_or_leaves_a_game_unstored() {
    let mut rng = fastrand::Rng::with_seed(1);
    let (mut browser, mut checked) = (Browser::new(), 0);
    for _ in 0..1500 {
        let hole = hus_rules::Hole::at(rng.usize(..4), rng.usize(..5)).to_string();
        let is_quick = browser.view.job.as_ref().is_some_and(|job| job.starts_with("{\"Move"));
        match (rng.u8(..20), rng.choice(browser.buttons())) {
            (0..=3, Some((_, event))) => browser.send(event),
            (4, _) => browser.send(Event::StartGame([("holes".into(), "4".into())].into())),
            (5, _) if browser.view.screen != "play" || rng.u8(..8) == 0 => {
                browser.send(Event::Back)
            }
            (6, _) => browser.paste(&hole),
            (7, _) => browser.send(Event::Stored(browser.stored.clone())),
            (8, _) => browser.send(Event::BotMoved(hole)),
            (9..=11, _) => browser.send(Event::Tap(hole.clone())).send(Event::Tap(hole)),
            _ if is_quick => browser.work(),
            _ => browser.play(&hole),
        };
        let View { screen, marks, html, .. } = &browser.view;
        if *screen == "play" && !marks.is_sowing && marks.chosen.is_none() && !marks.laps.is_empty()
        {
            let position = *browser.game().position();
            for hole in position.all_holes() {
                assert!(html.contains(&format!("{hole}: </span><b>{}</b>", position.stones(hole))));
            }
            checked += 1;
        }
    }
    assert!(checked > 100, "{checked}");
}
