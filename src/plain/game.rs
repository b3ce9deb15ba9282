//! The line-by-line game: typed lines become commands, and events become printed lines.

use std::{collections::VecDeque, io, time::Duration};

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
    game::Outcome,
    player::{AgentConfig, Agents, MoveRequest, Stopwatch, undeclared},
    record::{Details, Limit, Record},
    session::{Command, Event, Refusal, Session},
    store::{
        FileThread, HeadToHead, SaveFile, SaveWorker,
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

struct PlainGame<'a, 'console> {
    dialogue: &'a mut Dialogue<'console>,
    session: Session,
    /// The players, as they are spoken of.
    details: Details,
    settings: Settings,
    agents: Agents,
    saver: SaveWorker,
    /// The score against the bot, which is said after the result of a practice game.
    standing: Option<String>,
    /// The game before was lost on time, and a move that was being typed for it may still come.
    follows_fallen_flag: bool,
}

/// What came of one typed line.
enum Reply {
    Applied(Vec<Event>),
    Said(String),
    Hint(String),
}

/// Plays until the game or its series ends, or the person leaves.
pub fn play(mut dialogue: Dialogue, session: Session, autosave: Autosave) -> Result<()> {
    let mut session = play_game(&mut dialogue, session, autosave, false)?;
    while session.series_goes_on() && !dialogue.stop.is_raised() {
        let mut next = session.rematch(jiff::ZonedDateTime::now().date());
        // Nobody has asked for this game, and they may not be at the board.
        if next.is_timed() && next.has_person() {
            _ = next.apply(next.keyboard_side(), Command::Pause);
        }
        dialogue.say("")?;
        let has_flag_fallen = matches!(session.game().outcome(), Some(Outcome::Time(_)));
        session = play_game(&mut dialogue, next, Autosave::default(), has_flag_fallen)?;
    }
    Ok(())
}

/// Returns the session as it was left.
fn play_game(
    dialogue: &mut Dialogue,
    session: Session,
    autosave: Autosave,
    follows_fallen_flag: bool,
) -> Result<Session> {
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
    let mut game = PlainGame {
        dialogue,
        session,
        details,
        settings,
        agents,
        saver,
        standing: None,
        follows_fallen_flag,
    };
    let played = game.run();
    if game.session.is_timed() {
        game.save();
    }
    if let Some(unsaved) = game.saver.finish() {
        bail!(wording::game::unsaved(&unsaved));
    }
    played?;
    Ok(game.session)
}

impl PlainGame<'_, '_> {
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
        let series = wording::series::introduction(&self.details);
        for sentence in wording::practice::introduction(&self.session).into_iter().chain(series) {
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
                self.save();
                let told = if self.dialogue.is_for_the_eye() { game.opening_length() } else { 0 };
                let moves = (0..told)
                    .filter_map(|index| wording::game::numbered_move(game, details, index));
                let lines = Vec::from_iter([wording::game::opening(game)].into_iter().chain(moves));
                self.say(&lines.join("\n"))?;
            }
            Event::Transferred(opening) => self.say(&wording::game::nama_opening(opening))?,
            Event::Changed => {
                self.details.clock = self.session.details().clock.clone();
                self.save();
            }
            Event::Paused => self.save(),
            Event::DrawOffered(side) => {
                let [offerer, other] = [side, side.opponent()].map(|side| Who::of(details, side));
                self.say(&wording::plain::offers_draw(&offerer, &other))?;
            }
            Event::DrawDeclined(side) => {
                self.say(&wording::game::declines_draw(&Who::of(details, side)))?;
            }
            Event::Helped => {
                self.save();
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
                self.say(&why.describe(&wording::game::next_mover(game, details).to_string()))?;
            }
            Event::Scored(scored) => self.score(scored),
            Event::RulesNotOffered(side, options) => {
                let engine = Who::of(details, side).to_string();
                self.dialogue.console.note(undeclared(&engine, &options));
            }
            // A game that ends is left at once, so nothing can branch from it.
            Event::Branched | Event::MoveWanted(_) => {}
        }
        Ok(())
    }

    fn save(&self) {
        self.saver.save(self.session.record());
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
        let Some(outcome) = self.session.game().outcome() else { return Ok(()) };
        match self.standing.take() {
            Some(standing) => {
                self.say(&format!("{standing}\n{}", wording::plain::HOW_TO_REVIEW))?
            }
            None if outcome.winner().is_some()
                && outcome.winner() == self.session.lone_person() =>
            {
                self.say(wording::plain::YOU_WON)?
            }
            None => {}
        }
        let Some(standing) = wording::series::standing(&self.details, outcome) else {
            return Ok(());
        };
        if !self.session.series_goes_on() && self.session.has_person() {
            self.say_head_to_head()?;
        }
        self.say(&standing)
    }

    fn say_head_to_head(&mut self) -> io::Result<()> {
        self.saver.finish();
        let all = HeadToHead::read(&self.dialogue.console.home, &self.dialogue.stop);
        match all.ok().and_then(|all| all.beyond_series(&self.details)) {
            Some(score) => self.say(&wording::series::head_to_head(&self.details, score)),
            None => Ok(()),
        }
    }

    /// None if interrupted.
    fn ask_program(&mut self, request: MoveRequest) -> Option<Vec<Event>> {
        let time = self.session.details().move_time.unwrap_or(self.settings.thinking_time());
        let (answer, waited) = self.agents.wait_for_answer(request, time, &self.dialogue.stop);
        self.session.pass_time(waited);
        let answer = answer?;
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
        loop {
            self.dialogue.stopwatch = Stopwatch::with_limit(self.time_to_next_warning());
            let typed = self.dialogue.ask(&subject(&self.session, &self.details))?;
            let flag_fall = self.session.pass_time(self.dialogue.stopwatch.counted);
            let typed = match typed {
                _ if !flag_fall.is_empty() => return Ok(Some(flag_fall)),
                Some(typed) => typed,
                None if self.dialogue.stopwatch.has_reached_limit() => {
                    let times = self.times();
                    self.say(&times)?;
                    continue;
                }
                None => return Ok(None),
            };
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
    }

    /// Until the mover is short of time, or after that has none.
    fn time_to_next_warning(&self) -> Option<Duration> {
        let clock = self.session.details().clock.as_ref()?;
        let (left, short) =
            (clock.left[self.session.running_clock()?.index()], clock.control.short_time());
        Some(if left > short { left - short } else { left })
    }

    fn times(&mut self) -> String {
        self.details.clock = self.session.details().clock.clone();
        wording::clock::both_times(&self.details).unwrap_or(wording::clock::NO_CLOCK.into())
    }

    fn obey(&mut self, Typed { line, word, rest }: &Typed) -> Result<Reply, Rejection> {
        let (mut side, draw_offer) = (self.session.keyboard_side(), self.session.draw_offered());
        let command = match word.as_str() {
            "i" | "hint" => return self.hint().map(Reply::Hint),
            "s" | "save" => return self.save_as(rest).map(Reply::Said),
            "u" | "undo" => Command::Undo,
            "r" | "redo" => Command::Redo,
            "resign" => Command::Resign,
            "accept" | "y" | "yes" if draw_offer.is_some() => Command::AcceptDraw,
            "draw" if draw_offer == Some(side.opponent()) => Command::AcceptDraw,
            "accept" | "y" | "yes" => Command::AcceptResignation,
            "draw" => Command::OfferDraw,
            "decline" => Command::DeclineDraw,
            "n" | "no" if draw_offer.is_some() => Command::DeclineDraw,
            "pause" if self.session.is_timed() => Command::Pause,
            "go" | "unpause" | "resume" if self.session.is_paused() => Command::Unpause,
            "clock" | "time" | "pause" | "go" => return Ok(Reply::Said(self.times())),
            _ => Command::Play(typed_hole(line)?),
        };
        let may_be_late = std::mem::take(&mut self.follows_fallen_flag);
        if may_be_late && matches!(command, Command::Play(_)) {
            return Ok(Reply::Said(wording::plain::TOO_LATE.into()));
        }
        // An offer is answered by the other person, whoever is to move.
        if let (Some(offerer), Command::AcceptDraw | Command::DeclineDraw) = (draw_offer, &command)
        {
            side = offerer.opponent();
        }
        self.session.apply(side, command).map(Reply::Applied).map_err(Rejection::Refused)
    }

    fn say_board(&mut self) -> io::Result<()> {
        if self.dialogue.is_for_the_eye() || !self.session.is_over() {
            self.dialogue.offer_board(self.session.game().position())?;
        }
        if self.session.is_timed() {
            let times = self.times();
            self.say(&times)?;
        }
        if self.session.is_paused() {
            self.say(wording::plain::PAUSED)?;
        }
        self.say(&self.dialogue.prompt(&subject(&self.session, &self.details)))
    }

    fn hint(&self) -> Result<String, Rejection> {
        if !self.session.allows_hints(self.settings.hints_between_people) {
            return Err(Rejection::HintsAreOff);
        }
        if !self.session.awaits_person() {
            return Err(Rejection::Refused(Refusal::NotYourTurn));
        }
        let hint = Hint::find(&SearchRoot::now(self.session.game()), &self.dialogue.stop);
        Ok(hint.as_ref().map(wording::coach::hint).unwrap_or_default())
    }

    fn save_as(&self, path: &str) -> Result<String, Rejection> {
        let record = self.session.record();
        self.saver.also_to(save_copy(path, &record)?, record);
        Ok(wording::plain::SAVED.into())
    }

    fn say(&mut self, lines: &str) -> io::Result<()> {
        self.dialogue.say(lines)
    }
}

/// Writes a new file, for the command `save`.
pub(super) fn save_copy(path: &str, record: &Record) -> Result<SaveFile, Rejection> {
    if path.is_empty() {
        return Err(Rejection::NoFileName);
    }
    let mut file = SaveFile::new(path.into());
    file.save(&record.to_string()).map_err(|error| Rejection::Failed(format!("{error:#}")))?;
    Ok(file)
}

fn subject<'a>(session: &'a Session, details: &'a Details) -> Subject<'a> {
    Subject::new(session.game(), details, wording::plain::GAME_COMMANDS)
}
