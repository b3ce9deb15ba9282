//! The page's state: one screen, and perhaps a dialog over it.

use hus_language::t;
use hus_record::{ReadError, link};
use hus_rules::Side;
use maud::Markup;

use crate::{
    context::{Context, Start},
    dialog::Dialog,
    event::{Event, Route},
    home,
    lesson::Lesson,
    new_game::NewGame,
    play::Play,
    receiving::{Received, receive, unreadable},
    replay,
    view::{Marks, View},
};

pub struct App {
    cx: Context,
    screen: Screen,
    dialog: Option<Dialog>,
}

enum Screen {
    Home { lists_all: bool },
    NewGame(NewGame),
    Play(Box<Play>),
    Lesson(Box<Lesson>),
    Pasted(Markup),
}

const HOME: Screen = Screen::Home { lists_all: false };

impl App {
    pub fn new(start: Start) -> App {
        App { cx: Context::new(start), screen: HOME, dialog: None }
    }

    /// `now` is in milliseconds since 1970.
    pub fn handle(&mut self, event: Event, now: i64) -> View {
        self.cx.now = now;
        self.cx.language().make_current();
        if event.is_by_player() {
            self.cx.notice = None;
        }
        self.update(event);
        // The event may have changed the language.
        self.cx.language().make_current();
        self.view()
    }

    fn update(&mut self, event: Event) {
        match &event {
            Event::Stored(entries) => self.cx.storage.refresh(entries.clone()),
            Event::GiveUp | Event::Delete(_) | Event::Sent | Event::CloseDialog => {
                self.dialog = None
            }
            &Event::Copied(is_copied) => {
                self.dialog = Some(Dialog::Share { was_copied: Some(is_copied) })
            }
            _ => {}
        }
        match (event, &mut self.screen) {
            (Event::Go(route), _) => self.go(route),
            (Event::Back, _) if self.dialog.is_some() => self.dialog = None,
            (Event::Back, Screen::Play(play)) if play.is_replaying() => {
                play.handle(Event::Back, &mut self.cx)
            }
            (Event::Back, _) => self.open(HOME),
            (Event::Link(fragment), _) => {
                self.open(HOME);
                if fragment.starts_with(link::MARK) {
                    self.receive(&fragment);
                } else {
                    self.cx.notice = Some(unreadable(ReadError::new(t!(error_damaged_link))));
                }
            }
            (Event::Paste { text }, _) => self.receive(&text),
            (Event::Language { code }, _) => self.cx.storage.set_language(code),
            (Event::OpenDialog(dialog), _) => self.dialog = Some(dialog),

            (Event::Delete(id), _) => self.cx.storage.delete_game(&id),
            (Event::NotStored, _) if !self.cx.storage.has_failed => {
                self.cx.storage.has_failed = true;
                self.warn_if_not_stored();
            }
            (Event::ListAllGames, Screen::Home { lists_all }) => *lists_all = true,
            (Event::ChangeForm(fields), Screen::NewGame(form)) => form.change(fields),
            (Event::StartGame(fields), Screen::NewGame(form)) => {
                let play = form.start(fields, &mut self.cx);
                self.open(Screen::Play(Box::new(play)));
            }
            (event, Screen::Play(play)) => play.handle(event, &mut self.cx),
            (event, Screen::Lesson(lesson)) => lesson.handle(event, &mut self.cx),
            _ => {}
        }
    }

    fn go(&mut self, route: Route) {
        let screen = match route {
            Route::Home | Route::Pasted => None,
            Route::NewGame(opponent) => Some(Screen::NewGame(NewGame::new(opponent, &self.cx))),
            Route::Lesson(step) => Lesson::new(step).map(Box::new).map(Screen::Lesson),
            Route::Game(id) => {
                let play = Play::open(&id, &self.cx).transpose();
                let play = play.unwrap_or_else(|problem| {
                    self.cx.notice = Some(problem);
                    None
                });
                play.map(Box::new).map(Screen::Play)
            }
        };
        self.open(screen.unwrap_or(HOME));
    }

    fn open(&mut self, screen: Screen) {
        (self.screen, self.dialog) = (screen, None);
        if matches!(self.screen, Screen::Play(_)) {
            self.warn_if_not_stored();
        }
    }

    fn warn_if_not_stored(&mut self) {
        if self.cx.storage.has_failed {
            let problem = self.cx.notice.take().map(|it| it + " ").unwrap_or_default();
            self.cx.notice = Some(problem + t!(page_not_stored));
        }
    }

    fn receive(&mut self, text: &str) {
        let open = if let Screen::Play(play) = &self.screen { Some(&**play) } else { None };
        match receive(text, open, &mut self.cx) {
            Ok(Received::Game(play)) => self.open(Screen::Play(play)),
            Ok(Received::Replay(record)) => {
                self.open(Screen::Pasted(replay::view(&record, None, Side::South)))
            }
            Err(problem) => {
                self.cx.notice = Some(problem);
                // Only the first screen has room to say what is wrong, so elsewhere the dialog says it.
                if !matches!(self.screen, Screen::Home { .. }) {
                    self.dialog = Some(Dialog::Paste);
                }
            }
        }
    }

    fn view(&mut self) -> View {
        let cx = &self.cx;
        let (route, (screen, html), marks) = match &self.screen {
            Screen::Home { lists_all } => {
                (Route::Home, ("home", home::view(*lists_all, cx)), Marks::default())
            }
            Screen::NewGame(form) => (form.route(), ("newGame", form.view()), Marks::default()),
            Screen::Play(play) => (play.route(), play.view(cx), play.marks()),
            Screen::Lesson(lesson) => (lesson.route(), ("lesson", lesson.view()), lesson.marks()),
            Screen::Pasted(html) => (Route::Pasted, ("replay", html.clone()), Marks::default()),
        };
        let play = if let Screen::Play(play) = &self.screen { Some(play) } else { None };
        let message = || play.map(|play| play.table().as_message()).unwrap_or_default();
        let job = play.and_then(|play| play.job(cx));
        View {
            language: cx.language().code(),
            route,
            screen,
            html: html.into_string(),
            marks,
            dialog: self.dialog.as_ref().map(|dialog| dialog.view(message, cx).into_string()),
            job: job.map(|job| serde_json::to_string(&job).expect("a job is plain data")),
            writes: self.cx.storage.take_writes(),
        }
    }
}
