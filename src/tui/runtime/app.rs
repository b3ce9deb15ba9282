//! The stack of screens, the frame around the top one, and carrying out their effects.

use std::{collections::VecDeque, sync::mpsc::Sender, time::Duration};

use jiff::tz::TimeZone;
use ratatui::{
    buffer::Buffer,
    crossterm::event::KeyEvent,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
};

use super::translate;
use crate::{
    engine::cores,
    rules::Rules,
    store::{Home, progress::Progress, settings::Settings},
    tui::{
        dialogs::{self, Dialog, Help},
        input::{Action, Event, Input, KeyHint, Target},
        model::{Context, Effect, Route, Task, Tasks},
        screens::{self, Screen},
        style::{ColourDepth, Palette, Tone},
        widgets::canvas::{Canvas, buttons_width},
    },
    wording::{keys, screens::frame},
};

const SMALLEST: (u16, u16) = (30, 10);
const HELP: KeyHint = KeyHint::new(&[Action::Help], keys::KEYS);
/// A wait for files that lasts this long is shown, and Esc may then end it.
const SLOW_WAIT: Duration = Duration::from_millis(300);

/// Everything that is read before the screen opens.
pub struct Launch {
    pub home: Home,
    pub settings: Settings,
    pub progress: Progress,
    /// What is wrong with the settings or progress file.
    pub problem: Option<String>,
    pub rules: Rules,
    /// The menu is always behind it.
    pub start_screen: Route,
}

pub struct App {
    /// Never empty: the menu is at the bottom.
    screens: Vec<Box<dyn Screen>>,
    dialog: Option<Box<dyn Dialog>>,
    waiting: Option<Wait>,
    /// Typed during that wait, and meant for whatever follows it.
    held_keys: VecDeque<KeyEvent>,
    /// What the last frame drew where, topmost last.
    targets: Vec<(Rect, Target)>,
    depth: ColourDepth,
    running: bool,
    pub cx: Context,
}

/// The file job that the screen or dialog is waiting for.
struct Wait {
    task: Task<Effect>,
    may_cancel: bool,
    waited: Duration,
}

impl Wait {
    fn new(task: Task<Effect>, may_cancel: bool) -> Wait {
        Wait { task, may_cancel, waited: Duration::ZERO }
    }

    fn is_slow(&self) -> bool {
        self.waited >= SLOW_WAIT
    }
}

impl App {
    pub fn new(launch: Launch, depth: ColourDepth, events: Sender<Event>) -> App {
        let Launch { home, settings, progress, problem, rules, start_screen } = launch;
        // Both of these read files, so they are done before the screen opens.
        let (time_zone, _) = (TimeZone::system(), cores());
        let tasks = Tasks::new(home, events);
        let mut cx = Context { settings, progress, rules, notice: None, tasks, time_zone };
        let mut app = App {
            screens: vec![screens::open(Route::Menu, &mut cx)],
            dialog: None,
            waiting: None,
            held_keys: VecDeque::new(),
            targets: Vec::new(),
            depth,
            running: true,
            cx,
        };
        if !matches!(start_screen, Route::Menu) {
            app.perform(Effect::Open(start_screen));
        }
        if let Some(problem) = problem {
            app.cx.warn(problem);
        }
        app
    }

    pub fn is_running(&self) -> bool {
        self.running
    }

    pub fn wants_mouse(&self) -> bool {
        self.cx.settings.mouse
    }

    #[cfg(test)]
    pub fn is_waiting(&self) -> bool {
        self.waiting.is_some()
    }

    /// How soon time must be passed on; never, if nothing on screen moves.
    pub fn tick_interval(&self) -> Option<Duration> {
        let until_slow = self.waiting.as_ref().and_then(|wait| SLOW_WAIT.checked_sub(wait.waited));
        self.top().tick_interval().into_iter().chain(until_slow).min()
    }

    /// Waits for the last writes, and fails if a game could not be saved.
    pub fn close(self) -> anyhow::Result<()> {
        let App { screens, waiting, cx, .. } = self;
        // Reads are stopped first, from the top down, so that no write waits behind one.
        drop(waiting);
        let unsaved = Vec::from_iter(screens.into_iter().rev().filter_map(|screen| screen.close()));
        cx.tasks.finish_files();
        anyhow::ensure!(unsaved.is_empty(), unsaved.join(". "));
        Ok(())
    }

    fn top(&self) -> &dyn Screen {
        self.screens.last().expect("the menu is never closed").as_ref()
    }

    /// Lets time pass, and lets the screens hear from their tasks.
    pub fn tick(&mut self, elapsed: Duration) {
        for failure in self.cx.tasks.failures() {
            self.cx.warn(failure);
        }
        let covered = self.screens.len() - 1;
        for screen in &mut self.screens[..covered] {
            screen.update_covered(&mut self.cx);
        }
        self.tell_screen(Input::Tick(elapsed));

        let Some(Wait { task, waited, .. }) = &mut self.waiting else { return };
        *waited += elapsed;
        let Some(effect) = task.answer() else { return };
        self.waiting = None;
        self.perform(effect);
        while self.waiting.is_none()
            && let Some(key) = self.held_keys.pop_front()
        {
            self.handle(Event::Key(key));
        }
    }

    pub fn handle(&mut self, event: Event) {
        let input = match event {
            _ if !self.running => None,
            Event::Quit => Some(Input::Action(Action::Quit)),
            Event::Key(key) if self.waiting.is_some() => return self.hold(key),
            Event::Key(key) => translate::key(key, self.takes_text()),
            Event::Mouse(_) if self.waiting.is_some() => None,
            Event::Mouse(mouse) => translate::mouse(mouse, &self.targets),
            _ => return self.tick(Duration::ZERO),
        };
        let Some(input) = input else { return };
        if input.is_press() {
            self.cx.notice = None;
        }
        match input {
            Input::Action(Action::Quit) => self.running = false,
            Input::Action(Action::Help) if self.dialog.is_none() => {
                self.dialog = Some(Box::new(Help::new(self.listed_keys())));
            }
            input => self.tell_dialog_or_screen(input),
        }
    }

    /// Letters may be meant for a text field, so only Ctrl-C quits.
    fn hold(&mut self, key: KeyEvent) {
        let may_cancel =
            self.waiting.as_ref().is_some_and(|wait| wait.may_cancel && wait.is_slow());
        match translate::key(key, true) {
            Some(Input::Action(Action::Quit)) => self.running = false,
            Some(Input::Action(Action::Back)) if may_cancel => {
                self.waiting = None;
                self.held_keys.clear();
            }
            _ => self.held_keys.push_back(key),
        }
    }

    fn takes_text(&self) -> bool {
        self.dialog.as_ref().map_or(self.top().takes_text(), |dialog| dialog.takes_text())
    }

    fn tell_dialog_or_screen(&mut self, input: Input) {
        let Some(dialog) = &mut self.dialog else { return self.tell_screen(input) };
        if let Some(effect) = dialog.update(input, &mut self.cx) {
            self.perform(effect);
        }
    }

    fn tell_screen(&mut self, input: Input) {
        let screen = self.screens.last_mut().expect("the menu is never closed");
        if let Some(effect) = screen.update(input, &mut self.cx) {
            self.perform(effect);
        }
    }

    fn perform(&mut self, effect: Effect) {
        // What was drawn for one screen must not be clicked on the next.
        self.targets.clear();
        match effect {
            Effect::Open(route) => {
                self.tell_screen(Input::Hidden);
                self.push(route);
            }
            Effect::Replace(route) => {
                self.screens.pop();
                self.push(route);
            }
            Effect::Close(reply) => {
                let closes_screen = self.dialog.take().is_none() && self.screens.len() > 1;
                if closes_screen {
                    self.screens.pop();
                    self.tell_screen(Input::Shown);
                }
                if let Some(reply) = reply {
                    self.tell_screen(reply);
                }
            }
            Effect::Ask(question) => self.dialog = Some(dialogs::open(question)),
            Effect::Wait(task) => self.waiting = Some(Wait::new(task, true)),
            Effect::WaitForWrite(task) => self.waiting = Some(Wait::new(task, false)),
            Effect::Reply(input) => self.tell_dialog_or_screen(input),
            Effect::Notify(message) => self.cx.notice = Some(message),
            Effect::Quit => self.running = false,
        }
    }

    fn push(&mut self, route: Route) {
        self.screens.push(screens::open(route, &mut self.cx));
        self.tell_screen(Input::Shown);
    }

    /// Draws the model, and notes where things are for the mouse.
    pub fn frame(&mut self, area: Rect) -> Buffer {
        let notice = match self.waiting.as_ref().filter(|wait| wait.is_slow()) {
            Some(Wait { may_cancel: true, .. }) => {
                Some(Tone::Accent.says(frame::WAITING_FOR_FILES))
            }
            Some(_) => Some(Tone::Accent.says(frame::WAITING_FOR_A_WRITE)),
            None => self.cx.notice.clone(),
        };
        let mut canvas = Canvas::new(area, Palette::new(&self.cx.settings, self.depth), notice);
        if area.width < SMALLEST.0 || area.height < SMALLEST.1 {
            canvas.too_small(area, SMALLEST);
        } else {
            self.view(&mut canvas, area);
        }
        let (frame, targets) = canvas.finish();
        self.targets = targets;
        frame
    }

    fn view(&self, canvas: &mut Canvas, area: Rect) {
        let [title, body, footer] = Layout::vertical([Length(1), Fill(1), Length(1)]).areas(area);
        canvas.centred(title, &Tone::Strong.says(self.top().title()));
        self.top().view(canvas, body, &self.cx);
        canvas.leftover_notice(body);
        match &self.dialog {
            None => self.draw_footer(canvas, footer),
            Some(dialog) => dialog.view(canvas, area),
        }
    }

    fn listed_keys(&self) -> Vec<KeyHint> {
        self.top().key_hints(&self.cx).into_iter().filter(KeyHint::is_listed).collect()
    }

    /// As many of the screen's keys as fit, and always the key that lists them all.
    fn draw_footer(&self, canvas: &mut Canvas, area: Rect) {
        let mut hints = self.listed_keys();
        let pinned = usize::from(!self.top().takes_text());
        hints.extend(vec![HELP; pinned]);
        // A column stays free at each end.
        while buttons_width(&hints) + 2 > area.width {
            hints.remove(hints.len() - 1 - pinned);
        }
        canvas.buttons(area, &hints);
    }
}
