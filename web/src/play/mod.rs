//! A game in progress or finished: against a bot, between two people here, or by message.

mod view;

use hus_language::t;
use hus_record::Record;
use hus_rules::{Game, Hole, Outcome, Side};
use hus_table::{
    Command, Continuation, OfferKind, Refusal, Role, Table, player::MoveAnswer,
    wording::game::refusal,
};

use crate::{
    chooser::Chooser,
    context::Context,
    event::{Event, Route},
    new_game::{self, Opponent},
    worker::Job,
};

pub struct Play {
    table: Table,
    /// The side that is played here, if the game is played by message.
    own_side: Option<Side>,
    chooser: Chooser,
    showing: Showing,
    /// The replay with the key moments as HTML, once the worker has made it.
    review: Option<String>,
    /// The game's text as it was last stored or loaded, or `None` before it is first stored.
    stored: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Showing {
    Board,
    Replay,
    KeyMoments,
}

impl Play {
    pub fn new(table: Table, own_side: Option<Side>) -> Play {
        Play {
            table,
            own_side,
            chooser: Chooser::Idle,
            showing: Showing::Board,
            review: None,
            stored: None,
        }
    }

    /// Opens the saved game with this id. Returns `None` if there is none.
    pub fn open(id: &str, cx: &Context) -> Option<Result<Play, String>> {
        let record = cx.storage.game(id)?.map_err(|error| t!(library_damaged, problem = error));
        Some(record.map(|record| Play {
            stored: cx.storage.game_text(id).map(String::from),
            ..Play::new(Table::resume(&record, cx.seed_for_a_game()), cx.storage.own_side(id))
        }))
    }

    /// Saves and opens a game that a friend has sent for the first time.
    pub fn received(sent: &Record, cx: &mut Context) -> Play {
        let mut table = Table::resume(sent, cx.seed_for_a_game());
        // The page has no clock, so a timed game goes on without one.
        table.set_clock(None);
        // A message does not say that the player who faces a bot is a person.
        table.seat(table.players().clone().map(Some));
        let mut play = Play::new(table.on(sent.details.date.unwrap_or(cx.today())), None);
        play.take_seat(cx);
        play.sow_last_move();
        play
    }

    pub fn copy(&self) -> Play {
        Play { stored: self.stored.clone(), ..Play::new(self.table.clone(), self.own_side) }
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    fn id(&self) -> String {
        self.table.details().id.map(|id| id.to_string()).unwrap_or_default()
    }

    fn opponent(&self) -> Opponent {
        match (self.table.bot_opponent(), self.own_side) {
            (Some(_), _) => Opponent::Bot,
            (None, Some(_)) => Opponent::ByMessage,
            (None, None) => Opponent::Here,
        }
    }

    /// A game is stored from its first move on. Until then a reload leads back to the form.
    pub fn route(&self) -> Route {
        if self.stored.is_some() { Route::Game(self.id()) } else { Route::NewGame(self.opponent()) }
    }

    fn may_move(&self) -> bool {
        self.table.is_turn_of(Role::Host) && self.own_side.is_none_or(|it| it == self.table.turn())
    }

    fn near_side(&self) -> Side {
        self.own_side.or(self.table.lone_person()).unwrap_or(Side::South)
    }

    pub fn job(&self, cx: &Context) -> Option<Job> {
        let game = || self.table.record().to_string();
        if self.table.awaits_program() && !self.chooser.is_sowing() {
            let bot = self.table.bot_opponent()?.to_string();
            return Some(Job::Move { game: game(), bot, seed: self.table.seed });
        }
        // The review starts as soon as the game ends, so that the player seldom waits for it.
        let (language, near) = (cx.language().code().into(), self.near_side().key().into());
        let is_wanted = self.has_key_moments() && self.review.is_none();
        is_wanted.then(|| Job::Review { game: game(), language, near })
    }

    fn has_key_moments(&self) -> bool {
        self.table.is_over() && self.table.game().has_begun()
    }

    pub fn is_replaying(&self) -> bool {
        self.showing != Showing::Board
    }

    pub fn handle(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Tap(_) | Event::Sown if self.chooser.is_sowing() => self.chooser.finish_sowing(),
            Event::Point(name)
                if self.may_move()
                    && let Ok(hole) = name.parse() =>
            {
                self.chooser.point(self.table.game(), hole);
            }
            Event::Tap(name)
                if self.may_move()
                    && let Ok(hole) = name.parse() =>
            {
                self.tap(hole, cx);
            }
            Event::BotMoved(name) if let Ok(hole) = name.parse() => self.take_bots_move(hole, cx),
            Event::Undo => self.undo(cx),
            Event::ChangeSide => {
                self.own_side = self.own_side.map(Side::opponent);
                self.review = None;
                self.show(Showing::Board);
                self.save(cx);
            }
            Event::GiveUp => self.send(Command::Resign, cx),
            Event::SowAgain => self.sow_last_move(),
            Event::Back => self.show(Showing::Board),
            Event::Copied(true) | Event::Sent => {
                cx.storage.set_shared(&self.id(), self.table.as_message())
            }
            Event::ShowReplay => self.show(Showing::Replay),
            Event::ShowKeyMoments => self.show(Showing::KeyMoments),
            Event::Reviewed(html) => self.review = Some(html),
            Event::WorkerFailed => {
                cx.notice = Some(t!(page_worker_failed).into());
                self.show(Showing::Board);
            }
            Event::Stored(_) => self.follow_other_tab(cx),
            _ => {}
        }
    }

    fn tap(&mut self, hole: Hole, cx: &mut Context) {
        if self.chooser.tap(self.table.game(), hole) {
            self.send(Command::Play(hole), cx);
        }
    }

    fn show(&mut self, showing: Showing) {
        (self.showing, self.chooser) = (showing, Chooser::Idle);
    }

    fn sow_last_move(&mut self) {
        if !self.table.game().moves().is_empty() {
            self.chooser = Chooser::Sowing;
        }
    }

    /// The side for which a command is given. By message, only resigning is done out of turn.
    fn side_for(&self, command: &Command) -> Side {
        let own = self.own_side.filter(|_| *command == Command::Resign);
        own.or(self.table.side_for(Role::Host, command)).expect("the host has a seat")
    }

    fn send(&mut self, command: Command, cx: &mut Context) {
        let before = self.table.clone();
        match self.table.apply(self.side_for(&command), command) {
            Ok(()) => self.after_change(&before, cx),
            Err(why) => cx.notice = Some(refusal(why)),
        }
    }

    fn take_bots_move(&mut self, hole: Hole, cx: &mut Context) {
        let (before, Some(request)) = (self.table.clone(), self.table.move_wanted()) else {
            return;
        };
        let answer = MoveAnswer {
            id: request.id,
            side: self.table.turn(),
            reply: Ok(hole),
            thought: Default::default(),
            offers_resignation: false,
            missing_options: Vec::new(),
            engine_name: None,
        };
        if self.table.take_answer(answer).is_ok() {
            self.after_change(&before, cx);
        }
    }

    pub fn take_moves(&mut self, moves: Continuation, cx: &mut Context) -> Result<(), Refusal> {
        let before = self.table.clone();
        self.table.apply(self.table.turn(), Command::Paste(moves))?;
        self.after_change(&before, cx);
        Ok(())
    }

    /// Chooses the side for someone who has received this game for the first time. Their friend sent
    /// it after moving or after giving up. No later message changes the side.
    pub fn take_seat(&mut self, cx: &mut Context) {
        let side = match self.table.game().outcome() {
            Some(Outcome::Resignation(winner)) => winner,
            _ => self.table.turn(),
        };
        self.own_side = self.table.plays_both_sides_here().then_some(side);
        if self.own_side.is_some() {
            new_game::remember_names(self.table.details(), side, cx);
        }
        self.save(cx);
    }

    /// An undo in a finished game goes on in a copy, except by message, where the friend's replies
    /// must still find the game by its id.
    fn undo(&mut self, cx: &mut Context) {
        if self.own_side.is_none() || !self.table.is_over() {
            return self.send(Command::Offer(OfferKind::TakeBack), cx);
        }
        let (before, mut game) = (self.table.clone(), Game::clone(self.table.game()));
        if !game.reopen() {
            game.undo();
        }
        self.table =
            Table::resume(&Record::with_details(&game, before.details().clone()), before.seed);
        self.after_change(&before, cx);
    }

    fn after_change(&mut self, before: &Table, cx: &mut Context) {
        self.show(Showing::Board);
        self.review = None;
        if self.table.game().moves().len() > before.game().moves().len() {
            self.sow_last_move();
        }
        let winner = self.table.game().outcome().and_then(Outcome::winner);
        if let Some(bot) = self.table.bot_opponent().filter(|_| winner == self.table.lone_person())
        {
            new_game::climb_ladder(bot, cx);
        }
        self.save(cx);
    }

    fn save(&mut self, cx: &mut Context) {
        self.table.set_last_played(cx.timestamp());
        let text = self.table.record().to_string();
        cx.storage.save_game(&self.id(), text.clone(), self.own_side);
        self.stored = Some(text);
    }

    /// Loads the game again if another tab has changed it, as one does that a link has opened.
    fn follow_other_tab(&mut self, cx: &mut Context) {
        if cx.storage.game_text(&self.id()) != self.stored.as_deref()
            && let Some(Ok(newer)) = Play::open(&self.id(), cx)
        {
            (*self, cx.notice) = (newer, None);
        }
    }
}
