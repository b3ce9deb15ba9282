//! Times a hosted game on the loopback address: `cargo bench --bench hosting`. It needs Linux and
//! OpenSSH's `ssh`, which runs as the guest and as each watcher. These clients share the machine
//! with the host.

#[cfg(target_os = "linux")]
#[expect(dead_code, reason = "the other benchmark uses more of it")]
mod measures;
#[cfg(target_os = "linux")]
#[path = "../tests/it/terminal/pty.rs"]
#[expect(dead_code, reason = "the tests use more of it")]
mod pty;

#[cfg(not(target_os = "linux"))]
fn main() {}

#[cfg(target_os = "linux")]
fn main() {
    println!("Medians in ms, with the 95th percentile in brackets. The players are at 80×24.");
    [8, 32].into_iter().for_each(measure::all);
}

#[cfg(target_os = "linux")]
mod measure {
    use std::{
        io,
        path::Path,
        thread,
        time::{Duration, Instant},
    };

    use hus::{
        game::Game,
        rules::{Adjustments, Variant},
    };
    use portable_pty::{Child, MasterPty, PtySize, native_pty_system};
    use rustix::process::{Pid, Signal, kill_process};

    use crate::{
        measures::{cpu_ticks, peak_megabytes},
        pty::{Pty, command, invitation, ssh},
    };

    const WATCHERS: usize = 30;
    /// Each round plays one game with each audience, so that a busy spell on the machine affects
    /// them all alike.
    const ROUNDS: usize = 6;
    const MOVES: usize = 40;
    /// About a quick typist's pace, and within the server's rate limit on keys.
    const BETWEEN_KEYS: Duration = Duration::from_millis(60);
    const OPTIONS: &str = "-o StrictHostKeyChecking=accept-new -o SetEnv=COLORTERM=truecolor";

    #[derive(Clone, Copy, Debug)]
    enum Audience {
        Nobody,
        /// The watchers read their output, in terminals of this many columns and lines.
        Watching(u16, u16),
        /// The watchers' `ssh` processes are stopped with SIGSTOP, and so never read.
        Frozen,
    }

    /// A watcher's `ssh` process. Its output is discarded unparsed, since a real watcher's terminal
    /// would use another machine's processor.
    struct Watcher {
        child: Box<dyn Child + Send + Sync>,
        _terminal: Box<dyn MasterPty + Send>,
    }

    impl Watcher {
        fn start(home: &Path, line: &str, (cols, rows): (u16, u16)) -> Watcher {
            let pair = native_pty_system().openpty(PtySize { rows, cols, ..PtySize::default() });
            let pair = pair.unwrap();
            let mut output = pair.master.try_clone_reader().unwrap();
            thread::spawn(move || io::copy(&mut output, &mut io::sink()));
            let child = pair.slave.spawn_command(ssh(home, OPTIONS, line)).unwrap();
            Watcher { child, _terminal: pair.master }
        }

        fn signal(&self, signal: Signal) {
            kill_process(Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap(), signal)
                .unwrap();
        }
    }

    impl Drop for Watcher {
        fn drop(&mut self) {
            self.signal(Signal::KILL);
            _ = self.child.wait();
        }
    }

    /// Times are in milliseconds.
    #[derive(Default)]
    struct Figures {
        hosts_keys: Vec<f64>,
        guests_keys: Vec<f64>,
        moves: Vec<f64>,
        megabytes: f64,
        percent_of_a_core: f64,
    }

    pub fn all(holes: usize) {
        use Audience::*;

        let mut all = [Nobody, Watching(80, 24), Watching(240, 70), Frozen]
            .map(|audience| (audience, Figures::default()));
        for _ in 0..ROUNDS {
            all.iter_mut().for_each(|(audience, figures)| game(holes, *audience, figures));
        }
        for (audience, Figures { hosts_keys, guests_keys, moves, megabytes, percent_of_a_core }) in
            all
        {
            let [guests_keys, hosts_keys, moves] = [guests_keys, hosts_keys, moves].map(summary);
            println!(
                "{holes} holes, {audience:?}: guest's key to frame {guests_keys}, host's {hosts_keys}, move to the other's frame {moves}; {megabytes:.0} MB, {percent_of_a_core:.0}% of a core"
            );
        }
    }

    /// Plays one hosted game, and adds its measurements to `figures`. The moves come far faster
    /// than people's, so the watchers' screens are always animating a move.
    fn game(holes: usize, audience: Audience, figures: &mut Figures) {
        let home = tempfile::tempdir().unwrap();
        let flags = format!("--holes {holes} --truce 1000 --listen 127.0.0.1:0 --speed instant");
        let mut host =
            Pty::start(command(env!("CARGO_BIN_EXE_hus"), home.path(), &format!("host {flags}")));
        let guests_line = invitation(&mut host, "Send");
        let watchers_line = invitation(host.press("\t"), "←→ for your friend");
        let mut guest = Pty::start(ssh(home.path(), OPTIONS, &guests_line));
        guest.expect("Your name").press("\r").expect("North · you");
        let _watchers = seat(audience, &mut host, home.path(), &watchers_line);

        let mut rules = Adjustments::of(Variant::Hus);
        (rules.holes, rules.truce) = (Some(holes), Some(1000));
        let (mut game, mut rng) = (Game::new(rules.rules().unwrap()), fastrand::Rng::with_seed(1));
        let (started, ticks) = (Instant::now(), cpu_ticks(&host));
        for number in 1..=MOVES {
            let is_hosts = number % 2 == 1;
            let (mover, other, keys) = if is_hosts {
                (&mut host, &mut guest, &mut figures.hosts_keys)
            } else {
                (&mut guest, &mut host, &mut figures.guests_keys)
            };
            let legal = game.legal_moves();
            // The cursor starts on the first hole, so naming that one would change nothing.
            let hole = legal[rng.usize(1.min(legal.len() - 1)..legal.len())];
            let name = hole.to_string();
            let (start_of_name, last_key) = name.split_at(name.len() - 1);
            // Any key skips the animation of the previous move.
            mover.press("\x7f").expect(&format!("{}: ", legal[0])).press(start_of_name);
            thread::sleep(BETWEEN_KEYS);
            keys.push(timed(|| _ = mover.press(last_key).expect(&format!("{hole}: "))));
            thread::sleep(BETWEEN_KEYS);
            // The guest's screen sows the move lap by lap, and the host's shows its result at once.
            let next = format!("move {}", number + 1);
            let first_frame = if is_hosts { &format!("stones from {hole}") } else { &next };
            figures.moves.push(timed(|| {
                mover.press("\r");
                other.expect(first_frame);
            }));
            mover.press("\x7f").expect(&next);
            game.play(hole).unwrap();
        }
        let percent = (cpu_ticks(&host) - ticks) as f64 / started.elapsed().as_secs_f64();
        figures.percent_of_a_core += percent / ROUNDS as f64;
        figures.megabytes = figures.megabytes.max(peak_megabytes(&host));
    }

    fn seat(audience: Audience, host: &mut Pty, home: &Path, line: &str) -> Vec<Watcher> {
        let size = match audience {
            Audience::Nobody => return Vec::new(),
            Audience::Watching(columns, lines) => (columns, lines),
            Audience::Frozen => (80, 24),
        };
        let watchers = Vec::from_iter((0..WATCHERS).map(|_| Watcher::start(home, line, size)));
        host.expect(&format!("{WATCHERS} watching"));
        if let Audience::Frozen = audience {
            watchers.iter().for_each(|watcher| watcher.signal(Signal::STOP));
        }
        watchers
    }

    fn timed(work: impl FnOnce()) -> f64 {
        let started = Instant::now();
        work();
        1000.0 * started.elapsed().as_secs_f64()
    }

    fn summary(mut times: Vec<f64>) -> String {
        times.sort_by(f64::total_cmp);
        format!("{:.1} ({:.1})", times[times.len() / 2], times[times.len() * 19 / 20])
    }
}
