//! A command's environment: the user's folders, standard output and error, and Ctrl-C.

use std::{
    fmt::Display,
    io::{self, BufWriter, IsTerminal, Stdout, Write},
    sync::Arc,
};

use hus_engine::Stop;
use hus_rules::text::printable;
use indicatif::{ProgressBar, ProgressStyle};

use crate::{
    store::{Home, languages::Languages, settings::Settings},
    text::{ascii, locale_lacks_unicode, system_locales},
};

/// The characters that take more than one in ASCII. The screen has no room for that, but lines do.
const SPELLINGS: [(char, &str); 9] = [
    ('ǁ', "||"),
    ('±', "+/-"),
    ('ä', "ae"),
    ('ö', "oe"),
    ('ü', "ue"),
    ('Ä', "Ae"),
    ('Ö', "Oe"),
    ('Ü', "Ue"),
    ('ß', "ss"),
];

/// The user's folders and the output streams. Its `Write` implementation writes to buffered
/// standard output, converting to ASCII if required.
pub struct Console {
    pub home: Home,
    /// `Some(true)` for `--ascii`, `Some(false)` for `--unicode`, and `None` if neither was given.
    pub ascii_flag: Option<bool>,
    pub languages: Arc<Languages>,
    /// The choice of `--language`, if it was given.
    pub language_flag: Option<String>,
    ascii: bool,
    out: BufWriter<Stdout>,
}

impl Console {
    /// Without a flag, ASCII is used only on a terminal whose locale is not UTF-8, unless the
    /// settings turn it off. A pipe gets UTF-8 in any locale, so that scripts see the same output
    /// everywhere.
    pub fn new(ascii_flag: Option<bool>) -> Console {
        let home = Home::find();
        let needs_ascii = || {
            io::stdout().is_terminal()
                && locale_lacks_unicode()
                && Settings::load(&home).0.ascii != Some(false)
        };
        let ascii = ascii_flag.unwrap_or_else(needs_ascii);
        let languages = Arc::new(Languages::load(&home));
        Console {
            home,
            ascii_flag,
            languages,
            language_flag: None,
            ascii,
            out: BufWriter::new(io::stdout()),
        }
    }

    /// Makes this thread speak the user's language, and returns a warning if that cannot be done in
    /// full. Only the flag applies to a pipe, so that scripts read the same output everywhere.
    pub fn speak(&self) -> Option<String> {
        let setting =
            || io::stdout().is_terminal().then(|| Settings::load(&self.home).0.language.0);
        let choice = self.language_flag.clone().or_else(setting)?;
        self.languages.chosen(&choice, &system_locales()).make_current();
        self.languages.problem(&choice)
    }

    /// Prints a line on standard error. Write errors are ignored, because the stream may be closed.
    pub fn note(&self, line: impl Display) {
        _ = writeln!(io::stderr(), "{}", self.in_output_charset(&printable(&line.to_string())));
    }

    pub fn json(&mut self, value: serde_json::Value) -> anyhow::Result<()> {
        Ok(writeln!(self, "{value}")?)
    }

    /// Returns a progress bar, which is drawn on standard error if that is a terminal. With a
    /// `length` of 0 it shows the elapsed time instead of a bar.
    pub fn progress(&self, length: usize) -> ProgressBar {
        let template = if length == 0 { "{elapsed} {msg}" } else { "[{bar:30}] {pos}/{len} {msg}" };
        let style = ProgressStyle::with_template(template).expect("the templates are valid");
        ProgressBar::new(length as u64).with_style(style.progress_chars("=> "))
    }

    /// Returns `text`, converted to ASCII if the console is in ASCII mode.
    pub fn in_output_charset(&self, text: &str) -> String {
        if self.ascii {
            let spelt =
                |text: String, &(letter, letters): &(char, &str)| text.replace(letter, letters);
            SPELLINGS.iter().fold(text.into(), spelt).chars().map(ascii).collect()
        } else {
            text.into()
        }
    }
}

impl Write for Console {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if !self.ascii {
            return self.out.write(bytes);
        }
        let text = self.in_output_charset(&String::from_utf8_lossy(bytes));
        self.out.write_all(text.as_bytes()).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

/// Returns a stop flag that Ctrl-C or another termination signal raises, so that work can end
/// cleanly.
pub fn stop_on_signal() -> io::Result<Stop> {
    let stop = Stop::default();
    #[cfg(unix)]
    {
        let stop = stop.clone();
        crate::signals::on_termination(move || stop.raise(), || {})?;
    }
    #[cfg(not(unix))]
    for &signal in signal_hook::consts::TERM_SIGNALS {
        signal_hook::flag::register(signal, stop.0.clone())?;
    }
    Ok(stop)
}
