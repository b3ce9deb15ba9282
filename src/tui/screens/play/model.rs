//! The state of one participant's game screen. It sends their commands to the table, and reacts to
//! the table's events.

use std::{cell::Cell, time::Duration};

use hus_language::t;
use hus_record::Aid;
use hus_rules::Side;
use hus_table::{
    Command, Event, LONGEST_NAME, Offer, Presence, Role, Table,
    coach::practice::{ScoredGame, Uncounted},
    player::undeclared,
};

use super::board::Board;
use crate::{
    runner::{Participant, Runner},
    store::{HeadToHead, progress::Achievement, settings::Setting},
    tui::{
        model::{Context, LocalGame, Task},
        style::{Message, Tone},
        widgets::{board_input::Overlays, text_field::TextField},
    },
    wording::{
        self,
        confirm::{self, Confirmation},
        names::PlayerName,
        table as words,
    },
};

pub struct Play {
    pub(super) participant: Participant,
    /// `Some` for a local player or the host, and `None` for a remote guest or watcher.
    pub(super) runner: Option<Runner>,
    /// The latest snapshot of the table.
    pub(super) table: Table,
    pub(super) watchers: usize,
    pub(super) page: Page,
    pub(super) board: Board,
    /// The offer that the last frame showed. A key answers only this offer, so that a player cannot
    /// accept one that they have not seen.
    pub(super) shown_offer: Cell<Option<Offer>>,
    /// The command to send if the player answers yes to the open confirmation dialog.
    pub(super) awaiting_confirmation: Option<Command>,
    /// A message shown under the board until the game changes: why an engine forfeited, the score
    /// against this bot, or what the other player has done.
    pub(super) remark: Option<Remark>,
    /// Whether the threats are shown, in a game without hints. They are hidden at first, even if the
    /// setting is on, because the setting may have been switched on for practice.
    pub(super) shows_threats: bool,
    pub(super) thought_for: Duration,
    /// Whether a program has moved while another screen was on top.
    pub(super) has_unseen_move: bool,
    /// The head-to-head scores from the saved games. They are read when the game ends.
    pub(super) head_to_head: Option<HeadToHead>,
    pub(super) reading_head_to_head: Option<Task<HeadToHead>>,
}

pub enum Page {
    /// The host's invitation. The guest's command and the watchers' command are on separate pages,
    /// because the watchers' one may be shown to a whole class.
    Invitation {
        is_for_watchers: bool,
    },
    /// The page on which a new guest types their name.
    Welcome(TextField),
    Game,
}

impl Play {
    pub fn local(
        LocalGame { mut table, file, first_command, notice }: LocalGame,
        cx: &mut Context,
    ) -> Play {
        if let Some(side) = table.substituted_side() {
            cx.notify(wording::game::substitution(side));
        } else if let Some(backup) = file.backup() {
            cx.notify(wording::saving::will_be_rewritten(&backup));
        } else if table.details().host_side.is_some() && !table.is_over() {
            cx.notify(t!(open_resumed_at_one_keyboard));
        } else if let Some(notice) = notice {
            cx.notify(notice);
        }
        // Start paused if two programs would immediately overwrite the moves that can be redone, or
        // if a timed game is being resumed.
        if table.can_redo() && !table.has_person() || table.has_used_time() {
            _ = table.apply(table.turn(), Command::Pause);
        }
        let runner =
            Runner::start(table, file, cx.tasks.services.clone(), cx.settings.thinking_time());
        let mut play = Play::new(runner.host(), Some(runner), cx);
        play.board.show_opening(play.table.game(), cx);
        if let Some(command) = first_command {
            play.send(command, cx);
        }
        play
    }

    pub fn for_host(runner: Runner, cx: &mut Context) -> Play {
        let page = Page::Invitation { is_for_watchers: false };
        Play { page, ..Play::new(runner.host(), Some(runner), cx) }
    }

    pub fn for_remote(participant: Participant, cx: &mut Context) -> Play {
        let mut play = Play::new(participant, None, cx);
        let is_new = play.table.guest() == Some(Presence::Invited) && !play.table.is_over();
        match play.role() {
            Role::Guest if is_new && play.table.name_of(Role::Guest).is_none() => {
                play.page = Page::Welcome(TextField::new("", LONGEST_NAME));
            }
            Role::Guest => play.send(Command::SitDown, cx),
            Role::Host | Role::Watcher => {}
        }
        play
    }

    fn new(participant: Participant, runner: Option<Runner>, cx: &mut Context) -> Play {
        participant.on_change(cx.tasks.waker());
        let (table, watchers) = (participant.snapshot(), participant.watchers());
        Play {
            board: board_for(&table, participant.role()),
            participant,
            runner,
            table,
            watchers,
            page: Page::Game,
            shown_offer: Cell::new(None),
            awaiting_confirmation: None,
            remark: None,
            shows_threats: false,
            thought_for: Duration::ZERO,
            has_unseen_move: false,
            head_to_head: None,
            reading_head_to_head: None,
        }
    }

    pub(super) fn role(&self) -> Role {
        self.participant.role()
    }

    pub(super) fn is_my_turn(&self) -> bool {
        self.table.is_turn_of(self.role())
    }

    /// Returns whether this participant may start and stop the clock of the side to move.
    pub(super) fn controls_clock(&self) -> bool {
        !self.table.is_hosted() || self.is_my_turn()
    }

    /// Returns whether this participant is choosing a move, and so has a cursor. There is none
    /// while the game is paused, so that nobody can study previews with the clock stopped.
    pub(super) fn is_choosing(&self) -> bool {
        self.is_my_turn() && !self.table.is_paused()
    }

    /// Returns whether hints, analysis and review are available. They never are for a watcher,
    /// because a search for each of many watchers would slow the host's machine.
    pub(super) fn has_coach(&self, cx: &Context) -> bool {
        self.role() != Role::Watcher
            && (self.table.is_over() || self.table.allows_hints(cx.settings.hints_between_people))
    }

    /// Returns the offer that this player has made to a friend, while it awaits an answer.
    pub(super) fn own_offer(&self) -> Option<Offer> {
        let is_own = |offer: &Offer| self.table.is_seated(self.role(), offer.by);
        self.table.offer().filter(|offer| self.table.is_hosted() && is_own(offer))
    }

    fn threats_follow_the_setting(&self, cx: &Context) -> bool {
        self.table.allows_hints(cx.settings.hints_between_people) && !self.table.is_hosted()
    }

    pub(super) fn overlays(&self, cx: &Context) -> Overlays {
        let chosen = Overlays::of(cx);
        let threats =
            if self.threats_follow_the_setting(cx) { chosen.threats } else { self.shows_threats };
        Overlays { threats, ..chosen }
    }

    /// Tells the table if the board now shows the player more than the game has recorded.
    pub(super) fn note_aid(&mut self, cx: &mut Context) {
        let aid = match self.overlays(cx) {
            Overlays { threats: true, .. } => Aid::Threats,
            Overlays { preview: true, .. } => Aid::Preview,
            _ => Aid::None,
        };
        if self.is_choosing() && self.table.is_new_aid(aid) {
            self.send(Command::UseAid(aid), cx);
        }
    }

    pub(super) fn switch_threats(&mut self, cx: &mut Context) {
        if self.threats_follow_the_setting(cx) {
            cx.change(Setting::Threats, 1);
        } else {
            self.shows_threats = !self.shows_threats;
        }
    }

    /// Returns the confirmation that a host must give before leaving, if a guest or a watcher would
    /// be affected.
    pub(super) fn question_before_leaving(&self) -> Option<Confirmation> {
        let is_in_use = self.watchers > 0
            || match self.table.guest()? {
                Presence::Here | Presence::Silent => true,
                Presence::Gone => !self.table.is_over(),
                Presence::Invited => false,
            };
        (self.runner.is_some() && is_in_use).then(confirm::stop_hosting)
    }

    pub(super) fn send(&mut self, command: Command, cx: &mut Context) {
        let sent = self.participant.send(command);
        self.catch_up(cx);
        if let Err(refusal) = sent {
            cx.notify(wording::game::refusal(refusal));
        }
    }

    /// Stops the clock while this screen animates a move (`is_held`), or lets it run again.
    pub(super) fn hold_the_clock(&mut self, is_held: bool, cx: &mut Context) {
        if self.table.is_timed() && self.controls_clock() && self.table.is_sowing() != is_held {
            _ = self.participant.send(Command::Sowing(is_held));
            self.catch_up(cx);
        }
    }

    /// Plays a program's move, if one is ready and no animation is running. Returns whether it did.
    pub(super) fn play_programs_move(&mut self, cx: &mut Context) -> bool {
        let is_ready = self.table.awaits_program() && !self.board.input.is_moving();
        let has_moved = is_ready && self.runner.as_ref().is_some_and(Runner::play_programs_move);
        if has_moved {
            self.catch_up(cx);
        }
        has_moved
    }

    /// Takes a new snapshot of the table and updates the screen. Returns the events since the
    /// previous snapshot.
    pub(super) fn catch_up(&mut self, cx: &mut Context) -> Vec<Event> {
        let earlier = std::mem::replace(&mut self.table, self.participant.snapshot());
        self.watchers = self.participant.watchers();
        let events = self.table.events_since(&earlier);
        if events.iter().any(|event| event.changes_game()) {
            self.board.begin_turn(self.table.game());
            (self.remark, self.thought_for) = (None, Duration::ZERO);
            self.read_head_to_head(cx);
        }
        // Drop an informational notice, such as a refusal, which the new events may have made
        // untrue.
        let is_stale = !events.is_empty() && self.table.is_hosted();
        cx.notice.take_if(|notice| is_stale && notice.tone == Tone::Accent);
        for &event in &events {
            self.follow(event, cx);
        }
        if self.table.should_alert(self.role(), &events) {
            cx.ring();
        }
        self.tell_of_saving(cx);
        // In a local game the player has just asked for the next game, so start its clock at once.
        if events.contains(&Event::NewGame) && self.table.is_paused() && !self.table.is_hosted() {
            self.send(Command::Unpause, cx);
        }
        events
    }

    pub(super) fn tell_of_saving(&self, cx: &mut Context) {
        for notice in self.runner.iter().flat_map(|runner| runner.saver().take_notices()) {
            cx.warn(wording::saving::notice(&notice));
        }
    }

    fn follow(&mut self, event: Event, cx: &mut Context) {
        let (table, role) = (&self.table, self.role());
        let (game, details) = (table.game(), table.details());
        match event {
            Event::Arrived => {
                self.page = Page::Game;
                self.board.show_opening(game, cx);
            }
            Event::Guest(Presence::Here) => self.page = Page::Game,
            // These need no remark: `view` shows them under the board for as long as they apply.
            Event::Guest(_) | Event::Offered(_) | Event::Abandoned => return self.remark = None,
            Event::Named(_) | Event::Unpaused => return,
            Event::NewGame => {
                self.board = board_for(table, role);
                self.board.show_opening(game, cx);
            }
            Event::Played(index) if index + 1 == game.moves().len() => {
                self.board.show_move(game, index, cx)
            }
            Event::OptionsMissing(side) => cx.warn(undeclared(
                PlayerName::of(details, side).label(),
                table.missing_options(side),
            )),
            Event::Helped => {
                if let Some(why @ Uncounted::Helped) = table.uncounted() {
                    cx.notify(wording::practice::uncounted(why));
                }
            }
            Event::Scored(scored) => return self.remark = Some(score(scored, cx)),
            _ => {}
        }
        if words::event(table, role, event).is_some() {
            self.remark = Some(Remark::Event(Box::new(table.clone()), role, event));
        }
    }

    /// Shows a notice of the latest important event, for a player whose board is hidden by another
    /// page or screen.
    pub(super) fn notify_while_covered(&self, events: &[Event], cx: &mut Context) {
        let told = |&event: &Event| words::event_for_other_screen(&self.table, self.role(), event);
        if let Some(told) = events.iter().rev().find_map(told) {
            cx.notify(told);
        }
    }

    /// Starts reading the head-to-head scores if the game is over. The task first waits for pending
    /// saves, so that this game is counted too.
    fn read_head_to_head(&mut self, cx: &mut Context) {
        let table = &self.table;
        let is_wanted =
            table.is_over() && table.has_person() && HeadToHead::applies_to(table.details());
        let saver = self.runner.as_ref().filter(|_| is_wanted).map(Runner::saver);
        self.head_to_head = None;
        self.reading_head_to_head = saver.map(|saver| {
            cx.tasks.read(move |home, stop| {
                saver.finish();
                HeadToHead::read(home, stop)
            })
        });
    }
}

/// A remark stays while the player changes the language in the settings, so it is put into words
/// when it is drawn.
pub(super) enum Remark {
    /// The table as it was just after the event, the reader, and the event.
    Event(Box<Table>, Role, Event),
    Scored(ScoredGame),
    ScoredBefore,
}

impl Remark {
    pub(super) fn message(&self, cx: &Context) -> Message {
        Tone::Accent.says(match self {
            Remark::Event(table, role, event) => {
                words::event(table, *role, *event).unwrap_or_default()
            }
            Remark::Scored(game) => wording::practice::after_game(game, &cx.progress.ladder),
            Remark::ScoredBefore => t!(rating_scored_before).into(),
        })
    }
}

/// Records a practice game in the player's progress, and returns the remark about their standing.
fn score(scored: ScoredGame, cx: &mut Context) -> Remark {
    let is_new = cx.achieve(Achievement::Game(cx.today(), scored));
    if is_new { Remark::Scored(scored) } else { Remark::ScoredBefore }
}

/// Creates the board with the player's own side at the bottom. A watcher gets the host's view.
fn board_for(table: &Table, role: Role) -> Board {
    let near_side = table.own_side(role).or(table.own_side(Role::Host));
    Board::new(table.game(), near_side.unwrap_or(Side::South))
}
