//! What all screens share.

use std::{
    collections::VecDeque,
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
};

use hus_engine::{Interrupted, Stop, lock::locked};
use hus_record::{Record, Team, TimeControl};
use hus_rules::{Game, Position, Rules};
use hus_table::{Table, opening::Opening, player::Player};
use jiff::{Timestamp, civil::Date, tz::TimeZone};

use super::{
    effect::{DialogRequest, Effect, Route},
    tasks::Tasks,
};
use crate::{
    export::Export,
    runner::{Runner, Serve},
    store::{
        GameFile, Home, files,
        progress::{Achievement, Progress},
        settings::{Setting, Settings},
    },
    tui::{
        input::{Input, KeyHint},
        style::{Capabilities, Message, Tone},
    },
    wording::{self, screens::frame, study},
};

const SUGGESTED_FILE: &str = "hus-game.toml";

pub struct Context {
    pub settings: Settings,
    pub progress: Progress,
    /// Whether the library had a game at launch.
    pub had_games: bool,
    /// The rules offered for a new game.
    pub rules: Rules,
    /// The player has chosen them, so they come before those of the last saved game.
    pub rules_are_chosen: bool,
    /// What the New game form last started in this run.
    pub last_setup: Option<Setup>,
    /// Shown until the next key.
    pub notice: Option<Message>,
    /// To be sent to the terminal's clipboard with the next frame.
    pub copied: Option<String>,
    /// The bell is to be rung with the next frame.
    pub rings: bool,
    pub tasks: Tasks,
    /// Found at launch, because finding it reads files.
    pub time_zone: TimeZone,
    pub terminal: Capabilities,
    /// None if the program was built without hosting.
    pub serve: Option<Serve>,
    /// Achievements that are not in the file yet, oldest first.
    pub unremembered: Arc<Mutex<VecDeque<Achievement>>>,
}

impl Context {
    /// With nothing of the user's in it. Finding the time zone reads files.
    pub fn new(tasks: Tasks, terminal: Capabilities) -> Context {
        Context {
            settings: Settings::default(),
            progress: Progress::default(),
            had_games: false,
            rules: Rules::default(),
            rules_are_chosen: false,
            last_setup: None,
            notice: None,
            copied: None,
            rings: false,
            tasks,
            time_zone: TimeZone::system(),
            terminal,
            serve: None,
            unremembered: Arc::default(),
        }
    }

    /// Whether the screen is a guest's or a watcher's, at another machine.
    pub fn is_remote(&self) -> bool {
        !self.tasks.has_files()
    }

    pub fn tell(&mut self, text: impl ToString) {
        self.notice = Some(Tone::Accent.says(text));
    }

    pub fn warn(&mut self, text: impl ToString) {
        self.notice = Some(Tone::Bad.says(text));
    }

    pub fn ring(&mut self) {
        self.rings = self.settings.alerts;
    }

    /// False for a key that `hints` have and say is off. If they give a reason, it is shown.
    pub fn allows(&mut self, hints: &[KeyHint], input: &Input) -> bool {
        let Input::Action(action) = input else { return true };
        let stated = Vec::from_iter(hints.iter().filter(|hint| hint.actions.contains(action)));
        if stated.is_empty() || stated.iter().any(|hint| hint.works()) {
            return true;
        }
        if let Some(reason) = stated.iter().find_map(|hint| hint.refusal()) {
            self.tell(reason);
        }
        false
    }

    /// Changes a setting now, and for later runs if the file allows.
    pub fn change(&mut self, setting: Setting, step: isize) {
        self.settings.cycle(setting, step);
        let settings = self.settings;
        self.tasks.write(move |home| {
            settings.remember(home, setting).map_err(|error| frame::setting_not_remembered(&error))
        });
    }

    /// Returns whether it is new.
    pub fn achieve(&mut self, achievement: Achievement) -> bool {
        let is_new = self.progress.add(&achievement);
        locked(&self.unremembered).push_back(achievement);
        self.remember_progress();
        is_new
    }

    /// What cannot be written is kept for the next try.
    fn remember_progress(&self) {
        let unremembered = self.unremembered.clone();
        self.tasks.write(move |home| {
            let oldest = || locked(&unremembered).front().cloned();
            while let Some(achievement) = oldest() {
                Progress::remember(home, &achievement).map_err(|error| format!("{error:#}"))?;
                locked(&unremembered).pop_front();
            }
            Ok(())
        });
    }

    /// Blocks until every write is done. Returns why the progress is not all written, if it is not.
    pub fn finish_writing(&self) -> Option<String> {
        self.remember_progress();
        self.tasks.finish_writes();
        self.tasks.failures().pop().filter(|_| !locked(&self.unremembered).is_empty())
    }

    /// Runs `job`, which may read files, and then does the effect that it returns.
    pub fn after_files(
        &mut self,
        job: impl FnOnce(&Home, &Stop) -> Result<Effect, Interrupted> + Send + 'static,
    ) -> Option<Effect> {
        self.refusal_of_files().or_else(|| Some(Effect::Wait(self.tasks.read(job))))
    }

    /// As [`Context::after_files`], for a job that changes a file.
    pub fn after_writing(
        &self,
        job: impl FnOnce(&Home) -> Effect + Send + 'static,
    ) -> Option<Effect> {
        self.refusal_of_files().or_else(|| Some(Effect::WaitForWrite(self.tasks.change(job))))
    }

    /// A remote screen's job would never run, and so must not be waited for.
    fn refusal_of_files(&self) -> Option<Effect> {
        self.is_remote().then(|| Effect::Notify(Tone::Accent.says(wording::table::NOT_FROM_HERE)))
    }

    /// Opens the dialog that writes a game under a name: at first its `own`, or else a free one.
    pub fn save_as(&mut self, export: Export, own: Option<PathBuf>) -> Option<Effect> {
        self.after_files(move |_, _| {
            let path = own.unwrap_or_else(|| files::free_name(Path::new(SUGGESTED_FILE)));
            let (export, suggested_name) = (Box::new(export), files::shown(&path));
            Ok(Effect::Ask(DialogRequest::SaveAs { export, suggested_name }))
        })
    }

    /// Opens the dialog that copies one of a game's positions, or the text that `write` makes of it.
    pub fn copy(
        &mut self,
        rules: Rules,
        position: Position,
        write: impl FnOnce() -> String + Send + 'static,
    ) -> Option<Effect> {
        Some(Effect::Wait(self.tasks.think(move |_| {
            let position = Record::new(&Game::from_position(rules, position)).to_move_text();
            Ok(Effect::Ask(DialogRequest::Copy { game: write(), position }))
        })))
    }

    /// Starts to listen for a guest, and shows the invitation in place of this screen.
    pub fn host(&mut self, table: Table, file: GameFile) -> Option<Effect> {
        let (serve, services) = (self.serve?, self.tasks.services.clone());
        let thinking_time = self.settings.thinking_time();
        self.after_files(move |home, _| {
            Ok(
                match Runner::start(table, file, services, thinking_time).invite(serve, home, None)
                {
                    Ok(runner) => Effect::Replace(Route::Host(Box::new(runner))),
                    Err(error) => {
                        Effect::Notify(Tone::Bad.says(wording::invitation::cannot_host(&error)))
                    }
                },
            )
        })
    }

    /// Opens a pasted game or position.
    pub fn open_paste(&mut self, text: String) -> Option<Effect> {
        self.after_files(move |home, _| {
            Ok(match Route::to_text(home, &text) {
                Ok(route) => Effect::Open(route),
                Err(error) => Effect::Notify(Tone::Bad.says(study::paste_is_no_game(&error))),
            })
        })
    }

    pub fn choose_rules(&mut self, rules: Rules) {
        (self.rules, self.rules_are_chosen) = (rules, true);
    }

    pub fn today(&self) -> Date {
        self.time_zone.to_datetime(Timestamp::now()).date()
    }
}

/// What the New game form chooses, other than the board.
#[derive(Clone, Default)]
pub struct Setup {
    pub players: [Player; 2],
    pub names: [Option<Team>; 2],
    pub opening: Opening,
    pub best_of: Option<u32>,
    pub clock: Option<TimeControl>,
}
