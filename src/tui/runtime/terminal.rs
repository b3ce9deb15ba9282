//! Borrowing the terminal, and giving it back however the program ends.

use std::{
    io::{self, Write},
    panic,
    sync::mpsc::Sender,
    thread,
};

use ratatui::{
    buffer::Buffer,
    crossterm::{
        cursor::{Hide, Show},
        event::{self, DisableMouseCapture, EnableMouseCapture},
        execute,
        terminal::{
            self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
        },
    },
    layout::Rect,
};

use super::display;
use crate::tui::input::Event;

/// No more is drawn, whatever size the terminal claims.
const LARGEST: (u16, u16) = (1000, 500);

pub struct Terminal {
    shown: Option<Buffer>,
    has_mouse: bool,
}

impl Terminal {
    /// Sends keys, clicks and signals to `events` from now on.
    pub fn open(events: &Sender<Event>) -> io::Result<Terminal> {
        #[cfg(unix)]
        watch_for_the_end(events)?;
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            leave();
            report(panic);
            // Whichever thread it was, the others must not go on drawing over the shell.
            std::process::exit(101);
        }));
        let terminal = Terminal { shown: None, has_mouse: false };
        enter()?;
        let events = events.clone();
        thread::spawn(move || while events.send(next_event()).is_ok() {});
        Ok(terminal)
    }

    pub fn area(&self) -> io::Result<Rect> {
        terminal::size()
            .map(|(width, height)| Rect::new(0, 0, width.min(LARGEST.0), height.min(LARGEST.1)))
    }

    pub fn draw(&mut self, frame: Buffer, wants_mouse: bool) -> io::Result<()> {
        let mut out = io::stdout().lock();
        match (std::mem::replace(&mut self.has_mouse, wants_mouse), wants_mouse) {
            (false, true) => execute!(out, EnableMouseCapture)?,
            (true, false) => execute!(out, DisableMouseCapture)?,
            _ => {}
        }
        out.write_all(display::changes(self.shown.as_ref(), &frame).as_bytes())?;
        self.shown = Some(frame);
        out.flush()
    }

    /// The next frame is drawn whole.
    pub fn forget(&mut self) {
        self.shown = None;
    }

    /// Gives the shell back until `fg`.
    #[cfg(unix)]
    pub fn suspend(&mut self) -> io::Result<()> {
        leave();
        signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGTSTP)?;
        (self.shown, self.has_mouse) = (None, false);
        enter()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        leave();
    }
}

fn enter() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, DisableLineWrap, Hide)
}

/// Errors are ignored: the terminal may already be gone.
fn leave() {
    _ = execute!(io::stdout(), DisableMouseCapture);
    _ = execute!(io::stdout(), EnableLineWrap, LeaveAlternateScreen, Show);
    _ = terminal::disable_raw_mode();
}

fn next_event() -> Event {
    let is_control = |key: event::KeyEvent, letter| {
        key.code == event::KeyCode::Char(letter) && key.modifiers == event::KeyModifiers::CONTROL
    };
    match event::read() {
        #[cfg(unix)]
        Ok(event::Event::Key(key)) if is_control(key, 'z') => Event::Suspend,
        Ok(event::Event::Key(key)) if is_control(key, 'l') => Event::Resize,
        Ok(event::Event::Key(key)) => Event::Key(key),
        Ok(event::Event::Mouse(mouse)) => Event::Mouse(mouse),
        Ok(event::Event::Resize(..)) => Event::Resize,
        Ok(_) => Event::Wake,
        Err(_) => Event::Quit,
    }
}

/// Listens for signals, and for a terminal that closes without one: waiting for a key never
/// returns after that.
#[cfg(unix)]
fn watch_for_the_end(events: &Sender<Event>) -> io::Result<()> {
    use rustix::event::{PollFd, PollFlags, poll};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};

    let mut signals =
        signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
    let (on_signal, on_hangup) = (events.clone(), events.clone());
    let event = |signal| if signal == SIGTSTP { Event::Suspend } else { Event::Quit };
    thread::spawn(move || signals.forever().try_for_each(|signal| on_signal.send(event(signal))));
    thread::spawn(move || {
        let out = io::stdout();
        let mut watched = [PollFd::new(&out, PollFlags::empty())];
        while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
        if watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR) {
            _ = on_hangup.send(Event::Quit);
        }
    });
    Ok(())
}
