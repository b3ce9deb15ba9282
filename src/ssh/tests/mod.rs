//! Tests that run a real server on the loopback address, and connect with russh's client.

mod client;
mod drops;
mod intruders;
mod logins;
mod playing;

use std::{fs, net::SocketAddr, path::PathBuf, time::Duration};

use client::{Client, PtyRequest, wait_until};
use hus_record::Record;
use hus_rules::Rules;
use hus_table::{Command, Offer, Presence, Table};
use itertools::Itertools;
use tempfile::TempDir;

use super::{
    limits::{TIMEOUTS, Timeouts},
    server::serve_with,
};
use crate::{
    runner::{Participant, Runner, Serve, Services},
    store::{FileThread, GameFile, Home, library},
};

const NAMED: &str = "south = 'Ana'\nnorth = 'Ben'\nmoves = ''";
const WRONG_CODE: &str = "fox-fox-fox-fox-fox";
/// Timeouts long enough that no connection is marked silent or cut off by chance on a busy machine.
/// There is no delay after a wrong guess.
const PATIENT: Timeouts = Timeouts {
    guess_delay: Duration::ZERO,
    silent: TIMEOUTS.dead,
    farewell: Duration::from_secs(10),
    ..TIMEOUTS
};
const SERVE_PATIENTLY: Serve =
    |home, listen, admissions| serve_with(PATIENT, home, listen, admissions);

/// A running server and its host, who plays South unless the record says otherwise. The host sends
/// commands straight to the table, without a front end.
struct Host {
    runner: Runner,
    seat: Participant,
    address: SocketAddr,
    folder: TempDir,
}

impl Host {
    fn of(record: &str) -> Host {
        Host::serving(SERVE_PATIENTLY, record)
    }

    fn serving(serve: Serve, record: &str) -> Host {
        let record = Record::parse(record.as_bytes(), &Rules::default()).unwrap();
        Host::start(serve, tempfile::tempdir().unwrap(), &record, GameFile::default())
    }

    fn start(serve: Serve, folder: TempDir, record: &Record, file: GameFile) -> Host {
        let (home, listen) = (Home::at(folder.path().into()), "127.0.0.1:0".parse().ok());
        let (table, files) =
            (Table::resume(record, 1).hosted(None), FileThread::start(home.clone()));
        let runner = Runner::start(table, file, Services::with(files), Duration::ZERO);
        let runner = runner.invite(serve, &home, listen).unwrap();
        let address = SocketAddr::new(
            runner.invitation().unwrap().address,
            runner.invitation().unwrap().port,
        );
        Host { seat: runner.host(), runner, address, folder }
    }

    fn code(&self) -> &str {
        &self.runner.invitation().unwrap().guest_code
    }

    fn watchers_code(&self) -> &str {
        &self.runner.invitation().unwrap().watcher_code
    }

    fn guest(&self, pty: Option<PtyRequest>) -> Client {
        Client::join(self.address, self.code(), pty).unwrap()
    }

    fn watcher(&self, pty: Option<PtyRequest>) -> Client {
        Client::join(self.address, self.watchers_code(), pty).unwrap()
    }

    #[track_caller]
    fn asks(&self, request: Command) {
        self.seat.send(request).unwrap();
    }

    #[track_caller]
    fn answers(&self, answer: fn(Offer) -> Command) {
        self.asks(answer(self.seat.snapshot().offer().unwrap()));
    }

    #[track_caller]
    fn plays(&self, hole: &str) {
        self.asks(Command::Play(hole.parse().unwrap()));
    }

    fn moves(&self) -> String {
        self.seat.snapshot().game().moves().iter().join(" ")
    }

    #[track_caller]
    fn sees(&self, is_so: impl Fn(&Table) -> bool) {
        let game = || self.seat.snapshot();
        wait_until(|| is_so(&game()), || format!("{:?}\n{}", game().guest(), game().record()));
    }

    #[track_caller]
    fn sees_guest(&self, presence: Presence) {
        self.sees(|game| game.guest() == Some(presence));
    }

    #[track_caller]
    fn sees_moves(&self, moves: &str) {
        wait_until(|| self.moves() == moves, || self.moves());
    }

    #[track_caller]
    fn sees_watchers(&self, count: usize) {
        wait_until(|| self.seat.watchers() == count, || self.seat.watchers().to_string());
    }

    fn home(&self) -> Home {
        Home::at(self.folder.path().into())
    }

    /// Waits for pending saves, and returns the games in the library.
    fn saved(&self) -> Vec<Record> {
        assert!(self.runner.saver().finish().is_empty());
        let all = library::list(&self.home(), library::Section::Saved, &Default::default());
        all.unwrap().into_iter().map(|entry| entry.record.unwrap()).collect()
    }

    /// Returns the sorted names of the entries in the host's folder.
    fn files(&self) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.folder.path()).unwrap();
        entries.map(|entry| entry.unwrap().file_name().into()).sorted().collect()
    }
}
