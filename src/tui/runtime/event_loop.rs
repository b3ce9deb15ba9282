//! Waiting for events, and drawing a frame after them.

use std::{
    sync::mpsc::{self, Receiver},
    time::Instant,
};

use super::{
    app::{App, Launch},
    terminal::Terminal,
};
use crate::tui::{input::Event, style::ColourDepth};

/// A flood of input is handled this much at a time, with a frame between.
const EVENTS_PER_FRAME: usize = 64;

/// Runs until the player quits, or the terminal goes away.
pub fn run(launch: Launch) -> anyhow::Result<()> {
    let (sender, events) = mpsc::channel();
    let mut app = App::new(launch, ColourDepth::of_terminal(), sender.clone());
    let mut terminal = Terminal::open(&sender)?;
    let shown = show(&mut app, &mut terminal, &events);
    drop(terminal);
    app.close()?;
    Ok(shown?)
}

fn show(app: &mut App, terminal: &mut Terminal, events: &Receiver<Event>) -> std::io::Result<()> {
    let mut last_tick = Instant::now();
    while app.is_running() {
        terminal.draw(app.frame(terminal.area()?), app.wants_mouse())?;
        let first = match app.tick_interval() {
            Some(interval) => events.recv_timeout(interval).ok(),
            None => events.recv().ok(),
        };
        app.tick(std::mem::replace(&mut last_tick, Instant::now()).elapsed());
        for event in first.into_iter().chain(events.try_iter().take(EVENTS_PER_FRAME)) {
            match event {
                #[cfg(unix)]
                Event::Suspend => terminal.suspend()?,
                Event::Resize => terminal.forget(),
                event => app.handle(event),
            }
        }
    }
    Ok(())
}
