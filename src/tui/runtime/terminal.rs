//! Puts the local terminal into full-screen raw mode, and restores it however the program ends.

use std::{
    io::{self, Write},
    panic,
    sync::mpsc::Sender,
};

use crossterm::clipboard::CopyToClipboard;
use ratatui::{
    buffer::Buffer,
    crossterm::{
        cursor::{Hide, Show},
        event::{
            DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
        },
        execute,
        terminal::{
            self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
        },
    },
    layout::Rect,
};

use super::{
    display,
    keyboard::local::{self, MARKS_PASTES},
};
#[cfg(unix)]
use crate::signals::{
    self,
    job_control::{self, SuspendScope},
};
use crate::{
    runner::{WindowSize, is_network_thread},
    tui::input::Event,
};

/// The largest area that is drawn, in columns and lines, whatever size the terminal reports.
const LARGEST: (u16, u16) = (1000, 500);

pub struct Terminal {
    shown: Option<Buffer>,
    has_mouse: bool,
}

impl Terminal {
    /// Enters full-screen mode, installs a panic hook that restores the terminal, and starts
    /// sending keys, clicks and signals to `events`.
    pub fn open(events: &Sender<Event>) -> io::Result<Terminal> {
        #[cfg(unix)]
        watch_signals(events)?;
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if is_network_thread() {
                return;
            }
            leave();
            report(panic);
            // Exit whichever thread panicked, so that the others do not go on drawing over the
            // shell.
            std::process::exit(101);
        }));
        let terminal = Terminal { shown: None, has_mouse: false };
        enter()?;
        local::start(events)?;
        Ok(terminal)
    }

    pub fn area(&self) -> io::Result<Rect> {
        let (columns, lines) = terminal::size()?;
        Ok(display::area(WindowSize { columns: columns.into(), lines: lines.into() }, LARGEST))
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

    pub fn write(&mut self, codes: &str) -> io::Result<()> {
        let mut out = io::stdout().lock();
        out.write_all(codes.as_bytes()).and_then(|()| out.flush())
    }

    /// Asks the terminal, by OSC 52, to put `text` on the clipboard. The terminal does not report
    /// whether it did.
    pub fn copy(&mut self, text: &str) -> io::Result<()> {
        execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text))
    }

    /// Discards the last frame, so that the next is drawn in full.
    pub fn invalidate(&mut self) {
        self.shown = None;
    }

    /// Restores the terminal and stops the process, as for Ctrl-Z. Returns to full-screen mode when
    /// the process is continued.
    #[cfg(unix)]
    pub fn suspend(&mut self, who: SuspendScope) -> io::Result<()> {
        leave();
        job_control::stop(who)?;
        (self.shown, self.has_mouse) = (None, false);
        enter()
    }

    /// Sets raw mode again and forces a full redraw. After a stop that could not be caught, such as
    /// SIGSTOP, the shell has put back its own terminal settings.
    #[cfg(unix)]
    pub fn restore_raw_mode(&mut self) -> io::Result<()> {
        self.invalidate();
        // Crossterm does not enable raw mode while it believes that it is on, so disable it first.
        terminal::disable_raw_mode()?;
        take_keyboard()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        leave();
    }
}

fn enter() -> io::Result<()> {
    take_keyboard()?;
    execute!(io::stdout(), EnterAlternateScreen, DisableLineWrap, Hide)
}

fn take_keyboard() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    if MARKS_PASTES {
        execute!(io::stdout(), EnableBracketedPaste)?;
    }
    Ok(())
}

/// Restores the terminal. Errors are ignored, because the terminal may already have closed.
fn leave() {
    _ = execute!(io::stdout(), DisableMouseCapture);
    _ = execute!(io::stdout(), DisableBracketedPaste);
    _ = execute!(io::stdout(), EnableLineWrap, LeaveAlternateScreen, Show);
    _ = terminal::disable_raw_mode();
}

#[cfg(unix)]
fn watch_signals(events: &Sender<Event>) -> io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGWINCH};

    let (on_termination, events) = (events.clone(), events.clone());
    signals::on_termination(
        move || _ = on_termination.send(Event::Quit),
        || _ = terminal::disable_raw_mode(),
    )?;
    let mut others = signal_hook::iterator::Signals::new([SIGCONT, SIGWINCH])?;
    let event = |signal| if signal == SIGCONT { Event::Continued } else { Event::Resize };
    std::thread::spawn(move || others.forever().try_for_each(|signal| events.send(event(signal))));
    Ok(())
}
