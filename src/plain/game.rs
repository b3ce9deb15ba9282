//! The line-by-line game: typed lines become commands, and events become printed lines.

use std::{
    collections::VecDeque,
    io::{self, Write},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::Duration,
};

use anyhow::{Result, bail};

use super::{
    console::{Console, interruption},
    diagram,
};
use crate::{
    coach::{
        hint::Hint,
        practice::{ScoredGame, Uncounted},
        threats,
    },
    engine::{SearchRoot, Stop},
    player::{AgentConfig, Agents, MoveRequest},
    record::Details,
    record::Limit,
    rules::{Hole, MoveTrace},
    session::{Command, Event, Refusal, Session},
    store::{
        FileThread, SaveFile, SaveWorker,
        progress::{Achievement, Progress},
        saving::Autosave,
        settings::Settings,
    },
    text::bounded_lines,
    wording::{
        self,
        names::{self, Who},
        plain::Rejection,
    },
};

const LONGEST_LINE: usize = 4096;
const MOST_LAPS_TOLD: usize = 20;
/// How soon Ctrl-C is noticed while waiting for a line.
const POLL: Duration = Duration::from_millis(200);

struct PlainGame<'a> {
    console: &'a mut Console,
    session: Session,
    /// The players, as they are spoken of.
    details: Details,
    settings: Settings,
    agents: Agents,
    saver: SaveWorker,
    stop: Stop,
    /// Begun when a person is first asked, so that a game between programs leaves the input alone.
    /// A line that is too long is `None`.
    lines: Option<Receiver<Option<String>>>,
    /// The score against the bot, which is said after the result of a practice game.
    standing: Option<String>,
}

/// What came of one typed line.
enum Reply {
    Applied(Vec<Event>),
    Said(String),
    Hint(String),
    Quit,
}

/// Plays until the game ends or the person leaves.
pub fn play(console: &mut Console, session: Session, autosave: Autosave) -> Result<()> {
    let (settings, problem) = Settings::load(&console.home);
    let substitution = session.substituted_side().map(wording::game::substitution);
    let backup = autosave.backup().map(wording::game::will_be_rewritten);
    for note in [problem, substitution, backup].iter().flatten() {
        console.note(note);
    }
    let saver = SaveWorker::new(FileThread::start(console.home.clone()), autosave, || {});
    let agents = Agents::new(session.players(), [AgentConfig::new(session.seed); 2]);
    let stop = interruption()?;
    let details = match session.practice_game() {
        Some(_) => session.details().clone(),
        None => names::as_recorded(session.details()),
    };
    let mut game = PlainGame {
        console,
        session,
        details,
        settings,
        agents,
        saver,
        stop,
        lines: None,
        standing: None,
    };
    let played = game.run();
    if let Some(unsaved) = game.saver.finish() {
        bail!(wording::game::unsaved(&unsaved));
    }
    Ok(played?)
}

impl PlainGame<'_> {
    fn run(&mut self) -> io::Result<()> {
        self.say(&wording::plain::greeting(self.session.game(), &self.details))?;
        for sentence in wording::practice::introduction(&self.session) {
            self.say(&sentence)?;
        }
        let mut events = VecDeque::from(self.session.start());
        loop {
            let next = match events.pop_front() {
                Some(Event::MoveWanted(request)) => self.ask_program(request),
                Some(event) => {
                    self.follow(event)?;
                    continue;
                }
                None if self.session.is_over() => return self.say_ending(),
                None if self.session.is_full() && !self.session.awaits_person() => {
                    return self.say(&wording::game::refusal(Refusal::PastLimit(Limit::Moves)));
                }
                None => self.ask_person()?,
            };
            let Some(next) = next else { return Ok(()) };
            events.extend(next);
        }
    }

    fn follow(&mut self, event: Event) -> io::Result<()> {
        let (game, details) = (self.session.game(), &self.details);
        match event {
            Event::Opened => {
                self.saver.save(self.session.record());
                let moves = (0..game.opening_length())
                    .filter_map(|index| wording::game::numbered_move(game, details, index));
                let lines = Vec::from_iter([wording::game::opening(game)].into_iter().chain(moves));
                self.say(&lines.join("\n"))?;
            }
            Event::Changed => self.saver.save(self.session.record()),
            Event::Helped => {
                self.saver.save(self.session.record());
                if let Some(why @ Uncounted::Helped) = self.session.uncounted() {
                    self.say(&wording::practice::uncounted(why))?;
                }
            }
            Event::ResignationOffered(side) => {
                self.say(&wording::plain::offers_to_resign(&Who::of(details, side)))?;
            }
            Event::Played(index) | Event::Replayed(index) => {
                self.say(&wording::game::numbered_move(game, details, index).unwrap_or_default())?;
            }
            Event::Forfeited(_, why) => {
                self.say(&wording::game::forfeit(
                    &wording::game::next_mover(game, details).to_string(),
                    &why,
                ))?;
            }
            Event::Scored(scored) => self.score(scored),
            Event::RulesNotOffered(side, options) => {
                let engine = Who::of(details, side).to_string();
                self.console.note(wording::game::rules_not_offered(&engine, &options));
            }
            // A game that ends is left at once, so nothing can branch from it.
            Event::Branched | Event::Paused | Event::MoveWanted(_) => {}
        }
        Ok(())
    }

    fn score(&mut self, scored: ScoredGame) {
        let achievement = Achievement::Game(jiff::ZonedDateTime::now().date(), scored);
        match Progress::remember(&self.console.home, &achievement) {
            Ok(None) => self.console.note(wording::practice::SCORED_BEFORE),
            Ok(Some(progress)) => {
                let (results, next) = (progress.results(scored.bot), progress.suggestion());
                let standing = wording::practice::standing(&scored, &results, next);
                self.standing = self.session.practice_game().map(|_| standing);
            }
            Err(error) => self.console.note(format!("{error:#}")),
        }
    }

    fn say_ending(&mut self) -> io::Result<()> {
        self.say(&self.board())?;
        let winner = self.session.game().outcome().and_then(|outcome| outcome.winner());
        match self.standing.take() {
            Some(standing) => self.say(&standing),
            None if winner.is_some() && winner == self.session.lone_person() => {
                self.say(wording::plain::YOU_WON)
            }
            None => Ok(()),
        }
    }

    /// None if interrupted.
    fn ask_program(&mut self, request: MoveRequest) -> Option<Vec<Event>> {
        let time = self.session.details().move_time.unwrap_or(self.settings.thinking_time());
        let answer = self.agents.answer(request, time, &self.stop)?;
        let applied = self.session.apply(answer.side, Command::Answer(answer));
        Some(applied.expect("agents give legal answers to the latest request"))
    }

    /// Answers the person's lines until one changes the game. None if they have left.
    fn ask_person(&mut self) -> io::Result<Option<Vec<Event>>> {
        if let Some(unsaved) = self.saver.finish() {
            self.console.note(wording::plain::not_saved(&unsaved.problem));
        }
        self.say(&self.board())?;
        while let Some(line) = self.next_line() {
            match line.and_then(|line| self.obey(&line)) {
                Ok(Reply::Applied(events)) => return Ok(Some(events)),
                Ok(Reply::Hint(words)) => {
                    self.say(&words)?;
                    let events =
                        self.session.apply(self.session.keyboard_side(), Command::TakeHelp);
                    events.into_iter().flatten().try_for_each(|event| self.follow(event))?;
                }
                Ok(Reply::Quit) => break,
                Ok(Reply::Said(words)) => self.say(&words)?,
                Err(rejection) => self.say(&wording::plain::rejection(&rejection))?,
            }
        }
        Ok(None)
    }

    /// The next line that is not blank. None at the end of the input, or on Ctrl-C.
    fn next_line(&mut self) -> Option<Result<String, Rejection>> {
        let lines = self.lines.get_or_insert_with(input_lines);
        loop {
            match lines.recv_timeout(POLL) {
                Ok(Some(line)) if line.is_empty() => {}
                Ok(line) => return Some(line.ok_or(Rejection::TooLong)),
                Err(RecvTimeoutError::Timeout) if !self.stop.is_raised() => {}
                Err(_) => return None,
            }
        }
    }

    fn obey(&mut self, line: &str) -> Result<Reply, Rejection> {
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let command = match word.to_lowercase().as_str() {
            "q" | "quit" | "exit" => return Ok(Reply::Quit),
            "?" | "help" => return Ok(Reply::Said(wording::plain::HELP.into())),
            "board" => return Ok(Reply::Said(self.board())),
            "p" | "preview" => return self.preview(rest.trim()).map(Reply::Said),
            "t" | "threats" => return Ok(Reply::Said(self.threats())),
            "i" | "hint" => return self.hint().map(Reply::Hint),
            "s" | "save" => return self.save_as(rest.trim()).map(Reply::Said),
            "u" | "undo" => Command::Undo,
            "r" | "redo" => Command::Redo,
            "resign" => Command::Resign,
            "accept" | "y" | "yes" => Command::AcceptResignation,
            _ => Command::Play(parse_hole(line)?),
        };
        let applied = self.session.apply(self.session.keyboard_side(), command);
        applied.map(Reply::Applied).map_err(Rejection::Refused)
    }

    fn board(&self) -> String {
        let game = self.session.game();
        diagram::board(game.position()) + &wording::plain::prompt(game, &self.details)
    }

    fn preview(&self, hole: &str) -> Result<String, Rejection> {
        let game = self.session.game();
        let trace = MoveTrace::of(game.rules(), game.position(), parse_hole(hole)?)
            .map_err(|why| Rejection::Refused(Refusal::Illegal(why)))?;
        let told = 0..trace.laps.len().min(MOST_LAPS_TOLD);
        let mut lines = Vec::from_iter(told.map(|lap| wording::moves::lap(&trace, lap)));
        lines.push(wording::moves::preview(&trace));
        Ok(lines.join("\n"))
    }

    fn threats(&self) -> String {
        let (rules, passed) =
            (self.session.game().rules(), self.session.game().position().passed());
        wording::coach::threat(passed.turn(), threats::worst(rules, &passed).as_ref())
    }

    fn hint(&self) -> Result<String, Rejection> {
        if !self.session.allows_hints(self.settings.hints_between_people) {
            return Err(Rejection::HintsAreOff);
        }
        let hint = Hint::find(&SearchRoot::now(self.session.game()), &self.stop);
        Ok(hint.as_ref().map(wording::coach::hint).unwrap_or_default())
    }

    fn save_as(&self, path: &str) -> Result<String, Rejection> {
        if path.is_empty() {
            return Err(Rejection::NoFileName);
        }
        let (mut file, record) = (SaveFile::new(path.into()), self.session.record());
        file.save(&record.to_string()).map_err(|error| Rejection::Failed(format!("{error:#}")))?;
        self.saver.also_to(file, record);
        Ok(wording::plain::SAVED.into())
    }

    fn say(&mut self, lines: &str) -> io::Result<()> {
        writeln!(self.console, "{lines}")?;
        self.console.flush()
    }
}

fn parse_hole(text: &str) -> Result<Hole, Rejection> {
    text.parse::<Hole>().map_err(|error| Rejection::Failed(error.to_string()))
}

/// Read on a thread of their own, so that Ctrl-C is noticed while waiting.
fn input_lines() -> Receiver<Option<String>> {
    let (sender, lines) = mpsc::sync_channel(1);
    thread::spawn(move || {
        bounded_lines(io::stdin().lock(), LONGEST_LINE).try_for_each(|line| sender.send(line))
    });
    lines
}
