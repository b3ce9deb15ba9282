//! The line-by-line game: typed lines become commands, and events become printed lines.

use std::{collections::VecDeque, io};

use anyhow::{Result, bail};

use super::{
    dialogue::{Dialogue, Typed},
    questions::{Subject, typed_hole},
};
use crate::{
    coach::{
        hint::Hint,
        practice::{ScoredGame, Uncounted},
    },
    engine::SearchRoot,
    player::{AgentConfig, Agents, MoveRequest},
    record::Details,
    record::Limit,
    session::{Command, Event, Refusal, Session},
    store::{
        FileThread, SaveFile, SaveWorker,
        progress::{Achievement, Progress},
        saving::Autosave,
        settings::Settings,
    },
    wording::{
        self,
        names::{self, Who},
        plain::Rejection,
    },
};

struct PlainGame<'a> {
    dialogue: Dialogue<'a>,
    session: Session,
    /// The players, as they are spoken of.
    details: Details,
    settings: Settings,
    agents: Agents,
    saver: SaveWorker,
    /// The score against the bot, which is said after the result of a practice game.
    standing: Option<String>,
}

/// What came of one typed line.
enum Reply {
    Applied(Vec<Event>),
    Said(String),
    Hint(String),
}

/// Plays until the game ends or the person leaves.
pub fn play(dialogue: Dialogue, session: Session, autosave: Autosave) -> Result<()> {
    let console = &dialogue.console;
    let (settings, problem) = Settings::load(&console.home);
    let substitution = session.substituted_side().map(wording::game::substitution);
    let backup = autosave.backup().map(wording::game::will_be_rewritten);
    for note in [problem, substitution, backup].iter().flatten() {
        console.note(note);
    }
    let saver = SaveWorker::new(FileThread::start(console.home.clone()), autosave, || {});
    let agents = Agents::new(session.players(), [AgentConfig::new(session.seed); 2]);
    let details = match session.practice_game() {
        Some(_) => session.details().clone(),
        None => names::as_recorded(session.details()),
    };
    let mut game =
        PlainGame { dialogue, session, details, settings, agents, saver, standing: None };
    let played = game.run();
    if let Some(unsaved) = game.saver.finish() {
        bail!(wording::game::unsaved(&unsaved));
    }
    Ok(played?)
}

impl PlainGame<'_> {
    fn run(&mut self) -> io::Result<()> {
        let greeting = if self.dialogue.is_for_the_eye() {
            wording::plain::greeting
        } else {
            wording::plain::short_greeting
        };
        self.say(&greeting(self.session.game(), &self.details))?;
        if self.session.has_person() {
            self.dialogue.mention_styles()?;
        }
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
                let told = if self.dialogue.is_for_the_eye() { game.opening_length() } else { 0 };
                let moves = (0..told)
                    .filter_map(|index| wording::game::numbered_move(game, details, index));
                let lines = Vec::from_iter([wording::game::opening(game)].into_iter().chain(moves));
                self.say(&lines.join("\n"))?;
            }
            Event::Transferred(opening) => self.say(&wording::game::nama_opening(opening))?,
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
                self.dialogue.console.note(wording::game::rules_not_offered(&engine, &options));
            }
            // A game that ends is left at once, so nothing can branch from it.
            Event::Branched | Event::Paused | Event::MoveWanted(_) => {}
        }
        Ok(())
    }

    fn score(&mut self, scored: ScoredGame) {
        let achievement = Achievement::Game(jiff::ZonedDateTime::now().date(), scored);
        match Progress::remember(&self.dialogue.console.home, &achievement) {
            Ok(None) => self.dialogue.console.note(wording::practice::SCORED_BEFORE),
            Ok(Some(progress)) => {
                let (results, next) = (progress.results(scored.bot), progress.suggestion());
                let standing = wording::practice::standing(&scored, &results, next);
                self.standing = self.session.practice_game().map(|_| standing);
            }
            Err(error) => self.dialogue.console.note(format!("{error:#}")),
        }
    }

    fn say_ending(&mut self) -> io::Result<()> {
        self.say_board()?;
        let winner = self.session.game().outcome().and_then(|outcome| outcome.winner());
        match self.standing.take() {
            Some(standing) => self.say(&format!("{standing}\n{}", wording::plain::HOW_TO_REVIEW)),
            None if winner.is_some() && winner == self.session.lone_person() => {
                self.say(wording::plain::YOU_WON)
            }
            None => Ok(()),
        }
    }

    /// None if interrupted.
    fn ask_program(&mut self, request: MoveRequest) -> Option<Vec<Event>> {
        let time = self.session.details().move_time.unwrap_or(self.settings.thinking_time());
        let answer = self.agents.answer(request, time, &self.dialogue.stop)?;
        let applied = self.session.apply(answer.side, Command::Answer(answer));
        Some(applied.expect("agents give legal answers to the latest request"))
    }

    /// Answers the person's lines until one changes the game. None if they have left.
    fn ask_person(&mut self) -> io::Result<Option<Vec<Event>>> {
        if let Some(unsaved) = self.saver.finish() {
            self.dialogue.console.note(wording::plain::not_saved(&unsaved.problem));
        }
        self.say_board()?;
        let length_before = self.session.game().moves().len();
        while let Some(typed) = self.dialogue.ask(&subject(&self.session, &self.details))? {
            if typed.word.is_empty() {
                continue;
            }
            match self.obey(&typed) {
                Ok(Reply::Applied(events)) => {
                    let length = self.session.game().moves().len();
                    if length < length_before && !self.dialogue.is_for_the_eye() {
                        self.say(&wording::plain::taken_back(length))?;
                    }
                    return Ok(Some(events));
                }
                Ok(Reply::Hint(words)) => {
                    self.say(&words)?;
                    let events =
                        self.session.apply(self.session.keyboard_side(), Command::TakeHelp);
                    events.into_iter().flatten().try_for_each(|event| self.follow(event))?;
                }
                Ok(Reply::Said(words)) => self.say(&words)?,
                Err(rejection) => self.dialogue.refuse(&rejection)?,
            }
        }
        Ok(None)
    }

    fn obey(&mut self, Typed { line, word, rest }: &Typed) -> Result<Reply, Rejection> {
        let command = match word.as_str() {
            "i" | "hint" => return self.hint().map(Reply::Hint),
            "s" | "save" => return self.save_as(rest).map(Reply::Said),
            "u" | "undo" => Command::Undo,
            "r" | "redo" => Command::Redo,
            "resign" => Command::Resign,
            "accept" | "y" | "yes" => Command::AcceptResignation,
            _ => Command::Play(typed_hole(line)?),
        };
        let applied = self.session.apply(self.session.keyboard_side(), command);
        applied.map(Reply::Applied).map_err(Rejection::Refused)
    }

    fn say_board(&mut self) -> io::Result<()> {
        if self.dialogue.is_for_the_eye() || !self.session.is_over() {
            self.dialogue.offer_board(self.session.game().position())?;
        }
        self.say(&self.dialogue.prompt(&subject(&self.session, &self.details)))
    }

    fn hint(&self) -> Result<String, Rejection> {
        if !self.session.allows_hints(self.settings.hints_between_people) {
            return Err(Rejection::HintsAreOff);
        }
        let hint = Hint::find(&SearchRoot::now(self.session.game()), &self.dialogue.stop);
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
        self.dialogue.say(lines)
    }
}

fn subject<'a>(session: &'a Session, details: &'a Details) -> Subject<'a> {
    Subject::new(session.game(), details, wording::plain::GAME_COMMANDS)
}
