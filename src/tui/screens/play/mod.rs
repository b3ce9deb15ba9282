//! The game screen: what keys, clicks and bots do to a game.

mod view;

use std::{
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use ratatui::layout::Rect;

use super::{Effect, Screen, open, replay::Replay, usual};
use crate::{
    bot::{Agent, Forfeit, Player, Strength},
    coach::hint::{Hint, hint},
    engine::Question,
    game::{Game, Outcome},
    record::Record,
    rules::{Hole, Rules, Side},
    sitting::Sitting,
    store::{
        keeper::Keeper,
        saving::{Autosave, SaveFile},
        settings::Setting,
    },
    tui::{
        canvas::Canvas,
        context::Context,
        dialog::Dialog,
        input::{Input, Target},
        keys::{Action, Offer},
        panels::Analysis,
        table::Table,
        worker::{Task, finished},
    },
};

const THINKING_PULSE: Duration = Duration::from_millis(300);

pub struct Play {
    sitting: Sitting,
    table: Table,
    keeper: Keeper,
    /// Made when a program is first asked, and again after the settings may have changed.
    agents: Option<Arc<[Mutex<Option<Agent>>; 2]>>,
    thinking: Option<Task<Result<Option<Hole>, Forfeit>>>,
    thought_for: Duration,
    /// After an undo between two programs, they wait to be told to go on.
    is_paused: bool,
    hinting: Option<Task<Option<Hint>>>,
    hint: Option<Hint>,
    wants_analysis: bool,
    analysis: Option<Analysis>,
    /// Said with the result: why an engine forfeited, or the score against this bot.
    epilogue: Option<String>,
}

impl Play {
    pub fn new(sitting: Sitting, autosave: Autosave, cx: &mut Context) -> Play {
        sitting.substitution().or(autosave.warning()).into_iter().for_each(|note| cx.tell(note));
        let mut table = Table::new(sitting.game().position());
        table.flipped = sitting.lone_human() == Some(Side::North);
        Play {
            keeper: Keeper::new(cx.home.clone(), autosave, cx.workers.waker()),
            sitting,
            table,
            agents: None,
            thinking: None,
            thought_for: Duration::ZERO,
            is_paused: false,
            hinting: None,
            hint: None,
            wants_analysis: false,
            analysis: None,
            epilogue: None,
        }
    }

    pub fn against(bot: Strength, rules: Rules, cx: &mut Context) -> Play {
        let sitting = Sitting::new(
            Game::new(rules),
            [Player::Human, Player::Bot(bot)],
            [None, None],
            fastrand::u64(..),
        );
        Play::new(sitting, Autosave::default(), cx)
    }

    pub fn resume(record: &Record, file: Option<SaveFile>, cx: &mut Context) -> Play {
        let autosave = file.map(|file| Autosave::to(&cx.home, file)).unwrap_or_default();
        Play::new(Sitting::resume(record, fastrand::u64(..)), autosave, cx)
    }

    fn is_over(&self) -> bool {
        self.sitting.game().outcome().is_some()
    }

    /// Everything that must follow a change to the game. Answers to old questions are dropped.
    fn changed(&mut self, cx: &mut Context) {
        (self.thinking, self.hinting, self.hint, self.epilogue) = (None, None, None, None);
        self.table.begin_turn(self.sitting.game().position());
        self.keeper.save(self.sitting.record());
        if let Some((bot, result)) = self.sitting.take_result() {
            cx.achieve(&result);
            self.epilogue = Some(cx.standing_against(bot));
        }
    }

    fn play(&mut self, hole: Hole, cx: &mut Context) {
        if self.sitting.play(hole).is_ok() {
            self.changed(cx);
            self.sitting
                .game()
                .last_story()
                .into_iter()
                .for_each(|story| self.table.show(story, cx.settings.speed));
        }
    }

    /// Asks a program whose turn it is, and plays its answer once the board is still.
    fn let_programs_move(&mut self, cx: &mut Context) {
        let turn = self.sitting.game().position().turn();
        match (!self.table.is_moving()).then(|| finished(&mut self.thinking)).flatten() {
            Some(Ok(Some(hole))) => self.play(hole, cx),
            Some(Err(forfeit)) => {
                self.sitting.declare(Outcome::Forfeit(turn.opponent()));
                self.changed(cx);
                self.epilogue = Some(format!("{} forfeits: {forfeit}.", self.sitting.mover()));
            }
            _ => {}
        }
        if self.thinking.is_none()
            && !self.is_paused
            && !self.is_over()
            && !self.sitting.awaits_person()
        {
            let agents = self
                .agents
                .get_or_insert_with(|| Arc::new(self.sitting.agents(&cx.settings).map(Mutex::new)))
                .clone();
            let game = self.sitting.game().clone();
            self.thought_for = Duration::ZERO;
            self.thinking = Some(cx.workers.start(move |stop, answer| {
                let mut agent = agents[game.position().turn().index()]
                    .lock()
                    .unwrap_or_else(PoisonError::into_inner);
                let choice = agent.as_mut().map_or(Ok(None), |agent| agent.choose(&game, stop));
                // Let go first, so that the game need not be copied to play the move.
                drop(game);
                answer(choice);
            }));
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Option<Effect> {
        let needs_hints = matches!(action, Action::Hint | Action::Analyse) && !self.is_over();
        match action {
            _ if needs_hints && !self.sitting.allows_hints(&cx.settings) => {
                cx.tell(
                    "Hints are off between two people. To allow them, press , for the settings.",
                );
            }
            Action::Undo | Action::Redo => {
                match if action == Action::Undo { self.sitting.undo() } else { self.sitting.redo() }
                {
                    true => {
                        self.is_paused =
                            Side::BOTH.iter().all(|&side| !self.sitting.is_human(side));
                        self.changed(cx);
                    }
                    false => cx.tell(if action == Action::Undo {
                        "There is no move to take back."
                    } else {
                        "There is no move to play again."
                    }),
                }
            }
            Action::Select if self.sitting.resigner().is_none() && !self.is_over() => {
                self.is_paused = !self.is_paused
            }
            Action::Select if !self.is_over() && !self.sitting.awaits_person() => {
                cx.tell(format!("{} is still thinking.", self.sitting.mover()))
            }
            Action::Hint if self.sitting.awaits_person() => {
                let question = Question::now(self.sitting.game());
                self.hinting =
                    Some(cx.workers.start(move |stop, answer| answer(hint(&question, stop))));
            }
            Action::Analyse => self.wants_analysis = !self.wants_analysis,
            Action::Preview => cx.change(Setting::Preview, 1),
            Action::Threats => cx.change(Setting::Threats, 1),
            Action::Again => self.table.show_again(self.sitting.game().last_story()),
            Action::Save => return Some(Effect::Ask(Dialog::save_as(&self.sitting.record()))),
            Action::Resign if !self.is_over() => {
                let question = format!(
                    "Does {} give up this game?",
                    self.sitting.details.name(self.sitting.resigner()?)
                );
                return Some(Effect::Ask(Dialog::Confirm { question, action }));
            }
            Action::Next | Action::Back
                if (action == Action::Back || self.is_over()) && self.unsaved().is_some() =>
            {
                let question = "This game could not be saved. Leave it anyway? To save it elsewhere, say no and press s.".into();
                return Some(Effect::Ask(Dialog::Confirm { question, action }));
            }
            Action::Next if self.is_over() => return self.confirmed(action, cx),
            Action::Watch | Action::Review
                if self.is_over()
                    || self.sitting.allows_hints(&cx.settings)
                    || action == Action::Watch =>
            {
                return open(self.replay(action == Action::Review, cx));
            }
            _ => return usual(&Input::Action(action)),
        }
        None
    }

    fn confirmed(&mut self, action: Action, cx: &mut Context) -> Option<Effect> {
        match action {
            Action::Resign => {
                self.sitting.declare(Outcome::Resignation(self.sitting.resigner()?.opponent()));
                self.changed(cx);
                None
            }
            Action::Next => Some(Effect::Replace(Box::new(Play::new(
                self.sitting.rematch(),
                Autosave::default(),
                cx,
            )))),
            _ => Some(Effect::Close(None)),
        }
    }

    fn replay(&self, review: bool, cx: &Context) -> Replay {
        let mut replay = Replay::new(&self.sitting.record(), None, review);
        replay.allows_coach = self.is_over() || self.sitting.allows_hints(&cx.settings);
        replay
    }

    fn respond(&mut self, input: Input, cx: &mut Context) -> Option<Effect> {
        if !self.sitting.awaits_person() {
            self.table.take_typed(&input);
        } else if let Some(hole) = self.table.choose(&input, self.sitting.game().position(), cx) {
            self.play(hole, cx);
            return None;
        }
        match input {
            Input::Action(action) => return self.act(action, cx),
            Input::Confirmed(action) => return self.confirmed(action, cx),
            Input::Click(Target::Move(index)) => return open(self.replay(false, cx).at(index + 1)),
            Input::Tick(elapsed) => self.thought_for += elapsed,
            Input::SavedAs(file) => {
                self.keeper.also_to(file);
                self.keeper.save(self.sitting.record());
            }
            _ => {}
        }
        None
    }
}

impl Screen for Play {
    fn title(&self) -> String {
        let played = self.sitting.game().moves().len();
        format!("{} · move {}", self.sitting.game().rules(), played + usize::from(!self.is_over()))
    }

    fn offers(&self, cx: &Context) -> Vec<Offer> {
        view::offers(self, cx)
    }

    fn update(&mut self, input: Input, cx: &mut Context) -> Option<Effect> {
        if input == Input::Hidden {
            (self.thinking, self.agents, self.analysis) = (None, None, None);
            return None;
        }
        let input = self.table.filter(input, cx)?;
        let effect = self.respond(input, cx);
        if let Some(hint) = finished(&mut self.hinting).flatten() {
            (self.table.cursor, self.hint) = (hint.hole, Some(hint));
        }
        self.thinking.take_if(|_| self.is_paused);
        self.let_programs_move(cx);
        let is_wanted = self.wants_analysis
            && self.sitting.allows_hints(&cx.settings)
            && (self.sitting.awaits_person() || self.is_paused);
        let game = self.sitting.game();
        Analysis::keep_up(&mut self.analysis, game, is_wanted.then(|| game.moves().len()), cx);
        effect
    }

    fn view(&self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        view::draw(self, canvas, area, cx);
    }

    fn pace(&self) -> Option<Duration> {
        self.table.pace().or(self.thinking.as_ref().map(|_| THINKING_PULSE))
    }

    fn unsaved(&self) -> Option<String> {
        Some(self.sitting.unsaved(&self.keeper.finish()?))
    }
}
