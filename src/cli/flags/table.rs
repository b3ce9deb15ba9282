//! The flags of the commands that play a game.

use std::{
    io::Write,
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use hus_language::t;
use hus_table::Table;

use super::{plain::PlainFlags, screen::ScreenFlags, values::milliseconds};
use crate::{
    plain::{self, Console},
    store::{GameFile, files, settings::BoardStyle},
    tui::{LocalGame, Route},
};

/// The flags of a game at this keyboard.
#[derive(clap::Args)]
pub struct TableFlags {
    /// Thinking time of best and of outside engines [default: a resumed game's, or the setting]
    #[arg(long, value_name = "MS", value_parser = milliseconds())]
    movetime: Option<Duration>,
    #[command(flatten)]
    run: RunFlags,
}

/// The flags that a game at this keyboard and a hosted game share.
#[derive(clap::Args)]
pub struct RunFlags {
    /// Repeat the bots' choices, and a fair opening
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Keep the game in this file, which is up to date after every move
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Let --save replace a file that is already there
    #[arg(long, requires = "save")]
    force: bool,
    #[command(flatten)]
    pub plain: PlainFlags,
    #[command(flatten)]
    pub screen: ScreenFlags,
}

impl TableFlags {
    pub fn seed(&self) -> u64 {
        self.run.seed()
    }

    pub fn is_plain(&self) -> bool {
        self.run.plain.plain
    }

    /// Returns the screen's flags, if the screen is wanted and no flag about the game was given.
    pub fn screen_alone(&self) -> Option<&ScreenFlags> {
        let RunFlags { seed, save, screen, .. } = &self.run;
        let is_alone = self.movetime.is_none() && seed.is_none() && save.is_none();
        (is_alone && !self.is_plain()).then_some(screen)
    }

    pub fn run(self, console: &mut Console, table: Table, file: GameFile) -> Result<()> {
        self.run_after(None, console, table, file)
    }

    /// Like [`TableFlags::run`], but shows any `notice` as the game opens.
    pub fn run_after(
        self,
        notice: Option<String>,
        console: &mut Console,
        mut table: Table,
        mut file: GameFile,
    ) -> Result<()> {
        self.run.choose_file(console, &mut file)?;
        if let Some(time) = self.movetime {
            table.set_move_time(time);
        }
        let RunFlags { plain, screen, .. } = self.run;
        if plain.plain {
            notice.iter().try_for_each(|notice| writeln!(console, "{notice}"))?;
            return plain::play(plain.dialogue(console, BoardStyle::Grid)?, table, file, Ok);
        }
        let rules = *table.game().rules();
        let game = LocalGame { table, file, first_command: None, notice };
        screen.open(console, rules, Route::Play(Box::new(game)))
    }
}

impl RunFlags {
    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(|| fastrand::u64(..))
    }

    /// If `--save` names a file that `file` is not already at, makes the game save there.
    pub fn choose_file(&self, console: &Console, file: &mut GameFile) -> Result<()> {
        let Some(path) = self.save.as_ref().filter(|path| !file.is_at(path)) else { return Ok(()) };
        check_new_file(path, self.force)?;
        file.move_to(&console.home, path.clone())
            .with_context(|| t!(file_cannot_save, path = files::shown(path)))
    }
}

/// Checks that an output path from the command line can be used: its folder must exist, and it must
/// not be a folder or a dangling link. An existing file is accepted only with `force`.
pub fn check_new_file(path: &Path, force: bool) -> Result<()> {
    let (shown, folder) = (files::shown(path), files::folder_of(path));
    ensure!(folder.is_dir(), t!(file_no_folder, path = shown, other_path = files::shown(folder)));
    ensure!(!path.is_dir(), t!(file_is_a_folder, path = shown));
    ensure!(force || !path.exists(), t!(file_needs_force, path = shown));
    files::refuse_dangling_link(path).with_context(|| t!(file_cannot_save, path = shown))
}
