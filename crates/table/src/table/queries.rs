//! Read-only queries on a table.

use std::sync::Arc;

use hus_record::{Aid, Details, Record};
use hus_rules::{Game, Hole, RuleKey, Side, Strength};

use super::{
    messages::{Command, OfferKind, Role},
    practice::PracticeGame,
    state::Table,
};
use crate::{
    coach::practice::{NextGame, Uncounted},
    opening::Opening,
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

    /// Whether the record has changed since the `earlier` snapshot, ignoring time that has run off
    /// a clock.
    pub fn has_changed_since(&self, earlier: &Table) -> bool {
        !Arc::ptr_eq(&self.game, &earlier.game)
            || !Arc::ptr_eq(&self.tree, &earlier.tree)
            || (&self.details.names, self.details.helped, self.details.aid)
                != (&earlier.details.names, earlier.details.helped, earlier.details.aid)
    }

    /// Whether the game is unfinished but already has as many moves as a file can hold.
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

    /// Whether a declared result, such as a resignation, has been undone without undoing any move.
    /// Such a game is worth saving even before it has a new move, unless it would take the place of
    /// an unfinished series as the game to resume.
    pub fn is_reopened(&self) -> bool {
        self.branching.as_ref().is_some_and(|branching| {
            let (details, outcome) = &*branching.original;
            branching.is_looking_back
                && branching.declared_at == Some(self.game.moves().len())
                && !details.series.is_some_and(|series| series.needs_another(Some(*outcome)))
        })
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    /// Returns the index of `side`'s last move, which a take-back would undo. Returns `None` if
    /// there is none after the opening, whose moves cannot be taken back.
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

    /// Whether the game still counts for the practice ladder, so that a hint or an undo would stop
    /// it from counting.
    pub fn counts_for_ladder_unless_helped(&self) -> bool {
        self.will_be_scored() && self.uncounted().is_none()
    }

    /// Whether seeing `aid` now would add to what this game records. What the person sees before
    /// their first move is not recorded, so that they have time to switch it off.
    pub fn is_new_aid(&self, aid: Aid) -> bool {
        let has_moved = self.lone_person().and_then(|side| self.last_move_of(side)).is_some();
        has_moved && !self.is_over() && self.details.aid.is_some_and(|seen| seen < aid)
    }

    pub(super) fn will_be_scored(&self) -> bool {
        self.is_scorable && self.bot_opponent().is_some()
    }

    /// Returns why this game will go in the player's history against bots but not count for the
    /// ladder. Returns `None` if it will count, or will not go in the history at all.
    pub fn uncounted(&self) -> Option<Uncounted> {
        Uncounted::of(self.game.rules().holes(), self.details.helped)
            .filter(|_| self.will_be_scored())
    }

    /// Returns the person's side in a practice game, if that side is proved to lose from the
    /// starting position.
    pub fn lost_seat(&self) -> Option<Side> {
        let (NextGame { bot, side }, rules) = (self.practice_game()?, *self.game.rules());
        let is_usual = self.game.has_usual_start() && self.game.opening_length() == 0;
        let game = PracticeGame { bot, side, rules, opening: Opening::Usual };
        (is_usual && game.is_lost()).then_some(side)
    }

    /// Returns the side that `role` plays, or `None` if they play both sides or neither.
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

    /// Returns the side on whose behalf `role` gives `command`, or `None` if they have no seat.
    /// Where the host has no single side, the side is inferred from the command.
    pub fn side_for(&self, role: Role, command: &Command) -> Option<Side> {
        let at_one_keyboard = match command {
            Command::Offer(OfferKind::TakeBack) => self.turn().opponent(),
            Command::Accept(offer) | Command::Decline(offer) => offer.by.opponent(),
            _ => self.turn(),
        };
        self.own_side(role).or((role == Role::Host).then_some(at_one_keyboard))
    }

    /// Returns the request to send to a program, if the table is waiting for its move.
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

    /// Whether hints are allowed. They always are if a program is playing. Two people must have
    /// agreed to them, or be at one keyboard with the `hints_between_people` setting on.
    pub fn allows_hints(&self, hints_between_people: bool) -> bool {
        self.has_agreed_hints
            || hints_between_people && !self.is_hosted()
            || self.players.iter().any(Player::is_program)
    }

    /// Returns a side on which a person is seated in place of the player that the record names, as
    /// happens when a game with an outside engine is resumed.
    pub fn substituted_side(&self) -> Option<Side> {
        let mut sides = Side::BOTH.into_iter();
        sides.find(|&side| self.details.player(side) != self.players[side.index()].kind())
    }
}
