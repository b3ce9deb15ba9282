//! `hus man`: one page, with a section for each command.

use std::io::{self, Write};

use clap::Command;
use clap_mangen::{
    Man,
    roff::{Roff, bold, roman},
};

const KEYS: &[(&str, &str)] = &[
    ("Arrows, Enter", "Choose a hole, and sow it. A hole can also be typed, like b5, or clicked."),
    ("u, i", "Undo; a hint."),
    ("?", "Search everything that can be done on this screen, with each shortcut."),
    ("Esc, q", "Go back; quit. Every move is saved."),
];
const FILES: &[(&str, &str)] = &[
    ("~/.config/hus/settings.toml", "The settings."),
    ("./rules.toml, ~/.config/hus/rules.toml", "The rules. The first that exists is read."),
    ("~/.config/hus/languages/", "Languages that you have added or corrected. See hus language."),
    ("~/.local/share/hus/games/", "The saved games, with the deleted ones in deleted/."),
    ("~/.local/share/hus/progress.toml", "Lessons, puzzles and results against the bots."),
    ("~/.local/share/hus/references.toml", "The saved games whose files are in other folders."),
    ("~/.local/share/hus/host_key", "The private key by which a guest's ssh knows this machine."),
    ("~/Library/Application Support/hus/", "On macOS, in place of both folders."),
];
const ENVIRONMENT: &[(&str, &str)] = &[
    ("HUS_HOME", "One folder for all the files above, in place of the system's."),
    ("HUS_LISTEN", "The ADDRESS:PORT at which to wait for a guest, unless --listen gives one."),
    ("XDG_CONFIG_HOME, XDG_DATA_HOME", "On Linux, in place of ~/.config and ~/.local/share."),
    ("NO_COLOR", "If it is set, no colours are used. --colours and the setting overrule it."),
    ("TERM, COLORTERM", "Say how many colours the terminal has."),
    (
        "LANGUAGE, LC_ALL, LC_MESSAGES, LANG",
        "Choose the language of a terminal, but not of a pipe.",
    ),
    ("LC_ALL, LC_CTYPE, LANG", "If the locale is not UTF-8, a terminal is sent only ASCII."),
];
const EXIT_STATUS: &[(&str, &str)] = &[
    ("0", "Success."),
    ("1", "Something was refused, or a game could not be saved. Standard error says why."),
    ("2", "The command line is malformed."),
];

pub fn page(program: Command) -> io::Result<Vec<u8>> {
    let mut page = Vec::new();
    let mut program = program.disable_help_subcommand(true);
    let man = Man::new(program.clone());
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    let usage = [bold("hus"), roman(" [OPTIONS] [COMMAND]")];
    Roff::new().control("SH", ["SYNOPSIS"]).text(usage).to_writer(&mut page)?;
    man.render_description_section(&mut page)?;
    examples(&program).to_writer(&mut page)?;
    man.render_options_section(&mut page)?;

    for command in program.get_subcommands_mut() {
        section(command, "hus", &mut page)?;
    }
    for (title, entries) in [
        ("KEYS", KEYS),
        ("FILES", FILES),
        ("ENVIRONMENT", ENVIRONMENT),
        ("EXIT STATUS", EXIT_STATUS),
    ] {
        let mut section = Roff::new();
        section.control("SH", [title]);
        for &(name, meaning) in entries {
            section.control("TP", []).text([bold(name)]).text([roman(meaning)]);
        }
        section.to_writer(&mut page)?;
    }
    Ok(page)
}

/// Writes the section of `command`, and those of its subcommands. `parent` is what is typed before it.
fn section(command: &mut Command, parent: &str, page: &mut Vec<u8>) -> io::Result<()> {
    let name = format!("{parent} {}", command.get_name());
    let subcommands = Vec::from_iter(command.get_subcommands().cloned());
    let usage = command.render_usage().to_string().replace("Usage:", parent);
    let about = command.get_about().map(ToString::to_string).unwrap_or_default();
    let mut heading = Roff::new();
    heading.control("SH", [name.to_uppercase().as_str()]);
    heading.text([bold(usage)]).control("PP", []).text([roman(format!("{about}."))]);
    heading.to_writer(page)?;
    examples(command).to_writer(page)?;
    let mut options = Vec::new();
    Man::new(command.clone()).render_options_section(&mut options)?;
    page.write_all(String::from_utf8_lossy(&options).replace(".SH ", ".SS ").as_bytes())?;
    subcommands.into_iter().try_for_each(|mut subcommand| section(&mut subcommand, &name, page))
}

fn examples(command: &Command) -> Roff {
    let text = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    let mut lines = Roff::new();
    lines.control("PP", []).control("nf", []).text([roman(text)]).control("fi", []);
    lines
}
