//! Where the viewer is in a game, and what it has found out about it.

use std::{sync::Arc, time::Duration};

use crate::{
    bot::Strength,
    coach::review::{Review, ReviewedMove, Verdict},
    game::Game,
    player::Player,
    record::Details,
    rules::{Hole, Side},
    tui::{
        model::{LiveAnalysis, Task, Tasks, Viewing},
        widgets::{board_input::BoardInput, list::List},
    },
};

pub struct Replay {
    pub(super) game: Arc<Game>,
    pub(super) details: Details,
    /// The bot that played in it, which is offered for playing on.
    bot: Option<Strength>,
    /// Why the game stops short of what its file says.
    pub(super) fault: Option<String>,
    /// The moves played on the board shown, and the laps of the next.
    pub(super) at: usize,
    pub(super) laps: usize,
    pub(super) board: BoardInput,
    /// In autoplay, the time since the board came to rest.
    pub(super) autoplay: Option<Duration>,
    pub(super) coach_refusal: Option<&'static str>,
    pub(super) wants_analysis: bool,
    pub(super) analysis: LiveAnalysis,
    pub(super) wants_review: bool,
    reviewing: Option<Task<Reviewing>>,
    review: Reviewing,
    /// In a review, whether Tab has swapped the move played and the better one.
    pub(super) is_swapped: bool,
    /// A review opens on its summary, and Esc comes back to it.
    pub(super) wants_summary: bool,
    pub(super) summary: List,
}

enum Reviewing {
    /// This many moves have been analysed.
    Reached(usize),
    Done(Arc<Review>),
}

impl Replay {
    pub fn new(Viewing { game, details, fault, review, at, coach_refusal }: Viewing) -> Replay {
        let players = Side::BOTH.map(|side| Player::resuming(&details.player(side)));
        let mut board = BoardInput::new(game.start());
        board.flipped = matches!(players, [Player::Bot(_), Player::Human]);
        let bot = match players {
            [Player::Bot(bot), _] | [_, Player::Bot(bot)] => Some(bot),
            _ => None,
        };
        let mut replay = Replay {
            wants_review: review && !game.moves().is_empty(),
            game,
            details,
            bot,
            fault,
            at: 0,
            laps: 0,
            board,
            autoplay: None,
            coach_refusal,
            wants_analysis: false,
            analysis: LiveAnalysis::default(),
            reviewing: None,
            review: Reviewing::Reached(0),
            is_swapped: false,
            wants_summary: true,
            summary: List::default(),
        };
        replay.go_to(at);
        replay
    }

    pub(super) fn length(&self) -> usize {
        self.game.moves().len()
    }

    pub(super) fn go_to(&mut self, at: usize) {
        (self.at, self.laps, self.is_swapped) = (at.min(self.length()), 0, false);
        self.board.begin_turn(&self.game.positions()[self.at]);
    }

    /// The review, if it is wanted and ready.
    pub(super) fn review(&self) -> Option<&Arc<Review>> {
        match &self.review {
            Reviewing::Done(review) if self.wants_review => Some(review),
            _ => None,
        }
    }

    /// The review, if its summary is on screen.
    pub(super) fn summarised(&self) -> Option<&Arc<Review>> {
        self.review().filter(|_| self.wants_summary)
    }

    /// Goes through the review move by move, from the board after `at` moves.
    pub(super) fn leave_summary(&mut self, at: usize) {
        (self.wants_summary, self.autoplay) = (false, None);
        self.go_to(at);
    }

    /// The side at the bottom of the board.
    pub(super) fn near_side(&self) -> Side {
        if self.board.flipped { Side::North } else { Side::South }
    }

    /// The bot to offer for playing on, given the one that the player is ready for.
    pub(super) fn opponent(&self, suggested: Strength) -> Strength {
        self.bot.unwrap_or(suggested.max(Strength::Level2))
    }

    /// What the review says of the next move.
    pub(super) fn reviewed_move(&self) -> Option<&ReviewedMove> {
        self.review()?.moves.get(self.at)
    }

    /// The move that the board previews in place of the one played, if it does.
    pub(super) fn better_move_shown(&self) -> Option<Hole> {
        let reviewed = self.reviewed_move()?;
        let is_shown = (reviewed.verdict() > Verdict::Good) != self.is_swapped;
        reviewed.better().filter(|_| is_shown).map(|better| better.hole)
    }

    pub(super) fn move_previewed(&self) -> Option<Hole> {
        let played = self.reviewed_move().filter(|_| self.laps == 0)?.hole;
        Some(self.better_move_shown().unwrap_or(played))
    }

    /// The moves analysed so far, while a review is being made.
    pub(super) fn review_progress(&self) -> Option<usize> {
        match self.review {
            Reviewing::Reached(done) if self.reviewing.is_some() => Some(done),
            _ => None,
        }
    }

    /// Starts, follows or cancels the review.
    pub(super) fn follow_review(&mut self, tasks: &mut Tasks) {
        if let Some(news) = self.reviewing.as_ref().and_then(Task::answer) {
            self.review = news;
        }
        if !self.wants_review || self.review().is_some() {
            self.reviewing = None;
        } else if self.reviewing.is_none() {
            let game = self.game.clone();
            self.review = Reviewing::Reached(0);
            self.reviewing = Some(tasks.stream(move |stop, answer| {
                if let Ok(review) = Review::of(&game, stop, |done| answer(Reviewing::Reached(done)))
                {
                    answer(Reviewing::Done(Arc::new(review)));
                }
            }));
        }
    }
}
