//! Applying commands: moves, endings, undo and redo.

use std::{sync::Arc, time::Duration};

use hus_language::Language;
use hus_record::{Aid, Limit, MoveTree, PlayerKind};
use hus_rules::{Hole, Outcome, Side};

use super::{
    messages::{Command, Continuation, Refusal},
    state::{Branching, Table},
};
use crate::{
    coach::practice::{GameResult, ScoredGame},
    player::{MoveAnswer, Player},
};

impl Table {
    /// Applies a command from the player on the side `from`. A refused command changes nothing.
    pub fn apply(&mut self, from: Side, command: Command) -> Result<(), Refusal> {
        self.check_allowed_while_hosted(from, &command)?;
        match command {
            Command::Play(_) | Command::Paste(_) if self.is_program(from) => {
                return Err(Refusal::NotYourTurn);
            }
            Command::Play(hole) => self.play(from, hole)?,
            Command::Paste(continuation) => self.play_pasted(from, continuation)?,
            Command::Redo => self.redo()?,
            Command::Resign => self.end(Outcome::Resignation(from.opponent()))?,
            Command::Offer(kind) => self.make_offer(from, kind)?,
            Command::Accept(offer) => self.accept(from, offer)?,
            Command::Decline(offer) => self.decline(from, offer)?,
            Command::Claim => self.claim(from)?,
            Command::Practise(ladder) => self.agree_to_practise(ladder)?,
            Command::TakeHelp => self.take_help(),
            Command::UseAid(aid) if self.is_new_aid(aid) => self.details.aid = Some(aid),
            Command::UseAid(_) => {}
            Command::Pause => self.set_paused(true),
            Command::Unpause => self.set_paused(false),
            Command::Sowing(is_sowing) => self.is_sowing = is_sowing,
            Command::Name(name) => self.give_name(from, &name)?,
            Command::SitDown => self.seat_guest(from),
            Command::Annotate(tree) => self.annotate(tree)?,
        }
        self.pause_for_absent_guest();
        Ok(())
    }

    /// Applies a program's answer to the request from [`Table::move_wanted`].
    pub fn take_answer(&mut self, answer: MoveAnswer) -> Result<(), Refusal> {
        if answer.id != self.programs.request || !self.awaits_program() {
            return Err(Refusal::StaleAnswer);
        }
        let side = self.turn();
        self.is_sowing = false;
        if self.is_too_late(&answer) {
            return self.lose_on_time();
        }
        match answer.reply {
            Ok(hole) => {
                self.play(side, hole)?;
                self.programs.missing_options[side.index()].extend(answer.missing_options);
                if answer.offers_resignation {
                    self.offer_resignation(side);
                }
            }
            Err(forfeit) => {
                self.end(Outcome::Forfeit(side.opponent()))?;
                let name = answer.engine_name.unwrap_or(self.players[side.index()].to_string());
                let tree = Arc::make_mut(&mut self.tree);
                // A saved game is the same whatever language it was played in.
                let note = Language::english().during(|| forfeit.describe(&name));
                tree.add_to_note(tree.game_end(), &note);
                self.programs.forfeit = Some((side, forfeit));
            }
        }
        Ok(())
    }

    fn play(&mut self, from: Side, hole: Hole) -> Result<(), Refusal> {
        if self.is_full() {
            return Err(Refusal::PastLimit(Limit::Moves));
        }
        if from != self.turn() && !self.is_over() {
            return Err(Refusal::NotYourTurn);
        }
        let index = self.game.moves().len();
        Arc::make_mut(&mut self.game).play(hole).map_err(Refusal::Illegal)?;
        if let Err(limit) = self.play_in_tree(hole) {
            Arc::make_mut(&mut self.game).undo();
            return Err(Refusal::PastLimit(limit));
        }
        if !self.is_program(from) && self.details.player(from) == PlayerKind::Ugi {
            self.seat(Side::BOTH.map(|side| (side == from).then_some(Player::Human)));
        }
        self.details.credit_at_most(index);
        self.press_clock(from);
        let own_offer = self.offers.pending.filter(|offer| offer.by == from);
        self.go_on();
        if let Some(offer) = own_offer.filter(|_| !self.is_over()) {
            self.keep_offer_past_own_move(offer);
        }
        Ok(())
    }

    /// Adds a move to the tree. If it replaces an undone move, the undone moves become a side line,
    /// which may exceed the nesting limit.
    fn play_in_tree(&mut self, hole: Hole) -> Result<(), Limit> {
        let replaces_a_move = self.undone().next().is_some_and(|undone| undone != hole);
        let tree = Arc::make_mut(&mut self.tree);
        if replaces_a_move {
            return tree.within_limits(|tree| tree.play(hole));
        }
        tree.play(hole);
        Ok(())
    }

    fn play_pasted(&mut self, from: Side, pasted: Continuation) -> Result<(), Refusal> {
        let mut table = self.clone();
        if self.plays_both_sides_here() {
            // Two friends may each have started the game with an id of their own. Adopting the
            // sender's id makes their copies the same game.
            let (own, sent) = (&mut table.details, *pasted.details);
            (own.id, own.series) = (sent.id.or(own.id), sent.series.or(own.series));
            for (own, sent) in own.names.iter_mut().zip(sent.names) {
                *own = own.take().or(sent);
            }
            pasted.moves.into_iter().try_for_each(|hole| table.play(table.turn(), hole))?;
            pasted.outcome.map_or(Ok(()), |outcome| table.end(outcome))?;
        } else {
            table.play(from, *pasted.moves.first().ok_or(Refusal::NotYourTurn)?)?;
        }
        *self = table;
        Ok(())
    }

    /// Ends the game with a result that is not reached on the board, such as a resignation.
    pub(super) fn end(&mut self, outcome: Outcome) -> Result<(), Refusal> {
        if self.is_over() {
            return Err(Refusal::GAME_OVER);
        }
        Arc::make_mut(&mut self.game).declare(outcome);
        self.go_on();
        Ok(())
    }

    /// Called after a new move or a declared result. It ends a pause, and marks a branched game as
    /// having something new to save.
    fn go_on(&mut self) {
        self.is_paused = false;
        if let Some(branching) = &mut self.branching {
            branching.is_looking_back = false;
        }
        self.after_change();
    }

    /// Discards the state that belonged to the previous position, such as offers and the move
    /// request, and scores the game if it has ended.
    fn after_change(&mut self) {
        self.forget_request();
        (self.offers.pending, self.agreed_game, self.is_sowing) = (None, None, false);
        self.offers.failed.clear();
        if let Some(score) = self.as_scored().filter(|_| self.is_scorable) {
            (self.score, self.is_scorable) = (Some(score), false);
        }
    }

    fn forget_request(&mut self) {
        let programs = &mut self.programs;
        (programs.request, programs.waited) = (programs.request.next(), Duration::ZERO);
    }

    pub(super) fn set_paused(&mut self, is_paused: bool) {
        if self.is_paused != is_paused && !self.is_over() {
            self.is_paused = is_paused;
            self.forget_request();
        }
    }

    /// Undoes a declared result, such as a resignation, or otherwise `side`'s last move and any
    /// reply to it. A finished game is branched first, so that the original is kept.
    pub(super) fn take_back(&mut self, side: Side) {
        if let Some(outcome) = self.game.outcome() {
            self.branch(outcome);
        }
        if !Arc::make_mut(&mut self.game).reopen()
            && let Some(kept) = self.last_move_of(side)
        {
            while self.game.moves().len() > kept {
                Arc::make_mut(&mut self.game).undo();
                Arc::make_mut(&mut self.tree).take_back();
                if let Some(clock) = &mut self.details.clock {
                    clock.take_back(self.game.position().turn());
                }
            }
            self.offers.resignation = None;
        }
        self.after_undo_or_redo();
    }

    /// Turns the table's finished game into a new, unscored game with its own id, so that the saved
    /// original is not overwritten.
    fn branch(&mut self, outcome: Outcome) {
        let (times, original) = match self.branching.take() {
            Some(earlier) => (earlier.times + 1, earlier.original),
            None => (1, Arc::new((self.details.clone(), outcome))),
        };
        let declared_at = self.game.is_declared().then(|| self.game.moves().len());
        self.branching = Some(Branching { times, original, is_looking_back: true, declared_at });
        self.details.branch();
        (self.is_scorable, self.programs.forfeit) = (false, None);
        self.identify();
    }

    fn redo(&mut self) -> Result<(), Refusal> {
        if !self.can_redo() {
            return Err(Refusal::NothingToRedo);
        }
        for hole in Vec::from_iter(self.undone().take(2)) {
            Arc::make_mut(&mut self.game).play(hole).expect("it was legal here before");
            Arc::make_mut(&mut self.tree).play(hole);
            self.press_clock(hole.owner());
            if self.lone_person().is_none_or(|side| side == self.turn()) {
                break;
            }
        }
        self.after_undo_or_redo();
        Ok(())
    }

    fn after_undo_or_redo(&mut self) {
        // Pause a game between two programs, which would otherwise replace the undone move at once.
        self.is_paused = (self.is_paused || !self.has_person()) && !self.is_over();
        // Redo counts as help just as undo does, because the moves may have been tried in the
        // viewer.
        self.details.helped |= self.bot_opponent().is_some();
        self.after_change();
    }

    fn take_help(&mut self) {
        self.details.helped |= !self.is_over() && self.bot_opponent().is_some();
    }

    fn annotate(&mut self, studied: Arc<MoveTree>) -> Result<(), Refusal> {
        let mut tree = Arc::unwrap_or_clone(studied);
        tree.within_limits(|tree| tree.set_game(self.game.moves())).map_err(Refusal::PastLimit)?;
        self.tree = Arc::new(tree);
        Ok(())
    }

    /// Returns the result to score, or `None` unless this is a person's finished game against a
    /// bot.
    fn as_scored(&self) -> Option<ScoredGame> {
        let (outcome, side) = (self.game.outcome()?, self.lone_person()?);
        Some(ScoredGame {
            id: self.details.id,
            bot: self.bot_opponent()?,
            side,
            result: GameResult::for_side(outcome, side),
            variant: self.game.rules().variant(),
            holes: self.game.rules().holes(),
            helped: self.details.helped,
            aid: self.details.aid.unwrap_or(Aid::Threats),
        })
    }
}
