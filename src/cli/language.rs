//! `hus language`: the commands for a translator.

use std::io::Write;

use anyhow::{Context, Result, ensure};
use clap::Subcommand;
use hus_language::{Completeness, Fault, Language, t};
use hus_rules::text::quoted;

use crate::{
    plain::Console,
    store::{files, languages},
};

/// Add a language, or correct one
#[derive(Subcommand)]
pub enum LanguageCommand {
    /// Write a file of every message, with notes, to translate in a text editor
    #[command(after_help = "Example:\n  hus language template naq")]
    Template {
        /// The language's code, which becomes the file's name
        code: String,
    },
    /// List the faults in a language's file, and say how complete it is
    #[command(after_help = "Examples:\n  hus language check naq\n  hus language check ./naq.ftl")]
    Check {
        /// The code of a language in the configuration folder, or a file
        #[arg(value_name = "CODE|FILE")]
        checked: String,
    },
}

impl LanguageCommand {
    pub fn run(self, console: &mut Console) -> Result<()> {
        match self {
            LanguageCommand::Template { code } => template(console, &code),
            LanguageCommand::Check { checked } => check(console, &checked),
        }
    }
}

fn template(console: &mut Console, typed: &str) -> Result<()> {
    let code =
        languages::file_code(typed).with_context(|| t!(language_bad_code, text = quoted(typed)))?;
    let path = files::shown(&console.languages.write_template(&console.home, &code)?);
    Ok(writeln!(console, "{}", t!(language_template_written, path, key = code))?)
}

fn check(console: &mut Console, typed: &str) -> Result<()> {
    let (path, text) = console.languages.text_of(typed)?;
    let (shown, code) = (files::shown(&path), languages::code_of(&path).unwrap_or_default());
    let report = hus_language::check(&code, &text);

    for (title, part) in &report.parts {
        let (count, all) = (part.translated.len(), part.messages());
        writeln!(console, "{}", t!(language_part, title, count, all))?;
    }
    let total = |count: fn(&Completeness) -> usize| -> usize {
        report.parts.iter().map(|(_, part)| count(part)).sum()
    };
    let (count, all) = (total(|part| part.translated.len()), total(Completeness::messages));
    let (other_count, missing) =
        (total(|part| part.same_as_english.len()), total(|part| part.missing.len()));
    let percent = format!("{}%", 100 * count / all);
    writeln!(console, "{}", t!(language_total, count, all, percent, other_count, missing))?;
    if missing > 0 {
        let title = Language::shipped_or_english(&code).name();
        writeln!(console, "{}", t!(language_falls_back, title))?;
    }
    // The faults come last, where a long list of them cannot be scrolled out of sight.
    for line in report.warnings.iter().cloned().chain(report.faults.iter().map(Fault::text)) {
        writeln!(console, "{shown}: {line}")?;
    }
    ensure!(
        report.faults.is_empty(),
        t!(language_faults, count = report.faults.len(), path = shown)
    );
    Ok(())
}
