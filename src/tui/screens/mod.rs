//! The screens. Each is a model, an `update` and a `view`, and is opened by its [`Route`].

mod about;
mod choose_reading;
mod compare;
mod editor;
mod form;
mod lesson;
mod lessons;
mod library;
mod menu;
mod new_game;
mod open_game;
mod play;
mod practice;
mod puzzle;
mod puzzles;
mod screen;
mod settings;
mod viewer;

pub use screen::Screen;

use super::model::{Context, Route};

pub fn open(route: Route, cx: &mut Context) -> Box<dyn Screen> {
    match route {
        Route::Menu => Box::new(menu::Menu::default()),
        Route::NewGame(recent) => Box::new(new_game::NewGame::new(*recent, cx)),
        Route::PlayOn(game, bot) => Box::new(new_game::NewGame::playing_on(game, bot)),
        Route::Editor(rules, position) => Box::new(editor::Editor::new(rules, *position)),
        Route::Play(game) => Box::new(play::Play::local(*game, cx)),
        Route::Invite(recent, unfinished) => {
            Box::new(new_game::NewGame::inviting(*recent, unfinished, cx))
        }
        Route::Host(runner) => Box::new(play::Play::for_host(*runner, cx)),
        Route::Join(participant) => Box::new(play::Play::for_remote(participant, cx)),
        Route::Practice => Box::new(practice::Practice::new(cx)),
        Route::Library => Box::new(library::Library::new(cx)),
        Route::Open => Box::new(open_game::OpenGame::new()),
        Route::ChooseReading(game, review) => {
            Box::new(choose_reading::ChooseReading::new(*game, review))
        }
        Route::Viewer(viewing) => Box::new(viewer::Viewer::new(*viewing, cx)),
        Route::Lessons => Box::new(lessons::Lessons::default()),
        Route::Story => Box::new(about::About::story()),
        Route::Lesson(step_id) => Box::new(lesson::Lesson::new(step_id)),
        Route::OneLesson(step_id) => Box::new(lesson::Lesson::alone(step_id)),
        Route::Compare(comparison, near_side) => {
            Box::new(compare::Compare::new(*comparison, near_side))
        }
        Route::Puzzles => Box::new(puzzles::Puzzles::default()),
        Route::Puzzle(session) => Box::new(puzzle::Puzzle::new(session)),
        Route::Settings => Box::new(settings::SettingsScreen::new(cx)),
        Route::About => Box::new(about::About::default()),
    }
}
