//! A hosted game, line by line: for the host, the guest and the watchers.

use std::{io, thread, time::Duration};

use anyhow::{Result, ensure};
use itertools::Itertools;

use super::{
    dialogue::{Dialogue, Heard, Output, Typed},
    game::save_copy,
    questions::{Subject, typed_hole},
    viewer::view,
};
use crate::{
    coach::hint::Hint,
    engine::SearchRoot,
    player::Stopwatch,
    record::Team,
    room::{Hosting, Participant},
    session::{
        Refusal,
        hosted::{Denial, HostedGame, News, Offer, Person, Presence, Request},
    },
    store::SaveWorker,
    wording::{
        self,
        hosting::{self, plain as words},
        plain::Rejection,
    },
};

/// How soon a change is told.
const POLL: Duration = Duration::from_millis(40);

struct PlainHosted<'a, 'output, O> {
    dialogue: &'a mut Dialogue<'output, O>,
    participant: &'a Participant,
    /// Only the host has it.
    hosting: Option<&'a Hosting>,
    /// As it was last told.
    game: HostedGame,
    /// The last failure to save that was told.
    save_problem: Option<String>,
}

/// Plays until the host leaves.
pub fn host(mut dialogue: Dialogue, hosting: Hosting) -> Result<()> {
    let participant = hosting.room.host();
    dialogue.say_exactly(&wording::invitation::in_lines(&hosting.invitation))?;
    let played = take_part(&mut dialogue, &participant, Some(&hosting));
    let unsaved = hosting.room.finish();
    ensure!(unsaved.is_empty(), unsaved.iter().map(wording::game::unsaved).join(". "));
    Ok(played?)
}

/// Plays or watches until the guest or the watcher leaves, or is dismissed.
pub fn join<O: Output>(mut dialogue: Dialogue<O>, participant: &Participant) -> io::Result<()> {
    _ = participant.send(Request::SitDown);
    take_part(&mut dialogue, participant, None)
}

fn take_part<O: Output>(
    dialogue: &mut Dialogue<O>,
    participant: &Participant,
    hosting: Option<&Hosting>,
) -> io::Result<()> {
    let game = participant.look();
    let mut hosted = PlainHosted { dialogue, participant, hosting, game, save_problem: None };
    hosted.greet()?;
    hosted.run()
}

impl<O: Output> PlainHosted<'_, '_, O> {
    fn me(&self) -> Option<Person> {
        self.participant.person()
    }

    fn greet(&mut self) -> io::Result<()> {
        let (game, me) = (&self.game, self.me());
        let mut lines = Vec::from_iter((me == Some(Person::Guest)).then(|| hosting::welcome(game)));
        lines.extend([hosting::terms(game, me), wording::plain::HOW_TO_GET_HELP.into()]);
        lines.extend(hosting::so_far(game).filter(|_| game.guest() == Presence::Invited));
        if me.is_some_and(|me| game.name_of(me).is_none()) {
            lines.push(words::HOW_TO_GIVE_A_NAME.into());
        }
        self.say(&lines.join("\n"))?;
        self.dialogue.mention_styles()?;
        if self.game.guest() == Presence::Invited {
            return self.say(words::waiting(me));
        }
        self.say_how_it_began()?;
        self.say_board()
    }

    fn run(&mut self) -> io::Result<()> {
        while !self.dialogue.stop.is_raised() && self.participant.dismissal().is_none() {
            self.dialogue.stopwatch = Stopwatch::with_limit(Some(POLL));
            let line = self.dialogue.next_line();
            // Before the line is answered, so that the answer is about the game as it is.
            self.catch_up()?;
            match line {
                Some(line) => match self.dialogue.hear(line, &subject(&self.game, self.me()))? {
                    Heard::Answered => {}
                    Heard::Quit => break,
                    Heard::Other(typed) => self.obey(&typed)?,
                },
                None if self.dialogue.stopwatch.has_reached_limit() => {}
                // A watcher needs no keyboard.
                None if self.me().is_none() => thread::sleep(POLL),
                None => break,
            }
        }
        self.catch_up()
    }

    /// Looks at the game again, and tells what has changed.
    fn catch_up(&mut self) -> io::Result<()> {
        let earlier = std::mem::replace(&mut self.game, self.participant.look());
        let all = self.game.news_since(&earlier);
        let needs_board = |news: &News| news.changes_game() || *news == News::Arrived;
        let has_board = all.iter().any(needs_board);
        for &news in &all {
            let session = self.game.session();
            let told = match news {
                News::Played(index) => {
                    wording::game::numbered_move(session.game(), session.details(), index)
                }
                // The board is followed by these.
                News::Paused | News::Unpaused | News::Offered(..) if has_board => None,
                News::Paused => Some(words::paused(&self.game, self.me())),
                News::Offered(..) => words::standing_offer(&self.game, self.me()),
                _ => hosting::news(&self.game, self.me(), news),
            };
            told.map_or(Ok(()), |told| self.say(&told))?;
            if matches!(news, News::Arrived | News::NewGame) {
                self.say_how_it_began()?;
            }
        }
        if has_board {
            self.say_board()?;
        } else if self.is_short_of_time(&self.game) && !self.is_short_of_time(&earlier) {
            self.say(&self.times())?;
        }
        self.say_save_problem()
    }

    fn is_short_of_time(&self, game: &HostedGame) -> bool {
        let clock = game.session().details().clock.as_ref().zip(self.me());
        clock.is_some_and(|(clock, me)| {
            clock.left[game.side_of(me).index()] <= clock.control.short_time()
        })
    }

    fn say_save_problem(&mut self) -> io::Result<()> {
        let savers = self.hosting.map(|hosting| hosting.room.savers()).unwrap_or_default();
        let problem = savers.iter().find_map(SaveWorker::problem);
        let is_new = std::mem::replace(&mut self.save_problem, problem.clone()) != problem;
        problem
            .filter(|_| is_new)
            .map_or(Ok(()), |problem| self.say(&wording::plain::not_saved(&problem)))
    }

    /// The place in a series, and the opening or the last move.
    fn say_how_it_began(&mut self) -> io::Result<()> {
        let (game, details) = (self.game.session().game(), self.game.session().details());
        let told =
            [wording::series::introduction(details), wording::game::just_before(game, details)];
        told.iter().flatten().try_for_each(|line| self.dialogue.say(line))
    }

    fn say_board(&mut self) -> io::Result<()> {
        let (game, me) = (&self.game, self.me());
        let session = game.session();
        self.dialogue.offer_board(session.game().position())?;
        let mut lines = Vec::from_iter(session.is_timed().then(|| self.times()));
        lines.extend(session.is_paused().then(|| words::paused(game, me)));
        lines.push(self.dialogue.prompt(&subject(game, me)));
        if let Some(outcome) = session.game().outcome() {
            lines.extend(wording::series::standing(session.details(), outcome));
            lines.extend(me.map(|_| words::after_the_game(session.series_goes_on()).into()));
        }
        lines.extend(words::standing_offer(game, me));
        self.say(&lines.join("\n"))
    }

    fn times(&self) -> String {
        wording::clock::both_times(self.game.session().details())
            .unwrap_or(wording::clock::NO_CLOCK.into())
    }

    fn obey(&mut self, Typed { line, word, rest }: &Typed) -> io::Result<()> {
        let (session, has_hints) = (self.game.session(), self.game.has_hints());
        let request = match word.as_str() {
            "" => return Ok(()),
            "clock" | "time" => return self.say(&self.times()),
            "s" | "save" | "invitation" | "invite" => return self.obey_host(word, rest),
            "review" | "replay" => return self.review(word == "review"),
            "i" | "hint" if has_hints && self.me().is_some() => return self.hint(),
            "i" | "hint" | "hints" => Request::Offer(Offer::Hints),
            "u" | "undo" | "takeback" => Request::Offer(Offer::TakeBack),
            "draw" => Request::Offer(Offer::Draw),
            "rematch" | "next" => Request::Offer(Offer::Rematch),
            "accept" | "y" | "yes" => match self.game.offer() {
                Some((_, offer)) => Request::Accept(offer),
                None => return self.deny(Refusal::NoOffer.into()),
            },
            "decline" | "n" | "no" | "withdraw" => Request::Decline,
            "resign" => Request::Resign,
            "pause" => Request::Offer(Offer::Pause),
            "go" | "unpause" | "resume" if session.is_paused() => Request::Unpause,
            "go" => return self.say(&self.times()),
            "name" => match Team::named(rest) {
                Some(name) => Request::Name(name),
                None => return self.say(words::NO_NAME_GIVEN),
            },
            _ => match typed_hole(line) {
                Ok(hole) => Request::Play(hole),
                Err(rejection) => return self.dialogue.refuse(&rejection),
            },
        };
        match self.participant.send(request) {
            Ok(()) => self.catch_up(),
            Err(denial) => self.deny(denial),
        }
    }

    fn obey_host(&mut self, word: &str, rest: &str) -> io::Result<()> {
        let Some(hosting) = self.hosting else { return self.say(words::ONLY_FOR_THE_HOST) };
        if word.starts_with("invit") {
            return self.dialogue.say_exactly(&wording::invitation::in_lines(&hosting.invitation));
        }
        match save_copy(rest, &self.game.session().record()) {
            Ok(file) => {
                hosting.room.also_save_to(file);
                self.say(wording::plain::SAVED)
            }
            Err(rejection) => self.dialogue.refuse(&rejection),
        }
    }

    fn hint(&mut self) -> io::Result<()> {
        if !self.me().is_some_and(|me| self.game.is_turn_of(me)) {
            return self.deny(Refusal::NotYourTurn.into());
        }
        let hint = Hint::find(&SearchRoot::now(self.game.session().game()), &self.dialogue.stop);
        self.say(&hint.as_ref().map(wording::coach::hint).unwrap_or_default())
    }

    /// The viewer has the coach, so it is only for a player, between games.
    fn review(&mut self, with_review: bool) -> io::Result<()> {
        let Some(me) = self.me() else { return self.say(hosting::NO_COACH_FOR_WATCHERS) };
        if self.game.offer() == Some((me, Offer::Rematch)) {
            _ = self.participant.send(Request::Decline);
            self.catch_up()?;
        }
        if !self.game.session().is_over() {
            return self.deny(Denial::NotOver);
        }
        self.say(words::HOW_TO_LEAVE_THE_REVIEW)?;
        self.dialogue.stopwatch = Stopwatch::default();
        view(self.dialogue, &self.game.session().record(), with_review)?;
        self.say(words::BACK_AT_THE_GAME)
    }

    fn deny(&mut self, denial: Denial) -> io::Result<()> {
        match denial {
            Denial::Session(refusal) => self.dialogue.refuse(&Rejection::Refused(refusal)),
            _ => self.say(&hosting::denial(&self.game, self.me(), denial)),
        }
    }

    fn say(&mut self, lines: &str) -> io::Result<()> {
        self.dialogue.say(lines)
    }
}

fn subject(game: &HostedGame, me: Option<Person>) -> Subject<'_> {
    let commands = if me.is_some() { words::PLAYER_COMMANDS } else { words::WATCHER_COMMANDS };
    let subject = Subject::new(game.session().game(), game.session().details(), commands);
    Subject { own_side: me.map_or(subject.own_side, |me| game.side_of(me)), ..subject }
}
