//! The session itself.

use std::{sync::Arc, time::Duration};

use jiff::civil::Date;

use super::{
    messages::{Command, Event, Refusal},
    opening::Opening,
    practice::PracticePlan,
};
use crate::{
    bot::Strength,
    coach::practice::{GameResult, NextGame, ScoredGame, Uncounted},
    game::{Game, Outcome},
    player::{MoveAnswer, MoveRequest, Player, RequestId},
    record::{Details, Record, Team},
    rules::{Hole, IllegalMove, Side},
};

#[derive(Clone)]
pub struct Session {
    game: Arc<Game>,
    details: Details,
    players: [Player; 2],
    pub seed: u64,
    /// A program's time for a move, in place of the setting.
    pub move_time: Option<Duration>,
    /// What a practice game was dealt from. It is not saved.
    practice: Option<PracticePlan>,
    /// Latest move first.
    undone: Vec<Hole>,
    is_paused: bool,
    /// Only an answer with this id is played.
    request: RequestId,
    /// Whether an ending would be scored: only the first is.
    counts_for_score: bool,
    /// The game's length when the bot last offered to resign.
    offered_at: Option<usize>,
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
            title: None,
            date: Some(today),
            names: Side::BOTH.map(name),
            players: players.each_ref().map(|player| Some(player.kind())),
            helped: false,
        };
        let counts_for_score = game.has_usual_start() && !game.has_begun();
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
        let (game, details) = (record.game(), record.details.clone());
        let counts_for_score = game.outcome().is_none() && game.has_usual_start();
        let players = Side::BOTH.map(|side| Player::resuming(&details.player(side)));
        let mut session = Session::of_parts(game, details, players, seed, counts_for_score);
        // A record does not say that it is practice, but that is what practice deals.
        if session.game.opening_length() > 0 && session.will_be_scored() {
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
        Session {
            game: Arc::new(game),
            details,
            players,
            seed,
            move_time: None,
            practice: None,
            undone: Vec::new(),
            is_paused: false,
            request: RequestId::default(),
            counts_for_score,
            offered_at: None,
        }
    }

    /// Gives a seat to another player, before play starts. A person's name stays on the record.
    pub fn seat(&mut self, side: Side, player: Player) {
        if self.is_program(side) || self.details.names[side.index()].is_none() {
            self.details.names[side.index()] = program_name(&player);
        }
        self.details.players[side.index()] = Some(player.kind());
        if std::mem::replace(&mut self.players[side.index()], player.clone()) != player {
            self.mark_as_taken_over();
        }
    }

    /// Says that the moves so far are another game's. If there are any, this one is not scored,
    /// and its record says that it had help, for when it is resumed.
    pub fn mark_as_taken_over(&mut self) {
        if !self.game.moves().is_empty() {
            (self.counts_for_score, self.practice) = (false, None);
            self.details.helped |= self.bot_opponent().is_some();
        }
    }

    /// After a practice game, the `ladder`'s next. After any other, a rematch.
    pub fn next_game(&self, ladder: NextGame, today: Date) -> Session {
        let seed = self.seed.wrapping_add(1);
        let next = match self.practice {
            Some(plan) => {
                // A resumed game may be against a bot that the player chose, above the ladder's.
                let bot = ladder.bot.max(self.bot_opponent().unwrap_or(ladder.bot));
                Session::practice(plan, NextGame { bot, ..ladder }, seed, today)
            }
            None => self.rematch(seed, today),
        };
        Session { move_time: self.move_time, ..next }
    }

    /// The sides change. The start is the same, but a fair opening is drawn anew.
    fn rematch(&self, seed: u64, today: Date) -> Session {
        let (mut players, mut names) = (self.players.clone(), self.details.names.clone());
        players.reverse();
        names.reverse();
        let rules = *self.game.rules();
        let game = if self.game.opening_length() > 0 && self.game.has_usual_start() {
            Opening::Fair.deal(rules, seed)
        } else {
            Game::from_position(rules, *self.game.start())
        };
        Session::new(game, players, names, seed, today)
    }

    /// The events that get play going.
    pub fn start(&self) -> Vec<Event> {
        let opened = self.game.is_just_dealt().then_some(Event::Opened);
        opened.into_iter().chain(self.move_wanted()).collect()
    }

    /// Does what the seat `from` asks, and says what follows. A refusal changes nothing.
    pub fn apply(&mut self, from: Side, command: Command) -> Result<Vec<Event>, Refusal> {
        let mut events = match command {
            Command::Play(_) if self.is_program(from) => return Err(Refusal::NotYourTurn),
            Command::Play(hole) => self.play(from, hole)?,
            Command::Answer(answer) => self.take_answer(from, answer)?,
            Command::Undo => self.undo()?,
            Command::Redo => self.redo()?,
            Command::Resign => self.concede(Outcome::Resignation(from.opponent()))?,
            Command::AcceptResignation if self.resignation_offered() != Some(from.opponent()) => {
                return Err(Refusal::NoOffer);
            }
            Command::AcceptResignation => self.concede(Outcome::Resignation(from))?,
            // The game is as it was, so a move that has been asked for is still wanted.
            Command::TakeHelp => return Ok(Vec::from_iter(self.take_help())),
            Command::Pause | Command::Unpause => {
                self.is_paused = command == Command::Pause;
                Vec::new()
            }
        };
        self.request = self.request.next();
        events.extend(self.take_score());
        events.extend(self.is_paused.then_some(Event::Paused));
        events.extend(self.move_wanted());
        Ok(events)
    }

    fn play(&mut self, from: Side, hole: Hole) -> Result<Vec<Event>, Refusal> {
        if from != self.turn() && !self.is_over() {
            return Err(Refusal::NotYourTurn);
        }
        self.game_mut().play(hole).map_err(Refusal::Illegal)?;
        self.undone.clear();
        Ok(vec![Event::Changed, Event::Played(self.game.moves().len() - 1)])
    }

    fn take_answer(&mut self, from: Side, answer: MoveAnswer) -> Result<Vec<Event>, Refusal> {
        if answer.id != self.request {
            return Err(Refusal::StaleAnswer);
        }
        if from != self.turn() || !self.awaits_program() {
            return Err(Refusal::NotYourTurn);
        }
        match answer.reply {
            Ok(hole) => {
                let mut events = self.play(from, hole)?;
                if answer.offers_resignation {
                    events.extend(self.offer_resignation(from));
                }
                Ok(events)
            }
            Err(forfeit) => {
                let mut events = self.concede(Outcome::Forfeit(from.opponent()))?;
                events.push(Event::Forfeited(from, forfeit));
                Ok(events)
            }
        }
    }

    fn offer_resignation(&mut self, from: Side) -> Option<Event> {
        let length = self.game.moves().len();
        let is_renewed = self.offered_at.replace(length).is_some_and(|at| at + 2 == length);
        (!is_renewed && self.awaits_person()).then_some(Event::ResignationOffered(from))
    }

    fn take_help(&mut self) -> Option<Event> {
        let is_first = !self.details.helped && !self.is_over() && self.bot_opponent().is_some();
        self.details.helped |= is_first;
        is_first.then_some(Event::Helped)
    }

    fn concede(&mut self, outcome: Outcome) -> Result<Vec<Event>, Refusal> {
        if self.is_over() {
            return Err(Refusal::Illegal(IllegalMove::GameOver));
        }
        self.game_mut().declare(outcome);
        Ok(vec![Event::Changed])
    }

    fn undo(&mut self) -> Result<Vec<Event>, Refusal> {
        if !self.game_mut().reopen() {
            let kept = self.moves_kept_by_undo().ok_or(Refusal::NothingToUndo)?;
            while self.game.moves().len() > kept {
                let hole = self.game_mut().undo();
                self.undone.extend(hole);
            }
            self.offered_at = None;
        }
        self.pause_between_programs();
        Ok([Event::Changed].into_iter().chain(self.take_help()).collect())
    }

    /// The opening that was dealt is never taken back.
    fn moves_kept_by_undo(&self) -> Option<usize> {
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
        while !self.is_over()
            && let Some(hole) = self.undone.pop()
        {
            events.push(Event::Replayed(self.game.moves().len()));
            self.game_mut().play(hole).expect("it was legal here before");
            if self.lone_person().is_none_or(|side| side == self.turn()) {
                break;
            }
        }
        self.pause_between_programs();
        Ok(events)
    }

    /// Two programs would at once play over what was taken back.
    fn pause_between_programs(&mut self) {
        self.is_paused |= !self.has_person();
    }

    fn take_score(&mut self) -> Option<Event> {
        let (outcome, side) = (self.game.outcome()?, self.lone_person()?);
        let scored = ScoredGame {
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
        };
        self.awaits_program().then(|| Event::MoveWanted(request()))
    }

    /// Copies the game only if a program is still thinking about it.
    fn game_mut(&mut self) -> &mut Game {
        Arc::make_mut(&mut self.game)
    }
}

/// What can be asked of a session.
impl Session {
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn details(&self) -> &Details {
        &self.details
    }

    pub fn players(&self) -> &[Player; 2] {
        &self.players
    }

    pub fn record(&self) -> Record {
        Record::with_details(&self.game, self.details.clone())
    }

    pub fn turn(&self) -> Side {
        self.game.position().turn()
    }

    pub fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    pub fn can_undo(&self) -> bool {
        self.game.is_declared() || self.moves_kept_by_undo().is_some()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty() && !self.is_over()
    }

    fn is_program(&self, side: Side) -> bool {
        self.players[side.index()].is_program()
    }

    pub fn has_person(&self) -> bool {
        !self.players.iter().all(Player::is_program)
    }

    /// The side of a person who plays against a program.
    pub fn lone_person(&self) -> Option<Side> {
        let mut sides = Side::BOTH.into_iter();
        sides.find(|&side| !self.is_program(side) && self.is_program(side.opponent()))
    }

    /// The bot that a person plays against.
    pub fn bot_opponent(&self) -> Option<Strength> {
        match self.players[self.lone_person()?.opponent().index()] {
            Player::Bot(bot) => Some(bot),
            Player::Human | Player::Ugi(_) => None,
        }
    }

    /// The bot and the person's side, in a practice game.
    pub fn practice_game(&self) -> Option<NextGame> {
        self.practice?;
        Some(NextGame { bot: self.bot_opponent()?, side: self.lone_person()? })
    }

    /// Whether help would now keep the game from climbing the ladder.
    pub fn climbs_unless_helped(&self) -> bool {
        self.will_be_scored() && self.uncounted().is_none()
    }

    fn will_be_scored(&self) -> bool {
        self.counts_for_score && self.bot_opponent().is_some()
    }

    /// Why a game that will be scored will not climb the ladder.
    pub fn uncounted(&self) -> Option<Uncounted> {
        Uncounted::of(self.game.rules().holes(), self.details.helped)
            .filter(|_| self.will_be_scored())
    }

    /// The person's side in a practice game, if it is proved to lose from the start.
    pub fn lost_seat(&self) -> Option<Side> {
        let (plan, side) = (self.practice?, self.lone_person()?);
        plan.is_lost_for(side).then_some(side)
    }

    /// The side of a bot whose offer to resign stands.
    pub fn resignation_offered(&self) -> Option<Side> {
        let stands = self.offered_at == Some(self.game.moves().len()) && self.awaits_person();
        stands.then(|| self.turn().opponent())
    }

    /// The seat that someone at this keyboard speaks for.
    pub fn keyboard_side(&self) -> Side {
        self.lone_person().unwrap_or(self.turn())
    }

    pub fn awaits_person(&self) -> bool {
        !self.is_over() && !self.is_program(self.turn())
    }

    pub fn awaits_program(&self) -> bool {
        !self.is_over() && !self.is_paused && self.is_program(self.turn())
    }

    /// Between two people, the coach helps only if the setting says so.
    pub fn allows_hints(&self, hints_between_people: bool) -> bool {
        hints_between_people || self.players.iter().any(Player::is_program)
    }

    /// A side on which a person has been seated in place of the record's player.
    pub fn substituted_side(&self) -> Option<Side> {
        let mut sides = Side::BOTH.into_iter();
        sides.find(|&side| self.details.player(side) != self.players[side.index()].kind())
    }
}

fn program_name(player: &Player) -> Option<Team> {
    Team::named(&player.to_string()).filter(|_| player.is_program())
}
