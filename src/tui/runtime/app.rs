//! The stack of screens: passing input to the top screen or its dialog, carrying out the effects
//! that they return, and drawing the title and footer around them.

use std::{
    collections::VecDeque,
    sync::{
        Arc,
        mpsc::{Receiver, Sender},
    },
    time::{Duration, Instant},
};

use hus_engine::cores;
use hus_language::{messages, t};
use hus_rules::Rules;
use ratatui::{
    buffer::Buffer,
    crossterm::event::{KeyCode, MouseEvent},
    layout::{
        Constraint::{Fill, Length},
        Layout, Position, Rect,
    },
};

use super::{display::Alerts, translate, typed_words::TypedWords};
use crate::{
    runner::{Participant, Serve},
    store::{Home, languages::Languages, progress::Progress, settings::Settings},
    tui::{
        dialogs::{self, ActionList, Dialog, Legend},
        input::{Action, Event, Input, KeyHint, Letters, QUIT, RULES, SETTINGS, Target},
        model::{Context, DialogRequest, Effect, Route, Task, Tasks},
        screens::{self, Screen},
        style::{Capabilities, Message, Palette, Tone},
        widgets::canvas::{Canvas, buttons_width, line_width},
    },
    wording::confirm::Confirmation,
};

const SMALLEST: (u16, u16) = (30, 10);
const MORE: KeyHint = KeyHint::new(&[Action::Actions], messages::key_more);
/// After this long, a wait for a file job shows a notice, and Esc can cancel it unless it is a
/// write.
const SLOW_WAIT: Duration = Duration::from_millis(300);
const DOUBLE_CLICK: Duration = Duration::from_millis(400);
/// The longest paste that is accepted, in bytes.
const LONGEST_PASTE: usize = 1 << 20;

/// Everything that is read before the screen opens.
pub struct Launch {
    pub home: Home,
    pub settings: Settings,
    pub progress: Progress,
    /// An error from reading the settings, progress or references file, to show as a warning.
    pub problem: Option<String>,
    /// Whether a command-line flag chose a theme that needs at least 256 colours.
    pub wants_theme: bool,
    pub rules: Rules,
    /// Whether `rules` came from a command-line flag or a rules file.
    pub rules_are_chosen: bool,
    /// The first screen to show. Any screen other than the menu is opened on top of the menu.
    pub start_screen: Route,
    pub serve: Option<Serve>,
    pub languages: Arc<Languages>,
    /// The system's locales, from the most preferred.
    pub locales: Vec<String>,
}

/// The whole state of the interface. It takes events and produces frames, and leaves the terminal
/// itself to the event loop.
pub struct App {
    /// The open screens, topmost last. Never empty: the first is the menu, or the game for a guest
    /// or a watcher.
    screens: Vec<Box<dyn Screen>>,
    dialog: Option<Box<dyn Dialog>>,
    waiting: Option<Wait>,
    /// Keys and pastes that arrived while `waiting`. They are handled once the wait ends.
    held_keys: VecDeque<Event>,
    /// The clickable areas of the last frame, topmost last.
    targets: Vec<(Rect, Target)>,
    /// Where a click has just changed the screen, and how much longer a second click is ignored.
    double_click: Option<(Position, Duration)>,
    typing: TypedWords,
    alerts: Alerts,
    running: bool,
    /// The texts that the last frame had no room for. Tests use them to check each language.
    pub cut: Vec<String>,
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
    pub fn new(launch: Launch, terminal: Capabilities, events: Sender<Event>) -> App {
        let Launch {
            home,
            settings,
            progress,
            problem,
            wants_theme,
            rules,
            rules_are_chosen,
            start_screen,
            serve,
            languages,
            locales,
        } = launch;
        // The first call to `cores` reads files and caches the count, so make it before the screen
        // opens.
        cores();
        let shows_themes = terminal.overruled_by(&settings).shows_themes();
        let cx = Context::new(Tasks::new(Some(home), events), terminal);
        let cx = Context {
            settings,
            progress,
            rules,
            rules_are_chosen,
            serve,
            languages,
            locales,
            ..cx
        };
        let mut app = App::with(Route::Menu, cx);
        match start_screen {
            Route::Menu => app.send_to_screen(Input::Shown),
            _ => app.perform(Effect::Open(start_screen)),
        }
        if let Some(problem) = problem {
            app.cx.warn(problem);
        } else if wants_theme && !shows_themes {
            app.cx.notify(t!(screen_theme_needs_colours));
        }
        app
    }

    /// Creates the app for a guest or a watcher. It has no menu and no access to the host's
    /// folders.
    pub fn remote(
        participant: Participant,
        terminal: Capabilities,
        languages: Arc<Languages>,
        locales: Vec<String>,
        events: Sender<Event>,
    ) -> App {
        let cx = Context { languages, locales, ..Context::new(Tasks::new(None, events), terminal) };
        App::with(Route::Join(participant), cx)
    }

    fn with(first: Route, mut cx: Context) -> App {
        cx.speak();
        App {
            screens: vec![screens::open(first, &mut cx)],
            dialog: None,
            waiting: None,
            held_keys: VecDeque::new(),
            targets: Vec::new(),
            double_click: None,
            typing: TypedWords::default(),
            alerts: Alerts::default(),
            running: true,
            cut: Vec::new(),
            cx,
        }
    }

    pub fn is_running(&self) -> bool {
        self.running
    }

    pub fn wants_mouse(&self) -> bool {
        let dialog = self.dialog.as_ref().map(|dialog| dialog.wants_mouse());
        self.cx.settings.mouse && dialog.unwrap_or(self.top().wants_mouse())
    }

    #[cfg(test)]
    pub fn is_waiting(&self) -> bool {
        self.waiting.is_some()
    }

    #[cfg(test)]
    pub fn open(&mut self, route: Route) {
        self.perform(Effect::Open(route));
    }

    /// Returns how soon [`App::tick`] must next be called, or `None` if nothing on screen changes
    /// with time.
    pub fn tick_interval(&self) -> Option<Duration> {
        let until_slow = self.waiting.as_ref().and_then(|wait| SLOW_WAIT.checked_sub(wait.waited));
        let clocks = self.screens.iter().filter_map(|screen| screen.clock()?.next_change());
        self.top().tick_interval().into_iter().chain(until_slow).chain(clocks).min()
    }

    pub fn pause_clocks(&mut self) {
        for screen in &mut self.screens {
            screen.pause_clock(&mut self.cx);
        }
    }

    /// Blocks until an event arrives or a tick is due, then ticks. Returns the event, if any.
    pub fn wait(&mut self, events: &Receiver<Event>, last_tick: &mut Instant) -> Option<Event> {
        let event = match self.tick_interval() {
            Some(interval) => events.recv_timeout(interval).ok(),
            None => events.recv().ok(),
        };
        self.tick(std::mem::replace(last_tick, Instant::now()).elapsed());
        event
    }

    /// The escape codes for the bell and the window's title, to send with the next frame.
    pub fn alerts(&mut self) -> String {
        let title = self.screens.iter().rev().find_map(|screen| screen.window_title());
        self.alerts
            .codes(std::mem::take(&mut self.cx.rings), title.filter(|_| self.cx.settings.alerts))
    }

    /// Returns the escape codes that restore the terminal window's original title.
    pub fn end_alerts(&mut self) -> String {
        self.alerts.codes(false, None)
    }

    /// Waits for pending writes, and fails if a game could not be saved. If the player's progress
    /// could not be saved, returns the error message for that.
    pub fn close(self) -> anyhow::Result<Option<String>> {
        let App { screens, waiting, cx, .. } = self;
        drop(waiting);
        let unsaved = Vec::from_iter(screens.into_iter().rev().flat_map(|screen| screen.close()));
        let unsaved_achievements = cx.finish_writing();
        anyhow::ensure!(unsaved.is_empty(), unsaved.join(" "));
        Ok(unsaved_achievements)
    }

    fn top(&self) -> &dyn Screen {
        self.screens.last().expect("the first screen is never closed").as_ref()
    }

    /// Advances the screens by `elapsed` and lets them collect their tasks' results. If the awaited
    /// file job has finished, performs its effect and then handles the held keys.
    pub fn tick(&mut self, elapsed: Duration) {
        for failure in self.cx.tasks.failures() {
            self.cx.warn(failure);
        }
        let covered = self.screens.len() - 1;
        for screen in &mut self.screens[..covered] {
            screen.update_covered(&mut self.cx);
        }
        self.send_to_screen(Input::Tick(elapsed));
        self.double_click =
            self.double_click.and_then(|(place, left)| Some((place, left.checked_sub(elapsed)?)));

        let Some(Wait { task, waited, .. }) = &mut self.waiting else { return };
        *waited += elapsed;
        let Some(effect) = task.answer() else { return };
        self.waiting = None;
        self.perform(effect);
        while self.waiting.is_none()
            && let Some(event) = self.held_keys.pop_front()
        {
            self.handle(event);
        }
    }

    pub fn handle(&mut self, event: Event) {
        match event {
            _ if !self.running => {}
            #[cfg(unix)]
            Event::Quit => self.running = false,
            Event::Key(_) | Event::Paste(_) if self.waiting.is_some() => {
                self.queue_while_waiting(event)
            }
            Event::Key(key) => {
                if self.typing.is_part_of_words(key) && self.ignores_typed_words(key.code) {
                    self.cx.notify(t!(hosted_no_chat));
                } else if let Some(input) = translate::key(key, self.letters()) {
                    self.handle_input(input);
                }
            }
            Event::Paste(text) if text.len() > LONGEST_PASTE => {
                self.cx.warn(t!(screen_paste_too_long))
            }
            Event::Paste(text) if self.takes_paste() => self.handle_input(Input::Paste(text)),
            Event::Paste(_) => self.cx.notify(t!(screen_nowhere_to_paste)),
            Event::Mouse(_) if self.waiting.is_some() => {}
            Event::Mouse(mouse) => self.point(mouse),
            _ => self.tick(Duration::ZERO),
        }
    }

    /// Whether to ignore `key` when it is part of words typed at a friend. A comma is ignored on
    /// any screen above a hosted game too, since an earlier letter may have opened that screen. A
    /// letter is ignored on either player's turn.
    fn ignores_typed_words(&self, key: KeyCode) -> bool {
        let is_hosted = self.screens.iter().any(|screen| screen.is_hosted());
        match key {
            _ if self.dialog.is_some() => false,
            KeyCode::Char(',') => is_hosted && self.letters() == Letters::Keys,
            KeyCode::Char(letter) if letter.is_alphabetic() => {
                self.top().is_hosted() && self.letters() == Letters::Keys
            }
            _ => self.top().expects_typed_words(),
        }
    }

    /// Handles a mouse event. If a click changes the screen, the second half of a double click is
    /// ignored, so that it does not land on whatever has just opened.
    fn point(&mut self, mouse: MouseEvent) {
        let Some(input) = translate::mouse(mouse, &self.targets) else { return };
        let (place, is_click) = (Position::new(mouse.column, mouse.row), input.is_press());
        if is_click && self.double_click.is_some_and(|(first, _)| first == place) {
            return;
        }
        self.handle_input(input);
        let has_changed_screen = self.targets.is_empty();
        if is_click {
            self.double_click = has_changed_screen.then_some((place, DOUBLE_CLICK));
        }
    }

    /// Handles the inputs that work on every screen, and passes the rest to the dialog or the top screen.
    fn handle_input(&mut self, input: Input) {
        let has_latin_note =
            self.cx.notice.as_ref().is_some_and(|note| note.text == t!(screen_keys_are_latin));
        if input.is_press() {
            self.cx.notice = None;
        }
        let is_not_latin =
            matches!(input, Input::Char(letter) if letter.is_alphabetic() && !letter.is_ascii());
        // If a hole is typed with a non-Latin letter, the notice about the alphabet stays up
        // through the digits and the Enter that follow.
        let is_digit = matches!(input, Input::Char('0'..='9'));
        let keeps_note = has_latin_note && (is_digit || input == Input::Action(Action::Select));
        match input {
            Input::Action(Action::Quit) => self.quit(),
            Input::Action(
                action @ (Action::Actions | Action::Legend | Action::Settings | Action::Rules),
            ) if self.dialog.is_none() => self.open_over_screen(action),
            _ if is_not_latin && self.letters() != Letters::Text => {
                self.cx.notify(t!(screen_keys_are_latin))
            }
            input => self.send_to_dialog_or_screen(input),
        }
        if keeps_note && (is_digit || self.cx.notice.is_some()) {
            self.cx.notify(t!(screen_keys_are_latin));
        }
    }

    fn open_over_screen(&mut self, action: Action) {
        let hints = self.key_hints();
        match action {
            _ if !self.cx.allows(&hints, &Input::Action(action)) => {}
            Action::Settings => self.perform(Effect::Open(Route::Settings)),
            Action::Rules => self.perform(Effect::Open(Route::About)),
            Action::Legend => self.dialog = Some(Box::new(Legend)),
            _ => self.dialog = Some(Box::new(ActionList::new(hints))),
        }
    }

    /// Quits, unless the open dialog shows a warning or a screen wants to ask a question first. If
    /// that question is already open, quits without asking again.
    fn quit(&mut self) {
        if self.dialog.as_mut().is_some_and(|dialog| dialog.warn_of_quitting()) {
            return;
        }
        let is_asking =
            self.dialog.as_ref().is_some_and(|dialog| dialog.confirms() == Some(Action::Quit));
        self.perform(match self.question_before_quitting().filter(|_| !is_asking) {
            Some(question) => {
                Effect::Ask(DialogRequest::Confirm { question, action: Action::Quit })
            }
            None => Effect::Quit,
        });
    }

    fn question_before_quitting(&self) -> Option<Confirmation> {
        self.screens.iter().find_map(|screen| screen.question_before_quitting())
    }

    /// Queues a key or paste that arrives during a wait for a file job. Esc cancels a slow wait
    /// that allows it. Ctrl-C quits at once during a slow wait, but `q` does not, because letters
    /// may be meant for a text field. During a short wait Ctrl-C is queued like any other key, so
    /// that a screen can still ask before quitting.
    fn queue_while_waiting(&mut self, event: Event) {
        let slow_wait = self.waiting.as_ref().filter(|wait| wait.is_slow());
        let (is_slow, may_cancel) =
            (slow_wait.is_some(), slow_wait.is_some_and(|wait| wait.may_cancel));
        let input =
            if let Event::Key(key) = event { translate::key(key, Letters::Text) } else { None };
        match input {
            Some(Input::Action(Action::Quit)) if is_slow => self.running = false,
            Some(Input::Action(Action::Back)) if may_cancel => {
                self.waiting = None;
                self.held_keys.clear();
            }
            _ => self.held_keys.push_back(event),
        }
    }

    fn letters(&self) -> Letters {
        self.dialog.as_ref().map_or(self.top().letters(), |dialog| dialog.letters())
    }

    fn takes_paste(&self) -> bool {
        self.letters() == Letters::Text || self.dialog.is_none() && self.top().reads_pastes()
    }

    fn send_to_dialog_or_screen(&mut self, input: Input) {
        let Some(dialog) = &mut self.dialog else { return self.send_to_screen(input) };
        if let Some(effect) = dialog.update(input, &mut self.cx) {
            self.perform(effect);
        }
    }

    fn send_to_screen(&mut self, input: Input) {
        let screen = self.screens.last_mut().expect("the first screen is never closed");
        if let Some(effect) = screen.update(input, &mut self.cx) {
            self.perform(effect);
        }
    }

    pub fn perform(&mut self, effect: Effect) {
        // An effect may change the screen, so the last frame's clickable areas no longer apply.
        self.targets.clear();
        match effect {
            Effect::Open(route) | Effect::Replace(route)
                if self.cx.is_remote() && !route.is_open_to_remote() =>
            {
                self.cx.notify(t!(hosted_not_from_here))
            }
            Effect::Open(route) => {
                self.send_to_screen(Input::Hidden);
                self.push(route);
            }
            Effect::Replace(route) => {
                self.screens.pop();
                self.push(route);
            }
            Effect::Quit | Effect::Close(Some(Input::Confirmed(Action::Quit))) => {
                self.running = false
            }
            Effect::Close(reply) => {
                let closes_screen = self.dialog.take().is_none() && self.screens.len() > 1;
                if closes_screen {
                    self.screens.pop();
                    self.send_to_screen(Input::Shown);
                }
                match reply {
                    Some(chosen @ Input::Action(_)) => self.handle_input(chosen),
                    Some(reply) => self.send_to_screen(reply),
                    None => {}
                }
            }
            Effect::Ask(question) => self.dialog = Some(dialogs::open(question, &mut self.cx)),
            Effect::WithdrawConfirmation(action) => {
                self.dialog.take_if(|dialog| dialog.confirms() == Some(action));
            }
            Effect::Wait(task) => self.waiting = Some(Wait::new(task, true)),
            Effect::WaitForWrite(task) => self.waiting = Some(Wait::new(task, false)),
            Effect::Reply(input) => self.send_to_dialog_or_screen(input),
            Effect::Notify(message) => self.cx.notice = Some(message),
        }
    }

    fn push(&mut self, route: Route) {
        // A game that is covered by another game is not being played, so its clock must not run.
        if let Route::Play(..) = route {
            self.pause_clocks();
        }
        self.screens.push(screens::open(route, &mut self.cx));
        self.send_to_screen(Input::Shown);
    }

    /// Draws a frame, and records its clickable areas for later mouse events.
    pub fn frame(&mut self, area: Rect) -> Buffer {
        let notice = match self.waiting.as_ref().filter(|wait| wait.is_slow()) {
            Some(Wait { may_cancel: true, .. }) => {
                Some(Tone::Accent.says(t!(screen_still_working)))
            }
            Some(_) => Some(Tone::Accent.says(t!(screen_waiting_for_a_write))),
            None => self.cx.notice.clone(),
        };
        let mut canvas =
            Canvas::new(area, Palette::new(&self.cx.settings, self.cx.terminal), notice);
        canvas.is_under_a_dialog = self.dialog.is_some();
        if area.width < SMALLEST.0 || area.height < SMALLEST.1 {
            canvas.too_small(area, SMALLEST);
        } else {
            self.view(&mut canvas, area);
        }
        // The players cannot move while the window is too small to show the board.
        if canvas.is_too_small {
            self.pause_clocks();
        }
        self.cut = std::mem::take(&mut canvas.cut);
        let (frame, targets) = canvas.finish();
        self.targets = targets;
        frame
    }

    fn view(&self, canvas: &mut Canvas, area: Rect) {
        let [top, body, footer] = Layout::vertical([Length(1), Fill(1), Length(1)]).areas(area);
        let (title, times) = (Tone::Strong.says(self.top().title()), self.covered_times());
        let times_width = times.as_ref().map_or(0, |times| line_width(times) + 1);
        let [beside_times, corner] = Layout::horizontal([Fill(1), Length(times_width)]).areas(top);
        let is_clear_of_times = title.width() + 2 * times_width <= top.width;
        canvas.centred(if is_clear_of_times { top } else { beside_times }, &title);
        self.top().view(canvas, body, &self.cx);
        canvas.leftover_notice(body);
        match &self.dialog {
            None => self.draw_footer(canvas, footer),
            Some(dialog) => dialog.view(canvas, area),
        }
        if let Some(times) = times {
            canvas.clear(corner);
            canvas.line(corner, &times);
        }
    }

    /// Returns both players' remaining times for the title line, if there is a clock that a dialog
    /// or another view may be hiding.
    fn covered_times(&self) -> Option<Vec<Message>> {
        let is_in_view =
            self.dialog.is_none() && self.top().clock().is_some() && !self.top().hides_clock();
        let clock = self.screens.iter().rev().find_map(|screen| screen.clock());
        clock.filter(|_| !is_in_view).map(|clock| clock.in_brief())
    }

    /// Returns the top screen's actions, and then those that work everywhere, unless the screen
    /// has its own hint for one.
    fn key_hints(&self) -> Vec<KeyHint> {
        let mut hints = self.top().key_hints(&self.cx);
        for common in [SETTINGS, RULES, QUIT.in_footer_when(false)] {
            if hints.iter().all(|hint| hint.actions != common.actions) {
                hints.push(common);
            }
        }
        hints
    }

    /// Draws as many of the footer's keys as fit. The key for the action list is always kept, and
    /// is shown whenever letters act as keys.
    fn draw_footer(&self, canvas: &mut Canvas, area: Rect) {
        let mut hints = Vec::from_iter(self.key_hints().into_iter().filter(KeyHint::is_in_footer));
        let pinned = usize::from(self.top().letters() == Letters::Keys);
        hints.extend(vec![MORE; pinned]);
        // A column stays free at each end.
        while buttons_width(&hints) + 2 > area.width && hints.len() > pinned {
            canvas.cut.push(hints.remove(hints.len() - 1 - pinned).label.text().into());
        }
        canvas.buttons(area, &hints);
    }
}
