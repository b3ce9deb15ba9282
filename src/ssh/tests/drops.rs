//! Connections that break, freeze or come back.

use std::{net::TcpStream, time::Duration};

use hus_table::{Command, OfferKind, Presence, Role};

use super::{
    Host, NAMED, PATIENT, SERVE_PATIENTLY,
    client::{self, Client, PTY, Proxy},
    serve_with,
};
use crate::{
    runner::{MOST_WATCHERS, Serve},
    ssh::limits::Timeouts,
    store::library,
};

const SOON: Duration = Duration::from_millis(50);
const SOON_SILENT: Timeouts =
    Timeouts { between_probes: SOON, silent: Duration::from_millis(500), ..PATIENT };

#[test]
fn a_connection_cut_after_any_number_of_bytes_leaves_the_seat_free() {
    let host = Host::of(NAMED);
    let gets_in = |budget| {
        let proxy = Proxy::to(host.address, budget);
        Client::join(proxy.address, host.code(), Some(PTY)).is_ok_and(|guest| guest.is_answered())
    };
    let cuts = (0..3000).step_by(47).position(gets_in).expect("the handshake fits in 3000 bytes");
    assert!(cuts > 10, "only {cuts} connections were cut");
    host.sees_guest(Presence::Gone);
    host.plays("A1");
    host.guest(None).send("c1\n").sees("2. Ben played C1");
}

#[test]
fn the_same_code_rejoins_after_a_drop_at_each_stage_of_a_game() {
    let host = Host::of("south = 'Ana'\nmoves = ''");
    let stage = |seen: &str, act: &dyn Fn(&mut Client)| {
        let proxy = Proxy::to(host.address, u64::MAX);
        let mut guest = Client::join(proxy.address, host.code(), Some(PTY)).unwrap();
        act(guest.sees(seen));
        drop(proxy);
        host.sees(|game| game.guest() != Some(Presence::Here));
    };
    stage("Your name", &|guest| _ = guest.send("Be").sees("Be_"));
    stage("Your name", &|guest| _ = guest.send("Ben\r").sees("Ben (you)"));
    host.plays("A1");
    stage("Ana played A1", &|guest| _ = guest.send("c"));
    stage("Ana played A1", &|guest| _ = guest.send("c1\r").sees("sowing"));
    stage("Ben played C1", &|guest| {
        host.asks(Command::Offer(OfferKind::Draw));
        guest.sees("offers a draw");
    });
    assert_eq!((host.seat.snapshot().offer(), host.moves()), (None, "A1 C1".into()));
    host.asks(Command::Resign);
    stage("resigned", &|guest| _ = guest.send("v").sees("key moment"));
    stage("resigned", &|guest| {
        guest.send("n").sees("You have offered a rematch");
        host.answers(Command::Accept);
    });
    stage("South · Ben (you)", &|_| {});
    assert_eq!(host.saved().len(), 1);
}

#[test]
fn a_silent_guests_clock_stops_and_a_new_connection_replaces_theirs() {
    let serve: Serve = |home, listen, admissions| serve_with(SOON_SILENT, home, listen, admissions);
    let host = Host::serving(serve, "north = 'Ben'\nclock = '5+0'\nmoves = 'A1'");
    let (proxy, mut watcher) = (Proxy::to(host.address, u64::MAX), host.watcher(None));
    let mut old = Client::join(proxy.address, host.code(), None).unwrap();
    old.send("go\n").sees("The clock is running.");
    watcher.sees("You are watching.");
    for presence in [Presence::Silent, Presence::Here, Presence::Silent] {
        proxy.set_frozen(presence == Presence::Silent);
        host.sees_guest(presence);
        assert_eq!(host.seat.snapshot().running_clock(), None);
    }
    watcher.sees("Ben's connection has stopped answering.");

    let mut new = host.guest(None);
    new.sees("Ben to move");
    old.send("resign\n");
    proxy.set_frozen(false);
    old.ends();
    assert!(old.output().contains("another connection"));
    new.send("c1\n").sees("2. Ben played C1");
    host.sees(|game| game.guest() == Some(Presence::Here) && game.is_turn_of(Role::Host));
}

#[test]
fn a_connection_that_stays_silent_is_closed() {
    const SOON_DEAD: Timeouts = Timeouts { dead: Duration::from_millis(500), ..SOON_SILENT };
    let host = Host::serving(
        |home, listen, admissions| serve_with(SOON_DEAD, home, listen, admissions),
        NAMED,
    );
    let proxy = Proxy::to(host.address, u64::MAX);
    let mut guest = Client::join(proxy.address, host.code(), None).unwrap();
    guest.sees("to move");
    proxy.set_frozen(true);
    host.sees_guest(Presence::Gone);
}

#[test]
fn watchers_who_never_read_hold_nobody_up() {
    let host = Host::of(NAMED);
    let unread = [Some(PTY), None].map(|pty| {
        let connection = client::connect_with(host.address, 0).unwrap();
        let connection = client::log_in(connection, host.watchers_code()).unwrap();
        (client::open_game(&connection, pty).unwrap(), connection)
    });
    let (mut guest, mut reader) = (host.guest(None), host.watcher(Some(PTY)));
    host.sees_watchers(3);
    for _ in 0..10 {
        guest.sees("Ana to move");
        host.plays("A1");
        host.asks(Command::Offer(OfferKind::TakeBack));
        guest.sees("asks to take back A1").send("accept\n").sees("taken back");
    }
    host.plays("A2");
    reader.sees("Ana played A2");
    assert_eq!(host.seat.watchers(), 3);
    drop(unread);
    host.sees_watchers(1);
}

#[test]
fn a_watcher_who_answers_but_never_reads_loses_their_place() {
    const SOON_DEAD: Timeouts =
        Timeouts { dead: Duration::from_millis(300), farewell: SOON, ..PATIENT };
    let host = Host::serving(
        |home, listen, admissions| serve_with(SOON_DEAD, home, listen, admissions),
        NAMED,
    );
    let connection = client::connect_with(host.address, 0).unwrap();
    let connection = client::log_in(connection, host.watchers_code()).unwrap();
    let _channel = client::open_game(&connection, Some(PTY)).unwrap();
    client::wait_until(|| connection.is_closed(), || "it is still open".into());
    host.sees_watchers(0);
}

#[test]
fn thirty_can_watch_and_the_guest_still_gets_in() {
    let host = Host::of(NAMED);
    // The watchers all connect at the same moment, as a school class might.
    let (address, code) = (host.address, host.watchers_code());
    let mut watchers = std::thread::scope(|threads| {
        let join = |_| threads.spawn(|| Client::join(address, code, None).unwrap());
        let joining = Vec::from_iter((0..MOST_WATCHERS).map(join));
        Vec::from_iter(joining.into_iter().map(|thread| thread.join().unwrap()))
    });
    host.sees_watchers(MOST_WATCHERS);
    assert_eq!(host.watcher(None).sees("that is the limit").ends(), Some(1));
    host.guest(None).sees("You play North.");
    watchers.iter_mut().for_each(|watcher| _ = watcher.sees("You are watching."));
    host.plays("A1");
    watchers.iter_mut().for_each(|watcher| _ = watcher.sees("1. Ana played A1"));
    watchers.remove(0).send("quit\n").ends();
    host.sees_watchers(MOST_WATCHERS - 1);
    host.watcher(None).sees("You are watching.");
}

#[test]
fn when_the_host_stops_everyone_is_told_and_the_game_can_be_hosted_again() {
    let host = Host::of(&format!("host_side = 'north'\n{NAMED}"));
    let (mut guest, mut watcher) = (host.guest(Some(PTY)), host.watcher(None));
    guest.sees("A1: ").send("\r");
    watcher.sees("You are watching.");
    host.sees_moves("A1");
    let (old, Host { runner, address, folder, .. }) =
        (host.runner.invitation().unwrap().clone(), host);
    assert!(runner.finish().is_empty());
    for client in [&mut guest, &mut watcher] {
        assert_eq!(client.sees("\n1. A1").sees("The host has stopped hosting.").ends(), Some(0));
    }
    drop((guest, watcher, runner));
    assert!(TcpStream::connect(address).is_err());

    let home = crate::store::Home::at(folder.path().into());
    let (record, file) = library::latest_hosted(&home, &Default::default()).unwrap().unwrap();
    let host = Host::start(SERVE_PATIENTLY, folder, &record, file);
    assert_eq!(host.runner.invitation().unwrap().fingerprint, old.fingerprint);
    assert_eq!((host.code(), host.watchers_code()), (&*old.guest_code, &*old.watcher_code));
    host.guest(None).sees("You play South.");
    host.plays("C1");
    assert_eq!(Vec::from_iter(host.saved().iter().map(|record| record.length())), [2]);
}
