//! A session on screen: sending it commands, and following its events.

use std::{
    sync::{
        Arc,
        mpsc::{self, Receiver, Sender},
    },
    time::Duration,
};

use crate::{
    coach::practice::Uncounted,
    engine::Interrupted,
    player::{AgentConfig, Agents, MoveAnswer, MoveRequest, undeclared},
    record::MoveTree,
    rules::{Hole, Side},
    session::{Command, Event, Session},
    store::{SaveWorker, progress::Achievement, saving::Autosave},
    tui::{
        model::{Context, Task, finished},
        screens::game_view::GameView,
    },
    wording::{self, names::Who, screens::play as words},
};

pub struct Play {
    pub(super) session: Session,
    pub(super) view: GameView,
    pub(super) saver: SaveWorker,
    /// Those of the finished games that this one has branched from.
    earlier_savers: Vec<SaveWorker>,
    /// The viewer sends the notes and side lines that are to be kept with this game.
    pub(super) notes: (Sender<Arc<MoveTree>>, Receiver<Arc<MoveTree>>),
    agents: Arc<Agents>,
    pub(super) thinking: Option<Task<MoveAnswer>>,
    pub(super) thought_for: Duration,
    /// A program has moved while another screen was on top.
    pub(super) has_unseen_move: bool,
}

impl Play {
    pub fn new(session: Session, autosave: Autosave, cx: &mut Context) -> Play {
        if let Some(side) = session.substituted_side() {
            cx.tell(wording::game::substitution(side));
        } else if let Some(backup) = autosave.backup() {
            cx.tell(wording::game::will_be_rewritten(backup));
        } else if session.details().host_side.is_some() && !session.is_over() {
            cx.tell(wording::hosting::RESUMED_AT_ONE_KEYBOARD);
        }
        let view = GameView::new(&session, session.lone_person().unwrap_or(Side::South));
        let mut play = Play {
            agents: Arc::new(Agents::new(session.players(), [AgentConfig::new(session.seed); 2])),
            saver: cx.tasks.save_worker(autosave),
            earlier_savers: Vec::new(),
            notes: mpsc::channel(),
            session,
            view,
            thinking: None,
            thought_for: Duration::ZERO,
            has_unseen_move: false,
        };
        // Two programs would at once play over the moves that were taken back.
        let would_overwrite = play.session.can_redo() && !play.session.has_person();
        if would_overwrite || play.session.has_used_time() {
            play.send(Command::Pause, cx);
        }
        play.follow(play.session.start(), cx);
        play
    }

    pub(super) fn allows_hints(&self, cx: &Context) -> bool {
        self.session.allows_hints(cx.settings.hints_between_people)
    }

    /// Whether the board has a cursor. A paused clock gives nobody time with the preview.
    pub(super) fn is_choosing(&self) -> bool {
        self.session.awaits_person() && !self.session.is_paused()
    }

    /// Sends a command from the person at the keyboard.
    pub(super) fn send(&mut self, command: Command, cx: &mut Context) {
        match self.session.apply(self.session.keyboard_side(), command) {
            Ok(events) => self.follow(events, cx),
            Err(refusal) => cx.tell(wording::game::refusal(refusal)),
        }
    }

    /// Both people at this keyboard have agreed, or else a program is asked.
    pub(super) fn offer_draw(&mut self, cx: &mut Context) {
        self.send(Command::OfferDraw, cx);
        if let Some(offerer) = self.session.draw_offered()
            && let Ok(events) = self.session.apply(offerer.opponent(), Command::AcceptDraw)
        {
            self.follow(events, cx);
        }
    }

    /// Returns whether a flag has fallen.
    pub(super) fn pass_time(&mut self, elapsed: Duration, cx: &mut Context) -> bool {
        let events = self.session.pass_time(elapsed);
        let has_fallen = !events.is_empty();
        self.follow(events, cx);
        has_fallen
    }

    /// Only the last needs showing and saving.
    pub(super) fn play_all(&mut self, holes: Vec<Hole>, cx: &mut Context) {
        let apply = |command| self.session.apply(self.session.keyboard_side(), command).ok();
        let events = holes.into_iter().map(Command::Play).map_while(apply).last();
        self.follow(events.unwrap_or_default(), cx);
    }

    pub(super) fn savers(&self) -> impl Iterator<Item = &SaveWorker> {
        self.earlier_savers.iter().chain([&self.saver])
    }

    pub(super) fn save_on_leaving(&self) {
        if self.session.is_reopened() || self.session.is_timed() {
            self.saver.save(self.session.record());
        }
    }

    pub(super) fn take_notes(&mut self) {
        if let Some(tree) = self.notes.1.try_iter().last()
            && self.session.take_notes(Arc::unwrap_or_clone(tree)).is_ok()
        {
            self.save();
        }
    }

    fn save(&self) {
        if let Some(record) = self.session.record_to_save() {
            self.saver.save(record);
        }
    }

    /// Passes on a program's answer once the board is still. Returns whether there was one.
    pub(super) fn take_programs_move(&mut self, cx: &mut Context) -> bool {
        if self.view.board.is_moving() {
            return false;
        }
        let Some(answer) = finished(&mut self.thinking) else { return false };
        if let Ok(events) = self.session.apply(answer.side, Command::Answer(answer)) {
            self.follow(events, cx);
        }
        true
    }

    fn follow(&mut self, events: Vec<Event>, cx: &mut Context) {
        for event in events {
            let (game, details) = (self.session.game(), self.session.details());
            match event {
                Event::Opened => {
                    self.view.show_opening(game, cx);
                    self.save();
                }
                Event::Transferred(_) => self.view.show_opening(game, cx),
                Event::Branched => {
                    let saver = cx.tasks.save_worker(Autosave::default());
                    self.earlier_savers.push(std::mem::replace(&mut self.saver, saver));
                }
                Event::Changed => {
                    self.thinking = None;
                    self.view.begin_turn(game);
                    self.save();
                    // A read waits for the save before it, so this game is counted too.
                    self.view.read_head_to_head(&self.session, Vec::new(), cx);
                }
                Event::Played(index) => self.view.show_move(game, index, cx),
                Event::Replayed(_) | Event::DrawOffered(_) => {}
                Event::DrawDeclined(side) => {
                    cx.tell(wording::game::declines_draw(&Who::of(details, side)))
                }
                Event::Forfeited(side, why) => {
                    self.view.remark = Some(why.describe(&Who::of(details, side).to_string()));
                }
                Event::ResignationOffered(side) => {
                    self.view.remark = Some(words::offers_to_resign(&Who::of(details, side)));
                }
                Event::Helped => {
                    self.save();
                    if let Some(why @ Uncounted::Helped) = self.session.uncounted() {
                        cx.tell(wording::practice::uncounted(why));
                    }
                }
                Event::RulesNotOffered(side, options) => {
                    let engine = Who::of(details, side).to_string();
                    cx.warn(undeclared(&engine, &options));
                }
                Event::Scored(scored) => {
                    if !cx.achieve(Achievement::Game(cx.today(), scored)) {
                        self.view.remark = Some(wording::practice::SCORED_BEFORE.into());
                        continue;
                    }
                    let (results, next) =
                        (cx.progress.results(scored.bot), cx.progress.suggestion());
                    self.view.remark = Some(wording::practice::standing(&scored, &results, next));
                }
                Event::Paused => {
                    self.thinking = None;
                    if self.session.is_timed() {
                        self.save();
                    }
                }
                Event::MoveWanted(request) => self.ask_program(request, cx),
            }
        }
    }

    fn ask_program(&mut self, request: MoveRequest, cx: &mut Context) {
        let agents = self.agents.clone();
        let time = self.session.details().move_time.unwrap_or(cx.settings.thinking_time());
        self.thought_for = Duration::ZERO;
        self.thinking =
            Some(cx.tasks.think(move |stop| agents.answer(request, time, stop).ok_or(Interrupted)));
    }
}
