//! A table, line by line: for people at this keyboard, a host, a guest and a watcher alike. Typed
//! lines become commands, and events become printed lines.

mod commands;
mod telling;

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
    questions::QuestionContext,
};
use crate::{
    agent::Stopwatch,
    runner::{Participant, Runner, Services},
    store::{FileThread, GameFile, Home, SaveNotice, settings::Settings},
    wording::{self, plain::InputError, table::plain as words},
};

/// How soon a change is told while a line is waited for.
const POLL: Duration = Duration::from_millis(40);

struct PlainGame<'a, 'output, O> {
    dialogue: &'a mut Dialogue<'output, O>,
    participant: Participant,
    /// Only whoever is at this machine has it.
    local: Option<&'a Local>,
    /// As it was last told.
    table: Table,
    /// It has a message whenever the table has changed.
    changes: Receiver<()>,
    /// The score against the bot, which is said after the result of a practice game.
    standing: Option<String>,
    /// The last failure to save that was told.
    save_problem: Option<String>,
    /// The notices of a game that is not saved where the user wanted it.
    failures: Vec<SaveNotice>,
    /// The game before was lost on time, and a move that was being typed for it may still come.
    follows_fallen_flag: bool,
    /// Whether a message has been copied or pasted. If so, the finished game's message is printed,
    /// because `copy` cannot be typed once the game has ended.
    is_by_message: bool,
}

/// What only the dialogue at this machine can reach.
struct Local {
    runner: Runner,
    home: Home,
    settings: Settings,
}

/// Plays at this keyboard until the game or its series ends, or the person leaves. At a hosted
/// table, `invite` lets the others in first.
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
    let services = Services::with(FileThread::start(home.clone()));
    let workers = services.workers.clone();
    let runner = invite(Runner::start(table, file, services, settings.thinking_time()))?;
    let local = Local { runner, home, settings };
    let mut game = PlainGame::new(&mut dialogue, local.runner.host(), Some(&local));
    let played = game.greet().and_then(|()| game.run());
    let unsaved = local.runner.finish();
    workers.wait_briefly();
    let told = game.tell_of_saving();
    let troubles = wording::saving::troubles(&unsaved, &game.failures);
    ensure!(troubles.is_empty(), troubles.join(" "));
    Ok(played.and(told)?)
}

/// Plays or watches until the guest or the watcher leaves, or is dismissed.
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
            save_problem: None,
            failures: Vec::new(),
            follows_fallen_flag: false,
            is_by_message: false,
        }
    }

    fn role(&self) -> Role {
        self.participant.role()
    }

    fn run(&mut self) -> io::Result<()> {
        while !self.dialogue.stop.is_raised() && self.participant.dismissal().is_none() {
            let table = &self.table;
            let awaits_answer = table.offer_to_bot().is_some() || table.opening_wanted().is_some();
            // A script's lines are all there at once, and must not be read before their turn.
            if !table.is_hosted() && (table.awaits_program() || awaits_answer) {
                if !self.local.is_some_and(|local| local.runner.play_programs_move()) {
                    _ = self.changes.recv_timeout(POLL);
                }
                self.catch_up()?;
            } else if !table.is_hosted() && table.series_goes_on() {
                self.follows_fallen_flag = matches!(table.game().outcome(), Some(Outcome::Time(_)));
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

    /// Waits a moment for a line, and obeys it. Returns false if the person has left.
    fn take_a_line(&mut self) -> io::Result<bool> {
        self.dialogue.stopwatch = Stopwatch::with_limit(Some(POLL));
        let (line, told_offer) = (self.dialogue.next_line(), self.table.offer());
        // This comes before the line is answered, so that the answer is about the game as it is.
        self.catch_up()?;
        match line {
            // A flag has fallen while the line was typed.
            Some(_) if self.table.is_over() && !self.table.is_hosted() => {}
            Some(line) => match self.dialogue.hear(line, &context(&self.table, self.role()))? {
                LineOutcome::Answered => {}
                LineOutcome::Quit => return Ok(false),
                LineOutcome::Other(typed) => self.obey(&typed, told_offer)?,
            },
            None if self.dialogue.stopwatch.has_reached_limit() => {}
            // A watcher needs no keyboard.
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
    let commands = match role {
        Role::Watcher => words::WATCHER_COMMANDS,
        _ if table.is_hosted() => words::HOSTED_COMMANDS,
        _ => wording::plain::GAME_COMMANDS,
    };
    let context = QuestionContext::new(table.game(), table.details(), commands);
    QuestionContext { own_side: table.own_side(role).unwrap_or(context.own_side), ..context }
}
