//! Builds the scenes of an interactive board, each with the text to show under it.

use hus_engine::Analysis;
use hus_language::t;
use hus_rules::{Hole, MoveTrace, Position, Rules};
use hus_table::coach::{principles::Preview, threats};

use super::{BoardInput, Overlays};
use crate::{
    tui::{
        model::Context,
        style::{Message, Tone},
        widgets::{
            animation::{Animation, Sowing},
            board::Scene,
            choices::{Choices, Facts, ranked},
            transfers::Transfers,
        },
    },
    wording::{self, moves},
};

const MOST_STONES_DRAWN_IN_HAND: usize = 40;

impl BoardInput {
    /// Returns the current frame of the animation and its text, or `None` if nothing is animated.
    pub fn moving_scene(&self) -> Option<(Scene, Vec<Message>)> {
        if let Some((board, sowing, narration)) = self.transfers.as_ref().map(Transfers::frame) {
            return Some(self.sowing_scene(board, sowing, narration));
        }
        Some(self.paused_scene(self.animation.as_ref()?))
    }

    fn paused_scene(&self, animation: &Animation) -> (Scene, Vec<Message>) {
        self.sowing_scene(animation.board, animation.sowing(), animation.narration())
    }

    fn sowing_scene(&self, board: Position, sowing: Sowing, told: String) -> (Scene, Vec<Message>) {
        let mut words = vec![Tone::Strong.says(told)];
        if sowing.held > 0 {
            let stones = "●".repeat((sowing.held as usize).min(MOST_STONES_DRAWN_IN_HAND));
            let in_hand = format!("{} {stones}", t!(move_in_the_hand, stones = sowing.held));
            words.push(Tone::Side(sowing.from.owner()).says(in_hand));
        }
        (Scene { sowing: Some(sowing), ..self.still_scene(board, None) }, words)
    }

    /// While the player steps through a move lap by lap, returns the scene after the current lap.
    pub fn lap_scene(&self, trace: &MoveTrace) -> Option<(Scene, Vec<Message>)> {
        if !(1..=trace.laps.len()).contains(&self.laps_shown) {
            return None;
        }
        let (scene, mut words) =
            self.paused_scene(&Animation::after_laps(trace.clone(), self.laps_shown));
        // This line goes last, because the last lines are kept when there is not room for all.
        words.push(Tone::Accent.says(moves::preview_of_lap(trace, self.laps_shown)));
        Some((scene, words))
    }

    pub fn still_scene(&self, position: Position, last: Option<MoveTrace>) -> Scene {
        Scene { flipped: self.flipped, last, ..Scene::of(position) }
    }

    /// Returns the list of playable holes with what each would do, or `None` if the preview is off.
    pub fn choices<'a>(
        &self,
        rules: Rules,
        position: &'a Position,
        overlays: Overlays,
    ) -> Option<Choices<'a>> {
        let facts = Facts::Stones { rules, position, with_threats: overlays.threats };
        overlays.preview.then(|| self.choices_of(self.listed(position), true, facts))
    }

    /// Returns the list of playable holes with their chances. It is empty until the search has its
    /// first result.
    pub fn ranked_choices<'a>(
        &self,
        analysis: Option<&'a Analysis>,
        has_cursor: bool,
        cx: &Context,
    ) -> Choices<'a> {
        let holes = analysis.map(|it| ranked(it, cx)).unwrap_or_default();
        let facts = if cx.settings.best_play { Facts::BestPlay } else { Facts::Chances };
        self.choices_of(holes, has_cursor, facts(analysis))
    }

    /// The list is empty during an animation, because its holes are those of the position after it.
    fn choices_of<'a>(&self, holes: Vec<Hole>, has_cursor: bool, facts: Facts<'a>) -> Choices<'a> {
        if self.is_moving() {
            return Choices::none();
        }
        Choices { holes, cursor: has_cursor.then_some(self.cursor), facts }
    }

    /// Returns the scene with the cursor on a hole that is only being pointed at, and its name.
    pub fn pointing_scene(&self, position: Position) -> (Scene, Vec<Message>) {
        let name =
            if self.is_typing() { self.typed.text().into() } else { self.cursor.to_string() };
        let scene = Scene { cursor: Some(self.cursor), ..self.still_scene(position, None) };
        (scene, vec![Tone::Accent.says(t!(move_choose_answer, hole = name.to_uppercase()))])
    }

    /// Returns the scene with the cursor, and text that describes the move under the cursor.
    pub fn choosing_scene(
        &self,
        rules: &Rules,
        position: Position,
        last: Option<MoveTrace>,
        overlays: Overlays,
    ) -> (Scene, Vec<Message>) {
        let trace = MoveTrace::of(rules, &position, self.cursor);
        if let Some(lap) = trace.as_ref().ok().and_then(|trace| self.lap_scene(trace)) {
            return lap;
        }
        let mut scene = Scene { cursor: Some(self.cursor), ..self.still_scene(position, last) };
        let mut words = vec![match &trace {
            _ if self.is_typing() && self.typed.text().parse() != Ok(self.cursor) => {
                Tone::Accent.says(moves::typing(self.typed.text()))
            }
            Ok(trace) if overlays.preview => Tone::Accent.says(moves::preview(trace)),
            Ok(trace) => {
                Tone::Accent.says(moves::contents(trace.hole, position.stones(trace.hole)))
            }
            Err(why) => Tone::Faint.says(why),
        }];
        scene.preview = trace.ok().filter(|_| overlays.preview);
        if overlays.threats {
            let told;
            (scene.threatened, told) = match scene.preview.clone() {
                Some(trace) => {
                    let preview = Preview::of(rules, trace);
                    // The counts go first, because the first lines are dropped if room is short.
                    if overlays.counts {
                        words.insert(0, Tone::Faint.says(wording::coach::counts_after(&preview)));
                    }
                    let told = wording::coach::threat_after(&preview);
                    (preview.endangered, told)
                }
                None => {
                    let passed = position.passed();
                    let worst = threats::worst(rules, &passed);
                    (
                        threats::endangered(rules, &passed),
                        wording::coach::threat_now(passed.turn(), worst.as_ref()),
                    )
                }
            };
            words.push(Tone::Plain.says(told));
        }
        (scene, words)
    }
}
