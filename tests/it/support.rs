//! Running the program in a temporary `HUS_HOME`, and generating rules and games for property
//! tests.

use std::{
    fs,
    io::Write,
    path::PathBuf,
    process::{Command, Stdio},
};

use hus::{
    game::Game,
    rules::{Adjustments, Direction, Rules, Variant},
};
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};
use tempfile::TempDir;

pub const HUS: &str = env!("CARGO_BIN_EXE_hus");

/// Returns the player that runs this program's `engine` with `flags`.
pub fn own_engine(flags: &str) -> String {
    // On Windows, `absolute` adds the drive letter. A match may run in a folder on another drive.
    let program = std::path::absolute(HUS).unwrap();
    format!("ugi:{} engine {flags}", shlex::try_quote(program.to_str().unwrap()).unwrap())
}

/// A temporary folder used as `HUS_HOME`. The program runs in its subfolder `work`.
pub struct Home(TempDir);

pub struct Ran {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Home {
    pub fn new() -> Home {
        let home = Home(tempfile::tempdir().unwrap());
        fs::create_dir(home.path("")).unwrap();
        home
    }

    pub fn root(&self) -> PathBuf {
        self.0.path().into()
    }

    /// A path in the folder that the program is run in.
    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join("work").join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The text of each game in the library.
    pub fn games(&self) -> Vec<String> {
        let files = fs::read_dir(self.root().join("games"))
            .into_iter()
            .flatten()
            .map(|file| file.unwrap().path());
        files
            .filter(|path| path.extension().is_some())
            .map(|path| fs::read_to_string(path).unwrap())
            .collect()
    }

    /// Builds a command that runs `hus` in this home. `arguments` are split as a shell would split
    /// them.
    pub fn command(&self, arguments: &str) -> Command {
        #[cfg(unix)]
        pass_on_no_ignored_signal();
        let mut command = Command::new(HUS);
        command
            .args(shlex::split(arguments).unwrap())
            .env("HUS_HOME", self.root())
            .env("HUS_LISTEN", "127.0.0.1:0")
            .current_dir(self.path(""));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn feed(&self, arguments: &str, input: impl AsRef<[u8]>) -> Ran {
        let mut child = self.command(arguments).spawn().unwrap();
        // The program may rightly leave before it has read everything.
        _ = child.stdin.take().unwrap().write_all(input.as_ref());
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }

    pub fn run(&self, arguments: &str) -> Ran {
        self.feed(arguments, "")
    }
}

/// Stops child processes from inheriting an ignored SIGHUP or SIGINT.
///
/// Under `nohup`, or in the background of a script, these signals are ignored, and `hus` would then
/// ignore them when a test sends them. A signal that has a handler is reset to its default in a
/// child, so this installs handlers that only perform the default action.
#[cfg(unix)]
fn pass_on_no_ignored_signal() {
    use std::sync::{Arc, Once};

    use signal_hook::{consts::*, flag::register_conditional_default};

    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        for signal in [SIGHUP, SIGINT] {
            register_conditional_default(signal, Arc::new(true.into())).unwrap();
        }
    });
}

impl Ran {
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.code, Some(0), "{}", self.err);
        self.out
    }

    #[track_caller]
    pub fn json(self) -> serde_json::Value {
        serde_json::from_str(&self.ok()).unwrap()
    }

    #[track_caller]
    pub fn refused_with(self, words: &str) {
        assert!(matches!(self.code, Some(1 | 2)), "exit code {:?}: {}", self.code, self.err);
        assert!(self.err.contains(words), "no {words:?} in {:?}", self.err);
    }
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn any_rules() -> impl Strategy<Value = Rules> {
    let variant = prop::sample::select(
        &[Variant::Hus, Variant::Owela, Variant::Damara, Variant::Tournament, Variant::Nama][..],
    );
    let rarely = |values: std::ops::Range<u32>| prop::option::weighted(0.2, values);
    let board = (variant, 2..=16usize, prop::option::weighted(0.4, Just(Direction::Clockwise)));
    let captures = (rarely(0..2), prop::option::weighted(0.3, any::<bool>()));
    (board, captures, rarely(0..33), rarely(0..6), rarely(100..200)).prop_map(
        |((variant, half, direction), (single, lifts), filled, truce, lap_limit)| {
            let mut changes = Adjustments::of(variant);
            changes.direction = direction;
            changes.holes = Some(2 * half);
            changes.single_hole_capture = single.map(|single| single == 1);
            changes.lift_with_capture = lifts;
            changes.filled_inner_holes = filled.map(|filled| filled as usize % (2 * half + 1));
            (changes.truce, changes.lap_limit) = (truce, lap_limit);
            changes.rules().unwrap()
        },
    )
}

/// Generates a game of up to `longest` random moves, under random rules.
pub fn any_game(longest: usize) -> impl Strategy<Value = Game> {
    (any_rules(), prop::collection::vec(any::<usize>(), 0..longest)).prop_map(|(rules, picks)| {
        let mut game = Game::new(rules);
        for pick in picks {
            let legal = game.legal_moves();
            let Some(&hole) = legal.get(pick % legal.len().max(1)) else { break };
            game.play(hole).unwrap();
        }
        game
    })
}
