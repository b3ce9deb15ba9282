//! The screens, driven by keys and clicks without a terminal.

mod coach;
mod gallery;
mod games;
mod sizes;
mod snapshots;

use std::{
    sync::mpsc::{self, Receiver},
    time::{Duration, Instant},
};

use ratatui::{
    crossterm::event::{KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind},
    layout::Rect,
};

use super::{App, Depth, Event, Launch, Opening};
use crate::{
    bot::Player,
    game::Game,
    record::Record,
    rules::Rules,
    sitting::Sitting,
    store::{
        Home, library,
        saving::Autosave,
        settings::{Settings, Speed},
    },
    text::joined,
};

const SCREEN: Rect = Rect::new(0, 0, 80, 24);

struct Driver {
    app: App,
    events: Receiver<Event>,
    folder: tempfile::TempDir,
}

fn record(text: &str) -> Record {
    Record::parse(text.as_bytes(), &Rules::default()).unwrap()
}

impl Driver {
    fn open(opening: Opening) -> Driver {
        let (folder, (sender, events)) = (tempfile::tempdir().unwrap(), mpsc::channel());
        let settings = Settings { speed: Speed::Instant, ..Settings::default() };
        let launch = Launch {
            home: Home::at(folder.path().into()),
            settings,
            problem: None,
            rules: Rules::default(),
            opening,
        };
        Driver { app: App::new(launch, Depth::True, sender), events, folder }
    }

    fn game(game: Game, players: [&str; 2]) -> Driver {
        let sitting = Sitting::new(
            game,
            players.map(|player| player.parse::<Player>().unwrap()),
            [None, None],
            1,
        );
        Driver::open(Opening::Game(Box::new((sitting, Autosave::default()))))
    }

    fn replay(text: &str, review: bool) -> Driver {
        Driver::open(Opening::Replay { record: Box::new(record(text)), fault: None, review })
    }

    /// Arrows are themselves, `⏎` is Enter, `⎋` Escape, `⌫` Backspace and `⇲` End.
    fn press(&mut self, keys: &str) -> &mut Driver {
        let special = [
            KeyCode::Left,
            KeyCode::Right,
            KeyCode::Up,
            KeyCode::Down,
            KeyCode::Enter,
            KeyCode::Esc,
            KeyCode::Backspace,
            KeyCode::End,
            KeyCode::Tab,
        ];
        for key in keys.chars() {
            let code = "←→↑↓⏎⎋⌫⇲\t"
                .chars()
                .position(|sign| sign == key)
                .map_or(KeyCode::Char(key), |index| special[index]);
            self.app.handle(Event::Key(KeyEvent::from(code)));
        }
        self
    }

    fn text(&mut self) -> String {
        let frame = self.app.frame(SCREEN);
        joined(
            frame
                .content
                .chunks(SCREEN.width.into())
                .map(|row| joined(row.iter().map(|cell| cell.symbol()), "")),
            "\n",
        )
    }

    #[track_caller]
    fn click(&mut self, words: &str) -> &mut Driver {
        let click = self.pointing_at(words);
        self.app.handle(click);
        self
    }

    #[track_caller]
    fn pointing_at(&mut self, words: &str) -> Event {
        let text = self.sees(words).text();
        let (row, column) = text
            .lines()
            .enumerate()
            .find_map(|(row, line)| {
                Some((row as u16, line[..line.find(words)?].chars().count() as u16))
            })
            .unwrap();
        let kind = MouseEventKind::Down(MouseButton::Left);
        Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE })
    }

    /// Lets workers answer until one of the phrases is on screen, and returns its index.
    #[track_caller]
    fn sees_one_of(&mut self, phrases: &[&str]) -> usize {
        let started = Instant::now();
        loop {
            let text = self.text();
            if let Some(index) = phrases.iter().position(|words| text.contains(words)) {
                return index;
            }
            assert!(started.elapsed() < Duration::from_secs(30), "no {phrases:?} in:\n{text}");
            if let Ok(event) = self.events.recv_timeout(Duration::from_secs(1)) {
                self.app.handle(event);
            }
        }
    }

    #[track_caller]
    fn sees(&mut self, words: &str) -> &mut Driver {
        self.sees_one_of(&[words]);
        self
    }

    /// Waits until every task has finished, and lets the screen hear their answers.
    fn settle(&mut self) -> &mut Driver {
        while self.app.cx.workers.are_busy() {
            std::thread::yield_now();
        }
        self.app.tick(Duration::ZERO);
        self
    }

    fn saved(&self) -> Vec<Record> {
        library::saved(&self.app.cx.home)
            .into_iter()
            .filter_map(|entry| entry.record.ok())
            .collect()
    }
}

/// Panics on a worker thread with the terminal taken, when the test below runs it on a pty.
#[cfg(unix)]
#[test]
#[ignore = "run on a pty by a_panic_gives_the_terminal_back"]
fn panicking() {
    if std::env::var_os("HUS_PANIC").is_some() {
        let mut terminal = super::Terminal::open(&mpsc::channel().0).unwrap();
        terminal.draw(ratatui::buffer::Buffer::empty(SCREEN), true).unwrap();
        _ = std::thread::spawn(|| panic!("on purpose")).join();
    }
}

#[cfg(unix)]
#[test]
fn a_panic_gives_the_terminal_back() {
    let pair = portable_pty::native_pty_system().openpty(Default::default()).unwrap();
    let mut command = portable_pty::CommandBuilder::new(std::env::current_exe().unwrap());
    command.args(["--ignored", "--nocapture", "panicking"]);
    command.env("HUS_PANIC", "1");
    let mut child = pair.slave.spawn_command(command).unwrap();
    drop(pair.slave);
    let mut parser = vt100::Parser::default();
    _ = std::io::copy(&mut pair.master.try_clone_reader().unwrap(), &mut parser);
    let screen = parser.screen();
    assert_eq!(child.wait().unwrap().exit_code(), 101);
    assert!(
        screen.contents().contains("on purpose")
            && !screen.alternate_screen()
            && !screen.hide_cursor()
    );
    assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    assert!(format!("{:?}", pair.master.get_termios().unwrap().local_flags).contains("ICANON"));
}
