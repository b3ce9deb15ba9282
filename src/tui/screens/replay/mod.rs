//! The viewer: stepping through a game, with or without its review.

mod view;

use std::{sync::Arc, time::Duration};

use ratatui::layout::Rect;

use super::{Effect, Screen, new_game::NewGame, open, usual};
use crate::{
    bot::{Player, Strength},
    coach::review::Review,
    game::Game,
    record::{Details, Record},
    sitting::Sitting,
    text::counted,
    tui::{
        canvas::Canvas,
        context::Context,
        dialog::Dialog,
        input::{Input, Target},
        keys::{Action, Offer},
        panels::Analysis,
        table::Table,
        worker::Task,
    },
};

/// Between moves, in autoplay.
const REST: Duration = Duration::from_millis(700);
const PAGE: usize = 10;

pub struct Replay {
    game: Arc<Game>,
    details: Details,
    /// The bot that played in it, which is offered for playing on.
    bot: Option<Strength>,
    /// Why the game stops short of what its file says.
    fault: Option<String>,
    /// The moves played on the board shown, and the laps of the next.
    at: usize,
    laps: usize,
    table: Table,
    /// In autoplay, the time since the board came to rest.
    autoplay: Option<Duration>,
    pub allows_coach: bool,
    wants_analysis: bool,
    analysis: Option<Analysis>,
    wants_review: bool,
    reviewing: Option<Task<Reviewing>>,
    review: Reviewing,
    /// In a review, whether the move played is previewed rather than the better one.
    shows_played: bool,
}

enum Reviewing {
    /// This many moves have been looked at.
    Reached(usize),
    Done(Review),
}

impl Replay {
    pub fn new(record: &Record, fault: Option<String>, review: bool) -> Replay {
        let game = Arc::new(record.game());
        let (mut table, players) = (Table::new(game.start()), Sitting::players_of(record));
        table.flipped = matches!(players, [Player::Bot(_), Player::Human]);
        Replay {
            wants_review: review && !game.moves().is_empty(),
            game,
            details: record.details.clone(),
            bot: players
                .iter()
                .find_map(|player| if let Player::Bot(bot) = player { Some(*bot) } else { None }),
            fault,
            at: 0,
            laps: 0,
            table,
            autoplay: None,
            allows_coach: true,
            wants_analysis: false,
            analysis: None,
            reviewing: None,
            review: Reviewing::Reached(0),
            shows_played: false,
        }
    }

    pub fn at(mut self, at: usize) -> Replay {
        self.go_to(at);
        self
    }

    fn review(&self) -> Option<&Review> {
        match &self.review {
            Reviewing::Done(review) if self.wants_review => Some(review),
            _ => None,
        }
    }

    fn length(&self) -> usize {
        self.game.moves().len()
    }

    fn go_to(&mut self, at: usize) {
        (self.at, self.laps, self.shows_played) = (at.min(self.length()), 0, false);
        self.table.begin_turn(&self.game.positions()[self.at]);
    }

    fn forward(&mut self, cx: &Context) {
        let story = self.game.story(self.at).filter(|_| self.laps == 0);
        self.go_to(self.at + 1);
        story.into_iter().for_each(|story| self.table.show(story, cx.settings.speed));
    }

    fn laps_of(&self, index: usize) -> usize {
        self.game.story(index).map_or(0, |story| story.laps.len())
    }

    fn lap_back(&mut self) {
        match (self.laps.checked_sub(1), self.at.checked_sub(1)) {
            (Some(laps), _) => self.laps = laps,
            (None, Some(before)) => (self.at, self.laps) = (before, self.laps_of(before)),
            (None, None) => {}
        }
    }

    fn jump(&mut self, action: Action, cx: &mut Context) {
        let Some(review) = self.review() else {
            return cx.tell("Press v for a review, which finds the mistakes.");
        };
        let found = match action {
            Action::Next => review.turning_points().find(|&index| index > self.at),
            _ => review.turning_points().rfind(|&index| index < self.at),
        };
        match found {
            Some(index) => self.go_to(index),
            None => cx.tell(format!(
                "There is no {} mistake.",
                if action == Action::Next { "later" } else { "earlier" }
            )),
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Option<Effect> {
        let was_playing = self.autoplay.take_if(|_| action != Action::Flip).is_some();
        match action {
            Action::Right => self.forward(cx),
            Action::Left => self.go_to(self.at.saturating_sub(usize::from(self.laps == 0))),
            Action::Down if self.laps < self.laps_of(self.at) => self.laps += 1,
            Action::Down => self.go_to(self.at + 1),
            Action::Up => self.lap_back(),
            Action::First => self.go_to(0),
            Action::Last => self.go_to(usize::MAX),
            Action::PageUp => self.go_to(self.at.saturating_sub(PAGE)),
            Action::PageDown => self.go_to(self.at + PAGE),
            Action::Select if !was_playing => {
                self.go_to(if self.at == self.length() { 0 } else { self.at });
                self.autoplay = Some(REST);
            }
            Action::Again => self
                .table
                .show_again(self.at.checked_sub(1).and_then(|index| self.game.story(index))),
            Action::Analyse | Action::Review if !self.allows_coach => {
                cx.tell("Hints are off between two people until their game is over.")
            }
            Action::Analyse => self.wants_analysis = !self.wants_analysis,
            Action::Review => self.wants_review = !self.wants_review && self.length() > 0,
            Action::Back if self.reviewing.is_some() => self.wants_review = false,
            Action::Next | Action::Previous => self.jump(action, cx),
            Action::Switch => self.shows_played = !self.shows_played,
            Action::Save => {
                return Some(Effect::Ask(Dialog::save_as(&Record::with_details(
                    &self.game,
                    self.details.clone(),
                ))));
            }
            Action::PlayOn => match self.game.truncated(self.at) {
                game if game.outcome().is_some() => {
                    cx.tell("The game is over here. Step back to play on.")
                }
                game => {
                    return open(NewGame::playing_on(
                        game,
                        self.bot.unwrap_or(cx.suggestion().max(Strength::Level2)),
                    ));
                }
            },
            _ => return usual(&Input::Action(action)),
        }
        None
    }

    fn autoplay(&mut self, elapsed: Duration, cx: &Context) {
        let Some(rested) = self.autoplay.filter(|_| !self.table.is_moving()) else { return };
        self.autoplay = (self.at < self.length()).then_some(rested + elapsed);
        if self.autoplay >= Some(REST) {
            self.forward(cx);
            self.autoplay = Some(Duration::ZERO);
        }
    }

    /// Starts, follows or cancels the review.
    fn keep_reviewing(&mut self, cx: &mut Context) {
        if let Some(news) = self.reviewing.as_ref().and_then(Task::answer) {
            self.review = news;
        }
        if !self.wants_review || self.review().is_some() {
            self.reviewing = None;
        } else if self.reviewing.is_none() {
            let game = self.game.clone();
            self.review = Reviewing::Reached(0);
            self.reviewing = Some(cx.workers.start(move |stop, answer| {
                Review::of(&game, stop, |done| answer(Reviewing::Reached(done)))
                    .map(Reviewing::Done)
                    .into_iter()
                    .for_each(answer);
            }));
        }
    }
}

impl Screen for Replay {
    fn title(&self) -> String {
        let kind = if self.wants_review { "Review" } else { "Replay" };
        format!(
            "{kind} · {} · {} of {}",
            self.game.rules(),
            self.at,
            counted(self.length(), "move")
        )
    }

    fn offers(&self, _: &Context) -> Vec<Offer> {
        view::offers(self)
    }

    fn update(&mut self, input: Input, cx: &mut Context) -> Option<Effect> {
        // Enter stops autoplay even in the middle of a move.
        let input = if self.autoplay.is_some() && input == Input::Action(Action::Select) {
            input
        } else {
            self.table.filter(input, cx)?
        };
        let mut effect = None;
        match input {
            Input::Action(action) => effect = self.act(action, cx),
            Input::Click(Target::Move(index)) => {
                self.go_to(index + usize::from(self.review().is_none()))
            }
            Input::Scroll(step) => self.go_to(self.at.saturating_add_signed(step)),
            Input::Tick(elapsed) => self.autoplay(elapsed, cx),
            _ => {}
        }
        self.keep_reviewing(cx);
        Analysis::keep_up(
            &mut self.analysis,
            &self.game,
            (self.wants_analysis && input != Input::Hidden).then_some(self.at),
            cx,
        );
        effect
    }

    fn view(&self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        view::draw(self, canvas, area, cx);
    }

    fn pace(&self) -> Option<Duration> {
        self.table.pace().or(self.autoplay.map(|rested| REST.saturating_sub(rested)))
    }
}
