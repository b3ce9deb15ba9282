//! The command line: its arguments, and one file for each command.

mod analyse;
mod bench;
mod completions;
mod engine;
mod export;
mod flags;
mod host;
mod json;
mod language;
mod learn;
mod manual;
mod matches;
mod perft;
mod play;
mod practise;
mod proof;
mod replay;
mod review;
mod show;
mod solve;

use std::{
    env,
    ffi::OsString,
    io::{self, Write},
    process::ExitCode,
};

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};
use flags::{RuleFlags, ScreenFlags};
use hus_rules::Rules;

use crate::{errors::InFull, plain::Console, signals, tui::Route, wording};

/// Play, learn and study ǁHūs and Owela, Namibia's four-row mancala. With no command, opens the menu.
#[derive(Parser)]
#[command(
    name = "hus",
    version,
    after_help = "\
Examples:
  hus                                  open the menu
  hus learn                            learn the rules, and how to play well
  hus learn --plain                    the same line by line, for a screen reader
  hus practise                         work your way up the bots
  hus play --variant owela --holes 12  play a friend
  hus host                             play a friend at another machine
  hus review game.toml                 see where a game turned
  hus export game.toml game.html       send a game to anyone"
)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// Write only ASCII
    #[arg(long, global = true)]
    ascii: bool,
    /// Write Unicode, whatever the locale says
    #[arg(long, global = true, conflicts_with = "ascii")]
    unicode: bool,
    /// The language, for this run: auto, en, af, de, or one that you have added
    #[arg(long, global = true, value_name = "CODE")]
    language: Option<String>,
    /// List what works line by line, for screen readers and pipes
    #[arg(long)]
    plain: bool,
    #[command(flatten)]
    screen: ScreenFlags,
    #[command(flatten)]
    rules: RuleFlags,
}

#[derive(Subcommand)]
enum Command {
    Play(play::Play),
    #[command(alias = "practice")]
    Practise(practise::Practise),
    Resume(play::Resume),
    Host(host::Host),
    Replay(replay::Replay),
    Review(review::ReviewGame),
    Export(export::ExportGame),
    /// Learn the rules, and then how to play well, on the board
    #[command(after_help = "Examples:\n  hus learn --speed slow\n  hus learn --plain")]
    Learn(learn::LearnerFlags),
    /// Find the best move or the fastest win, or retry your own mistakes
    #[command(after_help = "Examples:\n  hus puzzles\n  hus puzzles --plain --board off")]
    Puzzles(learn::LearnerFlags),
    #[command(subcommand, after_help = "Example:\n  hus language template naq")]
    Language(language::LanguageCommand),
    Show(show::Show),
    #[command(alias = "analyze")]
    Analyse(analyse::Analyse),
    Solve(solve::Solve),
    #[command(subcommand, after_help = "Example:\n  hus proof check proofs/hus-10.tsv")]
    Proof(proof::Proof),
    Match(matches::Matches),
    /// Be an engine for another program, speaking UGI on standard input and output
    #[command(
        after_help = "Example:\n  printf 'position startpos moves A1\\ngo movetime 100\\n' | hus engine"
    )]
    Engine(RuleFlags),
    Perft(perft::Perft),
    /// Measure the speed of sowing and of the search
    #[command(after_help = "Example:\n  hus bench")]
    Bench,
    /// Print the script that completes hus's commands in a shell
    #[command(
        after_help = "Example:\n  hus completions bash > ~/.local/share/bash-completion/completions/hus"
    )]
    Completions {
        /// The shell that is to read the script
        shell: clap_complete::Shell,
    },
    /// Print the manual page
    #[command(after_help = "Example:\n  hus man > hus.1 && man ./hus.1")]
    Man,
}

impl Command {
    /// Whether the command is for programs or for research. Its output is then always English.
    fn is_english(&self) -> bool {
        use Command::*;
        matches!(
            self,
            Solve(_)
                | Proof(_)
                | Match(_)
                | Engine(_)
                | Perft(_)
                | Bench
                | Completions { .. }
                | Man
        )
    }
}

/// Runs the program.
pub fn main() -> ExitCode {
    let arguments = Vec::from_iter(env::args_os());
    let cli = match Cli::try_parse_from(with_command_first(arguments.clone())) {
        Ok(cli) => cli,
        Err(message) => return print_clap_message(&message, &arguments),
    };
    let mut console = Console::new(ascii_flag(cli.ascii, cli.unicode));
    let result = run(cli, &mut console);
    let pipe_closed = |error: &anyhow::Error| {
        error
            .downcast_ref::<io::Error>()
            .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
    };
    match result.and(console.flush().map_err(Into::into)) {
        Err(error) if !pipe_closed(&error) => {
            console.note(format!("hus: {}", error.in_full()));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn ascii_flag(ascii: bool, unicode: bool) -> Option<bool> {
    (ascii || unicode).then_some(ascii)
}

/// Prints clap's help, version or error message, in ASCII if required. Parsing did not finish, so
/// `--ascii` and `--unicode` are searched for in the raw `arguments`.
fn print_clap_message(message: &clap::Error, arguments: &[OsString]) -> ExitCode {
    let has = |flag: &str| arguments.iter().any(|argument| argument == flag);
    let text = message.render().to_string();
    let in_output_charset =
        Console::new(ascii_flag(has("--ascii"), has("--unicode"))).in_output_charset(&text);
    _ = match (in_output_charset == text, message.use_stderr()) {
        (true, _) => message.print(),
        (false, true) => io::stderr().write_all(in_output_charset.as_bytes()),
        (false, false) => io::stdout().write_all(in_output_charset.as_bytes()),
    };
    ExitCode::from(message.exit_code() as u8)
}

/// Moves the subcommand, which may be two words like `proof start`, in front of any flags that were
/// typed before it, so that they apply to it.
/// The alternative, declaring those flags as global in clap, would offer them for every subcommand,
/// even `hus man`.
fn with_command_first(mut arguments: Vec<OsString>) -> Vec<OsString> {
    // A subcommand's name may also be a flag's value, as in `--rules play`, so check that the
    // arguments before it parse on their own.
    let is_command = |&index: &usize| {
        arguments[index].to_str().is_some_and(Command::has_subcommand)
            && Cli::try_parse_from(&arguments[..index]).is_ok_and(|cli| cli.command.is_none())
    };
    if let Some(command) = (2..arguments.len()).find(is_command) {
        let cli = Cli::command();
        let inner = arguments
            .get(command + 1)
            .and_then(|next| cli.find_subcommand(&arguments[command])?.find_subcommand(next));
        let words = 1 + usize::from(inner.is_some());
        arguments[1..command + words].rotate_right(words);
    }
    arguments
}

fn run(
    Cli { command, plain, screen, rules, language, .. }: Cli,
    console: &mut Console,
) -> Result<()> {
    signals::survive_the_file_size_limit()?;
    console.language_flag = language.map(|typed| console.languages.choice(&typed)).transpose()?;
    if !command.as_ref().is_some_and(Command::is_english) {
        console.speak().inspect(|problem| console.note(problem));
    }
    let Some(command) = command else {
        if plain {
            return Ok(writeln!(console, "{}", wording::help::guide())?);
        }
        let found = rules.rules(console)?;
        let are_chosen = rules.any() || found != Rules::default();
        return screen.open_with(console, found, are_chosen, Route::Menu);
    };

    match command {
        Command::Play(play) => play.run(console),
        Command::Practise(practise) => practise.run(console),
        Command::Resume(resume) => resume.run(console),
        Command::Host(host) => host.run(console),
        Command::Replay(replay) => replay.run(console),
        Command::Review(review) => review.run(console),
        Command::Export(export) => export.run(console),
        Command::Learn(flags) => flags.learn(console),
        Command::Puzzles(flags) => flags.puzzles(console),
        Command::Language(language) => language.run(console),
        Command::Show(show) => show.run(console),
        Command::Analyse(analyse) => analyse.run(console),
        Command::Solve(solve) => solve.run(console),
        Command::Proof(proof) => proof.run(console),
        Command::Match(matches) => matches.run(console),
        Command::Engine(rules) => engine::run(rules.rules(console)?),
        Command::Perft(perft) => perft.run(console),
        Command::Bench => bench::run(console),
        Command::Completions { shell } => {
            Ok(console.write_all(&completions::script(shell, Cli::command()))?)
        }
        Command::Man => Ok(console.write_all(&manual::page(Cli::command())?)?),
    }
}
