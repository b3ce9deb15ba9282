//! Prints a line-by-line game's greeting, events and board.

use std::io;

use hus_language::t;
use hus_rules::Outcome;
use hus_table::{
    Event, Presence, Role, Table,
    coach::practice::{ScoredGame, Uncounted},
    player::undeclared,
};

use super::{PlainGame, context};
use crate::{
    errors::InFull,
    plain::dialogue::Output,
    store::{
        HeadToHead,
        progress::{Achievement, Progress},
        settings::BoardStyle,
    },
    wording::{self, names::PlayerName, table::plain as words},
};

impl<O: Output> PlainGame<'_, '_, O> {
    pub(super) fn greet(&mut self) -> io::Result<()> {
        if let Some(invitation) = self.local.and_then(|local| local.runner.invitation()) {
            self.dialogue.say_exactly(&wording::invitation::in_lines(invitation))?;
        }
        let (table, role) = (&self.table, self.role());
        let is_waiting = table.guest() == Some(Presence::Invited);
        if table.is_hosted() {
            let mut lines =
                Vec::from_iter((role == Role::Guest).then(|| wording::table::welcome(table)));
            lines.extend([wording::table::terms(table, role), t!(plain_how_to_get_help).into()]);
            lines.extend(wording::table::so_far(table).filter(|_| is_waiting));
            if role != Role::Watcher && table.name_of(role).is_none() {
                lines.push(t!(plain_how_to_give_a_name).into());
            }
            self.say(&lines.join("\n"))?;
        } else {
            self.say_heading()?;
        }
        if self.table.has_person() {
            self.dialogue.mention_styles()?;
        }
        if is_waiting {
            return self.say(words::waiting(role));
        }
        self.say_how_it_began()?;
        self.say_board()
    }

    fn say_heading(&mut self) -> io::Result<()> {
        self.say(&wording::plain::greeting(self.table.game(), self.table.details()))
    }

    /// Prints whichever of these apply: changes to the rules, the practice opponent, the game's
    /// place in its series, and the opening or the last move of a hosted game.
    fn say_how_it_began(&mut self) -> io::Result<()> {
        let (game, details) = (self.table.game(), self.table.details());
        let mut lines = Vec::from_iter(wording::game::changed_rules(game.rules()));
        lines.extend(wording::practice::introduction(&self.table));
        lines.extend(wording::series::introduction(details));
        if self.table.is_hosted() || game.is_just_dealt() || game.opening_just_made().is_some() {
            lines.extend(wording::game::just_before(game, details));
        }
        lines.iter().try_for_each(|line| self.dialogue.say(line))
    }

    /// Takes a new snapshot of the table, and prints what has changed since the previous one.
    pub(super) fn catch_up(&mut self) -> io::Result<()> {
        let earlier = std::mem::replace(&mut self.table, self.participant.snapshot());
        let events = self.table.events_since(&earlier);
        let has_board = events.iter().any(|&event| event.changes_game() || event == Event::Arrived);
        let has_bell = self.local.is_some_and(|local| local.settings.alerts);
        if has_bell && self.table.should_alert(self.role(), &events) {
            self.dialogue.console.ring()?;
        }
        events.iter().try_for_each(|&event| self.say_event(event, has_board))?;
        if has_board {
            self.say_board()?;
        } else if self.is_short_of_time(&self.table) && !self.is_short_of_time(&earlier) {
            self.say(&self.times())?;
        }
        self.report_save_status()
    }

    /// Prints the message for one event. `has_board` means that the board will be printed
    /// afterwards. That output includes any pause, and any offer at a hosted table, so they are not
    /// printed here too.
    fn say_event(&mut self, event: Event, has_board: bool) -> io::Result<()> {
        let (table, details, role) = (&self.table, self.table.details(), self.role());
        let told = match event {
            Event::Played(index) => wording::game::numbered_move(table.game(), details, index),
            Event::TakenBack(length) if !table.is_hosted() => {
                Some(t!(plain_taken_back, number = length + 1))
            }
            Event::NewGame if !table.is_hosted() => {
                self.say("").and_then(|()| self.say_heading())?;
                None
            }
            Event::Paused | Event::Unpaused if has_board => None,
            Event::Paused | Event::Unpaused if !table.is_hosted() => return self.say_board(),
            Event::Paused => Some(words::paused(table, role)),
            Event::Offered(_)
                if has_board && table.is_hosted() || table.offer_to_bot().is_some() =>
            {
                None
            }
            Event::Offered(offer) => Some(words::offer(table, role, offer)),
            Event::Helped if table.uncounted() == Some(Uncounted::Helped) => {
                Some(wording::practice::uncounted(Uncounted::Helped))
            }
            Event::Scored(scored) => {
                self.score(scored);
                None
            }
            Event::OptionsMissing(side) => {
                let engine = PlayerName::of(details, side);
                self.dialogue.console.note(undeclared(engine.label(), table.missing_options(side)));
                None
            }
            _ => wording::table::event(table, role, event),
        };
        told.map_or(Ok(()), |told| self.say(&told))?;
        match event {
            Event::Arrived | Event::NewGame => self.say_how_it_began(),
            Event::Guest(_) | Event::Abandoned => {
                words::about_claiming(&self.table, role).map_or(Ok(()), |told| self.say(&told))
            }
            Event::Declined(..) | Event::Offered(_) if !self.table.is_hosted() && !has_board => {
                self.say_board()
            }
            _ => Ok(()),
        }
    }

    fn score(&mut self, scored: ScoredGame) {
        let (Some(local), console) = (self.local, &self.dialogue.console) else { return };
        let achievement = Achievement::Game(jiff::ZonedDateTime::now().date(), scored);
        match Progress::remember(&local.home, &achievement) {
            Ok(None) => console.note(t!(rating_scored_before).into()),
            Ok(Some(progress)) => {
                self.standing = Some(wording::practice::after_game(&scored, &progress.ladder));
            }
            Err(error) => console.note(error.in_full()),
        }
    }

    fn is_short_of_time(&self, table: &Table) -> bool {
        table.details().clock.as_ref().is_some_and(|clock| {
            let left = clock.left[table.turn().index()];
            table.is_turn_of(self.role()) && left <= clock.control.short_time()
        })
    }

    pub(super) fn report_save_status(&mut self) -> io::Result<()> {
        let Some(saver) = self.local.map(|local| local.runner.saver()) else { return Ok(()) };
        for notice in saver.take_notices() {
            self.dialogue.console.note(wording::saving::notice(&notice));
            self.failures.push(notice);
        }
        let problem = saver.problem();
        if std::mem::replace(&mut self.save_problem, problem.clone()) != problem {
            problem.inspect(|problem| self.dialogue.console.note(t!(plain_not_saved, problem)));
        }
        Ok(())
    }

    /// Prints the board and the prompt, unless a program is about to move or to answer an offer.
    fn say_board(&mut self) -> io::Result<()> {
        if self.table.awaits_program() || self.table.offer_to_bot().is_some() {
            return Ok(());
        }
        // Wait for pending saves, because a script may read the saved game as soon as it sees the
        // prompt.
        if let Some(local) = self.local {
            local.runner.saver().finish();
        }
        let (table, role) = (&self.table, self.role());
        // Print the final board only as a grid. In words, a screen reader user would have to listen
        // to all of it before hearing who won.
        if self.dialogue.style == BoardStyle::Grid || !table.is_over() {
            self.dialogue.say_board_unless_off(table.game().position())?;
        }
        let mut lines = Vec::from_iter(table.is_timed().then(|| self.times()));
        lines.extend(table.is_paused().then(|| words::paused(table, role)));
        lines.push(self.dialogue.prompt(&context(table, role)));
        let outcome = table.game().outcome();
        lines.extend(outcome.into_iter().flat_map(|outcome| self.about_ending(outcome)));
        let table = &self.table;
        let offer = table.offer().filter(|_| table.is_hosted());
        lines.extend(offer.map(|offer| words::offer(table, role, offer)));
        self.say(&lines.join("\n"))?;
        if self.is_correspondence && self.table.is_over() && self.table.plays_both_sides_here() {
            self.say(t!(plain_last_message))?;
            self.dialogue.say_exactly(&self.table.as_message())?;
        }
        Ok(())
    }

    fn about_ending(&mut self, outcome: Outcome) -> Vec<String> {
        let (table, details, mut lines) = (&self.table, self.table.details(), Vec::new());
        if let Some(standing) = self.standing.take() {
            lines.extend([standing, t!(plain_how_to_review).into()]);
        }
        if let Some(standing) = wording::series::who_leads(details, outcome) {
            let local = self.local.filter(|_| !table.series_goes_on() && table.has_person());
            let all =
                local.and_then(|local| HeadToHead::read(&local.home, &self.dialogue.stop).ok());
            let score = all.and_then(|all| all.beyond_series(table.details()));
            lines.extend(score.map(|score| wording::series::head_to_head(details, score)));
            lines.push(standing);
        }
        if table.is_hosted() && self.role() != Role::Watcher {
            lines.push(words::after_the_game(table.series_goes_on()).into());
        }
        lines
    }

    pub(super) fn times(&self) -> String {
        wording::clock::both_times(self.table.details()).unwrap_or(t!(clock_none).into())
    }
}
