//! The session itself.

use std::{sync::Arc, time::Duration};

use itertools::chain;
use jiff::civil::Date;

use super::{
    messages::{Command, Event, Refusal},
    practice::PracticePlan,
};
use crate::{
    coach::practice::{GameResult, NextGame, ScoredGame},
    game::{Game, Outcome},
    player::{MoveAnswer, MoveRequest, Player, RequestId},
    record::{Details, GameId, Limit, MoveTree, PlayerKind, Record, Team},
    rules::{Hole, IllegalMove, Side},
};

#[derive(Clone)]
pub struct Session {
    pub(super) game: Arc<Game>,
    /// The game's moves, and those that were undone.
    pub(super) tree: Arc<MoveTree>,
    pub(super) details: Details,
    pub(super) players: [Player; 2],
    pub seed: u64,
    /// What a practice game was dealt from. It is not saved.
    pub(super) practice: Option<PracticePlan>,
    pub(super) is_paused: bool,
    pub(super) looking_back: Option<LookingBack>,
    /// Only an answer with this id is played.
    request: RequestId,
    /// Whether an ending would be scored: only the first is.
    pub(super) counts_for_score: bool,
    /// The game's length when the bot last offered to resign.
    pub(super) offered_at: Option<usize>,
    /// How long the move that was last asked for has been waited for.
    pub(super) program_waited: Duration,
    /// The side whose offer of a draw stands.
    pub(super) draw_offer: Option<Side>,
    /// The finished game that this one has branched from, which a rematch follows.
    pub(super) original: Option<Box<(Details, Outcome)>>,
}

/// Moves of a finished game have been taken back, and nothing new has been played.
#[derive(Clone, Copy)]
pub(super) struct LookingBack {
    /// The length of that game, if it ended by a resignation or the like.
    pub resigned_at: Option<usize>,
}

impl Session {
    /// A program without a name is called what it is.
    pub fn new(
        game: Game,
        players: [Player; 2],
        names: [Option<Team>; 2],
        seed: u64,
        today: Date,
    ) -> Session {
        let name = |side: Side| {
            names[side.index()].clone().or_else(|| program_name(&players[side.index()]))
        };
        let details = Details {
            date: Some(today),
            names: Side::BOTH.map(name),
            players: players.each_ref().map(|player| Some(player.kind())),
            ..Details::default()
        };
        let counts_for_score = game.has_traditional_start() && !game.has_begun();
        Session::of_parts(game, details, players, seed, counts_for_score)
    }

    /// The ladder's `next` game, as far as `plan` leaves it to the ladder.
    pub fn practice(plan: PracticePlan, next: NextGame, seed: u64, today: Date) -> Session {
        let NextGame { bot, side } = plan.applied_to(next);
        let players =
            Side::BOTH.map(|seat| if seat == side { Player::Human } else { Player::Bot(bot) });
        let game = plan.opening.deal(plan.rules, seed);
        Session { practice: Some(plan), ..Session::new(game, players, [None, None], seed, today) }
    }

    /// Goes on with a record.
    pub fn resume(record: &Record, seed: u64) -> Session {
        let (game, mut details) = (record.game(), record.details.clone());
        let counts_for_score = game.outcome().is_none()
            && game.has_traditional_start()
            && !details.played_on
            && details.clock.is_none();
        let players = Side::BOTH.map(|side| Player::resuming(&details.player(side)));
        if players.contains(&Player::Human) {
            details.id.get_or_insert_with(|| GameId::from_text(&record.to_string()));
        }
        let mut session = Session::of_parts(game, details, players, seed, counts_for_score);
        session.tree = record.tree().clone();
        // A record does not say that it is practice, but that is what practice deals.
        if session.game.opening_length() > 0
            && session.will_be_scored()
            && session.details.series.is_none()
        {
            session.practice = Some(PracticePlan::on(*session.game.rules()));
        }
        session
    }

    fn of_parts(
        game: Game,
        details: Details,
        players: [Player; 2],
        seed: u64,
        counts_for_score: bool,
    ) -> Session {
        let mut session = Session {
            tree: Arc::new(MoveTree::of_game(game.moves())),
            game: Arc::new(game),
            details,
            players,
            seed,
            practice: None,
            is_paused: false,
            looking_back: None,
            request: RequestId::default(),
            counts_for_score,
            offered_at: None,
            program_waited: Duration::ZERO,
            draw_offer: None,
            original: None,
        };
        session.identify();
        session
    }

    /// Gives seats to other players, before play starts. A person's name stays on the record.
    pub fn seat(&mut self, players: [Option<Player>; 2]) {
        let original = self.details.clone();
        for (side, player) in Side::BOTH.into_iter().zip(players) {
            let Some(player) = player else { continue };
            let was_program = matches!(original.player(side), PlayerKind::Bot(_) | PlayerKind::Ugi);
            if was_program || self.details.names[side.index()].is_none() {
                self.details.names[side.index()] = program_name(&player);
            }
            self.details.players[side.index()] = Some(player.kind());
            self.players[side.index()] = player;
        }
        // Only its name tells one outside engine from another.
        let is_another = |side: Side| match original.player(side) {
            kind if kind != self.details.player(side) => true,
            PlayerKind::Ugi => original.names[side.index()] != self.details.names[side.index()],
            _ => false,
        };
        if Side::BOTH.into_iter().any(is_another) {
            self.take_over_from(&original);
        }
        self.identify();
    }

    /// Says that the moves so far were made by the players of `original`. If there are any, this
    /// game is not scored.
    pub fn take_over_from(&mut self, original: &Details) {
        let moves = self.game.moves().len() + self.undone().count();
        if moves > 0 {
            self.details.credit_to(original, moves);
            (self.details.played_on, self.counts_for_score, self.practice) = (true, false, None);
        }
    }

    /// Takes the notes and side lines of `studied`, which may be from before the last moves.
    pub fn take_notes(&mut self, mut studied: MoveTree) -> Result<(), Limit> {
        studied.within_limits(|tree| tree.set_game(self.game.moves()))?;
        self.tree = Arc::new(studied);
        Ok(())
    }

    /// Gives programs this long for a move, here and when the game is resumed.
    pub fn set_move_time(&mut self, time: Duration) {
        self.details.move_time = Some(time);
    }

    /// A game between programs is not scored. It gets no id, so that a seed repeats its file.
    fn identify(&mut self) {
        if self.has_person() {
            self.details.id.get_or_insert_with(GameId::random);
        }
    }

    /// The events that get play going.
    pub fn start(&self) -> Vec<Event> {
        let opened = self.game.is_just_dealt().then_some(Event::Opened);
        let nama = self.game.opening_just_made().map(Event::Transferred);
        chain!(opened, nama, self.move_wanted()).collect()
    }

    /// Does what the seat `from` asks, and says what follows. A refusal changes nothing.
    pub fn apply(&mut self, from: Side, command: Command) -> Result<Vec<Event>, Refusal> {
        let events = match command {
            Command::Play(_) if self.is_program(from) => return Err(Refusal::NotYourTurn),
            Command::Play(hole) => self.play(from, hole)?,
            Command::Answer(answer) => self.take_answer(from, answer)?,
            Command::Undo => self.undo()?,
            Command::Redo => self.redo()?,
            Command::Resign => self.end(Outcome::Resignation(from.opponent()))?,
            Command::AcceptResignation => self.accept_resignation(from)?,
            Command::OfferDraw if self.program_accepts_draw(from.opponent()) => {
                self.end(Outcome::Agreement)?
            }
            Command::AcceptDraw => self.accept_draw(from)?,
            Command::Pause | Command::Unpause => {
                self.is_paused = command == Command::Pause && !self.is_over();
                Vec::new()
            }
            // The game is as it was, so a move that has been asked for is still wanted.
            Command::TakeHelp => return Ok(Vec::from_iter(self.take_help())),
            Command::OfferDraw => return Ok(vec![self.offer_draw(from)?]),
            Command::DeclineDraw => return Ok(vec![self.decline_draw(from)?]),
        };
        Ok(self.with_consequences(events))
    }

    /// Adds what follows from a change to the game.
    pub(super) fn with_consequences(&mut self, mut events: Vec<Event>) -> Vec<Event> {
        (self.request, self.program_waited) = (self.request.next(), Duration::ZERO);
        events.extend(self.take_score());
        events.extend(self.is_paused.then_some(Event::Paused));
        events.extend(self.move_wanted());
        events
    }

    fn play(&mut self, from: Side, hole: Hole) -> Result<Vec<Event>, Refusal> {
        if self.is_full() {
            return Err(Refusal::PastLimit(Limit::Moves));
        }
        if from != self.turn() && !self.is_over() {
            return Err(Refusal::NotYourTurn);
        }
        let index = self.game.moves().len();
        self.game_mut().play(hole).map_err(Refusal::Illegal)?;
        if let Err(limit) = self.play_in_tree(hole) {
            self.game_mut().undo();
            return Err(Refusal::PastLimit(limit));
        }
        if !self.is_program(from) && self.details.player(from) == PlayerKind::Ugi {
            self.seat(Side::BOTH.map(|side| (side == from).then_some(Player::Human)));
        }
        self.details.credit_at_most(index);
        (self.looking_back, self.is_paused) = (None, false);
        self.draw_offer.take_if(|offerer| *offerer != from);
        self.press_clock(from);
        Ok(vec![Event::Changed, Event::Played(index)])
    }

    /// A move in place of an undone one makes a side line of that, which may nest too deep.
    fn play_in_tree(&mut self, hole: Hole) -> Result<(), Limit> {
        let replaces_a_move = self.undone().next().is_some_and(|undone| undone != hole);
        let tree = Arc::make_mut(&mut self.tree);
        if replaces_a_move {
            return tree.within_limits(|tree| tree.play(hole));
        }
        tree.play(hole);
        Ok(())
    }

    fn take_answer(&mut self, from: Side, answer: MoveAnswer) -> Result<Vec<Event>, Refusal> {
        if answer.id != self.request {
            return Err(Refusal::StaleAnswer);
        }
        if from != self.turn() || !self.awaits_program() {
            return Err(Refusal::NotYourTurn);
        }
        if self.is_too_late(&answer) {
            return self.lose_on_time();
        }
        match answer.reply {
            Ok(hole) => {
                let mut events = self.play(from, hole)?;
                if !answer.missing_options.is_empty() {
                    events.push(Event::RulesNotOffered(from, answer.missing_options));
                }
                if answer.offers_resignation {
                    events.extend(self.offer_resignation(from));
                }
                Ok(events)
            }
            Err(forfeit) => {
                let mut events = self.end(Outcome::Forfeit(from.opponent()))?;
                let name =
                    answer.engine_name.unwrap_or_else(|| self.players[from.index()].to_string());
                let tree = Arc::make_mut(&mut self.tree);
                tree.add_to_note(tree.game_end(), &forfeit.describe(&name));
                events.push(Event::Forfeited(from, forfeit));
                Ok(events)
            }
        }
    }

    fn take_help(&mut self) -> Option<Event> {
        let is_first = !self.details.helped && !self.is_over() && self.bot_opponent().is_some();
        self.details.helped |= is_first;
        is_first.then_some(Event::Helped)
    }

    /// Ends the game in a way that its moves do not show.
    pub(super) fn end(&mut self, outcome: Outcome) -> Result<Vec<Event>, Refusal> {
        if self.is_over() {
            return Err(Refusal::Illegal(IllegalMove::GameOver));
        }
        self.game_mut().declare(outcome);
        (self.looking_back, self.is_paused) = (None, false);
        Ok(vec![Event::Changed])
    }

    fn undo(&mut self) -> Result<Vec<Event>, Refusal> {
        if !self.can_undo() {
            return Err(Refusal::NothingToUndo);
        }
        let branched = self.game.outcome().map(|outcome| self.branch(outcome));
        if !self.game_mut().reopen()
            && let Some(kept) = self.moves_kept_by_undo()
        {
            while self.game.moves().len() > kept {
                self.game_mut().undo();
                Arc::make_mut(&mut self.tree).take_back();
                if let Some(clock) = &mut self.details.clock {
                    clock.take_back(self.game.position().turn());
                }
            }
            self.offered_at = None;
        }
        self.after_undo_or_redo();
        Ok(branched.into_iter().chain([Event::Changed]).chain(self.take_help()).collect())
    }

    /// Leaves a finished game as it is, and goes on in a copy.
    fn branch(&mut self, outcome: Outcome) -> Event {
        let resigned_at = self.game.is_declared().then(|| self.game.moves().len());
        self.looking_back = Some(LookingBack { resigned_at });
        self.original.get_or_insert_with(|| Box::new((self.details.clone(), outcome)));
        self.details.branch();
        self.counts_for_score = false;
        self.identify();
        Event::Branched
    }

    /// The opening that was dealt is never taken back.
    pub(super) fn moves_kept_by_undo(&self) -> Option<usize> {
        let person = self.lone_person();
        let mut moves = self.game.moves().iter();
        let kept = moves.rposition(|hole| person.is_none_or(|side| hole.owner() == side));
        kept.filter(|&kept| kept >= self.game.opening_length())
    }

    fn redo(&mut self) -> Result<Vec<Event>, Refusal> {
        if !self.can_redo() {
            return Err(Refusal::NothingToRedo);
        }
        let mut events = vec![Event::Changed];
        for hole in Vec::from_iter(self.undone().take(2)) {
            events.push(Event::Replayed(self.game.moves().len()));
            self.game_mut().play(hole).expect("it was legal here before");
            Arc::make_mut(&mut self.tree).play(hole);
            self.press_clock(hole.owner());
            if self.lone_person().is_none_or(|side| side == self.turn()) {
                break;
            }
        }
        self.after_undo_or_redo();
        // The moves may have been tried in the viewer, the bot's too.
        events.extend(self.take_help());
        Ok(events)
    }

    fn after_undo_or_redo(&mut self) {
        // Two programs would at once play over what was taken back.
        self.is_paused |= !self.has_person();
        self.draw_offer = None;
    }

    fn take_score(&mut self) -> Option<Event> {
        let (outcome, side) = (self.game.outcome()?, self.lone_person()?);
        let scored = ScoredGame {
            id: self.details.id,
            bot: self.bot_opponent()?,
            side,
            result: GameResult::for_side(outcome, side),
            variant: self.game.rules().variant(),
            holes: self.game.rules().holes(),
            helped: self.details.helped,
        };
        std::mem::take(&mut self.counts_for_score).then_some(Event::Scored(scored))
    }

    fn move_wanted(&self) -> Option<Event> {
        let request = || MoveRequest {
            id: self.request,
            game: self.game.clone(),
            is_against_person: self.has_person(),
            clocks: self.clocks(),
        };
        self.awaits_program().then(|| Event::MoveWanted(request()))
    }

    /// Copies the game only if a program is still thinking about it.
    fn game_mut(&mut self) -> &mut Game {
        Arc::make_mut(&mut self.game)
    }
}

fn program_name(player: &Player) -> Option<Team> {
    Team::named(&player.to_string()).filter(|_| player.is_program())
}
