//! Carries out the commands and moves that are typed during a line-by-line game.

use std::io;

use hus_engine::SearchRoot;
use hus_language::t;
use hus_record::Team;
use hus_table::{
    Command, Continuation, Mismatch, Offer, OfferKind, Refusal, Role, coach::hint::Hint,
};

use super::PlainGame;
use crate::{
    agent::Stopwatch,
    errors::InFull,
    export::Export,
    plain::{
        dialogue::{Output, Typed},
        hints::{Help, why},
        questions::typed_hole,
        viewer::view,
    },
    store::{Format, files, library},
    wording::{self, plain::InputError, table::plain as words},
};

impl<O: Output> PlainGame<'_, '_, O> {
    /// Carries out a typed line. `shown_offer` is the offer that had been shown when the line was
    /// typed. An accept or decline refers to that offer, so it cannot apply to a newer one.
    pub(super) fn execute(&mut self, typed: &Typed, shown_offer: Option<Offer>) -> io::Result<()> {
        let (table, rest) = (&self.table, &*typed.rest);
        let answer =
            |command: fn(Offer) -> Command| shown_offer.map(command).ok_or(Refusal::NoOffer);
        let command = match typed.word.as_str() {
            "" => return Ok(()),
            "s" | "save" => return self.save_as(rest),
            "copy" => {
                self.is_correspondence = true;
                return self.dialogue.say_exactly(&table.as_message());
            }
            "invitation" | "invite" if table.is_hosted() => return self.say_invitation(),
            "review" | "replay" => return self.review(typed.word == "review"),
            word if Help::of(word).is_some() && table.is_hosted() && !table.allows_hints(false) => {
                Ok(Command::Offer(OfferKind::Hints))
            }
            word if let Some(help) = Help::of(word) => return self.hint(help),
            "why" => return self.say(&why(self.hints.comparison(table.game().position()))),
            "u" | "undo" | "takeback" => Ok(Command::Offer(OfferKind::TakeBack)),
            "r" | "redo" => Ok(Command::Redo),
            "resign" => Ok(Command::Resign),
            "claim" if table.is_hosted() => Ok(Command::Claim),
            "draw" => Ok(Command::Offer(OfferKind::Draw)),
            "rematch" | "next" => Ok(Command::Offer(OfferKind::Rematch)),
            "accept" | "y" | "yes" => answer(Command::Accept),
            "decline" | "n" | "no" | "withdraw" => answer(Command::Decline),
            "pause" if table.is_timed() => Ok(Command::Offer(OfferKind::Pause)),
            "go" | "unpause" | "resume" if table.is_paused() => Ok(Command::Unpause),
            "clock" | "time" | "pause" | "go" => return self.say(&self.times()),
            "name" => match Team::named(rest) {
                Some(name) => Ok(Command::Name(name)),
                None => return self.say(t!(plain_no_name_given)),
            },
            _ => return self.play(&typed.line),
        };
        self.last_game_lost_on_time = false;
        match command {
            Ok(command) => self.send(command),
            Err(refusal) => self.refuse(refusal),
        }
    }

    /// Plays `line`, which is either a hole's name or a pasted message from a friend that holds the
    /// whole game.
    fn play(&mut self, line: &str) -> io::Result<()> {
        let command = match typed_hole(line) {
            Ok(hole) => Command::Play(hole),
            Err(input_error)
                if !line.contains("[Variant") && !line.contains(hus_record::link::MARK) =>
            {
                return self.dialogue.refuse(&input_error);
            }
            Err(_) => match self.read_paste(line) {
                Ok(pasted) => Command::Paste(pasted),
                Err(mismatch) => return self.say(&words::mismatch(&mismatch)),
            },
        };
        self.is_correspondence |= matches!(command, Command::Paste(_));
        if std::mem::take(&mut self.last_game_lost_on_time) {
            return self.say(t!(plain_too_late));
        }
        self.send(command)
    }

    fn read_paste(&self, line: &str) -> Result<Continuation, Mismatch> {
        let pasted = self.table.read_paste(line)?;
        match self.local.zip(self.table.other_id_in(&pasted)) {
            Some((local, id)) if library::has_game(&local.home, id) => Err(Mismatch::OtherGame),
            _ => Ok(pasted),
        }
    }

    fn say_invitation(&mut self) -> io::Result<()> {
        match self.local.and_then(|local| local.runner.invitation()) {
            Some(invitation) => {
                self.dialogue.say_exactly(&wording::invitation::in_lines(invitation))
            }
            None => self.say(t!(plain_only_for_the_host)),
        }
    }

    /// Writes the game to a new file, in the format given by the extension of `name`.
    fn save_as(&mut self, name: &str) -> io::Result<()> {
        let Some(local) = self.local else { return self.say(t!(plain_only_for_the_host)) };
        if name.is_empty() {
            return self.dialogue.refuse(&InputError::NoFileName);
        }
        let path = files::typed_path(name);
        if path.is_file() {
            return self.dialogue.refuse(&InputError::FileExists);
        }
        if let Err(error) = Export::of(self.table.record()).write(&local.home, &path, false) {
            return self.dialogue.refuse(&InputError::Failed(error.in_full()));
        }
        if Format::for_name(&path) == Format::Toml && local.runner.move_to(path) {
            local.runner.saver().finish();
            return self.say(&wording::saving::now_kept_there(t!(plain_saved)));
        }
        self.say(t!(plain_saved))
    }

    fn hint(&mut self, help: Help) -> io::Result<()> {
        let between_people = self.local.is_some_and(|local| local.settings.hints_between_people);
        if !self.table.allows_hints(between_people) {
            return self.dialogue.refuse(&InputError::HintsAreOff);
        }
        if !self.table.is_turn_of(self.role()) {
            return self.refuse(Refusal::NotYourTurn);
        }
        let (game, stop) = (self.table.game(), &self.dialogue.stop);
        let told =
            self.hints.give(help, game.position(), || Hint::find(&SearchRoot::now(game), stop));
        self.say(&told.unwrap_or_default())?;
        self.send(Command::TakeHelp)
    }

    /// Opens the game in the viewer. The viewer gives hints and reviews, so watchers may not use
    /// it, and players only once the game is over.
    fn review(&mut self, with_review: bool) -> io::Result<()> {
        if self.role() == Role::Watcher {
            return self.say(t!(hosted_no_coach_for_watchers));
        }
        if !self.table.is_over() {
            return self.refuse(Refusal::NotOver);
        }
        // Withdraw this player's own offer, so that a rematch cannot begin while the viewer is
        // open.
        if let Some(own) = self.table.offer().filter(|it| self.table.is_seated(self.role(), it.by))
        {
            self.send(Command::Decline(own))?;
        }
        if !self.table.is_over() {
            return Ok(());
        }
        self.say(t!(plain_how_to_leave_the_review))?;
        self.dialogue.stopwatch = Stopwatch::default();
        view(self.dialogue, &self.table.record(), with_review)?;
        self.say(t!(plain_back_at_the_game))
    }
}
