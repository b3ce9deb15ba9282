//! Detects what a terminal can show: its colour depth, and whether it is limited to ASCII.

use std::{collections::HashMap, io};

use termprofile::{DetectorSettings, Env, EnvVarSource, NoTerminal, TermProfile, TermVars};

use crate::{
    store::settings::{Colours, Settings},
    text::{lacks_unicode, locale_lacks_unicode},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ColourDepth {
    None,
    Sixteen,
    Indexed,
    True,
}

#[derive(Clone, Copy)]
pub struct Capabilities {
    pub depth: ColourDepth,
    pub ascii: bool,
}

impl Capabilities {
    pub fn of_terminal() -> Capabilities {
        let found = TermVars::from_env(&io::stdout(), detector());
        Capabilities { depth: colour_depth(&Env, found), ascii: locale_lacks_unicode() }
    }

    /// Detects capabilities from the environment variables that a remote client sent. Terminfo is
    /// not consulted, so that the client's `TERM` cannot choose a file to read on this machine.
    pub fn of_remote(variables: &HashMap<String, String>) -> Capabilities {
        let found =
            TermVars::from_source(variables, &io::stdout(), detector().enable_terminfo(false));
        let ascii = lacks_unicode(|name| variables.get(name).cloned());
        Capabilities { depth: colour_depth(variables, found), ascii }
    }

    pub fn overruled_by(self, settings: &Settings) -> Capabilities {
        let depth = match settings.colours {
            Colours::Auto => self.depth,
            Colours::True => ColourDepth::True,
            Colours::Indexed => ColourDepth::Indexed,
            Colours::Sixteen => ColourDepth::Sixteen,
            Colours::None => ColourDepth::None,
        };
        Capabilities { depth, ascii: settings.ascii.unwrap_or(self.ascii) }
    }

    /// Whether there are enough colours (256) for themes to differ. With fewer, every theme looks
    /// like `contrast`.
    pub fn shows_themes(self) -> bool {
        self.depth >= ColourDepth::Indexed
    }
}

/// Returns the colour depth that `termprofile` detects, corrected for the cases that it gets wrong.
fn colour_depth(variables: &impl EnvVarSource, found: TermVars) -> ColourDepth {
    let variable = |name| variables.var(name).unwrap_or_default().to_lowercase();
    let is_set = |name| !variable(name).is_empty();
    let term = variable("TERM");
    let is_tmux = is_set("TMUX") || term.starts_with("tmux");
    let says_true = matches!(variable("COLORTERM").as_str(), "truecolor" | "24bit");
    if is_set("NO_COLOR") || term.starts_with("vt") && !term.starts_with("vte") && !says_true {
        ColourDepth::None
    } else if is_set("STY") || term.starts_with("screen") && !is_tmux {
        // GNU screen garbles true colour, whatever the terminal outside it says.
        detected(found).min(ColourDepth::Indexed)
    } else if is_tmux && says_true || is_set("WT_SESSION") || cfg!(windows) && term.is_empty() {
        // tmux reduces true colour itself if it must, and every console since Windows 10 has it.
        ColourDepth::True
    } else {
        detected(found)
    }
}

fn detector() -> DetectorSettings<NoTerminal> {
    DetectorSettings::new().enable_tmux_info(false)
}

fn detected(mut found: TermVars) -> ColourDepth {
    found.meta.is_terminal = true;
    // Ignore the variables of CI services, which describe their log pages and not a terminal.
    found.special = Default::default();
    match TermProfile::detect_with_vars(found) {
        TermProfile::TrueColor => ColourDepth::True,
        TermProfile::Ansi256 => ColourDepth::Indexed,
        // A terminal that does not say what it is still has the basic colours.
        _ => ColourDepth::Sixteen,
    }
}
