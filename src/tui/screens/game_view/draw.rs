//! How a game in progress looks.

use ratatui::layout::Rect;

use super::model::GameView;
use crate::{
    game::Outcome,
    record::{Limit, Team},
    rules::Side,
    session::Session,
    store::SaveWorker,
    tui::{
        model::Context,
        style::{Message, Tone},
        widgets::{
            board::Scene, board_input::Overlays, board_screen::BoardScreen, canvas::Canvas,
            clock::ClockFace, ending::Ending, panels::Panel,
        },
    },
    wording::{
        self,
        screens::{board, play as words},
        series,
    },
};

/// What differs between a game at this keyboard and a hosted one.
pub struct Seating {
    pub names: [Option<Team>; 2],
    /// Whether the board has a cursor.
    pub is_choosing: bool,
    /// Said beside the mover's name in place of "to move".
    pub status: Option<String>,
    pub running_clock: Option<Side>,
    /// They come last, and so are kept where room is short.
    pub lines: Vec<Message>,
    pub savers: Vec<SaveWorker>,
}

impl GameView {
    pub fn title(&self, session: &Session) -> String {
        let game = session.game();
        let played = self.opening_move_shown(game).unwrap_or(game.moves().len());
        // The score waits for the last move to be seen.
        let outcome = game.outcome().filter(|_| !self.board.is_moving());
        let series = series::summary(session.details(), outcome);
        words::title(game.rules(), played + usize::from(!session.is_over()), series)
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        session: &Session,
        seating: Seating,
        cx: &Context,
    ) {
        let still = || self.still_scene(session, seating.is_choosing, cx);
        let (scene, mut lines) = self.board.moving_scene().unwrap_or_else(still);
        let game = session.game();
        let opening_move = self.opening_move_shown(game);
        if let Some(index) = opening_move {
            let introduction = session.practice_game().map(wording::practice::next_game_in_full);
            lines = Vec::from_iter(
                introduction.into_iter().flatten().map(|text| Tone::Plain.says(text)),
            );
            lines.push(Tone::Accent.says(words::opening_move(index, game.opening_length())));
        }
        lines.extend(seating.lines);
        if session.is_full() {
            lines.push(Tone::Bad.says(wording::game::past_limit(Limit::Moves)));
        }
        if let Some(problem) = seating.savers.iter().find_map(SaveWorker::problem) {
            lines.push(Tone::Bad.says(words::not_saved(&problem)));
        }
        let analysis = (self.wants_analysis && !session.is_over())
            .then(|| Panel::Analysis(self.analysis.latest()));
        let moves = match opening_move {
            Some(_) => Panel::Moves { game, current: opening_move },
            None => Panel::moves_so_far(game),
        };
        let outcome = game.outcome().filter(|_| !self.board.is_moving());
        let ending = outcome.map(|outcome| Ending::new(outcome, session.details()));
        let screen = BoardScreen::new((scene, lines), &seating.names);
        let clock = ClockFace::of(session, seating.running_clock);
        let status = self.status(session, clock, seating.status);
        BoardScreen { status, clock, moves: Some(moves), analysis, ending, ..screen }
            .draw(canvas, area);
    }

    fn status(&self, session: &Session, clock: Option<ClockFace>, own: Option<String>) -> String {
        let team = session.details().names[session.turn().index()].as_ref();
        if self.opening_move_shown(session.game()).is_some() || self.board.is_showing_transfers() {
            board::OPENING.into()
        } else if self.board.is_moving() {
            board::SOWING.into()
        } else if self.board.is_stepping() {
            board::PREVIEW.into()
        } else if session.is_over() {
            String::new()
        } else if session.is_paused() {
            board::PAUSED.into()
        } else if let Some(own) = own {
            own
        } else if team.is_some_and(|team| team.members().count() > 1) {
            board::member_to_move(
                wording::game::next_mover(session.game(), session.details()).within(),
            )
        } else if clock.is_some_and(|clock| clock.is_short(session.turn())) {
            wording::clock::HURRY.into()
        } else {
            board::TO_MOVE.into()
        }
    }

    fn still_scene(
        &self,
        session: &Session,
        is_choosing: bool,
        cx: &Context,
    ) -> (Scene, Vec<Message>) {
        let (game, details) = (session.game(), session.details());
        let last = game.last_trace();
        let told = wording::game::just_before(game, details);
        let mut lines = Vec::from_iter(told.map(|told| Tone::Plain.says(told)));
        if !is_choosing {
            if session.is_over() && !game.moves().is_empty() {
                lines.push(Tone::Plain.says(wording::game::in_figures(game, details)));
            }
            lines.extend(self.remark.as_ref().map(|remark| Tone::Accent.says(remark)));
            let all_games = self.head_to_head.as_ref().and_then(|all| all.beyond_series(details));
            lines.extend(
                all_games.map(|score| Tone::Plain.says(series::head_to_head(details, score))),
            );
            let standing =
                game.outcome().and_then(|outcome| series::standing_and_key(details, outcome));
            lines.extend(standing.map(|standing| Tone::Strong.says(standing)));
            let loser = game.outcome().and_then(Outcome::winner).map(Side::opponent);
            return (Scene { loser, ..self.board.still_scene(*game.position(), last) }, lines);
        }
        if lines.is_empty() {
            lines.push(Tone::Plain.says(wording::moves::HOW_TO_MOVE));
        }
        let overlays = Overlays::of(&cx.settings);
        let (scene, about_cursor) =
            self.board.choosing_scene(game.rules(), *game.position(), last, overlays);
        if self.board.is_stepping() {
            return (scene, about_cursor);
        }
        lines.extend(about_cursor);
        lines.extend(self.remark.as_ref().map(|remark| Tone::Good.says(remark)));
        let is_before_first_move = !session.can_undo() && !details.helped;
        if let Some(practice) = session.practice_game().filter(|_| is_before_first_move) {
            // At the top, so that they are the first lines to go where room is short.
            if game.opening_length() > 0 && !game.is_just_dealt() {
                lines.insert(0, Tone::Faint.says(wording::game::opening(game)));
            }
            lines.insert(0, Tone::Faint.says(wording::names::about_bot(practice.bot)));
            lines.extend(wording::practice::warnings(session).map(|text| Tone::Strong.says(text)));
        }
        if self.hinting.is_some() {
            lines.push(Tone::Good.says(words::LOOKING_FOR_A_HINT));
        }
        lines.extend(self.hint.as_ref().map(|hint| Tone::Good.says(words::hint(hint))));
        (scene, lines)
    }
}
