//! A hosted game on one person's screen: sending their requests, and following the news.

use crate::{
    room::{Hosting, Participant},
    session::hosted::{HostedGame, LONGEST_NAME, News, Person, Presence, Request},
    store::SaveWorker,
    tui::{
        model::Context, screens::game_view::GameView, style::Tone, widgets::text_field::TextField,
    },
    wording::{
        confirm::{self, Confirmation},
        hosting as words,
    },
};

pub struct Hosted {
    participant: Participant,
    /// Only the host has it.
    pub(super) hosting: Option<Hosting>,
    /// As it was last looked at.
    pub(super) game: HostedGame,
    pub(super) watchers: usize,
    pub(super) view: GameView,
    pub(super) page: Page,
    /// The host has agreed to stop hosting, and only the saving is left.
    pub(super) is_leaving: bool,
}

pub enum Page {
    /// The host's. The two lines are never shown together, since one is for a whole class.
    Invitation {
        is_for_watchers: bool,
    },
    /// A new guest's: their name.
    Welcome(TextField),
    Game,
}

impl Hosted {
    pub fn for_host(hosting: Hosting, cx: &mut Context) -> Hosted {
        let screen = Hosted::new(hosting.room.host(), cx);
        Hosted {
            hosting: Some(hosting),
            page: Page::Invitation { is_for_watchers: false },
            ..screen
        }
    }

    pub fn for_remote(participant: Participant, cx: &mut Context) -> Hosted {
        let mut screen = Hosted::new(participant, cx);
        let is_new = screen.game.guest() == Presence::Invited && !screen.game.session().is_over();
        match screen.person() {
            Some(guest) if is_new && screen.game.name_of(guest).is_none() => {
                screen.page = Page::Welcome(TextField::new("", LONGEST_NAME));
            }
            Some(_) => screen.send(Request::SitDown, cx),
            None => {}
        }
        screen
    }

    fn new(participant: Participant, cx: &mut Context) -> Hosted {
        participant.on_change(cx.tasks.waker());
        let (game, watchers) = (participant.look(), participant.watchers());
        let view = view_for(&game, participant.person());
        let (hosting, page) = (None, Page::Game);
        Hosted { participant, hosting, game, watchers, view, page, is_leaving: false }
    }

    /// None for a watcher.
    pub(super) fn person(&self) -> Option<Person> {
        self.participant.person()
    }

    pub(super) fn is_my_turn(&self) -> bool {
        self.person().is_some_and(|me| self.game.is_turn_of(me))
    }

    /// Whether the board has a cursor. A paused clock gives nobody time with the preview.
    pub(super) fn is_choosing(&self) -> bool {
        self.is_my_turn() && !self.game.session().is_paused()
    }

    /// A watcher never has the coach, since thirty engines would slow the host's machine.
    pub(super) fn has_coach(&self) -> bool {
        self.person().is_some() && (self.game.has_hints() || self.game.session().is_over())
    }

    pub(super) fn savers(&self) -> Vec<SaveWorker> {
        self.hosting.iter().flat_map(|hosting| hosting.room.savers()).collect()
    }

    /// For a host whose invitation somebody has used.
    pub(super) fn question_before_leaving(&self) -> Option<Confirmation> {
        let is_in_use = self.watchers > 0
            || match self.game.guest() {
                Presence::Here | Presence::Silent => true,
                Presence::Gone => !self.game.session().is_over(),
                Presence::Invited => false,
            };
        (self.hosting.is_some() && is_in_use).then(confirm::stop_hosting)
    }

    pub(super) fn send(&mut self, request: Request, cx: &mut Context) {
        let sent = self.participant.send(request);
        self.catch_up(cx);
        if let Err(denial) = sent {
            cx.tell(words::denial(&self.game, self.person(), denial));
        }
    }

    /// Stops this player's time, or lets it run, if it is their turn.
    pub(super) fn hold_the_clock(&mut self, is_held: bool, cx: &mut Context) {
        if self.is_my_turn() && self.game.session().is_timed() && self.game.is_sowing() != is_held {
            _ = self.participant.send(Request::Sowing(is_held));
            self.catch_up(cx);
        }
    }

    /// Looks at the game again, and shows what has changed.
    pub(super) fn catch_up(&mut self, cx: &mut Context) -> Vec<News> {
        let earlier = std::mem::replace(&mut self.game, self.participant.look());
        self.watchers = self.participant.watchers();
        let all = self.game.news_since(&earlier);
        let (session, me) = (self.game.session(), self.person());
        if all.iter().any(|news| news.changes_game()) {
            self.view.begin_turn(session.game());
        }
        // A refusal may no longer hold.
        cx.notice.take_if(|notice| !all.is_empty() && notice.tone == Tone::Accent);
        for &news in &all {
            match news {
                News::Arrived => {
                    self.page = Page::Game;
                    self.view.show_opening(session.game(), cx);
                }
                News::Guest(Presence::Here) => self.page = Page::Game,
                News::NewGame => {
                    self.view = view_for(&self.game, me);
                    self.view.show_opening(session.game(), cx);
                }
                News::Played(index) if index + 1 == session.game().moves().len() => {
                    self.view.show_move(session.game(), index, cx)
                }
                News::Ended if !cx.is_remote() => {
                    self.view.read_head_to_head(session, self.savers(), cx)
                }
                _ => {}
            }
            match news {
                // The lines under the board say these for as long as they hold.
                News::Guest(Presence::Gone | Presence::Silent) | News::Offered(..) => {
                    self.view.remark = None
                }
                News::Named(_) | News::Paused | News::Unpaused => {}
                _ => {
                    if let Some(told) = words::news(&self.game, me, news) {
                        self.view.remark = Some(told)
                    }
                }
            }
        }
        all
    }

    /// Tells a player who is not looking at the board what they would want to come back for.
    pub(super) fn tell_from_behind(&self, all: &[News], cx: &mut Context) {
        let told = |&news: &News| words::news_from_behind(&self.game, self.person(), news);
        if let Some(told) = all.iter().rev().find_map(told) {
            cx.tell(told);
        }
    }
}

/// A watcher sees it as the host does.
fn view_for(game: &HostedGame, person: Option<Person>) -> GameView {
    GameView::new(game.session(), game.side_of(person.unwrap_or(Person::Host)))
}
