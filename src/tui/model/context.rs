//! The state that all screens share, and the operations on it that several screens need.

use std::{
    collections::VecDeque,
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
};

use hus_engine::{Interrupted, Stop, lock::locked};
use hus_language::{InWords, Language, t};
use hus_record::{Record, Team, TimeControl};
use hus_rules::{Game, Position, Rules};
use hus_table::{Table, opening::Opening, player::Player};
use jiff::{Timestamp, civil::Date, tz::TimeZone};

use super::{
    effect::{DialogRequest, Effect, Route},
    tasks::Tasks,
};
use crate::{
    errors::InFull,
    export::Export,
    runner::{Runner, Serve},
    store::{
        GameFile, Home, files,
        languages::Languages,
        progress::{Achievement, Progress},
        settings::{Setting, Settings},
    },
    tui::{
        input::{Input, KeyHint},
        style::{Capabilities, Message, Tone},
    },
    wording::study,
};

const SUGGESTED_FILE: &str = "hus-game.toml";

pub struct Context {
    pub settings: Settings,
    pub languages: Arc<Languages>,
    /// The locales of the user's system, from the most preferred.
    pub locales: Vec<String>,
    pub progress: Progress,
    /// The rules offered for a new game.
    pub rules: Rules,
    /// Whether the player chose `rules`. If so, they take priority over the rules of the last saved
    /// game.
    pub rules_are_chosen: bool,
    /// The choices of the last game started from the New game form in this run.
    pub last_setup: Option<Setup>,
    /// A message that is shown until the next key, click or paste.
    pub notice: Option<Message>,
    /// Text to send to the terminal's clipboard with the next frame.
    pub copied: Option<String>,
    /// Whether to ring the bell with the next frame.
    pub rings: bool,
    pub tasks: Tasks,
    /// The local time zone. It is looked up once at launch, because the lookup reads files.
    pub time_zone: TimeZone,
    pub terminal: Capabilities,
    /// The function that starts the server, or `None` if the program was built without hosting.
    pub serve: Option<Serve>,
    /// Achievements that have not been written to the progress file yet, oldest first.
    pub unsaved_achievements: Arc<Mutex<VecDeque<Achievement>>>,
}

impl Context {
    /// Creates a context with default settings and no progress. This reads files, to find the time
    /// zone.
    pub fn new(tasks: Tasks, terminal: Capabilities) -> Context {
        Context {
            settings: Settings::default(),
            languages: Arc::default(),
            locales: Vec::new(),
            progress: Progress::default(),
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
            unsaved_achievements: Arc::default(),
        }
    }

    /// Whether the screen is a guest's or a watcher's, at another machine.
    pub fn is_remote(&self) -> bool {
        !self.tasks.has_files()
    }

    /// The language that the settings ask for.
    pub fn language(&self) -> &'static Language {
        self.languages.chosen(&self.settings.language.0, &self.locales)
    }

    /// Makes the screen's thread and the file thread speak the language of the settings.
    pub fn speak(&self) {
        self.language().make_current();
        self.tasks.services.files.speak();
    }

    pub fn notify(&mut self, text: impl InWords) {
        self.notice = Some(Tone::Accent.says(text));
    }

    pub fn warn(&mut self, text: impl InWords) {
        self.notice = Some(Tone::Bad.says(text));
    }

    pub fn ring(&mut self) {
        self.rings = self.settings.alerts;
    }

    /// Returns `false` if `input` is an action that `hints` list only as disabled, and shows the
    /// reason if they give one. Any other input is allowed.
    pub fn allows(&mut self, hints: &[KeyHint], input: &Input) -> bool {
        let Input::Action(action) = input else { return true };
        let stated = Vec::from_iter(hints.iter().filter(|hint| hint.actions.contains(action)));
        if stated.is_empty() || stated.iter().any(|hint| hint.works()) {
            return true;
        }
        if let Some(reason) = stated.iter().find_map(|hint| hint.refusal()) {
            self.notify(reason);
        }
        false
    }

    /// Moves `setting` by `step` values, and saves it in the background. If saving fails, the
    /// change still applies to this run.
    pub fn change(&mut self, setting: Setting, step: isize) {
        self.settings.cycle(setting, step, &self.languages);
        if setting == Setting::Language {
            self.speak();
            let problem = self.languages.problem(&self.settings.language.0);
            // The warning names a file of the host's, which a guest must not learn.
            self.notice = problem.filter(|_| !self.is_remote()).map(|it| Tone::Bad.says(it));
        }
        let settings = self.settings.clone();
        self.tasks.write(move |home| {
            settings
                .remember(home, setting)
                .map_err(|error| t!(settings_changed_for_now, problem = error.in_full()))
        });
    }

    /// Adds `achievement` to the player's progress and saves it in the background. Returns whether
    /// the achievement is new.
    pub fn achieve(&mut self, achievement: Achievement) -> bool {
        let is_new = self.progress.add(&achievement);
        locked(&self.unsaved_achievements).push_back(achievement);
        self.save_progress();
        is_new
    }

    /// Writes the queued achievements on the file thread. Any that cannot be written stay queued
    /// for the next attempt.
    fn save_progress(&self) {
        let unsaved_achievements = self.unsaved_achievements.clone();
        self.tasks.write(move |home| {
            let oldest = || locked(&unsaved_achievements).front().cloned();
            while let Some(achievement) = oldest() {
                Progress::remember(home, &achievement).map_err(|error| error.in_full())?;
                locked(&unsaved_achievements).pop_front();
            }
            Ok(())
        });
    }

    /// Blocks until every write is done. Returns the error message if some progress is still
    /// unsaved.
    pub fn finish_writing(&self) -> Option<String> {
        self.save_progress();
        self.tasks.finish_writes();
        self.tasks.failures().pop().filter(|_| !locked(&self.unsaved_achievements).is_empty())
    }

    /// Starts `job`, which may read files, in the background. Returns an effect that waits for the
    /// job and then performs the job's own effect. On a remote screen, returns a refusal instead.
    pub fn after_files(
        &mut self,
        job: impl FnOnce(&Home, &Stop) -> Result<Effect, Interrupted> + Send + 'static,
    ) -> Option<Effect> {
        self.refusal_of_files().or_else(|| Some(Effect::Wait(self.tasks.read(job))))
    }

    /// Like [`Context::after_files`], but for a job that changes a file, so the wait cannot be
    /// cancelled.
    pub fn after_writing(
        &self,
        job: impl FnOnce(&Home) -> Effect + Send + 'static,
    ) -> Option<Effect> {
        self.refusal_of_files().or_else(|| Some(Effect::WaitForWrite(self.tasks.change(job))))
    }

    /// Returns a refusal notice if the screen is remote. File jobs never run there, so waiting for
    /// one would never end.
    fn refusal_of_files(&self) -> Option<Effect> {
        self.is_remote().then(|| Effect::Notify(Tone::Accent.says(t!(hosted_not_from_here))))
    }

    /// Opens the "Save as" dialog. It suggests `own`, the game's own path, or else a file name that
    /// is not in use.
    pub fn save_as(&mut self, export: Export, own: Option<PathBuf>) -> Option<Effect> {
        self.after_files(move |_, _| {
            let path = own.unwrap_or_else(|| files::free_name(Path::new(SUGGESTED_FILE)));
            let (export, suggested_name) = (Box::new(export), files::shown(&path));
            Ok(Effect::Ask(DialogRequest::SaveAs { export, suggested_name }))
        })
    }

    /// Opens the dialog that copies a game or `position` to the clipboard. `write` produces the
    /// game's move text, on a background thread.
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
                    Err(error) => Effect::Notify(
                        Tone::Bad.says(t!(invitation_failed, problem = error.in_full())),
                    ),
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

/// The choices in the New game form, other than the rules and the starting position.
#[derive(Clone, Default)]
pub struct Setup {
    pub players: [Player; 2],
    pub names: [Option<Team>; 2],
    pub opening: Opening,
    pub best_of: Option<u32>,
    pub clock: Option<TimeControl>,
}
