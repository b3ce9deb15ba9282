//! Reading the keyboard of the terminal that the program runs in.

use std::{io, sync::mpsc::Sender, thread};

use super::pass_on;
use crate::tui::input::Event;

/// On Windows a paste comes as keys, whatever the terminal is asked.
pub const MARKS_PASTES: bool = cfg!(unix);

/// Sends keys and clicks to `events` from now on. A terminal that closes gives
/// [`Event::KeysUnreadable`] with `UnexpectedEof`, as a guest's does.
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
        // A paste is not cut, so that the screen can refuse one that is too long.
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
