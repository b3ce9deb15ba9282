//! The line-by-line front end for a game, used by local players, the host, the guest and watchers.
//! Typed lines become table commands, and table events become printed lines.

mod commands;
mod output;

use std::{
    io,
    sync::mpsc::{self, Receiver},
    time::Duration,
};

use anyhow::{Result, ensure};
use hus_record::Limit;
use hus_rules::Outcome;
use hus_table::{Command, OfferKind, Refusal, Role, Table};

use super::{
    dialogue::{Dialogue, LineOutcome, Output},
    hints::Hints,
    questions::QuestionContext,
};
use crate::{
    agent::Stopwatch,
    runner::{Participant, Runner, Services},
    store::{FileThread, GameFile, Home, SaveNotice, settings::Settings},
    wording::{self, help::Mode, plain::InputError},
};

/// How often the table is checked for changes while waiting for input.
const POLL: Duration = Duration::from_millis(40);

struct PlainGame<'a, 'output, O> {
    dialogue: &'a mut Dialogue<'output, O>,
    participant: Participant,
    /// `None` for a guest or a watcher, who is connected from another machine.
    local: Option<&'a Local>,
    /// The latest snapshot of the table. Changes up to this snapshot have been printed.
    table: Table,
    /// Receives a message whenever the table changes.
    changes: Receiver<()>,
    /// The user's score against the bot, waiting to be printed after the result of a practice game.
    standing: Option<String>,
    hints: Hints,
    /// The current save error, remembered so that it is reported only once.
    save_problem: Option<String>,
    /// The save notices so far. On exit, they are used to report a game that is not saved where the
    /// user wanted it.
    failures: Vec<SaveNotice>,
    /// Whether the previous game of the series has just been lost on time. If so, the next move
    /// typed is discarded, because it was probably meant for that game.
    last_game_lost_on_time: bool,
    /// Whether the game is being played by exchanging messages, with `copy` or by pasting. If so,
    /// the final message is printed automatically, because `copy` cannot be typed once the game has
    /// ended.
    is_correspondence: bool,
}

/// The state that is available only to the user at this machine, and not to a guest or a watcher.
struct Local {
    runner: Runner,
    files: FileThread,
    home: Home,
    settings: Settings,
}

/// Runs a game for the user at this machine, until the game or its series ends or the user quits.
/// `invite` is called first: for a hosted table it starts accepting connections, and otherwise it
/// is just `Ok`.
pub fn play(
    mut dialogue: Dialogue,
    table: Table,
    file: GameFile,
    invite: impl FnOnce(Runner) -> Result<Runner>,
) -> Result<()> {
    let home = dialogue.console.home.clone();
    let (settings, problem) = Settings::load(&home);
    let substitution = table.substituted_side().map(wording::game::substitution);
    let backup = file.backup().map(|backup| wording::saving::will_be_rewritten(&backup));
    [problem, substitution, backup].iter().flatten().for_each(|note| dialogue.console.note(note));
    let files = FileThread::start(home.clone());
    let services = Services::with(files.clone());
    let workers = services.workers.clone();
    let runner = invite(Runner::start(table, file, services, settings.thinking_time()))?;
    let local = Local { runner, files, home, settings };
    let mut game = PlainGame::new(&mut dialogue, local.runner.host(), Some(&local));
    let played = game.greet().and_then(|()| game.run());
    let unsaved = local.runner.finish();
    workers.wait_briefly();
    let told = game.report_save_status();
    let troubles = wording::saving::troubles(&unsaved, &game.failures);
    ensure!(troubles.is_empty(), troubles.join(" "));
    Ok(played.and(told)?)
}

/// Runs the game for a remote guest or watcher, until they leave or are dismissed.
pub fn join<O: Output>(mut dialogue: Dialogue<O>, participant: &Participant) -> io::Result<()> {
    _ = participant.send(Command::SitDown);
    let mut game = PlainGame::new(&mut dialogue, participant.clone(), None);
    game.greet().and_then(|()| game.run())
}

impl<'a, 'output, O: Output> PlainGame<'a, 'output, O> {
    fn new(
        dialogue: &'a mut Dialogue<'output, O>,
        participant: Participant,
        local: Option<&'a Local>,
    ) -> Self {
        let (signal, changes) = mpsc::sync_channel(1);
        participant.on_change(move || _ = signal.try_send(()));
        PlainGame {
            table: participant.snapshot(),
            dialogue,
            participant,
            local,
            changes,
            standing: None,
            hints: Hints::default(),
            save_problem: None,
            failures: Vec::new(),
            last_game_lost_on_time: false,
            is_correspondence: false,
        }
    }

    fn role(&self) -> Role {
        self.participant.role()
    }

    fn run(&mut self) -> io::Result<()> {
        while !self.dialogue.stop.is_raised() && self.participant.dismissal().is_none() {
            let table = &self.table;
            let awaits_answer = table.offer_to_bot().is_some() || table.opening_wanted().is_some();
            // Read no input while waiting for a program or for the next game's opening. A script's
            // lines are all available at once, and would otherwise be read before its turn.
            if !table.is_hosted() && (table.awaits_program() || awaits_answer) {
                if !self.local.is_some_and(|local| local.runner.play_programs_move()) {
                    _ = self.changes.recv_timeout(POLL);
                }
                self.catch_up()?;
            } else if !table.is_hosted() && table.series_goes_on() {
                self.last_game_lost_on_time =
                    matches!(table.game().outcome(), Some(Outcome::Time(_)));
                self.send(Command::Offer(OfferKind::Rematch))?;
            } else if !table.is_hosted() && table.is_over() {
                break;
            } else if table.is_full() && table.is_program(table.turn()) {
                return self.say(&wording::game::past_limit(Limit::Moves));
            } else if !self.take_a_line()? {
                break;
            }
        }
        self.catch_up()
    }

    /// Waits up to `POLL` for a line of input, and carries it out. Returns `false` if the user has
    /// quit or the input has ended.
    fn take_a_line(&mut self) -> io::Result<bool> {
        self.dialogue.stopwatch = Stopwatch::with_limit(Some(POLL));
        let (line, shown_offer) = (self.dialogue.next_line(), self.table.offer());
        // Update the snapshot before handling the line, so that the reply describes the current
        // game.
        self.catch_up()?;
        match line {
            // The game was lost on time while the line was being typed, so ignore the line.
            Some(_) if self.table.is_over() && !self.table.is_hosted() => {}
            Some(line) => {
                let context = context(&self.table, self.role());
                match self.dialogue.handle_line(line, &context)? {
                    LineOutcome::Answered if self.table.is_new_aid(context.aid_given.get()) => {
                        self.send(Command::UseAid(context.aid_given.get()))?
                    }
                    LineOutcome::Answered => {}
                    LineOutcome::Quit => return Ok(false),
                    LineOutcome::Other(typed) => self.execute(&typed, shown_offer)?,
                }
                // The line may have changed the language.
                self.local.inspect(|local| local.files.speak());
            }
            None if self.dialogue.stopwatch.has_reached_limit() => {}
            // A watcher keeps watching after their input has ended.
            None if self.role() == Role::Watcher => _ = self.changes.recv_timeout(POLL),
            None => return Ok(false),
        }
        Ok(true)
    }

    fn send(&mut self, command: Command) -> io::Result<()> {
        match self.participant.send(command) {
            Ok(()) => self.catch_up(),
            Err(refusal) => self.refuse(refusal),
        }
    }

    fn refuse(&mut self, refusal: Refusal) -> io::Result<()> {
        self.dialogue.refuse(&InputError::Refused(refusal))
    }

    fn say(&mut self, lines: &str) -> io::Result<()> {
        self.dialogue.say(lines)
    }
}

fn context(table: &Table, role: Role) -> QuestionContext<'_> {
    let mode = match role {
        Role::Watcher => Mode::Watching,
        _ if table.is_hosted() => Mode::HostedGame,
        _ => Mode::Game,
    };
    let context = QuestionContext::new(table.game(), table.details(), mode);
    QuestionContext { own_side: table.own_side(role).unwrap_or(context.own_side), ..context }
}
