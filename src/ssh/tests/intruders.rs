//! Wrong codes and hostile input, the limits on what a guest or watcher can do, and the host key.

use std::{
    fs,
    io::{Read, Write},
    net::{Shutdown, TcpListener, TcpStream},
    os::unix::fs::PermissionsExt,
    path::PathBuf,
    time::Duration,
};

use hus_record::GameId;
use hus_table::{Command, OfferKind, Presence};
use russh::{
    client::KeyboardInteractiveAuthResponse as Answer, keys::ssh_key::private::Ed25519Keypair,
};

use super::{
    Host, NAMED, PATIENT, WRONG_CODE,
    client::{self, Client, PTY, is_granted, wait},
    serve_with,
};
use crate::{
    ssh::{
        code::{Authenticator, RemoteRole},
        host_key,
        limits::{BYTES_A_SECOND, MOST_PENDING_CONNECTIONS, TIMEOUTS, Throttled, Timeouts},
    },
    store::Home,
};

/// Runs `work` on tokio's paused clock, which skips ahead whenever every task is waiting. Returns
/// the result and the simulated time that it took.
fn simulated<T>(work: impl Future<Output = T>) -> (T, Duration) {
    let mut runtime = tokio::runtime::Builder::new_current_thread();
    runtime.enable_time().start_paused(true).build().unwrap().block_on(async {
        let started = tokio::time::Instant::now();
        (work.await, started.elapsed())
    })
}

/// Waits for the server to close `socket`. Returns `false` if it stays open and silent for 30 s.
fn is_closed(mut socket: &TcpStream) -> bool {
    socket.set_read_timeout(Some(Duration::from_secs(30))).unwrap();
    let error = socket.read_to_end(&mut Vec::new()).err();
    error.is_none_or(|error| error.kind() == std::io::ErrorKind::ConnectionReset)
}

#[test]
fn a_wrong_code_is_told_so_and_its_connection_gets_no_second_guess() {
    let host = Host::of(NAMED);
    let mut connection = client::connect(host.address).unwrap();
    assert!(!wait(connection.authenticate_none(WRONG_CODE)).unwrap().success());
    assert!(!wait(connection.authenticate_none(host.code())).unwrap().success());
    let answer = wait(connection.authenticate_keyboard_interactive_start(host.code(), None));
    let Ok(Answer::InfoRequest { instructions, prompts, .. }) = answer else {
        panic!("{answer:?}")
    };
    assert!(instructions.contains("not this game's code") && prompts.is_empty());
    let answer = wait(connection.authenticate_keyboard_interactive_respond(Vec::new()));
    assert!(!matches!(answer, Ok(Answer::Success)));

    let mut connection = client::connect(host.address).unwrap();
    let answer = wait(connection.authenticate_password("root", host.code()));
    assert!(!answer.is_ok_and(|answer| answer.success()));
    assert_eq!(host.seat.snapshot().guest(), Some(Presence::Invited));
    host.guest(None).sees("You play North.");
}

#[test]
fn after_a_wrong_guess_every_code_waits_and_the_right_one_still_works() {
    let authenticator =
        Authenticator::new(&Ed25519Keypair::from_seed(&[1; 32]).into(), GameId::random()).unwrap();
    let judged = |code: &str| simulated(authenticator.authenticate(code, &TIMEOUTS));
    assert_eq!(
        judged(&authenticator.watcher_code.to_string()),
        (Some(RemoteRole::Watcher), Duration::ZERO)
    );
    assert_eq!(judged(WRONG_CODE), (None, Duration::ZERO));
    for _ in 0..100 {
        assert_eq!(judged(WRONG_CODE), (None, TIMEOUTS.guess_delay));
    }
    assert_eq!(
        judged(&authenticator.guest_code.to_string()),
        (Some(RemoteRole::Guest), TIMEOUTS.guess_delay)
    );
}

#[test]
fn bytes_are_read_no_faster_than_the_limit() {
    let bytes = vec![7; 5 * BYTES_A_SECOND + 1];
    let (read, time) = simulated(async {
        tokio::io::copy(&mut Throttled::new(&bytes[..]), &mut tokio::io::sink()).await.unwrap()
    });
    assert_eq!((read, time.as_secs()), (bytes.len() as u64, 5));
}

#[test]
fn junk_at_the_port_ends_only_its_own_connection() {
    let host = Host::of(NAMED);
    let mut guest = host.guest(None);
    let mut rng = fastrand::Rng::with_seed(1);
    let starts: [&[u8]; 5] = [
        b"",
        b"GET / HTTP/1.1\r\n\r\n",
        b"SSH-2.0-junk\r\n",
        b"SSH-2.0-junk\r\n\xff\xff\xff\xff",
        b"SSH-2.0-junk\r\n\0\0\0\x4c\x04\x14",
    ];
    for start in starts.iter().cycle().take(40) {
        let mut socket = TcpStream::connect(host.address).unwrap();
        let junk = Vec::from_iter((0..rng.usize(..2000)).map(|_| rng.u8(..)));
        _ = socket.write_all(&[start, &junk[..]].concat());
        _ = socket.shutdown(Shutdown::Write);
        assert!(is_closed(&socket));
    }
    host.plays("A1");
    guest.sees("1. Ana played A1");
}

#[test]
fn idle_connections_make_way_for_the_guest() {
    let host = Host::of(NAMED);
    let idle = Vec::from_iter(
        (0..MOST_PENDING_CONNECTIONS).map(|_| TcpStream::connect(host.address).unwrap()),
    );
    host.guest(None).sees("You play North.");
    assert!(is_closed(&idle[0]));
}

#[test]
fn a_handshake_that_never_ends_is_ended() {
    const HASTY: Timeouts = Timeouts { handshake: Duration::from_millis(100), ..PATIENT };
    let host = Host::serving(
        |home, listen, admissions| serve_with(HASTY, home, listen, admissions),
        NAMED,
    );
    assert!(is_closed(&TcpStream::connect(host.address).unwrap()));
}

#[test]
fn every_request_but_the_game_is_refused() {
    let host = Host::of(NAMED);
    let (target, socket_path) =
        (TcpListener::bind("127.0.0.1:0").unwrap(), host.folder.path().join("socket"));
    let (port, path) = (target.local_addr().unwrap().port().into(), socket_path.to_str().unwrap());
    for code in [host.code(), host.watchers_code()] {
        let connection = client::log_in(client::connect(host.address).unwrap(), code).unwrap();
        assert!(
            wait(connection.channel_open_direct_tcpip("127.0.0.1", port, "127.0.0.1", 1)).is_err()
        );
        assert!(wait(connection.channel_open_direct_streamlocal(path)).is_err());
        assert!(wait(connection.channel_open_x11("127.0.0.1", port)).is_err());
        assert!(wait(connection.tcpip_forward("127.0.0.1", 0)).is_err());
        assert!(wait(connection.streamlocal_forward(path)).is_err());

        let mut channel = wait(connection.channel_open_session()).unwrap();
        assert!(wait(connection.channel_open_session()).is_err());
        wait(channel.exec(true, format!("touch {path}"))).unwrap();
        assert!(!is_granted(&mut channel));
        wait(channel.request_subsystem(true, "sftp")).unwrap();
        assert!(!is_granted(&mut channel));
        wait(channel.request_x11(true, false, "MIT-MAGIC-COOKIE-1", "00", 0)).unwrap();
        assert!(!is_granted(&mut channel));
        wait(channel.agent_forward(true)).unwrap();
        assert!(!is_granted(&mut channel));
        wait(channel.set_env(true, "HUS_HOME", path)).unwrap();
        assert!(!is_granted(&mut channel));
        for is_first in [true, false] {
            wait(channel.request_shell(true)).unwrap();
            assert_eq!(is_granted(&mut channel), is_first);
        }
    }
    target.set_nonblocking(true).unwrap();
    assert!(target.accept().is_err() && !socket_path.exists());
}

#[test]
fn typed_lines_reach_none_of_the_hosts_files_and_a_name_stays_text() {
    let host = Host::of("south = 'Ana'\nmoves = 'A1'");
    let (mut guest, mut watcher) = (host.guest(None), host.watcher(Some(PTY)));
    guest
        .send(format!("save {}\n", host.folder.path().join("mine.toml").display()))
        .sees("only for the host");
    guest.send("invitation\n").sees("only for the host").send("board words\n");
    guest.send("x".repeat(10_000) + "\n").sees("too long").send(b"\xff\0\x1b[2J\n").sees("No: ");
    guest.send("name \x1b]0;x\x07\"]\r[North\nc1\nquit\n").ends();
    watcher.sees("?]0;x?\"] [North");
    assert!(!guest.output().contains(['\x1b', '\x07']) && !watcher.output().contains('\x07'));
    assert!(!guest.output().contains(host.watchers_code()));
    assert_eq!(host.saved()[0].details.names[1].as_ref().unwrap().as_str(), "?]0;x?\"] [North");
    assert_eq!(host.files(), ["games", "host_key"].map(PathBuf::from));
}

#[test]
fn the_hosts_notes_and_side_lines_stay_with_the_host() {
    let host = Host::of("A1 {a secret} C1 (C2 {an aside})");
    let mut watcher = host.watcher(Some(PTY));
    watcher.sees("? more").send("@").sees("2. C1").send("\x03").ends();
    host.plays("A2");
    let mut guest = host.guest(None);
    guest.send("resign\nreplay\nnext\nquit\nquit\n").ends();
    for output in [watcher.output(), guest.output()] {
        assert!(output.contains("1. A1 2. C1"), "{output}");
        assert!(!output.contains("secret") && !output.contains("aside"), "{output}");
    }
    assert!(host.saved()[0].to_string().contains("a secret"));
}

#[test]
fn a_watcher_changes_nothing_whatever_they_type() {
    let host = Host::of("clock = '5+0'\nmoves = 'A1'");
    let _guest = host.guest(None);
    host.sees_guest(Presence::Here);
    host.asks(Command::Offer(OfferKind::TakeBack));
    let (before, mut watcher) = (host.seat.snapshot(), host.watcher(None));
    for line in [
        "c1", "a1", "accept", "decline", "resign", "draw", "undo", "go", "pause", "name Eve",
        "hint",
    ] {
        watcher.send(format!("{line}\n")).sees("you cannot change the game");
    }
    let mut on_screen = host.watcher(Some(PTY));
    on_screen.sees("? more").send("\rc1\ryxu?draw\rg\x1b[D\r.i\x1a\x04\x03").ends();
    assert_eq!(host.seat.snapshot().events_since(&before), []);
}

#[test]
fn junk_from_a_terminal_leaves_the_game_and_the_hosts_files_alone() {
    let host = Host::of(&NAMED.replace("''", "'A1 C1'"));
    let mut rng = fastrand::Rng::with_seed(2);
    for _ in 0..4 {
        let mut guest = Client::join(host.address, host.code(), Some(PTY)).unwrap();
        let junk = (0..4000).map(|_| rng.u8(..)).filter(|byte| !b"\x03qQgG".contains(byte));
        guest.sees("? more").send(Vec::from_iter(junk)).send("\x1b[<0;0;0M\x1b[<0;65535;65535M");
        wait(guest.channel.eof()).unwrap();
        assert_eq!(guest.sees("You have left.").ends(), Some(0));
    }
    assert_eq!(
        (host.moves(), host.files()),
        ("A1 C1".into(), vec!["games".into(), "host_key".into()])
    );
}

#[test]
fn the_host_key_is_made_once_kept_private_and_never_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let (home, path) = (Home::at(folder.path().into()), folder.path().join("host_key"));
    let mode = || fs::metadata(&path).unwrap().permissions().mode() & 0o777;
    let key = host_key::load_or_make(&home).unwrap();
    assert_eq!(mode(), 0o600);

    fs::write(
        &path,
        format!("\u{feff}{}", fs::read_to_string(&path).unwrap().replace('\n', " \r\n")),
    )
    .unwrap();
    fs::set_permissions(&path, PermissionsExt::from_mode(0o644)).unwrap();
    assert_eq!((host_key::load_or_make(&home).unwrap(), mode()), (key, 0o600));

    fs::write(&path, "precious").unwrap();
    let error = format!("{:#}", host_key::load_or_make(&home).unwrap_err());
    assert!(error.contains("host_key") && error.contains("not an OpenSSH private key"), "{error}");
    assert_eq!(fs::read_to_string(&path).unwrap(), "precious");
}
