//! Running a program in a pseudo-terminal, typing into it and reading its screen.

use std::{
    io::{Read, Write},
    path::Path,
    sync::{Arc, Mutex},
    thread,
    time::{Duration, Instant},
};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Pty {
    master: Box<dyn MasterPty + Send>,
    keys: Box<dyn Write + Send>,
    pub child: Box<dyn Child + Send + Sync>,
    /// The screen, and every byte that drew it.
    seen: Arc<Mutex<(vt100::Parser, Vec<u8>)>>,
}

/// Builds a command that runs `program` in a clean environment with a true-colour terminal. `home`
/// is both its current folder and `HUS_HOME`.
pub fn command(program: &str, home: &Path, arguments: &str) -> CommandBuilder {
    let mut command = CommandBuilder::new(program);
    command.args(shlex::split(arguments).unwrap());
    command.cwd(home);
    command.env_clear();
    for (name, value) in
        [("TERM", "xterm-256color"), ("COLORTERM", "truecolor"), ("PATH", "/bin:/usr/bin")]
    {
        command.env(name, value);
    }
    command.env("LC_MESSAGES", "C");
    command.env("HUS_HOME", home);
    command.env("HUS_LISTEN", "127.0.0.1:0");
    command
}

/// Builds a command that runs OpenSSH's client with `line`, the `ssh` command from an invitation.
/// The client ignores the user's configuration, and keeps its known hosts in `home`.
#[cfg(feature = "ssh")]
pub fn ssh(home: &Path, options: &str, line: &str) -> CommandBuilder {
    let files = "-F /dev/null -o UserKnownHostsFile=known_hosts -o GlobalKnownHostsFile=/dev/null";
    command("ssh", home, &format!("{files} {options} {}", line.trim_start_matches("ssh ")))
}

/// Waits until the host's screen shows `words` and the invitation, and returns the first `ssh`
/// command on the screen.
#[cfg(feature = "ssh")]
pub fn invitation(host: &mut Pty, words: &str) -> String {
    let text = host.expect(words).expect("Waiting for your friend.").screen().contents();
    text.lines().map(str::trim).find(|line| line.starts_with("ssh -p ")).unwrap().into()
}

#[track_caller]
pub fn wait_until(mut is_so: impl FnMut() -> bool, otherwise: impl Fn() -> String) {
    let started = Instant::now();
    while !is_so() {
        assert!(started.elapsed() < PATIENCE, "{}", otherwise());
        // The benchmarks need a short wait to end promptly, and a long one should not keep a core busy.
        thread::sleep(Duration::from_micros(200).max(started.elapsed() / 20));
    }
}

impl Pty {
    pub fn start(command: CommandBuilder) -> Pty {
        Pty::of_size(command, 80, 24)
    }

    pub fn of_size(command: CommandBuilder, cols: u16, rows: u16) -> Pty {
        let pair =
            native_pty_system().openpty(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        let child = pair.slave.spawn_command(command).unwrap();
        let seen = Arc::new(Mutex::new((
            vt100::Parser::new(rows.try_into().unwrap(), cols.try_into().unwrap(), 0),
            Vec::new(),
        )));
        let (mut output, shared) = (pair.master.try_clone_reader().unwrap(), seen.clone());
        thread::spawn(move || {
            let mut chunk = [0; 1 << 16];
            while let Ok(length @ 1..) = output.read(&mut chunk) {
                let (parser, bytes) = &mut *shared.lock().unwrap();
                parser.process(&chunk[..length]);
                bytes.extend(&chunk[..length]);
            }
        });
        Pty { keys: pair.master.take_writer().unwrap(), master: pair.master, child, seen }
    }

    pub fn press(&mut self, keys: &str) -> &mut Pty {
        self.keys.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Clicks on `label`, once it is on the screen.
    #[track_caller]
    pub fn click(&mut self, label: &str) -> &mut Pty {
        let screen = self.expect(label).screen();
        let find =
            |(row, line): (usize, String)| Some((line[..line.find(label)?].chars().count(), row));
        let (column, row) =
            screen.rows(0, screen.size().1.into()).enumerate().find_map(find).unwrap();
        self.press(&format!("\x1b[<0;{};{}M", column + 1, row + 1))
    }

    /// Pastes `text` as a terminal would: with bracketed-paste markers only if the program has
    /// enabled them.
    pub fn paste(&mut self, text: &str) -> &mut Pty {
        if self.screen().bracketed_paste() {
            self.press(&format!("\x1b[200~{text}\x1b[201~"))
        } else {
            self.press(text)
        }
    }

    pub fn screen(&self) -> vt100::Screen {
        self.seen.lock().unwrap().0.screen().clone()
    }

    pub fn output(&self) -> String {
        String::from_utf8_lossy(&self.seen.lock().unwrap().1).into()
    }

    #[track_caller]
    pub fn expect(&mut self, words: &str) -> &mut Pty {
        let text = || self.seen.lock().unwrap().0.screen().contents();
        wait_until(|| text().contains(words), || format!("no {words:?} in:\n{}", text()));
        self
    }

    pub fn resize(&mut self, cols: u16, rows: u16) {
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap(), signal)
            .unwrap();
    }

    /// Waits until the program has restored the terminal: line input, the main screen, a visible
    /// cursor, and no mouse reporting or bracketed paste.
    #[track_caller]
    pub fn expect_restored(&mut self) {
        let is_restored = || {
            let (screen, flags) =
                (self.screen(), format!("{:?}", self.master.get_termios().unwrap().local_flags));
            let has_mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
            flags.contains("ICANON")
                && !screen.alternate_screen()
                && !screen.hide_cursor()
                && !screen.bracketed_paste()
                && !has_mouse
        };
        wait_until(is_restored, || "the terminal was not given back".into());
    }

    pub fn exit_code(&mut self) -> u32 {
        wait_until(
            || self.child.try_wait().unwrap().is_some(),
            || "the program did not end".into(),
        );
        self.child.wait().unwrap().exit_code()
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        _ = self.child.kill();
    }
}
