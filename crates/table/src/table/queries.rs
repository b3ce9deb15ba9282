//! What can be asked of a table.

use std::sync::Arc;

use hus_record::{Details, Record};
use hus_rules::{Game, Hole, RuleKey, Side, Strength};

use super::{
    messages::{Command, OfferKind, Role},
    state::Table,
};
use crate::{
    coach::practice::{NextGame, Uncounted},
    player::{Forfeit, MoveRequest, Player},
};

impl Table {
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

    /// Whether the record is not what it was at the `earlier` table, apart from running time.
    pub fn has_changed_since(&self, earlier: &Table) -> bool {
        !Arc::ptr_eq(&self.game, &earlier.game)
            || !Arc::ptr_eq(&self.tree, &earlier.tree)
            || (&self.details.names, self.details.helped)
                != (&earlier.details.names, earlier.details.helped)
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

    /// Whether the players are only stepping through a finished game. Nothing of that is saved.
    pub fn is_looking_back(&self) -> bool {
        self.branching.as_ref().is_some_and(|branching| branching.is_looking_back)
    }

    /// Whether a resignation has been taken back, and no move with it. Such a game is wanted, even
    /// before it has a new move.
    pub fn is_reopened(&self) -> bool {
        let resigned_at = self.branching.as_ref().and_then(|branching| branching.resigned_at);
        self.is_looking_back() && resigned_at == Some(self.game.moves().len())
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    /// The index of the move that `side` could take back. An opening that was dealt stays.
    pub fn last_move_of(&self, side: Side) -> Option<usize> {
        let last = self.game.moves().iter().rposition(|hole| hole.owner() == side);
        last.filter(|&index| index >= self.game.opening_length())
    }

    pub fn can_redo(&self) -> bool {
        self.undone().next().is_some() && !self.is_over() && !self.is_hosted()
    }

    /// The moves that redo would play.
    pub(super) fn undone(&self) -> impl Iterator<Item = Hole> {
        self.tree.continuation(self.tree.game_end()).map(|node| self.tree.hole(node))
    }

    pub fn is_program(&self, side: Side) -> bool {
        self.players[side.index()].is_program()
    }

    pub fn has_person(&self) -> bool {
        !self.players.iter().all(Player::is_program)
    }

    pub fn plays_both_sides_here(&self) -> bool {
        Side::BOTH.into_iter().all(|side| self.is_seated(Role::Host, side))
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

    /// The one side that `role` plays, if they play just one.
    pub fn own_side(&self, role: Role) -> Option<Side> {
        match (role, self.details.host_side.filter(|_| self.is_hosted())) {
            (Role::Host, Some(host)) => Some(host),
            (Role::Guest, Some(host)) => Some(host.opponent()),
            (Role::Host, None) => self.lone_person(),
            (Role::Guest | Role::Watcher, _) => None,
        }
    }

    /// Whether `role` makes the moves of `side`.
    pub fn is_seated(&self, role: Role, side: Side) -> bool {
        match self.own_side(role) {
            Some(own) => own == side,
            None => role == Role::Host && !self.is_program(side),
        }
    }

    pub fn is_turn_of(&self, role: Role) -> bool {
        !self.is_over() && self.is_seated(role, self.turn())
    }

    /// The seat that `role` speaks for in giving `command`. None if they have no seat.
    pub fn side_for(&self, role: Role, command: &Command) -> Option<Side> {
        let at_one_keyboard = match command {
            Command::Offer(OfferKind::TakeBack) => self.turn().opponent(),
            Command::Accept(offer) | Command::Decline(offer) => offer.by.opponent(),
            _ => self.turn(),
        };
        self.own_side(role).or((role == Role::Host).then_some(at_one_keyboard))
    }

    pub fn move_wanted(&self) -> Option<MoveRequest> {
        self.awaits_program().then(|| MoveRequest {
            id: self.programs.request,
            game: self.game.clone(),
            is_against_person: self.has_person(),
            clocks: self.clocks(),
        })
    }

    /// The side whose program has forfeited, and why.
    pub fn forfeit(&self) -> Option<&(Side, Forfeit)> {
        self.programs.forfeit.as_ref()
    }

    /// The options for these rules that the outside engine on `side` has not declared.
    pub fn missing_options(&self, side: Side) -> &[RuleKey] {
        &self.programs.missing_options[side.index()]
    }

    pub fn awaits_program(&self) -> bool {
        !self.is_over() && !self.is_full() && !self.is_paused && self.is_program(self.turn())
    }

    /// Between two people the coach helps if they have agreed, or at one keyboard if the setting
    /// says so.
    pub fn allows_hints(&self, hints_between_people: bool) -> bool {
        self.has_agreed_hints
            || hints_between_people && !self.is_hosted()
            || self.players.iter().any(Player::is_program)
    }

    /// A side on which a person has been seated in place of the record's player.
    pub fn substituted_side(&self) -> Option<Side> {
        let mut sides = Side::BOTH.into_iter();
        sides.find(|&side| self.details.player(side) != self.players[side.index()].kind())
    }
}
