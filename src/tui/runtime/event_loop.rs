//! The event loop for the local terminal: draw a frame, wait for events, handle them, and repeat.

use std::{
    io::ErrorKind,
    sync::mpsc::{self, Receiver},
    time::Instant,
};

use hus_language::t;

use super::{
    app::{App, Launch},
    terminal::Terminal,
};
use crate::tui::{input::Event, style::Capabilities};

/// The most queued events to handle before drawing again, so that a flood of input cannot freeze
/// the display.
const EVENTS_PER_FRAME: usize = 64;

/// Runs the interface until the player quits or the terminal closes. Returns a message to print
/// afterwards if the player's progress could not be saved.
pub fn run(launch: Launch) -> anyhow::Result<Option<String>> {
    let (sender, events) = mpsc::channel();
    #[cfg(unix)]
    {
        use crate::signals::job_control::{self, SuspendScope};
        let sender = sender.clone();
        job_control::on_request(move || {
            _ = sender.send(Event::Suspend(SuspendScope::ThisProcess))
        })?;
    }
    let mut app = App::new(launch, Capabilities::of_terminal(), sender.clone());
    let mut terminal = Terminal::open(&sender)?;
    let shown = show(&mut app, &mut terminal, &events);
    _ = terminal.write(&app.end_alerts());
    drop(terminal);
    let note = app.close()?;
    shown.map(|()| note)
}

fn show(app: &mut App, terminal: &mut Terminal, events: &Receiver<Event>) -> anyhow::Result<()> {
    let mut last_tick = Instant::now();
    while app.is_running() {
        terminal.draw(app.frame(terminal.area()?), app.wants_mouse())?;
        terminal.write(&app.alerts())?;
        if let Some(text) = app.cx.copied.take() {
            terminal.copy(&text)?;
        }
        let first = app.wait(events, &mut last_tick);
        for event in first.into_iter().chain(events.try_iter().take(EVENTS_PER_FRAME)) {
            match event {
                #[cfg(unix)]
                Event::Suspend(who) => {
                    app.pause_clocks();
                    terminal.write(&app.end_alerts())?;
                    terminal.suspend(who)?;
                }
                #[cfg(unix)]
                Event::Continued => terminal.restore_raw_mode()?,
                // The terminal has closed, and it may have done so without a signal.
                Event::KeysUnreadable(error) if error.kind() == ErrorKind::UnexpectedEof => {
                    return Ok(());
                }
                Event::KeysUnreadable(error) => {
                    return Err(anyhow::Error::new(error).context(t!(screen_keys_unreadable)));
                }
                Event::Resize => terminal.invalidate(),
                event => app.handle(event),
            }
        }
    }
    Ok(())
}
