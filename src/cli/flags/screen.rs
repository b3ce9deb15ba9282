//! The flags of the commands that open the full-screen interface.

use std::io::{self, IsTerminal};

use anyhow::{Result, ensure};
use clap::Args;
use hus_language::t;
use hus_rules::Rules;

use crate::{
    errors::InFull,
    plain::Console,
    runner::Serve,
    store::{
        References,
        progress::Progress,
        settings::{Colours, Settings, Speed, Theme},
    },
    text::system_locales,
    tui::{self, Launch, Route},
};

#[cfg(feature = "ssh")]
pub const SERVE: Option<Serve> = Some(crate::ssh::serve);
#[cfg(not(feature = "ssh"))]
pub const SERVE: Option<Serve> = None;

#[derive(Args, Default, PartialEq)]
pub struct ScreenFlags {
    /// How fast stones are sown, for this run
    #[arg(long, ignore_case = true)]
    speed: Option<Speed>,
    /// The board's colours, for this run
    #[arg(long, ignore_case = true)]
    theme: Option<Theme>,
    /// How many colours to use, for this run
    #[arg(long, ignore_case = true, aliases = ["colour", "colors", "color"])]
    colours: Option<Colours>,
}

impl ScreenFlags {
    /// Runs the full-screen interface until the player quits. The New game form starts with
    /// `rules`, unless they are the defaults, in which case it prefers the rules of the last saved
    /// game.
    pub fn open(&self, console: &Console, rules: Rules, start_screen: Route) -> Result<()> {
        self.open_with(console, rules, rules != Rules::default(), start_screen)
    }

    /// Like [`ScreenFlags::open`], but the caller says whether the user chose `rules`. If so, the
    /// New game form starts with them even if they are the defaults.
    pub fn open_with(
        &self,
        console: &Console,
        rules: Rules,
        rules_are_chosen: bool,
        start_screen: Route,
    ) -> Result<()> {
        let (instead, keys_from_stdin) = match start_screen {
            Route::Viewer(_) | Route::ChooseReading(..) => (t!(command_instead_print), false),
            Route::Lessons | Route::Puzzles => (t!(command_instead_work), true),
            Route::Menu => (t!(command_instead_list), true),
            _ => (t!(command_instead_play), true),
        };
        let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
        let is_terminal =
            io::stdout().is_terminal() && (io::stdin().is_terminal() || !keys_from_stdin);
        ensure!(is_terminal && !is_dumb, t!(command_needs_terminal, advice = instead));
        let (mut settings, problem) = Settings::load(&console.home);
        settings.language.0 = console.language_flag.clone().unwrap_or(settings.language.0);
        let problem = problem.or_else(|| console.languages.problem(&settings.language.0));
        settings.speed = self.speed.unwrap_or(settings.speed);
        settings.theme = self.theme.unwrap_or(settings.theme);
        settings.colours = self.colours.unwrap_or(settings.colours);
        settings.ascii = console.ascii_flag.or(settings.ascii);
        let progress = Progress::load(&console.home);
        let problem = problem.or(progress.as_ref().err().map(|error| error.in_full()));
        let problem = problem.or_else(|| References::problem(&console.home));
        let (home, progress) = (console.home.clone(), progress.unwrap_or_default());
        let wants_theme = self.theme.is_some_and(|theme| theme != Theme::Contrast);
        let launch = Launch {
            home,
            settings,
            progress,
            problem,
            wants_theme,
            rules,
            rules_are_chosen,
            start_screen,
            serve: SERVE,
            languages: console.languages.clone(),
            locales: system_locales(),
        };
        if let Some(note) = tui::run(launch)? {
            console.note(note);
        }
        Ok(())
    }
}
