//! The test driver, which sends keys and clicks to an [`App`] and reads its frames.

use std::{
    sync::{
        Arc, Mutex,
        mpsc::{self, Receiver},
    },
    thread,
    time::{Duration, Instant},
};

use hus_language::Language;
use hus_record::Record;
use hus_rules::{Game, Rules};
use hus_table::Table;
use itertools::Itertools;
use jiff::civil::date;
use ratatui::{
    crossterm::event::{KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind},
    layout::Rect,
};

use crate::{
    runner::Participant,
    store::{
        Home, library,
        settings::{Settings, Speed},
    },
    tui::{
        Launch, Route, Viewing,
        input::Event,
        runtime::App,
        style::{Capabilities, ColourDepth},
    },
};

pub const SCREEN: Rect = Rect::new(0, 0, 80, 24);
const TERMINAL: Capabilities = Capabilities { depth: ColourDepth::True, ascii: false };

pub struct Driver {
    pub app: App,
    events: Receiver<Event>,
    pub folder: tempfile::TempDir,
    /// The fake current time for the tables that this app runs. Only [`Driver::jump`] advances it.
    now: Arc<Mutex<Instant>>,
    /// The other participants' drivers, kept alive because dropping them would change what this one
    /// shows.
    _others: Vec<Driver>,
}

pub fn record(text: &str) -> Record {
    Record::parse(text.as_bytes(), &Rules::default()).unwrap()
}

/// Creates a temporary folder. This is done on another thread, because `tempfile` takes names from
/// the thread-local generator that the driver seeds. With a repeated name, one test's last save
/// could land in the next test's folder.
fn new_folder() -> tempfile::TempDir {
    thread::spawn(tempfile::tempdir).join().unwrap().unwrap()
}

impl Driver {
    pub fn open(start_screen: Route) -> Driver {
        Driver::launch(start_screen, new_folder())
    }

    /// Simulates quitting and starting again with the same folder. The new run opens at the menu.
    pub fn restart(self) -> Driver {
        drop(self.app);
        Driver::launch(Route::Menu, self.folder)
    }

    fn launch(start_screen: Route, folder: tempfile::TempDir) -> Driver {
        // The screens draw their games' seeds from this thread's generator.
        fastrand::seed(1);
        let (sender, events) = mpsc::channel();
        let settings = Settings { speed: Speed::Instant, ..Settings::default() };
        let launch = Launch {
            home: Home::at(folder.path().into()),
            settings,
            problem: None,
            wants_theme: false,
            rules: Rules::default(),
            rules_are_chosen: false,
            start_screen: Route::Menu,
            progress: Default::default(),
            serve: Some(super::hosting::without_a_network),
            languages: Arc::default(),
            locales: Vec::new(),
        };
        let language = Language::current();
        let (mut app, now) =
            (App::new(launch, TERMINAL, sender), Arc::new(Mutex::new(Instant::now())));
        language.make_current();
        let time = now.clone();
        app.cx.tasks.services.now = Arc::new(move || *time.lock().unwrap());
        let mut driver = Driver { app, events, folder, now, _others: Vec::new() };
        driver.let_files_finish();
        if !matches!(start_screen, Route::Menu) {
            driver.app.open(start_screen);
        }
        driver
    }

    /// Opens a guest's or a watcher's screen. The app has no access to the driver's `folder`.
    pub fn remote(participant: Participant) -> Driver {
        let (folder, (sender, events)) = (new_folder(), mpsc::channel());
        let mut app = Language::current()
            .during(|| App::remote(participant, TERMINAL, Arc::default(), Vec::new(), sender));
        app.cx.settings.speed = Speed::Instant;
        Driver {
            app,
            events,
            folder,
            now: Arc::new(Mutex::new(Instant::now())),
            _others: Vec::new(),
        }
    }

    pub fn game(game: Game, players: [&str; 2]) -> Driver {
        let players = players.map(|player| player.parse().unwrap());
        Driver::open(Route::new_game(
            Table::new(game, players, [None, None], 1).on(date(2026, 1, 1)),
        ))
    }

    pub fn replay(text: &str) -> Driver {
        Driver::open(Viewing::of(record(text)).into())
    }

    /// Opens a game in the viewer, and waits for its review.
    pub fn review(text: &str) -> Driver {
        let mut driver = Driver::open(Viewing { review: true, ..Viewing::of(record(text)) }.into());
        driver.settle();
        driver
    }

    pub fn beside(self, others: impl Into<Vec<Driver>>) -> Driver {
        Driver { _others: others.into(), ..self }
    }

    pub fn home(&self) -> Home {
        Home::at(self.folder.path().into())
    }

    /// Advances the clock by `time` in a single tick, as happens after the process has been
    /// stopped.
    pub fn jump(&mut self, time: Duration) -> &mut Driver {
        *self.now.lock().unwrap() += time;
        self.app.tick(time);
        self
    }

    /// Types the keys as [`Driver::press_ahead`] does, but lets file jobs finish before each label
    /// is looked for, and at the end.
    #[track_caller]
    pub fn press(&mut self, keys: &str) -> &mut Driver {
        let mut start = 0;
        for end in keys.match_indices('{').map(|(index, _)| index).chain([keys.len()]) {
            self.press_ahead(&keys[start..end]).let_files_finish();
            start = end;
        }
        self
    }

    pub fn paste(&mut self, text: &str) -> &mut Driver {
        self.app.handle(Event::Paste(text.into()));
        self.let_files_finish()
    }

    /// Waits for all file jobs, and ticks until the app is no longer waiting for one.
    pub fn let_files_finish(&mut self) -> &mut Driver {
        self.app.cx.tasks.finish_files();
        while self.app.is_waiting() {
            self.app.tick(Duration::ZERO);
            self.app.cx.tasks.finish_files();
        }
        self
    }

    /// Types the keys without waiting for anything. Arrows are themselves, `⏎` is Enter, `⎋` is
    /// Escape, `⌫` is Backspace and `⇲` is End.
    ///
    /// `{Label}` goes down a list to the row with that label. `{Label=value}` also changes the row
    /// to that value. This keeps tests independent of the order of a menu or a form. Labels are given
    /// in English, whatever the thread's language.
    #[track_caller]
    pub fn press_ahead(&mut self, keys: &str) -> &mut Driver {
        let Some((before, rest)) = keys.split_once('{') else { return self.type_keys(keys) };
        let (row, after) = rest.split_once('}').expect("a label ends with }");
        let (label, value) = row.split_once('=').map_or((row, None), |(a, b)| (a, Some(b)));
        self.type_keys(before).press_until("↓", label, |selected| selected.starts_with(label));
        if let Some(value) = value.map(|value| format!("‹ {value}")) {
            self.press_until("→", &value, |selected| selected.contains(&value));
        }
        self.press_ahead(after)
    }

    /// Presses `key` until `is_wanted` accepts the text of the selected row.
    #[track_caller]
    fn press_until(&mut self, key: &str, wanted: &str, is_wanted: impl Fn(&str) -> bool) {
        const LONGEST_LIST: usize = 50;
        for _ in 0..LONGEST_LIST {
            if Language::english()
                .during(|| self.text())
                .split("▸ ")
                .skip(1)
                .any(|row| is_wanted(row.lines().next().unwrap().trim()))
            {
                return;
            }
            self.type_keys(key);
        }
        panic!("{key} does not reach {wanted:?} in:\n{}", self.text());
    }

    /// Types every character as a key, braces too. `«words»` opens the action list, searches for
    /// the words, and chooses the first action found.
    pub fn type_keys(&mut self, keys: &str) -> &mut Driver {
        let keys = keys.replace('«', "?").replace('»', "⏎");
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

    pub fn text(&mut self) -> String {
        self.text_in(SCREEN)
    }

    pub fn text_in(&mut self, area: Rect) -> String {
        let frame = self.app.frame(area);
        let mut rows = frame
            .content
            .chunks(area.width.into())
            .map(|row| row.iter().map(|cell| cell.symbol()).join(""));
        rows.join("\n")
    }

    #[track_caller]
    pub fn click(&mut self, words: &str) -> &mut Driver {
        let click = self.pointing_at(words);
        self.app.handle(click);
        self.let_files_finish()
    }

    #[track_caller]
    pub fn pointing_at(&mut self, words: &str) -> Event {
        Event::Mouse(self.clicks_on(words)[0])
    }

    /// Waits for `words` to appear, and returns a click on them for each line that has them, from
    /// the top.
    #[track_caller]
    pub fn clicks_on(&mut self, words: &str) -> Vec<MouseEvent> {
        let (text, kind) = (self.sees(words).text(), MouseEventKind::Down(MouseButton::Left));
        let click = |(row, line): (u16, &str)| {
            let column = line[..line.find(words)?].chars().count() as u16;
            Some(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE })
        };
        (0..).zip(text.lines()).filter_map(click).collect()
    }

    /// Handles events from background tasks until one of `phrases` is on screen, and returns its
    /// index. Panics after 30 seconds.
    #[track_caller]
    pub fn sees_one_of(&mut self, phrases: &[&str]) -> usize {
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
    pub fn sees(&mut self, words: &str) -> &mut Driver {
        if Language::current().code() != "en" {
            // The words are English, so in another language wait for the work, and draw it.
            self.let_files_finish().settle().let_files_finish().text();
            return self;
        }
        self.sees_one_of(&[words]);
        self
    }

    /// Waits until every worker thread has finished, then ticks so that the screen collects the
    /// results.
    pub fn settle(&mut self) -> &mut Driver {
        while self.app.cx.tasks.is_thinking() {
            thread::park_timeout(Duration::from_millis(1));
        }
        self.app.tick(Duration::ZERO);
        self
    }

    pub fn saved(&self) -> Vec<Record> {
        library::list(&self.home(), library::Section::Saved, &Default::default())
            .unwrap()
            .into_iter()
            .filter_map(|entry| entry.record.ok())
            .collect()
    }
}

#[test]
fn no_two_drivers_have_the_same_folder() {
    let paths = [(); 3].map(|()| Driver::open(Route::Menu).folder.path().to_owned());
    assert!(paths.iter().all_unique(), "{paths:?}");
}
