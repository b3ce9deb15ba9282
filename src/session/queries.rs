//! What can be asked of a session.

use std::sync::Arc;

use super::state::Session;
use crate::{
    bot::Strength,
    coach::practice::{NextGame, Uncounted},
    game::Game,
    player::Player,
    record::{Details, Record},
    rules::{Hole, Side},
};

impl Session {
    pub fn game(&self) -> &Arc<Game> {
        &self.game
    }

    pub fn details(&self) -> &Details {
        &self.details
    }

    pub fn players(&self) -> &[Player; 2] {
        &self.players
    }

    pub fn record(&self) -> Record {
        Record::of_parts(&self.game, self.details.clone(), self.tree.clone())
    }

    /// None while the players are only stepping through a finished game.
    pub fn record_to_save(&self) -> Option<Record> {
        (!self.is_looking_back()).then(|| self.record())
    }

    /// Whether the game is as long as a file can hold.
    pub fn is_full(&self) -> bool {
        self.tree.is_full() && !self.is_over()
    }

    pub fn turn(&self) -> Side {
        self.game.position().turn()
    }

    pub fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    pub fn is_looking_back(&self) -> bool {
        self.looking_back.is_some()
    }

    /// Whether a resignation has been taken back, and no move with it. Such a game is wanted, even
    /// before it has a new move.
    pub fn is_reopened(&self) -> bool {
        self.looking_back.is_some_and(|back| back.resigned_at == Some(self.game.moves().len()))
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    pub fn can_undo(&self) -> bool {
        self.game.is_declared() || self.moves_kept_by_undo().is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.undone().next().is_some() && !self.is_over()
    }

    /// The moves that redo would play.
    pub(super) fn undone(&self) -> impl Iterator<Item = Hole> {
        self.tree.continuation(self.tree.game_end()).map(|node| self.tree.hole(node))
    }

    pub(super) fn is_program(&self, side: Side) -> bool {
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

    pub(super) fn will_be_scored(&self) -> bool {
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

    /// The seat that someone at this keyboard speaks for.
    pub fn keyboard_side(&self) -> Side {
        self.lone_person().unwrap_or(self.turn())
    }

    pub fn awaits_person(&self) -> bool {
        !self.is_over() && !self.is_program(self.turn())
    }

    pub fn awaits_program(&self) -> bool {
        !self.is_over() && !self.is_full() && !self.is_paused && self.is_program(self.turn())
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
