//! What is behind a room's lock. Nothing here waits, so nobody holds the lock for long.

use std::{
    collections::BTreeMap,
    sync::mpsc::SyncSender,
    time::{Duration, Instant},
};

use crate::{
    session::hosted::{Denial, HostedGame, News},
    store::{SaveWorker, saving::Autosave},
};

pub const MOST_WATCHERS: usize = 30;
/// How soon a fallen flag is noticed.
pub const CLOCK_POLL: Duration = Duration::from_millis(100);
/// One poll is charged no more, so that time for which the program was suspended does not count.
const LONGEST_POLL: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Member {
    Host,
    /// Each connection has a number of its own.
    Guest(u64),
    Watcher(u64),
}

impl Member {
    pub fn is_watcher(self) -> bool {
        matches!(self, Member::Watcher(_))
    }
}

pub type Waker = Box<dyn Fn() + Send>;

pub struct Shared {
    pub game: HostedGame,
    /// Everyone who is connected, and how to tell them of a change.
    pub members: BTreeMap<Member, Option<Waker>>,
    /// To the thread that wakes the watchers.
    pub news_for_watchers: SyncSender<()>,
    pub connections: u64,
    pub is_closed: bool,
    /// The games before this one.
    pub finished: Vec<HostedGame>,
    pub saver: SaveWorker,
    pub earlier_savers: Vec<SaveWorker>,
    pub charged_until: Instant,
}

impl Shared {
    pub fn watchers(&self) -> usize {
        self.members.keys().filter(|member| member.is_watcher()).count()
    }

    /// Charges the mover for the time since the last call.
    pub fn run_clock(&mut self) {
        let last = std::mem::replace(&mut self.charged_until, Instant::now());
        let elapsed = self.charged_until.duration_since(last).min(LONGEST_POLL);
        if !self.is_closed && self.game.pass_time(elapsed) {
            self.save();
            self.wake_all();
        }
    }

    pub fn has_guest(&self) -> bool {
        self.members.keys().any(|member| matches!(member, Member::Guest(_)))
    }

    /// Makes a change to the game, saves it if need be, and tells everyone.
    pub fn change(&mut self, change: impl FnOnce(&mut HostedGame)) {
        _ = self.try_change(|game| {
            change(game);
            Ok(())
        });
    }

    /// As [`Shared::change`], for one that may be denied.
    pub fn try_change(
        &mut self,
        change: impl FnOnce(&mut HostedGame) -> Result<(), Denial>,
    ) -> Result<(), Denial> {
        self.run_clock();
        let before = self.game.clone();
        change(&mut self.game)?;
        let news = self.game.news_since(&before);
        if news.contains(&News::NewGame) {
            self.finished.push(before);
            let next = self.saver.for_another_game(Autosave::default());
            self.earlier_savers.push(std::mem::replace(&mut self.saver, next));
        }
        let is_kept = |news: &News| matches!(news, News::Named(_) | News::Paused);
        if news.iter().any(|news| news.changes_game() || is_kept(news)) {
            self.save();
        }
        self.wake_all();
        Ok(())
    }

    pub fn save(&self) {
        self.saver.save(self.game.session().record());
    }

    /// The players at once, and the watchers a moment later.
    pub fn wake_all(&self) {
        self.wake(|member| !member.is_watcher());
        _ = self.news_for_watchers.try_send(());
    }

    pub fn wake(&self, is_wanted: impl Fn(Member) -> bool) {
        let wanted = self.members.iter().filter(|&(&member, _)| is_wanted(member));
        wanted.filter_map(|(_, waker)| waker.as_ref()).for_each(|wake| wake());
    }
}
