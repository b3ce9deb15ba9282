//! The bell and the window's title, as escape codes.

use hus_rules::text::printable;

const BELL: &str = "\x07";
const SAVE_TITLE: &str = "\x1b[22;2t";
/// A terminal that keeps no stack of titles is left with an empty one, and then shows its own.
const RESTORE_TITLE: &str = "\x1b]2;\x1b\\\x1b[23;2t";

/// The title that the terminal has been given, if any.
#[derive(Default)]
pub struct Alerts(Option<String>);

impl Alerts {
    /// What makes the terminal ring if it should, and show `title` or else the one that it had.
    pub fn codes(&mut self, rings: bool, title: Option<String>) -> String {
        let set = |title: &str| format!("\x1b]2;{}\x1b\\", printable(title));
        let codes = match (&self.0, &title) {
            (shown, wanted) if shown == wanted => String::new(),
            (None, Some(title)) => format!("{SAVE_TITLE}{}", set(title)),
            (_, Some(title)) => set(title),
            (_, None) => RESTORE_TITLE.into(),
        };
        self.0 = title;
        if rings { codes + BELL } else { codes }
    }
}
