//! The flags of the commands that play a game.

use std::{path::PathBuf, time::Duration};

use anyhow::{Context, Result, ensure};

use super::{plain::PlainFlags, screen::ScreenFlags, values::milliseconds};
use crate::{
    plain::{self, Console},
    session::Session,
    store::{SaveFile, files, saving::Autosave, settings::BoardStyle},
    tui::Route,
};

/// For a game at this keyboard.
#[derive(clap::Args)]
pub struct SessionFlags {
    /// Thinking time of best and of outside engines [default: a resumed game's, or the setting]
    #[arg(long, value_name = "MS", value_parser = milliseconds())]
    movetime: Option<Duration>,
    #[command(flatten)]
    run: RunFlags,
}

/// For a hosted game too.
#[derive(clap::Args)]
pub struct RunFlags {
    /// Repeat the bots' choices, and a fair opening
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Keep this file up to date after every move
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

impl SessionFlags {
    pub fn seed(&self) -> u64 {
        self.run.seed()
    }

    pub fn run(
        self,
        console: &mut Console,
        mut session: Session,
        mut autosave: Autosave,
    ) -> Result<()> {
        self.run.add_file(&mut autosave)?;
        if let Some(time) = self.movetime {
            session.set_move_time(time);
        }
        let RunFlags { plain, screen, .. } = self.run;
        if plain.plain {
            return plain::play(plain.dialogue(console, BoardStyle::Grid)?, session, autosave);
        }
        let rules = *session.game().rules();
        screen.open(console, rules, Route::Play(Box::new(session), Box::new(autosave)))
    }
}

impl RunFlags {
    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(|| fastrand::u64(..))
    }

    /// Adds the file of `--save`.
    pub fn add_file(&self, autosave: &mut Autosave) -> Result<()> {
        if let Some(path) = self.save.clone().filter(|path| !autosave.saves_to(path)) {
            autosave.add(new_file(path, self.force)?);
        }
        Ok(())
    }
}

/// A file that a flag or an argument says to write. One that is there is replaced only by `force`.
pub fn new_file(path: PathBuf, force: bool) -> Result<SaveFile> {
    let (shown, folder) = (files::shown(&path), files::folder_of(&path));
    ensure!(folder.is_dir(), "cannot save to {shown}: there is no folder {}", files::shown(folder));
    ensure!(!path.is_dir(), "cannot save to {shown}: it is a folder, so add a file name");
    ensure!(
        force || !path.exists(),
        "{shown} is already there: choose another name, or add --force to replace it"
    );
    SaveFile::replacing(path).with_context(|| format!("cannot save to {shown}"))
}
