//! Starting and ending a table. Only the person at this machine has a [`Runner`].

use std::{
    net::SocketAddr,
    path::PathBuf,
    sync::{Arc, Mutex, Weak, mpsc},
    thread,
    time::Duration,
};

use anyhow::Result;
use hus_engine::lock::locked;
use hus_table::Table;

use super::{
    hosting::{Admissions, Invitation, Serve, address_from_environment},
    participant::Participant,
    programs::ProgramJobs,
    shared::{CLOCK_POLL, ParticipantId, Services, Shared},
};
use crate::store::{GameFile, Home, Saver, Unsaved};

/// How long watchers are woken after the players, so that both players can draw a change before up
/// to thirty watchers start drawing it.
const PLAYERS_HEAD_START: Duration = Duration::from_millis(20);

/// The owner of a running table. Dropping it dismisses every participant, and then stops the server
/// if there is one.
pub struct Runner {
    shared: Arc<Mutex<Shared>>,
    server: Option<(Invitation, Box<dyn Send>)>,
}

impl Runner {
    /// Starts running `table`, saving it to `file`. Programs think for `thinking_time` on each
    /// move, unless the game sets its own move time.
    pub fn start(
        table: Table,
        file: GameFile,
        services: Services,
        thinking_time: Duration,
    ) -> Runner {
        let needs_polling = table.is_hosted() || table.details().clock.is_some();
        // A game that is hosted again may have a new invitation id. Save it at once, so that the
        // new codes survive a crash.
        let was_hosted = file.record().is_some_and(|record| record.details.host_side.is_some());
        let needs_saving = table.game().is_just_dealt() || table.is_hosted() && was_hosted;
        let shared = Arc::new_cyclic(|this: &Weak<Mutex<Shared>>| {
            let for_saver = this.clone();
            let wake = move || _ = for_saver.upgrade().map(|shared| locked(&shared).wake_all());
            Mutex::new(Shared {
                programs: ProgramJobs::new(&table, thinking_time),
                wake_watchers: table.is_hosted().then(|| wake_watchers_later(this.clone())),
                table,
                this: this.clone(),
                participants: [(ParticipantId::Host, None)].into(),
                last_connection_id: 0,
                is_closed: false,
                finished: Vec::new(),
                saver: Saver::new(services.files.clone(), file, wake),
                charged_until: (services.now)(),
                services,
            })
        });
        let mut state = locked(&shared);
        if needs_saving {
            state.save();
        }
        state.ask_programs();
        drop(state);
        if needs_polling {
            let shared = Arc::downgrade(&shared);
            thread::spawn(move || {
                while shared.upgrade().map(|shared| locked(&shared).run_clock()).is_some() {
                    thread::sleep(CLOCK_POLL);
                }
            });
        }
        Runner { shared, server: None }
    }

    /// Starts the server for a hosted table. Without `listen`, the address comes from `HUS_LISTEN`
    /// if that is set. This reads files, so the full-screen front end calls it on the file thread.
    pub fn invite(
        mut self,
        serve: Serve,
        home: &Home,
        listen: Option<SocketAddr>,
    ) -> Result<Runner> {
        let listen = listen.map_or_else(address_from_environment, |given| Ok(Some(given)))?;
        self.server = Some(serve(home, listen, self.admissions())?);
        Ok(self)
    }

    pub fn invitation(&self) -> Option<&Invitation> {
        self.server.as_ref().map(|(invitation, _)| invitation)
    }

    pub fn admissions(&self) -> Admissions {
        Admissions(self.shared.clone())
    }

    pub fn host(&self) -> Participant {
        Participant { shared: self.shared.clone(), id: ParticipantId::Host }
    }

    /// Whether a guest is connected, even if they have not sat down.
    pub fn has_guest(&self) -> bool {
        locked(&self.shared).participants.keys().any(|id| matches!(id, ParticipantId::Guest(_)))
    }

    pub fn set_thinking_time(&self, time: Duration) {
        locked(&self.shared).programs.thinking_time = time;
    }

    /// Plays a program's move if one is ready, and returns whether it did. The move is held until
    /// the front end calls this, so that it never appears before the previous move has been shown.
    /// It is also held while a bot is deciding on a draw offer.
    pub fn play_programs_move(&self) -> bool {
        let mut shared = locked(&self.shared);
        let is_asked_about_a_draw = shared.table.offer_to_bot().is_some();
        let answer = shared.programs.answer.take_if(|_| !is_asked_about_a_draw);
        answer.is_some_and(|answer| shared.try_change(|table| table.take_answer(answer)).is_ok())
    }

    pub fn saver(&self) -> Saver {
        locked(&self.shared).saver.clone()
    }

    /// Makes `path`, where the user has just saved the game, the file for all its later saves.
    /// Returns whether it did so.
    ///
    /// The game moves only if it is unfinished and kept in the library, or if its last save failed.
    /// It never moves while the players are only stepping back through a finished game.
    pub fn move_to(&self, path: PathBuf) -> bool {
        let shared = locked(&self.shared);
        let (table, saver) = (&shared.table, &shared.saver);
        let is_settled = (table.is_over() || saver.is_named()) && saver.problem().is_none();
        let is_moved = !table.is_looking_back() && !is_settled;
        if is_moved {
            saver.move_to(path, table.record());
        }
        is_moved
    }

    /// Saves the clock times, and a resignation that was taken back. Both are otherwise saved only
    /// with the next move.
    pub fn save_before_leaving(&self) {
        let mut shared = locked(&self.shared);
        shared.run_clock();
        if shared.table.is_timed() || shared.table.is_reopened() {
            shared.saver.save(shared.table.record());
        }
    }

    /// Dismisses every participant, and waits for the last saves. Returns the games that could not
    /// be saved.
    pub fn finish(&self) -> Vec<Unsaved> {
        self.save_before_leaving();
        locked(&self.shared).close();
        self.saver().finish()
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        locked(&self.shared).close();
    }
}

/// Starts the thread that wakes the watchers a moment after each signal.
fn wake_watchers_later(shared: Weak<Mutex<Shared>>) -> mpsc::SyncSender<()> {
    let (alarm, signals) = mpsc::sync_channel(1);
    thread::spawn(move || {
        for () in signals {
            thread::sleep(PLAYERS_HEAD_START);
            shared.upgrade().inspect(|shared| locked(shared).wake(ParticipantId::is_watcher));
        }
    });
    alarm
}
