//! The session itself.

use std::{sync::Arc, time::Duration};

use jiff::civil::Date;

use super::messages::{Command, Event, Refusal};
use crate::{
    coach::practice::GameResult,
    game::{Game, Outcome},
    player::{MoveAnswer, MoveRequest, Player, RequestId},
    record::{Details, Record, Team},
    rules::{Hole, IllegalMove, Position, Side},
};

#[derive(Clone)]
pub struct Session {
    game: Arc<Game>,
    details: Details,
    players: [Player; 2],
    pub seed: u64,
    /// A program's time for a move, in place of the setting.
    pub move_time: Option<Duration>,
    /// Latest move first.
    undone: Vec<Hole>,
    is_paused: bool,
    /// Only an answer with this id is played.
    request: RequestId,
    /// Whether an ending would count towards the player's score: only the first does.
    counts_for_score: bool,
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
        };
        let counts_for_score = *game.position() == Position::start(game.rules());
        Session::of_parts(game, details, players, seed, counts_for_score)
    }

    /// Goes on with a record.
    pub fn resume(record: &Record, seed: u64) -> Session {
        let (game, details) = (record.game(), record.details.clone());
        let counts_for_score =
            game.outcome().is_none() && *game.start() == Position::start(game.rules());
        let players = Side::BOTH.map(|side| Player::resuming(&details.player(side)));
        Session::of_parts(game, details, players, seed, counts_for_score)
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
            undone: Vec::new(),
            is_paused: false,
            request: RequestId::default(),
            counts_for_score,
        }
    }

    /// Gives a seat to another player, before play starts. A person's name stays on the record.
    pub fn seat(&mut self, side: Side, player: Player) {
        if self.is_program(side) || self.details.names[side.index()].is_none() {
            self.details.names[side.index()] = program_name(&player);
        }
        self.details.players[side.index()] = Some(player.kind());
        self.players[side.index()] = player;
        self.counts_for_score = false;
    }

    /// The same start, with the sides changed.
    pub fn rematch(&self, today: Date) -> Session {
        let (mut players, mut names) = (self.players.clone(), self.details.names.clone());
        players.reverse();
        names.reverse();
        let game = Game::from_position(*self.game.rules(), *self.game.start());
        let next = Session::new(game, players, names, self.seed.wrapping_add(1), today);
        Session { move_time: self.move_time, ..next }
    }

    /// The events that get play going.
    pub fn start(&self) -> Vec<Event> {
        self.move_wanted().into_iter().collect()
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
            Ok(hole) => self.play(from, hole),
            Err(forfeit) => {
                let mut events = self.concede(Outcome::Forfeit(from.opponent()))?;
                events.push(Event::Forfeited(from, forfeit));
                Ok(events)
            }
        }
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
        }
        self.pause_between_programs();
        Ok(vec![Event::Changed])
    }

    fn moves_kept_by_undo(&self) -> Option<usize> {
        let person = self.lone_person();
        self.game.moves().iter().rposition(|hole| person.is_none_or(|side| hole.owner() == side))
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
        let Player::Bot(bot) = self.players[side.opponent().index()] else { return None };
        let counts_for_score = std::mem::take(&mut self.counts_for_score);
        counts_for_score.then(|| Event::Scored(bot, GameResult::for_side(outcome, side)))
    }

    fn move_wanted(&self) -> Option<Event> {
        let request = || MoveRequest { id: self.request, game: self.game.clone() };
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
