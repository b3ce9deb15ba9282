//! The main menu.

use std::time::Duration;

use hus_language::{messages, t};
use hus_record::{PlayerKind, Record};
use hus_rules::{Position, Side};
use hus_table::coach::{
    lessons::{Course, StepId, lesson_count},
    puzzles::puzzle_count,
};
use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Rect,
};
use strum::VariantArray;

use super::screen::Screen;
use crate::{
    store::{
        library::{self, Lately},
        progress::Progress,
        recent::Recent,
    },
    tui::{
        input::{Action, Input, KeyHint, PICK, QUIT, Target},
        model::{Context, Effect, Route, open},
        style::Tone,
        widgets::{
            board::Scene,
            canvas::{Canvas, middle},
            list::{Choice, List, Row},
        },
    },
    wording::names::{bot_name, pairing},
};

const LIST_WIDTH: u16 = 22;
const GAP: u16 = 1;
/// The lines under the menu: a blank line, and the selected item's explanation.
const LINES_BELOW: u16 = 2;
/// The menu is not drawn until the saved games have been read, because its items would then move.
/// After this long it is drawn anyway.
const LONGEST_BLANK: Duration = Duration::from_millis(250);

#[derive(Clone, Copy, PartialEq, VariantArray)]
enum Item {
    /// Listed only if there is an unfinished game.
    Resume,
    NewGame,
    Practise,
    Invite,
    Learn,
    Puzzles,
    Library,
    Settings,
}

struct ItemWords {
    label: &'static str,
    /// A few words under the label.
    remark: String,
    /// The line under the menu while the item is selected.
    about: String,
}

#[derive(Default)]
pub struct Menu {
    list: List,
    /// `None` until the saved games have been read for the first time.
    lately: Option<Lately>,
    /// How long the menu has been on screen.
    open_for: Duration,
}

impl Menu {
    fn unfinished(&self) -> Option<&Record> {
        self.lately.as_ref()?.unfinished.as_ref()
    }

    fn items(&self) -> &'static [Item] {
        &Item::VARIANTS[usize::from(self.unfinished().is_none())..]
    }

    /// Takes in what has been played lately. The cursor goes to the likeliest item at launch, and
    /// when a game has just been left unfinished. Otherwise it stays on its item.
    fn set_lately(&mut self, lately: Lately, progress: &Progress) {
        let (selected, likeliest) =
            (self.items()[self.list.selected], likeliest(&lately, progress));
        let stays = self
            .lately
            .as_ref()
            .is_some_and(|old| likeliest != Item::Resume || old.last == lately.last);
        self.lately = Some(lately);
        let place = |wanted| self.items().iter().position(|&item| item == wanted);
        self.list = List::at(place(selected).filter(|_| stays).or(place(likeliest)).unwrap_or(0));
    }

    fn words(&self, item: Item, progress: &Progress) -> ItemWords {
        let words = |label, remark: &str, about: &str| ItemWords {
            label,
            remark: remark.into(),
            about: about.into(),
        };
        match item {
            Item::Resume => {
                let game = self.unfinished().expect("Resume is listed only with a game");
                let pairing = pairing(&game.details);
                let about = match game.outcome() {
                    Some(_) => t!(menu_resume_about_series, pairing),
                    None => t!(menu_resume_about, pairing, moves = game.length()),
                };
                words(t!(menu_resume), &pairing, &about)
            }
            Item::NewGame => {
                words(t!(menu_new_game), t!(menu_new_game_remark), t!(menu_new_game_about))
            }
            Item::Practise => {
                let bot = bot_name(progress.ladder.suggestion());
                let about = match progress.ladder.rating() {
                    Some(rating) => t!(menu_practise_about_rating, rating, bot),
                    None => t!(menu_practise_about, bot),
                };
                words(t!(menu_practise), &t!(menu_practise_remark, bot), &about)
            }
            Item::Invite => words(t!(invite_title), t!(menu_invite_remark), t!(menu_invite_about)),
            Item::Learn => match StepId::to_resume(&progress.lessons) {
                Some(next) if next.lesson > 0 => {
                    let (number, title) = (next.lesson + 1, next.lesson().title());
                    let remark = t!(menu_learn_remark, number, all = lesson_count());
                    words(t!(menu_learn), &remark, &t!(menu_learn_about, number, title))
                }
                Some(_) => {
                    words(t!(menu_learn), t!(menu_learn_remark_start), t!(menu_learn_about_start))
                }
                None => {
                    words(t!(menu_learn), t!(menu_learn_remark_done), t!(menu_learn_about_done))
                }
            },
            Item::Puzzles => {
                let remark = t!(
                    menu_puzzles_remark,
                    count = progress.puzzles.solved.len(),
                    all = puzzle_count()
                );
                words(t!(menu_puzzles), &remark, t!(menu_puzzles_about))
            }
            Item::Library => {
                words(t!(menu_library), t!(menu_library_remark), t!(menu_library_about))
            }
            Item::Settings => words(t!(menu_settings), "", t!(menu_settings_about)),
        }
    }

    fn choose(&self, item: Item, cx: &mut Context) -> Option<Effect> {
        let can_host = cx.serve.is_some();
        let has_played = self.lately.as_ref().is_some_and(|lately| lately.last.is_some());
        match item {
            Item::Resume => cx.after_files(move |home, stop| {
                Ok(match library::latest_unfinished(home, stop)? {
                    Some(game) if can_host && game.0.details.host_side.is_some() => {
                        let recent = Box::new(Recent::read(home, stop)?);
                        Effect::Open(Route::Invite(recent, Some(Box::new(game))))
                    }
                    Some((record, file)) => Effect::Open(Route::resumed_game(&record, file)),
                    None => Effect::Notify(Tone::Accent.says(t!(menu_nothing_to_resume))),
                })
            }),
            Item::NewGame => cx.after_files(|home, stop| {
                Ok(Effect::Open(Route::NewGame(Box::new(Recent::read(home, stop)?))))
            }),
            Item::Practise => open(Route::Practice),
            Item::Invite if !can_host => {
                Some(Effect::Notify(Tone::Accent.says(t!(invite_built_without_it))))
            }
            Item::Invite => cx.after_files(|home, stop| {
                let (recent, hosted) =
                    (Recent::read(home, stop)?, library::latest_hosted(home, stop)?);
                Ok(Effect::Open(Route::Invite(Box::new(recent), hosted.map(Box::new))))
            }),
            Item::Learn if cx.progress.is_empty() && !has_played => open(Route::Story),
            Item::Learn => open(Route::Lessons),
            Item::Puzzles => open(Route::Puzzles),
            Item::Library => open(Route::Library),
            Item::Settings => open(Route::Settings),
        }
    }

    /// Draws each item with its remark on the line under it.
    fn draw_items(&self, canvas: &mut Canvas, area: Rect, items: &[ItemWords]) {
        for (index, (item, y)) in items.iter().zip((area.y..).step_by(2)).enumerate() {
            let both = Rect { y, height: 2, ..area };
            let [label, remark] = Layout::vertical([Length(1); 2]).areas(both);
            self.list.draw_label(canvas, label, index, item.label);
            canvas.write(remark, &Tone::Faint.says(format!("    {}", item.remark)));
            canvas.target(both, Target::Item(index));
        }
    }
}

/// Returns the item that the player most likely wants: more of what they played last or, before
/// their first game, the next lesson until they know the rules.
fn likeliest(lately: &Lately, progress: &Progress) -> Item {
    let Some(last) = &lately.last else {
        let knows_the_rules = Course::Rules.is_finished(&progress.lessons) || progress.has_played();
        return if knows_the_rules { Item::Practise } else { Item::Learn };
    };
    let is_open = last.outcome().is_none() || last.series_goes_on();
    match Side::BOTH.map(|side| last.details.player(side)) {
        _ if is_open && lately.unfinished.is_some() => Item::Resume,
        _ if last.details.host_side.is_some() => Item::Invite,
        [PlayerKind::Human, PlayerKind::Bot(_)] | [PlayerKind::Bot(_), PlayerKind::Human] => {
            Item::Practise
        }
        _ => Item::NewGame,
    }
}

impl Screen for Menu {
    fn title(&self) -> String {
        t!(menu_title).into()
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        vec![PICK, KeyHint::new(&[Action::Select], messages::key_open), QUIT]
    }

    fn update(&mut self, input: Input, cx: &mut Context) -> Option<Effect> {
        match (self.list.update(&input, self.items().len()), input) {
            (Some(Choice::Chosen(index)), _) => return self.choose(self.items()[index], cx),
            (_, Input::Paste(text)) => return cx.open_paste(text),
            // Keys wait for this reading, so that an early Enter finds the cursor in its place.
            (_, Input::Shown) => {
                return cx.after_files(|home, stop| {
                    Ok(Effect::Reply(Input::Lately(Box::new(library::lately(home, stop)?))))
                });
            }
            (_, Input::Tick(elapsed)) => self.open_for += elapsed,
            (_, Input::Lately(lately)) => self.set_lately(*lately, &cx.progress),
            _ => {}
        }
        None
    }

    fn reads_pastes(&self) -> bool {
        true
    }

    fn view(&self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        if self.lately.is_none() && self.open_for < LONGEST_BLANK {
            return;
        }
        let is_resuming = self.items()[self.list.selected] == Item::Resume;
        let position = self.unfinished().filter(|_| is_resuming).map(|game| *game.end());
        let room = Rect {
            width: area.width.saturating_sub(LIST_WIDTH + GAP + 2),
            height: area.height.saturating_sub(LINES_BELOW + 2),
            ..area
        };
        // The menu is laid out for the start position, so that it does not move with the cursor.
        let start = Scene::of(Position::start(&cx.rules));
        let layout = start.picture_layout(room).filter(|layout| !layout.is_folded());
        let size = layout.map_or(Rect::ZERO, |layout| layout.area);
        let items = Vec::from_iter(self.items().iter().map(|&item| self.words(item, &cx.progress)));
        let has_remarks = area.height >= 2 * items.len() as u16 + LINES_BELOW;
        let list_height = items.len() as u16 * if has_remarks { 2 } else { 1 };
        let height = size.height.max(list_height);
        let whole = middle(area, area.width, height + LINES_BELOW);
        let [main, below] = Layout::vertical([Length(height), Fill(1)]).areas(whole);
        let main = main.centered_horizontally(Length(LIST_WIDTH + GAP + size.width));
        let [list, board] =
            Layout::horizontal([Length(LIST_WIDTH), Fill(1)]).spacing(GAP).areas(main);

        position.map_or(start, Scene::of).picture(canvas, board);
        canvas.target(board, Target::Item(self.list.selected));
        let list = middle(list, list.width, list_height);
        if has_remarks {
            self.draw_items(canvas, list, &items);
        } else {
            self.list.view(
                canvas,
                list,
                &Vec::from_iter(items.iter().map(|it| Row::item(it.label, ""))),
            );
        }
        if let Some(last) = below.rows().next_back() {
            canvas.centred(last, &Tone::Plain.says(&items[self.list.selected].about));
        }
    }
}
