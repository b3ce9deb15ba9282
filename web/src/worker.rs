//! The slow work, which runs on another thread so that the page never freezes.

use hus_engine::{Stop, bot::Bot};
use hus_language::Language;
use hus_page::with_review_notes;
use hus_record::Record;
use hus_rules::{Rules, Side, Strength};
use hus_table::coach::review::Review;
use serde::{Deserialize, Serialize};

use crate::{event::Event, replay};

/// Each `game` is the text of a saved game. `near` is the key of the side that is drawn nearest.
#[derive(Deserialize, Serialize)]
pub enum Job {
    Move { game: String, bot: String, seed: u64 },
    Review { game: String, language: String, near: String },
}

#[derive(Default)]
pub struct Worker {
    /// The last bot is kept, because the strongest one remembers its search and its proof.
    bot: Option<((Strength, u64), Bot)>,
}

impl Worker {
    /// Returns the answer to `job`. `progress` is given the share of a review that is done.
    pub fn work(&mut self, job: Job, progress: impl Fn(f64) + Sync) -> Event {
        let answer = match job {
            Job::Move { game, bot, seed } => self.choose(&game, &bot, seed).map(Event::BotMoved),
            Job::Review { game, language, near } => Language::shipped_or_english(&language)
                .during(|| reviewed_replay(&game, &near, progress))
                .map(Event::Reviewed),
        };
        answer.unwrap_or(Event::WorkerFailed)
    }

    fn choose(&mut self, game: &str, bot: &str, seed: u64) -> Option<String> {
        let (game, strength) = (read(game)?.game(), bot.parse().ok()?);
        self.bot.take_if(|(kept, _)| *kept != (strength, seed));
        let (_, bot) = self.bot.get_or_insert_with(|| ((strength, seed), Bot::new(strength, seed)));
        Some(bot.choose(&game)?.to_string())
    }
}

fn read(game: &str) -> Option<Record> {
    Record::parse_text(game, &Rules::default(), None).ok()
}

fn reviewed_replay(game: &str, near: &str, progress: impl Fn(f64) + Sync) -> Option<String> {
    let record = read(game)?;
    let share = |moves: usize| progress(moves as f64 / record.length() as f64);
    let review = Review::of(&record.game(), &Stop::default(), share).ok()?;
    let record = with_review_notes(&record, &review).ok()?;
    Some(replay::view(&record, Some(&review), Side::from_key(near)?).into_string())
}
