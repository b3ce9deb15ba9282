//! Every screen and dialog, each in a state that is the same on every run.
//!
//! A screen that is added here gets a snapshot test of its own, and is drawn at awkward sizes. The
//! screens under `from_the_menu` are also tested by `random_input`. [`Driver::press_ahead`]
//! explains how keys and labels are written.

use std::{sync::OnceLock, time::Duration};

use hus_rules::{Game, Rules, Side, Strength, Variant};
use hus_table::{PracticePlan, Role, Table, coach::practice::NextGame};
use jiff::civil::date;

use super::{clock, driver::Driver, hosting, practice, review, sizes, snapshots, study};
use crate::{store::progress::Progress, tui::Route};

/// A game whose player's name could break the layout: it is long, and has wide characters and an
/// escape code.
const HOSTILE_GAME: &str = "\
south = \"東京\\u001b[2J東京東京東京東京東京東京東京東京東京東京東京東京東京東京\"
moves = 'A1 C1'
[rules]
holes = 12";
const PROGRESS: &str = include_str!("../../../tests/formats/progress-2.toml");
const WIN_IN_ONE: &str = "0,0,0,3/0,0,0,2/0,0,0,1/2,0,2,0 s";

/// Lists the screens, and makes a test for each.
macro_rules! gallery {
    (
        from_the_menu { $($name:ident: $keys:expr, $words:expr;)* }
        others { $($other:ident: $driver:expr;)* }
    ) => {
        /// The keys that lead from the menu to each screen.
        pub const FROM_THE_MENU: &[&str] = &[$($keys),*];

        pub const SCREENS: &[(&str, fn() -> Driver)] = &[
            $((stringify!($name), || pressed(Driver::open(Route::Menu), $keys, $words)),)*
            $((stringify!($other), || $driver),)*
        ];

        $(#[test] fn $name() { check(stringify!($name)) })*
        $(#[test] fn $other() { check(stringify!($other)) })*
    };
}

gallery! {
    // Each entry has the keys to press, and text that appears once the screen is reached.
    from_the_menu {
        menu: "", "Puzzles";
        new_game: "{New game}⏎", "Start the game";
        new_game_name: "{New game}⏎{name}Ana", "For a team";
        new_game_more: "{New game}⏎{More choices}⏎{Series=best of 3}{Clock=5+3}", "5 minutes each";
        new_game_capture: "{New game}⏎{More choices}⏎{When you capture=lift your own stones too}", "most programs";
        editor: "{New game}⏎{More choices}⏎{Set up}⏎", "Set up";
        play_clockwise: "{New game}⏎{More choices}⏎{Direction=clockwise}⏎⏎", "clockwise";
        play_nama: "{New game}⏎{Rules=Nama}⏎", "Nama opening 1";
        series: "{New game}⏎{More choices}⏎{Series=best of 3}⏎⏎g←⏎", "Press n for game 2";
        draw: "{New game}⏎{Start the game}⏎?↓{offer a draw}⏎", "agree to a draw";
        play: "{New game}⏎{Start the game}⏎", "to move";
        play_threats: "{New game}⏎{Start the game}⏎t⏎", "could capture";
        play_lap: "{New game}⏎{Start the game}⏎++", "as lap 2";
        play_result: "{New game}⏎{Start the game}⏎-", "after the whole move";
        play_over: "{New game}⏎{Start the game}⏎g←⏎", "resigned";
        action_list: "{New game}⏎{Start the game}⏎?", "What you can do";
        legend: "{New game}⏎{Start the game}⏎?↓{marks on the board}⏎", "stones now, and after";
        play_12_holes: "{New game}⏎{Holes in a row=12}⏎⏎⏎", "move 3";
        menu_with_a_game: "{New game}⏎{name}Ana⏎⏎⎋", "Resume";
        save_as: "{New game}⏎{Start the game}⏎s", "Save as a file";
        confirm: "{New game}⏎{Start the game}⏎g", "give up this game";
        practice: "{Practise}⏎", "Play a game";
        library: "{Saved games}⏎", "Example";
        deleted_games: "{Saved games}⏎?↓{deleted games}⏎", "no deleted games";
        library_search: "{Saved games}⏎/owela", "1 found";
        story: "{Learn}⏎", "The click";
        lesson: "{Learn}⏎⏎", "Lesson 1";
        lesson_met: "{Learn}⏎⏎⏎", "Yes.";
        puzzles: "{Puzzles}⏎", "Win in 5";
        puzzle: "{Puzzles}⏎{Win in 1}⏎", "Puzzle 1";
        themed_puzzle: "{Puzzles}⏎{The only defence}⏎", "only defence";
        counting: "{Puzzles}⏎{Counting}⏎", "Which hole";
        explore: "{Saved games}⏎{Explore}", "Try moves";
        invite: "{Invite a friend}⏎", "You play";
        settings: ",", "Mouse";
        about: "?↓{rules}⏎", "The board";
    }
    others {
        lessons: pressed(Driver::open(Route::Lessons), "", "Sowing");
        strategy_lesson: pressed(Driver::open(Route::Lessons), "{17. At every move}⏎", "Lesson 17");
        replay: pressed(pressed(Driver::open(Route::Menu), "{Saved games}⏎", "Example"), "⏎v→→→", "3 of");
        review_start: reviewed(review::ROUT, "");
        review: reviewed(review::ROUT, "↓↓");
        review_long_name: reviewed(HOSTILE_GAME, "→");
        review_finding: reviewed(review::ROUT, "↓↓⏎");
        review_tried: reviewed(review::ROUT, "↓↓⏎b5⏎");
        compare: reviewed(review::ROUT, "↓↓w→");
        viewer_actions: reviewed(review::ROUT, "?");
        side_line: pressed(studied(), "→→↓", "Side line");
        trying: pressed(studied(), "→→⏎→", "Enter sow");
        note: pressed(studied(), "→#", "Note on 1. A5");
        copy: pressed(studied(), "@", "clipboard");
        analysis_lines: analysed(Driver::replay(&format!("[Start \"{WIN_IN_ONE}\"]")));
        choose_rules: pasted("B9 C3 A12 D12 A1", "Which rules?");
        open: pressed(Driver::open(Route::Open), "tests/formats/game", "game-2.toml");
        practice_with_games: ladder();
        play_fair_opening: pressed(practice_game(), "", "to move");
        play_offer: pressed(game_from(practice::ROUT, "level2"), "", "offers to resign");
        sowing_32_holes: sowing();
        hint: pressed(game_from(WIN_IN_ONE, "random"), "ii", "Hint 2 of 3");
        analysis: analysed(pressed(game_from(WIN_IN_ONE, "random"), "e", ""));
        clock_short: short_of_time();
        clock_paused: pressed(clock::timed_game(), ".", "paused");
        clock_under_a_dialog: pressed(clock::timed_game(), "?", "What you can do");
        invitation: inviting(Role::Host);
        guest_welcome: inviting(Role::Guest);
        hosted_host: hosted(Role::Host);
        hosted_guest: hosted(Role::Guest);
        hosted_watcher: hosted(Role::Watcher);
    }
}

pub fn screen(name: &str) -> Driver {
    SCREENS.iter().find(|screen| screen.0 == name).expect("the gallery has that screen").1()
}

fn check(name: &str) {
    let mut driver = screen(name);
    snapshots::check_text(name, &mut driver);
    sizes::check_awkward_sizes(&mut driver);
}

fn pressed(mut driver: Driver, keys: &str, words: &str) -> Driver {
    driver.press(keys).sees(words);
    driver
}

fn pasted(text: &str, words: &str) -> Driver {
    let mut driver = Driver::open(Route::Menu);
    driver.paste(text).sees(words);
    driver
}

fn reviewed(game: &str, keys: &str) -> Driver {
    let mut driver = Driver::review(game);
    driver.press(keys).settle();
    driver
}

fn studied() -> Driver {
    Driver::replay(study::STUDIED)
}

fn analysed(mut driver: Driver) -> Driver {
    driver.settle();
    driver
}

fn game_from(position: &str, north: &str) -> Driver {
    Driver::game(Game::from_position(Rules::default(), position.parse().unwrap()), ["human", north])
}

fn ladder() -> Driver {
    let mut driver = Driver::open(Route::Practice);
    driver.app.cx.progress = Progress::parse(PROGRESS.as_bytes()).unwrap();
    driver.let_files_finish().settle();
    driver
}

fn practice_game() -> Driver {
    let next = NextGame { bot: Strength::Level2, side: Side::North };
    let plan = PracticePlan::on(Rules::default());
    // Dealing takes over a second, and many tests open this screen.
    static DEALT: OnceLock<Game> = OnceLock::new();
    let game = DEALT.get_or_init(|| plan.game(next).deal(1)).clone();
    let table = Table::practice(plan, plan.game(next), game, 1);
    Driver::open(Route::new_game(table.on(date(2026, 1, 1))))
}

fn sowing() -> Driver {
    let game = Game::new(Rules::with_holes(Variant::Hus, 32).unwrap());
    let mut driver = Driver::game(game, ["human"; 2]);
    driver.press("⏎m").app.tick(Duration::from_millis(400));
    driver
}

fn short_of_time() -> Driver {
    let mut driver = clock::timed_game();
    clock::after(driver.press("⏎"), 53);
    driver
}

/// The screen of `role`, when the guest has connected but has not joined the game.
fn inviting(role: Role) -> Driver {
    let (host, admissions) = hosting::host("south = 'Ana'\nclock = '5+3'\nmoves = ''");
    seen_by(role, vec![host, Driver::remote(admissions.admit_guest())])
}

/// The screen of `role`, when the host has asked to take back a move.
fn hosted(role: Role) -> Driver {
    let (mut host, mut guest, admissions) = hosting::pair("moves = 'A1'");
    let mut watcher = Driver::remote(admissions.admit_watcher().unwrap());
    host.press("u←⏎");
    for driver in [&mut guest, &mut watcher] {
        driver.sees("asks to take back").sees("1 watching");
    }
    seen_by(role, vec![host, guest, watcher])
}

/// Returns the screen of `role`, and keeps the others open. `screens` must be in the order of
/// `Role`'s variants.
fn seen_by(role: Role, mut screens: Vec<Driver>) -> Driver {
    screens.remove(role as usize).beside(screens)
}
