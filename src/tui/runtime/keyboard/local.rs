//! Reading the keyboard of the terminal that the program runs in.

use std::{io, sync::mpsc::Sender, thread};

use super::pass_on;
use crate::tui::input::Event;

/// Whether the local terminal supports bracketed paste. On Windows a paste arrives as separate keys
/// even if bracketed paste is requested.
pub const MARKS_PASTES: bool = cfg!(unix);

/// Starts a thread that sends keys and clicks to `events`. If the terminal closes, the thread sends
/// [`Event::KeysUnreadable`] with `UnexpectedEof`, just as for a guest's terminal.
pub fn start(events: &Sender<Event>) -> io::Result<()> {
    #[cfg(unix)]
    let raw = tty::open(events.clone())?;
    #[cfg(not(unix))]
    let raw = console::WindowsConsole(std::time::Instant::now());
    let events = events.clone();
    thread::spawn(move || pass_on(raw, MARKS_PASTES, &events));
    Ok(())
}

/// Crossterm's reader is not used here, because it takes an escape at the end of a read for the
/// Esc key, even when the rest of an arrow key is on its way.
#[cfg(unix)]
mod tty {
    use std::{
        fs::File,
        io::{self, IsTerminal},
        os::fd::AsFd,
        sync::mpsc::{self, Sender},
        thread,
    };

    use rustix::{
        event::{PollFd, PollFlags, poll},
        io::{Errno, read},
    };

    use crate::{
        runner::RemoteInput,
        tui::{
            input::Event,
            runtime::keyboard::sequences::{Channel, Sequences},
        },
    };

    pub fn open(events: Sender<Event>) -> io::Result<Sequences<Channel>> {
        let terminal = match io::stdin() {
            input if input.is_terminal() => input.as_fd().try_clone_to_owned()?.into(),
            _ => File::open("/dev/tty")?,
        };
        let (sender, sent) = mpsc::channel();
        thread::spawn(move || {
            if let Err(error) = read_until_closed(&terminal, &sender) {
                _ = events.send(Event::KeysUnreadable(error.into()));
            }
        });
        // Pastes are not truncated here, so that `App` can refuse one that is too long.
        Ok(Sequences::new(Channel::new(sent), usize::MAX))
    }

    fn read_until_closed(terminal: &File, to: &Sender<RemoteInput>) -> Result<(), Errno> {
        let mut buffer = [0; 4096];
        loop {
            match read(terminal, &mut buffer) {
                Ok(0) | Err(Errno::IO) => return Ok(()),
                Ok(length) => _ = to.send(RemoteInput::Bytes(buffer[..length].into())),
                // Another program may have left the terminal in non-blocking mode.
                Err(Errno::AGAIN | Errno::INTR) => {
                    _ = poll(&mut [PollFd::new(terminal, PollFlags::IN)], None)
                }
                Err(error) => return Err(error),
            }
        }
    }
}

#[cfg(not(unix))]
mod console {
    use std::{
        io,
        time::{Duration, Instant},
    };

    use crossterm::event::{self, Event};

    use crate::tui::runtime::keyboard::Source;

    pub struct WindowsConsole(pub Instant);

    impl Source<Event> for WindowsConsole {
        fn next(&mut self, timeout: Option<Duration>) -> io::Result<Option<Event>> {
            let is_ready = timeout.map_or(Ok(true), event::poll)?;
            is_ready.then(event::read).transpose()
        }

        fn now(&self) -> Duration {
            self.0.elapsed()
        }
    }
}
