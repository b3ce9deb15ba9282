//! What a game looks like.

use hus_language::t;
use hus_page::{Board, Icon, Layout, how_to_play};
use hus_rules::Side;
use hus_table::{
    Command, OfferKind,
    wording::{
        export::seat,
        game::{self as words, changed_rules, name_or_side, next_mover},
        names::{self, PlayerName, pairing},
    },
};
use maud::{Markup, PreEscaped, Render, html};

use super::{Play, Showing};
use crate::{
    chooser::Aids,
    context::Context,
    dialog::Dialog,
    event::{Event, Route},
    lesson,
    new_game::Opponent,
    replay,
    view::{Marks, back_button, button, main_button, notice, own_seat},
};

/// For this many moves the prompt also says how to make one.
const MOVES_WITH_ADVICE: usize = 4;

impl Play {
    /// Returns the kind of screen, and its HTML.
    pub fn view(&self, cx: &Context) -> (&'static str, Markup) {
        match (self.showing, &self.review) {
            (Showing::Replay, _) => {
                ("replay", replay::view(&self.table.record(), None, self.near_side()))
            }
            (Showing::KeyMoments, Some(html)) => ("keyMoments", PreEscaped(html.clone())),
            (Showing::KeyMoments, None) | (Showing::Board, _) => ("play", self.board_screen(cx)),
        }
    }

    /// As in the terminal, the threats are shown only against a bot.
    fn aids(&self) -> Aids {
        Aids { preview: true, threats: self.opponent() == Opponent::Bot && self.may_move() }
    }

    pub fn marks(&self) -> Marks {
        self.chooser.marks(self.table.game(), self.aids())
    }

    fn board_screen(&self, cx: &Context) -> Markup {
        let (game, details) = (self.table.game(), self.table.details());
        let (position, is_sowing) = (self.chooser.position(game), self.chooser.is_sowing());
        let seat = |side: Side| match &names::seats(details)[side.index()] {
            None if self.own_side == Some(side) => own_seat(side),
            _ => seat(details, side),
        };
        let should_share = self.should_share(cx);
        let number = (game.moves().len() + usize::from(!is_sowing && !self.table.is_over())).max(1);
        Layout {
            back: Some(back_button()),
            title: &pairing(details),
            subtitle: &t!(play_title, rules = game.rules(), number),
            board: Board {
                position,
                seats: Side::BOTH.map(seat),
                near: self.near_side(),
                mover: (is_sowing || !self.table.is_over()).then_some(position.turn()),
                playable: Some(if self.may_move() && !is_sowing {
                    game.legal_moves()
                } else {
                    Vec::new()
                }),
            },
            caption: self.caption(should_share, cx),
            graph: None,
            buttons: self.buttons(should_share),
        }
        .render()
    }

    fn caption(&self, should_share: bool, cx: &Context) -> Markup {
        let (game, details) = (self.table.game(), self.table.details());
        let last = words::just_before(game, details).map(hus_rules::text::with_full_stop);
        let last = html! { @if let Some(last) = last { p { (last) } } };
        let is_early = game.moves().len() < MOVES_WITH_ADVICE;
        let next_lesson = lesson::next_to_take(cx).filter(|_| is_early && !self.table.is_over());
        html! {
            div #words {
                (notice(cx.notice.as_deref()))
                @if let Some(choice) = self.chooser.words(self.aids()) {
                    (choice)
                } @else if self.chooser.is_sowing() {
                    (last)
                } @else if self.showing == Showing::KeyMoments {
                    label.field { (t!(page_reviewing)) progress {} }
                } @else if let Some(outcome) = game.outcome() {
                    @let is_own_win = self.own_side.is_some() && outcome.winner() == self.own_side;
                    p.headline { @if is_own_win { (t!(headline_you_win)) } @else { (words::headlines(outcome, details)[0]) } }
                    p { (words::outcome(outcome, details)) " " @if should_share { b { (t!(page_share_result)) } } }
                    (last)
                    p { (words::in_figures(game, details)) }
                } @else {
                    (last)
                    p { (self.prompt(is_early, should_share)) }
                    @if let Some(changes) = changed_rules(game.rules()).filter(|_| is_early) { p { (changes) } }
                }
            }
            div {
                @if let Some(step) = next_lesson {
                    button.link data-event=(Event::Go(Route::Lesson(step))) { (t!(page_new_to_the_game)) }
                }
            }
            (how_to_play(game.rules(), false))
            @if let Some(other) = self.own_side.map(Side::opponent) {
                @let player = name_or_side(PlayerName::of(details, other), other);
                button.link.quiet data-event=(Event::ChangeSide) { (t!(page_change_side, player)) }
            }
        }
    }

    fn prompt(&self, is_early: bool, should_share: bool) -> Markup {
        let player =
            name_or_side(next_mover(self.table.game(), self.table.details()), self.table.turn());
        html! {
            @match (self.opponent(), self.may_move()) {
                (Opponent::Bot, false) => b { (t!(page_thinking, player)) },
                (Opponent::ByMessage, false) => { b { (t!(to_move_sentence, player)) } " " @if should_share { (t!(page_share_your_move)) } @else { (t!(page_await_reply)) } },
                (Opponent::Here, _) => b { (t!(to_move_sentence, player)) },
                (_, true) => b { (t!(page_your_move)) "." },
            }
            @if is_early && self.may_move() {
                " " (t!(page_how_to_move))
                @if self.opponent() != Opponent::Bot { " " (t!(page_no_warnings)) }
            }
        }
    }

    /// Whether the game is played by message, and the last thing in it was done here and not yet shared.
    fn should_share(&self, cx: &Context) -> bool {
        let game = self.table.game();
        let last_to_act = match game.outcome().filter(|_| game.is_declared()) {
            Some(outcome) => outcome.winner().map(Side::opponent),
            None => game.moves().last().map(|hole| hole.owner()),
        };
        self.own_side.is_some()
            && self.own_side == last_to_act
            && cx.storage.shared(&self.id()) != Some(&self.table.as_message())
    }

    fn buttons(&self, should_share: bool) -> Markup {
        let has_moves = !self.table.game().moves().is_empty();
        let undoing = self.side_for(&Command::Offer(OfferKind::TakeBack));
        let may_undo = self.table.check_offer(undoing, OfferKind::TakeBack).is_ok();
        let is_over = self.table.is_over() && !self.chooser.is_sowing();
        let share = Event::OpenDialog(Dialog::Share { was_copied: None });
        let new_game = Event::Go(Route::NewGame(self.opponent()));
        html! {
            (button(Icon::Undo, t!(page_undo), may_undo.then_some(Event::Undo)))
            @if is_over {
                (button(Icon::Play, t!(page_replay), Some(Event::ShowReplay)))
            } @else {
                (button(Icon::Again, t!(page_sow_again), has_moves.then_some(Event::SowAgain)))
            }
            @if is_over && self.has_key_moments() {
                (button(Icon::Star, t!(page_key_moments), Some(Event::ShowKeyMoments)))
            }
            @if should_share && !self.chooser.is_sowing() {
                (main_button(Icon::Share, t!(page_share), share))
            } @else {
                (button(Icon::Share, t!(page_share), has_moves.then_some(share)))
            }
            @if is_over && should_share {
                (button(Icon::Plus, t!(new_game_title), Some(new_game)))
            } @else if is_over {
                (main_button(Icon::Plus, t!(new_game_title), new_game))
            } @else {
                @let paste = Event::OpenDialog(Dialog::Paste);
                @if self.own_side.is_some() && !self.may_move() && !should_share && !self.chooser.is_sowing() {
                    (main_button(Icon::Paste, t!(page_paste_reply), paste))
                } @else if self.own_side.is_some() {
                    (button(Icon::Paste, t!(page_paste_reply), Some(paste)))
                }
                (button(Icon::Flag, t!(page_give_up), (!self.table.is_over()).then(|| self.ask_to_give_up())))
            }
        }
    }

    fn ask_to_give_up(&self) -> Event {
        let question = match PlayerName::of(self.table.details(), self.table.turn()) {
            PlayerName::Named(player) if self.opponent() == Opponent::Here => {
                t!(confirm_give_up, player)
            }
            _ => t!(confirm_you_give_up).into(),
        };
        Event::OpenDialog(Dialog::GiveUp { question })
    }
}
