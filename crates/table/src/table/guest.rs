//! The parts of a table that apply to a hosted game, in which a guest plays from another machine.

use std::{sync::Arc, time::Duration};

use hus_record::{Details, GameId, MoveTree, Team};
use hus_rules::{Outcome, Side, text::clipped};

use super::{
    messages::{Command, Presence, Refusal, Role},
    state::{Guest, Table},
};
use crate::player::Player;

/// The longest name that a player can give, as a limit on both characters and terminal columns.
pub const LONGEST_NAME: usize = 24;
/// How long a guest must be away before the host may claim the game.
pub const WAIT_BEFORE_A_CLAIM: Duration = Duration::from_secs(60);

impl Table {
    /// Makes this a hosted table, with one seat reserved for a guest. Call it before play starts.
    ///
    /// The host plays `side` if it is given, otherwise the host's side in the record, otherwise
    /// South. Both seats become human, so that a guest's move can never start a program.
    pub fn hosted(mut self, side: Option<Side>) -> Table {
        self.seat([Some(Player::Human), Some(Player::Human)]);
        self.details.host_side = side.or(self.details.host_side).or(Some(Side::South));
        self.details.invitation.get_or_insert_with(GameId::random);
        let presence = Presence::Invited;
        self.guest =
            Some(Guest { presence, arrivals: 0, was_displaced: false, away_for: Duration::ZERO });
        // A timed game starts paused, because the player to move may not be ready.
        self.is_paused = self.is_timed();
        self
    }

    /// Replaces the invitation, so that the ssh commands already sent for this game stop working.
    /// Call it before play starts.
    pub fn renew_invitation(&mut self) {
        self.details.invitation = Some(GameId::random());
    }

    /// Names the host's seat, unless it already has a name. Call it before play starts.
    pub fn name_host(&mut self, name: Option<Team>) {
        if let Some(side) = self.own_side(Role::Host) {
            let own = &mut self.details.names[side.index()];
            *own = own.take().or(name);
        }
    }

    /// Returns the table as the guest and watchers may see it. A saved game's title, tags, notes,
    /// side lines and earlier players are private to the host, and are removed.
    pub fn into_others_view(mut self) -> Table {
        if self.tree.is_annotated() {
            self.tree = Arc::new(MoveTree::of_game(self.game.moves()));
        }
        let Details { id, date, names, players, played_on, clock, series, host_side, .. } =
            self.details;
        let rest = Details::default();
        self.details =
            Details { id, date, names, players, played_on, clock, series, host_side, ..rest };
        self
    }

    pub fn is_hosted(&self) -> bool {
        self.guest.is_some()
    }

    /// Returns the state of the guest's connection, or `None` if the game is not hosted.
    pub fn guest(&self) -> Option<Presence> {
        self.guest.map(|guest| guest.presence)
    }

    pub fn name_of(&self, role: Role) -> Option<&Team> {
        self.details.names[self.own_side(role)?.index()].as_ref()
    }

    /// Whether the guest's latest connection replaced one that was still responding.
    pub fn has_displaced_guest(&self) -> bool {
        self.guest.is_some_and(|guest| guest.was_displaced)
    }

    /// Whether the guest has been away for so long that the host may claim the game.
    pub fn is_abandoned(&self) -> bool {
        !self.is_over() && self.guest.is_some_and(|guest| guest.away_for >= WAIT_BEFORE_A_CLAIM)
    }

    /// Prepares for a new connection to take the guest's seat, by treating any current one as gone.
    pub fn expect_guest(&mut self) {
        if let Some(guest) = &mut self.guest {
            guest.was_displaced = guest.presence == Presence::Here;
        }
        self.set_guest(Presence::Gone);
    }

    /// Updates the state of a seated guest's connection. It does nothing if the guest has not
    /// joined or has left: only [`Command::SitDown`] seats them.
    pub fn set_guest(&mut self, presence: Presence) {
        let is_seated =
            |guest: &&mut Guest| matches!(guest.presence, Presence::Here | Presence::Silent);
        let Some(guest) = self.guest.as_mut().filter(is_seated) else { return };
        guest.presence = presence;
        if presence == Presence::Here {
            guest.away_for = Duration::ZERO;
        }
        // Cancel any pending offer, so that nothing is agreed with a guest who has left.
        if presence == Presence::Gone {
            if self.offer_to(Role::Host).is_some() {
                self.drop_offer(true);
            }
            self.offers.pending = None;
            self.is_sowing &= self.is_turn_of(Role::Host);
        }
        self.pause_for_absent_guest();
    }

    pub(super) fn seat_guest(&mut self, from: Side) {
        if self.is_seated(Role::Guest, from)
            && let Some(guest) = &mut self.guest
        {
            let (presence, arrivals) = (Presence::Here, guest.arrivals + 1);
            *guest = Guest { presence, arrivals, away_for: Duration::ZERO, ..*guest };
        }
    }

    /// In a hosted game, refuses the commands with which one player could change the other's moves
    /// or clock, and those that only the host may give.
    pub(super) fn check_allowed_while_hosted(
        &self,
        from: Side,
        command: &Command,
    ) -> Result<(), Refusal> {
        let is_own_clock = self.is_timed() && self.turn() == from;
        match command {
            _ if !self.is_hosted() => Ok(()),
            Command::Pause | Command::Unpause | Command::Sowing(_) if !is_own_clock => {
                Err(Refusal::NotYourClock)
            }
            Command::Redo | Command::Practise(_) => Err(Refusal::NotWhileHosted),
            Command::Annotate(_) | Command::Claim if !self.is_seated(Role::Host, from) => {
                Err(Refusal::NotWhileHosted)
            }
            _ => Ok(()),
        }
    }

    pub(super) fn pause_for_absent_guest(&mut self) {
        let is_missed = self.guest() != Some(Presence::Here) && self.is_turn_of(Role::Guest);
        self.is_paused |= is_missed && self.is_timed();
    }

    pub(super) fn count_absence(&mut self, elapsed: Duration) {
        if let Some(guest) = &mut self.guest
            && matches!(guest.presence, Presence::Silent | Presence::Gone)
        {
            guest.away_for += elapsed;
        }
    }

    pub(super) fn claim(&mut self, from: Side) -> Result<(), Refusal> {
        if !self.is_abandoned() && !self.is_over() {
            return Err(Refusal::TooSoonToClaim);
        }
        self.end(Outcome::Forfeit(from))
    }

    pub(super) fn give_name(&mut self, side: Side, name: &Team) -> Result<(), Refusal> {
        let start = String::from_iter(name.as_str().chars().take(LONGEST_NAME));
        let name = clipped(&start, LONGEST_NAME);
        let is_same = |other: &Team| other.as_str().to_lowercase() == name.trim().to_lowercase();
        let names = &self.details.names;
        if names[side.index()].is_some() {
            return Err(Refusal::AlreadyNamed);
        } else if self.is_over() {
            return Err(Refusal::GAME_OVER);
        } else if names[side.opponent().index()].as_ref().is_some_and(is_same) {
            return Err(Refusal::NameIsTaken);
        }
        self.details.names[side.index()] = Team::named(&name);
        Ok(())
    }
}
