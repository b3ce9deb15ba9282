//! What all screens share.

use super::{
    canvas::{Message, Tone},
    worker::Workers,
};
use crate::{
    bot::Strength,
    coach::practice,
    rules::Rules,
    store::{
        Home,
        progress::{Achievement, Progress},
        settings::{Setting, Settings},
    },
};

pub struct Context {
    pub home: Home,
    pub settings: Settings,
    pub progress: Progress,
    /// The rules offered for a new game.
    pub rules: Rules,
    /// Shown until the next key.
    pub notice: Option<Message>,
    pub workers: Workers,
}

impl Context {
    pub fn tell(&mut self, text: impl ToString) {
        self.notice = Some(Tone::Accent.says(text));
    }

    pub fn warn(&mut self, text: impl ToString) {
        self.notice = Some(Tone::Bad.says(text));
    }

    /// Changes a setting now, and for later runs if the file allows.
    pub fn change(&mut self, setting: Setting, step: isize) {
        self.settings.cycle(setting, step);
        if let Err(error) = self.settings.remember(&self.home, setting) {
            self.warn(format!("Changed for now, but {error:#}"));
        }
    }

    /// The bot that the player is ready for.
    pub fn suggestion(&self) -> Strength {
        practice::suggestion(|bot| self.progress.results(bot))
    }

    /// The player's score against `bot`, and where to go from there.
    pub fn standing_against(&self, bot: Strength) -> String {
        let next = self.suggestion();
        let advice = if next > bot {
            format!(" You are ready for {next}: see Practise.")
        } else {
            String::new()
        };
        format!(
            "Against {bot}: {}.{advice}",
            practice::score(self.progress.results(&bot.to_string()))
        )
    }

    pub fn achieve(&mut self, achievement: &Achievement) {
        self.progress.add(achievement);
        if let Err(error) = Progress::remember(&self.home, achievement) {
            self.warn(format!("{error:#}"));
        }
    }
}
