//! Every screen and dialog, each in a state that is the same on every run.

use std::time::Duration;

use hus_rules::{Game, Rules, Side, Strength, Variant};
use hus_table::{PracticePlan, Table, coach::practice::NextGame};
use jiff::civil::date;

use super::{clock, driver::Driver, hosting, practice, review, study};
use crate::{store::progress::Progress, tui::Route};

/// Has a name that tries to break the layout.
const HOSTILE_GAME: &str = "\
south = \"東京\\u001b[2J東京東京東京東京東京東京東京東京東京東京東京東京東京東京\"
moves = 'A1 C1'
[rules]
holes = 12";
const PROGRESS: &str = include_str!("../../../tests/formats/progress-2.toml");
const WIN_IN_ONE: &str = "0,0,0,3/0,0,0,2/0,0,0,1/2,0,2,0 s";

/// A name, the keys that lead there from the menu, and words that show it has been reached.
pub const FROM_THE_MENU: [(&str, &str, &str); 33] = [
    ("menu", "", "Quit"),
    ("new_game", "⏎", "Start the game"),
    ("new_game_name", "⏎↓↓↓↓Ana", "For a team"),
    ("new_game_more", "⏎↑⏎→↓→→→", "5 minutes each"),
    ("editor", "⏎↑⏎↑↑⏎", "Set up"),
    ("play_clockwise", "⏎↑⏎↓↓→⏎⏎", "clockwise"),
    ("play_nama", "⏎↓←⏎", "Nama opening 1"),
    ("series", "⏎↑⏎→⏎⏎g←⏎", "Press n for game 2"),
    ("draw", "⏎⏎%", "agree to a draw"),
    ("play", "⏎⏎", "to move"),
    ("play_threats", "⏎⏎t⏎", "could capture"),
    ("play_lap", "⏎⏎++", "as lap 2"),
    ("play_result", "⏎⏎-", "after the whole move"),
    ("play_over", "⏎⏎g←⏎", "resigned"),
    ("help", "⏎⏎?", "Keys"),
    ("save_as", "⏎⏎s", "Save as"),
    ("confirm", "⏎⏎g", "give up this game"),
    ("practice", "↓⏎", "level6"),
    ("library", "↓↓↓⏎", "Bot game"),
    ("deleted_games", "↓↓↓⏎\t", "no deleted games"),
    ("replay", "↓↓↓⏎", "Bot game"),
    ("lessons", "↓↓↓↓⏎", "Sowing"),
    ("story", "↓↓↓↓⏎⏎", "The click"),
    ("lesson", "↓↓↓↓⏎↓⏎", "Lesson 1"),
    ("lesson_met", "↓↓↓↓⏎↓⏎⏎", "Yes."),
    ("strategy_lesson", "↓↓↓↓⏎↑⏎", "At every move"),
    ("puzzles", "↓↓↓↓↓⏎", "Win in 5"),
    ("puzzle", "↓↓↓↓↓⏎↑↑↑↑↑⏎", "Puzzle 1"),
    ("themed_puzzle", "↓↓↓↓↓⏎↓↓↓⏎", "only defence"),
    ("library_search", "↓↓↓⏎/owela", "1 found"),
    ("explore", "↑↑↑↑⏎", "Holes in a row"),
    ("settings", ",", "Mouse"),
    ("about", "↑↑⏎", "The board"),
];

pub fn every_screen() -> Vec<(&'static str, Driver)> {
    let mut screens = Vec::new();
    for (name, keys, words) in FROM_THE_MENU {
        let mut driver = Driver::open(Route::Menu);
        driver.press(keys).sees(words);
        if name == "replay" {
            driver.press("⏎→→→").sees("3 of");
        }
        screens.push((name, driver));
    }

    let mut long_name = Driver::replay(HOSTILE_GAME, true);
    long_name.sees("Go through").press("→");
    for (name, keys) in [
        ("review_summary", ""),
        ("review", "→n"),
        ("key_moment", "↓⏎"),
        ("key_moment_finding", "↓⏎b5⏎"),
    ] {
        let mut driver = Driver::replay(review::ROUT, true);
        driver.sees("Go through").press(keys);
        screens.push((name, driver));
    }
    for (name, keys, words) in [
        ("side_line", "→→n", "Side line"),
        ("trying", "→→z→", "Enter sow"),
        ("note", "→#", "Note on 1. A5"),
        ("copy", "@", "clipboard"),
    ] {
        let mut driver = Driver::replay(study::STUDIED, false);
        driver.press(keys).sees(words);
        screens.push((name, driver));
    }
    let mut lines = Driver::replay(&format!("[Start \"{WIN_IN_ONE}\"]"), false);
    lines.settle().sees("wins in 1");
    let mut rules = Driver::open(Route::Menu);
    rules.paste("B9 C3 A12 D12 A1").sees("Which rules?");
    let mut open = Driver::open(Route::Open);
    open.press("tests/formats/game").sees("game-2.toml");
    screens.extend([("analysis_lines", lines), ("choose_rules", rules), ("open", open)]);
    let mut ladder = Driver::open(Route::Practice);
    ladder.app.cx.progress = Progress::parse(PROGRESS.as_bytes()).unwrap();
    let next = NextGame { bot: Strength::Level2, side: Side::North };
    let plan = PracticePlan::on(Rules::default());
    let mut fair = Driver::open(Route::new_game(
        Table::practice(plan, next, plan.opening.deal(plan.rules, 1), 1).on(date(2026, 1, 1)),
    ));
    fair.sees("to move");
    let lost = Game::from_position(Rules::default(), practice::ROUT.parse().unwrap());
    let mut offer = Driver::game(lost, ["human", "level2"]);
    offer.sees("offers to resign");
    let mut sowing =
        Driver::game(Game::new(Rules::with_holes(Variant::Hus, 32).unwrap()), ["human"; 2]);
    sowing.press("⏎m").app.tick(Duration::from_millis(400));
    let won = || Game::from_position(Rules::default(), WIN_IN_ONE.parse().unwrap());
    let mut hint = Driver::game(won(), ["human", "random"]);
    hint.press("i").sees("Hint: ");
    let mut analysis = Driver::game(won(), ["human", "random"]);
    analysis.press("e").settle();
    let [mut short, mut paused, mut covered] = [(); 3].map(|()| clock::timed_game());
    clock::after(short.press("⏎"), 53);
    paused.press(".");
    covered.press("?");
    let mut form = Driver::open(Route::Menu);
    form.click("Invite a friend");
    let (invitation, admissions) = hosting::host("south = 'Ana'\nclock = '5+3'\nmoves = ''");
    let welcome = Driver::remote(admissions.admit_guest());
    let (mut host, mut guest, admissions) = hosting::pair("moves = 'A1'");
    let mut watcher = Driver::remote(admissions.admit_watcher().unwrap());
    host.press("u←⏎");
    for driver in [&mut guest, &mut watcher] {
        driver.sees("asks to take back").sees("1 watching");
    }
    screens.extend([
        ("invite", form),
        ("invitation", invitation),
        ("guest_welcome", welcome),
        ("hosted_host", host),
        ("hosted_guest", guest),
        ("hosted_watcher", watcher),
        ("clock_short", short),
        ("clock_paused", paused),
        ("clock_under_help", covered),
        ("practice_with_games", ladder),
        ("play_fair_opening", fair),
        ("play_offer", offer),
        ("review_long_name", long_name),
        ("sowing_32_holes", sowing),
        ("hint", hint),
        ("analysis", analysis),
    ]);
    screens
}
