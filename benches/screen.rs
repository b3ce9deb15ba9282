//! Times the real program on a real terminal: `cargo bench`. It reads `/proc`, so it needs Linux.

#[cfg(target_os = "linux")]
mod measures;
#[cfg(target_os = "linux")]
#[path = "../tests/it/terminal/pty.rs"]
#[expect(dead_code, reason = "the tests use more of it")]
mod pty;

#[cfg(not(target_os = "linux"))]
fn main() {}

#[cfg(target_os = "linux")]
fn main() {
    measure::all();
}

#[cfg(target_os = "linux")]
mod measure {
    use std::{fs, path::Path, thread, time::Duration};

    use hus::{
        game::Game,
        record::Record,
        rules::{Adjustments, Rules, Variant},
    };

    use crate::{
        measures::{cpu_ticks, median, peak_megabytes},
        pty::{Pty, command},
    };

    pub fn all() {
        let home = tempfile::tempdir().unwrap();
        let home = home.path();
        println!("Launch to the menu: {:.1} ms", median(21, |_| started(home, "", "Puzzles")));
        languages();
        for (holes, size) in [(8, (80, 24)), (32, (80, 24)), (8, (240, 70)), (32, (240, 70))] {
            previewing(home, holes, size, false);
            previewing(home, holes, size, true);
        }
        idling(home);
        [(80, 24), (240, 70)].into_iter().for_each(|size| on_a_clock(home, size));
        [20_000, 200_000].into_iter().for_each(|moves| long_game(home, moves));
        [20_000, 200_000].into_iter().for_each(|moves| studied_game(home, moves));
        pages(home);
        [1000, 10_000].into_iter().for_each(library);
        [1000, 10_000].into_iter().for_each(resuming);
    }

    /// Starts the program, and waits until it shows `words`.
    fn started(home: &Path, arguments: &str, words: &str) -> Pty {
        let mut pty = Pty::start(command(env!("CARGO_BIN_EXE_hus"), home, arguments));
        pty.expect(words);
        pty
    }

    /// Times a launch in English, in German, and in German from a user's whole template.
    fn languages() {
        let home = tempfile::tempdir().unwrap();
        let launch = |code: &str, words| {
            median(301, |_| started(home.path(), &format!("--language {code}"), words))
        };
        let (english, german) = (launch("en", "Puzzles"), launch("de", "Neue Partie"));
        started(home.path(), "language template de", "de.ftl");
        let own = launch("de", "Neue Partie");
        println!("Launch in English: {english:.1} ms, German {german:.1} ms, a file {own:.1} ms");
    }

    /// Times a cursor key to its frame. Every hole of the outer row can be sown, so each step of
    /// the cursor draws a new preview.
    fn previewing(home: &Path, holes: usize, (columns, lines): (u16, u16), has_threats: bool) {
        let program = command(env!("CARGO_BIN_EXE_hus"), home, &format!("play --holes {holes}"));
        let mut pty = Pty::of_size(program, columns, lines);
        pty.expect("A1: ");
        if has_threats {
            pty.press("t").expect("could capture");
        }
        let there_and_back =
            (2..=holes).map(|to| ("l", to)).chain((1..holes).rev().map(|to| ("h", to)));
        let steps = Vec::from_iter(there_and_back);
        let key = median(101, |round| {
            let (key, column) = steps[round % steps.len()];
            _ = pty.press(key).expect(&format!("A{column}: "))
        });
        let shown = if has_threats { "threats" } else { "preview" };
        println!("Key to frame, {holes} holes at {columns}×{lines} with {shown}: {key:.2} ms");
    }

    fn idling(home: &Path) {
        let mut pty = started(home, "play --holes 32 --north greedy --speed instant", "A1: ");
        pty.press("\r").expect("move 3");
        thread::sleep(Duration::from_millis(200));
        let before = cpu_ticks(&pty);
        thread::sleep(Duration::from_secs(3));
        println!(
            "CPU ticks in 3 idle seconds: {}\nMemory: {:.1} MB",
            cpu_ticks(&pty) - before,
            peak_megabytes(&pty)
        );
    }

    /// Measures processor use while a clock runs. A tick is a hundredth of a second, so ticks per
    /// second equal the percentage of one core.
    fn on_a_clock(home: &Path, (columns, lines): (u16, u16)) {
        const SECONDS: u64 = 20;
        let program = command(env!("CARGO_BIN_EXE_hus"), home, "play --clock 5+3");
        let mut pty = Pty::of_size(program, columns, lines);
        let before = cpu_ticks(pty.expect("A1: "));
        thread::sleep(Duration::from_secs(SECONDS));
        let share = (cpu_ticks(&pty) - before) as f64 / SECONDS as f64;
        println!("CPU with a clock running at {columns}×{lines}: {share:.2}% of a core");
    }

    fn random_game(rules: Rules, moves: usize, seed: u64) -> Game {
        let (mut game, mut rng) = (Game::new(rules), fastrand::Rng::with_seed(seed));
        while game.moves().len() < moves
            && let Some(hole) = rng.choice(game.legal_moves())
        {
            game.play(hole).unwrap();
        }
        game
    }

    fn endless_game(moves: usize) -> Game {
        let mut endless = Adjustments::of(Variant::Owela);
        (endless.holes, endless.truce) = (Some(32), Some(1_000_000));
        let game = random_game(endless.rules().unwrap(), moves, 1);
        assert_eq!(game.moves().len(), moves);
        game
    }

    fn long_game(home: &Path, moves: usize) {
        let game = endless_game(moves);
        let name = format!("{moves}.toml");
        fs::write(home.join(&name), Record::new(&game).to_string()).unwrap();
        let viewer = || started(home, &format!("replay {name}"), "Replay · ");
        let load = median(5, |_| viewer());
        let mut pty = viewer();
        pty.press("\x1b[F");
        let back =
            median(101, |step| _ = pty.press("h").expect(&format!("{} of", moves - step - 1)));
        let memory = peak_megabytes(&pty);
        let mut pty = started(home, &format!("resume {name} --speed instant"), "to move");
        // Alternate Enter and Space, because the program delays a second Enter to see whether the
        // key is being held.
        let play = median(101, |step| {
            _ = pty.press(["\r", " "][step % 2]).expect(&format!("move {}", moves + step + 2))
        });
        println!(
            "{moves} moves: load {load:.0} ms, {memory:.0} MB, step back {back:.2} ms, play a move while saving {play:.2} ms"
        );
    }

    /// Times the viewer on a game in which every move has a note and a side line of one move.
    fn studied_game(home: &Path, moves: usize) {
        let game = endless_game(moves);
        let mut text = String::from("[Variant \"owela\"] [Holes \"32\"] [Truce \"1000000\"]\n");
        for (index, hole) in game.moves().iter().enumerate() {
            let mut legal = game.position_after(index).unwrap().legal_moves();
            let other = legal.find(|other| other != hole).unwrap();
            text += &format!("{hole} {{a note}} ({other})\n");
        }
        fs::write(home.join("studied.txt"), text).unwrap();
        let viewer = || started(home, "replay studied.txt --speed instant", "Replay · ");
        let load = median(5, |_| viewer());
        let mut pty = viewer();
        // The key goes to each move, for its note, and then to the side line in its place.
        let jump = median(101, |step| {
            let titles = [format!("move {} of", step / 2 + 1), "Side line".into()];
            _ = pty.press("j").expect(&titles[step % 2])
        });
        let memory = peak_megabytes(&pty);
        println!(
            "{moves} moves, notes and side lines: load {load:.0} ms, {memory:.0} MB, next note or side line {jump:.2} ms"
        );
    }

    /// Measures the size of exported pages, using the first hundred moves of random games. Random
    /// play has many mistakes, so a review adds many side lines.
    fn pages(home: &Path) {
        let rules = Rules::with_holes(Variant::Hus, 12).unwrap();
        let games = (0..).map(|seed| random_game(rules, 100, seed));
        let games = Vec::from_iter(games.filter(|game| game.moves().len() == 100).take(10));
        for flags in [&["--force"][..], &["--force", "--review"]] {
            let size = |game: &Game| {
                fs::write(home.join("page.toml"), Record::new(game).to_string()).unwrap();
                let mut export = std::process::Command::new(env!("CARGO_BIN_EXE_hus"));
                export.current_dir(home).args(["export", "page.toml", "page.html"]).args(flags);
                assert!(export.status().unwrap().success());
                fs::metadata(home.join("page.html")).unwrap().len() / 1000
            };
            let largest = games.iter().map(size).max().unwrap();
            println!(
                "Largest page of {} games of 100 moves on 4×12, {flags:?}: {largest} KB",
                games.len()
            );
        }
    }

    /// Times `hus resume` in its worst case: every series in the library is finished, and neither
    /// file names nor dates show the order of its games.
    fn resuming(games: u64) {
        let home = tempfile::tempdir().unwrap();
        let (folder, mut rng) = (home.path().join("games"), fastrand::Rng::with_seed(1));
        fs::create_dir(&folder).unwrap();
        for game in 0..games {
            let (series, score, result) = match game % 2 {
                0 => (game, "0-0-0", "south"),
                _ => (game - 1, "0-1-0", "north"),
            };
            let text = format!(
                "id = '{game:016x}'\nseries = '{series:016x}'\nbest_of = 3\nseries_score = '{score}'\nresult = '{result}'\nmoves = 'A1 C1'"
            );
            fs::write(folder.join(format!("{}.toml", rng.u64(..))), text).unwrap();
        }
        let search = median(5, |_| started(home.path(), "resume --plain", "no unfinished game"));
        println!("Resume among {games} games of finished series: {search:.0} ms");
    }

    fn library(games: u64) {
        let home = tempfile::tempdir().unwrap();
        let folder = home.path().join("games");
        fs::create_dir(&folder).unwrap();
        let rules = Rules::with_holes(Variant::Hus, 12).unwrap();
        for seed in 0..games {
            fs::write(
                folder.join(format!("{seed}.toml")),
                Record::new(&random_game(rules, 500, seed)).to_string(),
            )
            .unwrap();
        }
        let launch = median(5, |_| started(home.path(), "", "Puzzles"));
        let mut pty = started(home.path(), "", "Puzzles");
        // This leaves the item selected. A quick second click would be ignored as a double click.
        pty.click("Saved games").expect("Saved games · ").press("\x1b[27u").expect("Puzzles");
        let open = median(5, |_| {
            _ = pty
                .press("\r")
                .expect(&format!("Saved games · {games}"))
                // This is Esc in the kitty keyboard protocol. A bare escape byte would make the
                // program wait to see whether it starts a sequence.
                .press("\x1b[27u")
                .expect("Puzzles")
        });
        println!("Library of {games} games on 4×12: opens in {open:.0} ms, launch {launch:.0} ms");
    }
}
