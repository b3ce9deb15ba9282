//! Runs the screens on the remote terminal of a guest or a watcher.
//!
//! A remote [`App`] has no menu and no folders, and this loop handles no signals and never touches
//! the local terminal. So nothing that a remote user types can reach the host's files, process or
//! terminal.

mod keys;

use std::{
    collections::HashMap,
    io::{self, Write},
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{
        Arc, Mutex,
        mpsc::{self, Receiver},
    },
    thread,
    time::{Duration, Instant},
};

use crossterm::{
    Command,
    clipboard::CopyToClipboard,
    cursor::{Hide, Show},
    event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture},
    terminal::{DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen},
};
use hus_engine::lock::locked;
use hus_table::Role;
use keys::RemoteKeys;
use ratatui::buffer::Buffer;

use super::{app::App, display, keyboard};
use crate::{
    runner::{Participant, RemoteInput, WindowSize, spawn_network_thread},
    store::languages::Languages,
    text::locales,
    tui::{input::Event, style::Capabilities},
};

/// The largest area that is drawn, in columns and lines, whatever size the terminal reports.
const LARGEST_FOR_THE_GUEST: (u16, u16) = (320, 100);
const LARGEST_FOR_A_WATCHER: (u16, u16) = (160, 50);
const BETWEEN_A_WATCHERS_FRAMES: Duration = Duration::from_millis(100);

/// Watchers draw one at a time, so that together they never take more than one core.
static WATCHER_IS_DRAWING: Mutex<()> = Mutex::new(());

/// What the remote client has reported about its terminal.
pub struct RemoteTerminal {
    pub size: WindowSize,
    /// Environment variables: `TERM`, and those that describe colour support and the locale.
    pub variables: HashMap<String, String>,
}

impl RemoteTerminal {
    /// The locale that the client has for messages, if it sent one.
    pub fn locales(&self) -> Vec<String> {
        locales(|name| self.variables.get(name).cloned())
    }
}

/// Runs the interface until `participant` leaves or is dismissed, and then restores their terminal.
/// A write to `out` that blocks holds up only this thread.
pub fn run(
    participant: &Participant,
    terminal: RemoteTerminal,
    languages: Arc<Languages>,
    sent: Receiver<RemoteInput>,
    out: &mut impl Write,
) -> io::Result<()> {
    let ((sender, events), size) = (mpsc::channel(), Arc::new(Mutex::new(terminal.size)));
    let (raw, keys) = (RemoteKeys::new(sent, size.clone()), sender.clone());
    spawn_network_thread(move || {
        // If the key reader panics, end the session. Otherwise the connection would keep its seat
        // with no way to leave.
        if catch_unwind(AssertUnwindSafe(|| keyboard::pass_on(raw, true, &keys))).is_err() {
            _ = keys.send(Event::KeysUnreadable(io::ErrorKind::InvalidData.into()));
        }
    })?;

    let mut app = App::remote(
        participant.clone(),
        Capabilities::of_remote(&terminal.variables),
        languages,
        terminal.locales(),
        sender,
    );

    write!(out, "{}{}", ansi(EnterAlternateScreen), ansi(DisableLineWrap))?;
    write!(out, "{}{}", ansi(Hide), ansi(EnableBracketedPaste))?;
    show(&mut app, participant, &size, &events, out)?;
    write!(out, "{}", app.end_alerts())?;
    write!(out, "{}{}", ansi(DisableMouseCapture), ansi(DisableBracketedPaste))?;
    write!(out, "{}{}{}", ansi(EnableLineWrap), ansi(LeaveAlternateScreen), ansi(Show))
}

fn show(
    app: &mut App,
    participant: &Participant,
    size: &Mutex<WindowSize>,
    events: &Receiver<Event>,
    out: &mut impl Write,
) -> io::Result<()> {
    let is_watcher = participant.role() == Role::Watcher;
    let largest = if is_watcher { LARGEST_FOR_A_WATCHER } else { LARGEST_FOR_THE_GUEST };
    let (mut shown, mut has_mouse) = (None::<Buffer>, false);
    let mut last_tick = Instant::now();
    while app.is_running() && participant.dismissal().is_none() {
        let turn = is_watcher.then(|| locked(&WATCHER_IS_DRAWING));
        let frame = app.frame(display::area(*locked(size), largest));
        let mut codes = display::changes(shown.as_ref(), &frame);
        shown = Some(frame);
        drop(turn);

        match (std::mem::replace(&mut has_mouse, app.wants_mouse()), has_mouse) {
            (false, true) => codes += &ansi(EnableMouseCapture),
            (true, false) => codes += &ansi(DisableMouseCapture),
            _ => {}
        }
        codes.extend(
            app.cx.copied.take().map(|text| ansi(CopyToClipboard::to_clipboard_from(text))),
        );
        codes += &app.alerts();
        out.write_all(codes.as_bytes())?;
        out.flush()?;
        if is_watcher {
            thread::sleep(BETWEEN_A_WATCHERS_FRAMES);
        }

        // Handle every queued event, so that events cannot pile up behind slow frames.
        for event in app.wait(events, &mut last_tick).into_iter().chain(events.try_iter()) {
            match event {
                Event::KeysUnreadable(_) => return Ok(()),
                Event::Resize => shown = None,
                event => app.handle(event),
            }
        }
    }
    Ok(())
}

/// Returns the escape codes for `command`. It is not executed, because on Windows that might act on
/// the host's own console.
fn ansi(command: impl Command) -> String {
    let mut codes = String::new();
    _ = command.write_ansi(&mut codes);
    codes
}
