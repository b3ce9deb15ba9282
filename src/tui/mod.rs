//! The screen: a model that inputs update and views draw, and the terminal around it.

mod animation;
mod app;
mod board;
mod canvas;
mod context;
mod dialog;
mod display;
mod help;
mod input;
mod keys;
mod list;
mod palette;
mod panels;
mod screens;
mod stage;
mod table;
mod terminal;
#[cfg(test)]
mod tests;
mod worker;

use std::{
    sync::mpsc::{self, Receiver},
    time::Instant,
};

use app::App;
use input::Event;
use palette::Depth;
use terminal::Terminal;

use crate::{
    record::Record,
    rules::Rules,
    sitting::Sitting,
    store::{Home, saving::Autosave, settings::Settings},
};

/// A flood of input is handled this much at a time, with a frame between.
const EVENTS_PER_FRAME: usize = 64;

/// The first thing shown. The menu is always behind it.
pub enum Opening {
    Menu,
    Lessons,
    Puzzles,
    Game(Box<(Sitting, Autosave)>),
    /// `fault` says why the record stops early, if it does.
    Replay {
        record: Box<Record>,
        fault: Option<String>,
        review: bool,
    },
}

pub struct Launch {
    pub home: Home,
    pub settings: Settings,
    /// What is wrong with the settings file.
    pub problem: Option<String>,
    pub rules: Rules,
    pub opening: Opening,
}

/// Runs until the player quits, or the terminal goes away.
pub fn run(launch: Launch) -> anyhow::Result<()> {
    let (sender, events) = mpsc::channel();
    let mut terminal = Terminal::open(&sender)?;
    let mut app = App::new(launch, Depth::of_terminal(), sender);
    let shown = show(&mut app, &mut terminal, &events);
    drop(terminal);
    app.close()?;
    Ok(shown?)
}

fn show(app: &mut App, terminal: &mut Terminal, events: &Receiver<Event>) -> std::io::Result<()> {
    let mut last_tick = Instant::now();
    while app.is_running() {
        terminal.draw(app.frame(terminal.area()?), app.wants_mouse())?;
        let first = match app.pace() {
            Some(pace) => events.recv_timeout(pace).ok(),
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
