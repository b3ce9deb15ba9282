//! What a command has of the world: the user's folders, two output streams, and Ctrl-C.

use std::{
    fmt::Display,
    io::{self, BufWriter, IsTerminal, Stdout, Write},
};

use hus_engine::Stop;
use hus_rules::text::printable;
use indicatif::{ProgressBar, ProgressStyle};

use crate::{
    store::{Home, settings::Settings},
    text::{ascii, locale_lacks_unicode},
};

/// Writing to it goes to standard output.
pub struct Console {
    pub home: Home,
    /// What `--ascii` or `--unicode` has chosen.
    pub ascii_flag: Option<bool>,
    ascii: bool,
    out: BufWriter<Stdout>,
}

impl Console {
    /// A pipe gets UTF-8 in any locale, so that scripts read the same everywhere.
    pub fn new(ascii_flag: Option<bool>) -> Console {
        let home = Home::find();
        let needs_ascii = || {
            io::stdout().is_terminal()
                && locale_lacks_unicode()
                && Settings::load(&home).0.ascii != Some(false)
        };
        let ascii = ascii_flag.unwrap_or_else(needs_ascii);
        Console { home, ascii_flag, ascii, out: BufWriter::new(io::stdout()) }
    }

    /// A line on standard error, which may well be closed.
    pub fn note(&self, line: impl Display) {
        _ = writeln!(io::stderr(), "{}", self.spelt(&printable(&line.to_string())));
    }

    pub fn json(&mut self, value: serde_json::Value) -> anyhow::Result<()> {
        Ok(writeln!(self, "{value}")?)
    }

    /// Drawn on standard error, if that is a terminal.
    pub fn progress(&self, length: usize) -> ProgressBar {
        let template = if length == 0 { "{elapsed} {msg}" } else { "[{bar:30}] {pos}/{len} {msg}" };
        let style = ProgressStyle::with_template(template).expect("the templates are valid");
        ProgressBar::new(length as u64).with_style(style.progress_chars("=> "))
    }

    pub fn spelt(&self, text: &str) -> String {
        if self.ascii {
            text.replace('ǁ', "||").replace('±', "+/-").chars().map(ascii).collect()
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
        let text = self.spelt(&String::from_utf8_lossy(bytes));
        self.out.write_all(text.as_bytes()).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

/// A flag that Ctrl-C raises, so that work can end tidily.
pub fn interruption() -> io::Result<Stop> {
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
