//! Chooses the titles and labels of each screen.

/// Labels on and beside the board.
pub mod board {
    use hus_language::t;
    use hus_rules::text::clipped;

    use crate::wording::names::PlayerName;

    /// Shown beside a move that has a note. It is also the key that opens the note.
    pub const HAS_NOTE: &str = "#";
    const LONGEST_MEMBER: usize = 14;

    pub fn member_to_move(member: &str) -> String {
        t!(to_move, player = clipped(member, LONGEST_MEMBER))
    }

    /// Labels a player's half of the review's graph, in at most `width` columns.
    pub fn ahead(who: PlayerName, width: usize) -> String {
        let around_the_name = t!(graph_ahead, player = "").chars().count();
        crate::wording::export::is_ahead(&who.clipped(width.saturating_sub(around_the_name)))
    }

    pub fn thinking(dots: usize) -> String {
        t!(board_thinking).to_owned() + &".".repeat(dots)
    }
}

pub mod legend {
    use hus_language::t;

    /// The kinds of marker drawn on the board.
    #[derive(Clone, Copy, strum::VariantArray)]
    pub enum Mark {
        Move,
        Captured,
        Result,
        Threatened,
        LastMove,
        Mistake,
    }

    pub fn meaning(mark: Mark) -> &'static str {
        match mark {
            Mark::Move => t!(legend_move),
            Mark::Captured => t!(legend_captured),
            Mark::Result => t!(legend_result),
            Mark::Threatened => t!(legend_threatened),
            Mark::LastMove => t!(legend_last_move),
            Mark::Mistake => t!(legend_mistake),
        }
    }
}

pub mod save_as {
    use hus_language::t;

    use crate::store::Format;

    pub fn about(format: Format) -> &'static str {
        match format {
            Format::Toml => t!(save_as_toml),
            Format::Txt => t!(save_as_txt),
            Format::Pgn => t!(save_as_pgn),
            Format::Html => t!(save_as_html),
            Format::Svg => t!(save_as_svg),
        }
    }
}

pub mod menu {
    use hus_language::t;
    use hus_record::Record;
    use hus_rules::Strength;

    use crate::wording::names::{bot_name, pairing};

    pub struct Item {
        pub label: &'static str,
        /// A few words under the label.
        pub remark: String,
        /// The line under the menu while the item is selected.
        pub about: String,
    }

    fn item(label: &'static str, remark: impl ToString, about: impl ToString) -> Item {
        Item { label, remark: remark.to_string(), about: about.to_string() }
    }

    pub fn resume(game: &Record) -> Item {
        let pairing = pairing(&game.details);
        let about = match game.outcome() {
            Some(_) => t!(menu_resume_about_series, pairing),
            None => t!(menu_resume_about, pairing, moves = game.length()),
        };
        item(t!(menu_resume), pairing, about)
    }

    pub fn new_game() -> Item {
        item(t!(menu_new_game), t!(menu_new_game_remark), t!(menu_new_game_about))
    }

    pub fn practise(next: Strength, rating: Option<i32>) -> Item {
        let bot = bot_name(next);
        item(
            t!(menu_practise),
            t!(menu_practise_remark, bot),
            match rating {
                Some(rating) => t!(menu_practise_about_rating, rating, bot),
                None => t!(menu_practise_about, bot),
            },
        )
    }

    pub fn invite() -> Item {
        item(t!(invite_title), t!(menu_invite_remark), t!(menu_invite_about))
    }

    /// `next` is the number and the title of the next lesson, if any is left.
    pub fn learn(next: Option<(usize, &str)>, all: usize) -> Item {
        match next {
            Some((1, _)) => {
                item(t!(menu_learn), t!(menu_learn_remark_start), t!(menu_learn_about_start))
            }
            Some((number, title)) => item(
                t!(menu_learn),
                t!(menu_learn_remark, number, all),
                t!(menu_learn_about, number, title),
            ),
            None => item(t!(menu_learn), t!(menu_learn_remark_done), t!(menu_learn_about_done)),
        }
    }

    pub fn puzzles(solved: usize, all: usize) -> Item {
        item(t!(menu_puzzles), t!(menu_puzzles_remark, count = solved, all), t!(menu_puzzles_about))
    }

    pub fn library() -> Item {
        item(t!(menu_library), t!(menu_library_remark), t!(menu_library_about))
    }

    pub fn settings() -> Item {
        item(t!(menu_settings), "", t!(menu_settings_about))
    }
}

pub mod new_game {
    use hus_language::t;
    use hus_record::TimeControl;
    use hus_table::opening::Opening;

    use crate::wording::series;

    /// Summarises the choices on the form's second page, beside the "More choices…" row that opens
    /// it.
    pub fn series_and_clock(best_of: Option<u32>, clock: Option<TimeControl>) -> String {
        let clock = clock.map_or(t!(new_game_no_clock).into(), |control| {
            t!(new_game_clock_is, control = control.to_string())
        });
        format!("{}, {clock}", series::length(best_of))
    }

    pub fn opening(opening: Opening) -> String {
        match opening {
            Opening::Usual => t!(opening_usual).into(),
            Opening::Fair => t!(opening_fair).into(),
            Opening::Nama(_) => opening.to_string(),
        }
    }

    pub fn single_hole(is_captured: bool) -> &'static str {
        if is_captured { t!(new_game_single_holes) } else { t!(new_game_full_columns) }
    }

    pub fn own_stones(are_lifted: bool) -> &'static str {
        if are_lifted { t!(new_game_stones_lifted) } else { t!(new_game_stones_stay) }
    }

    pub fn truce(moves: u32) -> String {
        if moves == 0 { t!(new_game_no_truce).into() } else { t!(count_moves, moves) }
    }
}

pub mod play {
    use hus_language::t;
    use hus_rules::Rules;

    /// The game screen's title. The `series` score comes first, so that a narrow window does not
    /// cut it off.
    pub fn title(rules: &Rules, number: usize, series: Option<String>) -> String {
        let game = t!(play_title, rules, number);
        series.map_or(game.clone(), |series| format!("{series} · {game}"))
    }
}

pub mod library {
    use hus_language::{InWords, t};
    use hus_record::{Details, Record};
    use jiff::civil::Date;
    use unicode_truncate::UnicodeTruncateStr;

    use crate::{
        store::library::Section,
        wording::{
            names::{PlayerName, pairing},
            series,
        },
    };

    pub fn title(section: Section, games: usize) -> String {
        match section {
            Section::Saved => t!(library_title, count = games),
            Section::Deleted => t!(library_title_deleted, count = games),
        }
    }

    pub fn found(matches: usize) -> String {
        format!("  {}", t!(library_found, count = matches))
    }

    /// A game's heading in the list. `date` is `None` for the built-in examples, which are games
    /// between bots.
    pub fn heading(record: &Record, date: Option<Date>) -> String {
        let pairing = pairing(&record.details);
        match date {
            Some(date) => format!("{date} {}", record.details.title.as_ref().unwrap_or(&pairing)),
            None => format!("{:<10} {pairing}", t!(library_example)),
        }
    }

    /// The heading for the latest game of a series, which represents the whole series in the list.
    pub fn series_heading(record: &Record, date: Option<Date>) -> Option<String> {
        let summary = series::summary(&record.details, record.outcome())?;
        Some(format!("{} {}", date?, record.details.title.as_ref().unwrap_or(&summary)))
    }

    /// The heading for an earlier game of a series, which is listed under the latest one.
    pub fn heading_in_series(details: &Details) -> String {
        let number = series::game_number(details.game_number(), None);
        format!("{number}: {}", details.title.clone().unwrap_or_else(|| pairing(details)))
    }

    pub fn summary(record: &Record, is_study: bool) -> String {
        let result = match record.outcome().map(|outcome| outcome.winner()) {
            _ if is_study => t!(library_study).into(),
            None => t!(library_unfinished).into(),
            Some(None) => t!(library_drawn).into(),
            Some(Some(side)) => match PlayerName::of(&record.details, side) {
                PlayerName::You => t!(library_you_won).into(),
                PlayerName::Named(winner) => t!(library_won, winner),
            },
        };
        format!(
            "{} · {} · {result}",
            record.rules().in_words(),
            t!(count_moves, moves = record.length())
        )
    }

    /// Shortens a path to `width` columns. Its end is kept, because that has the file's name.
    pub fn path(path: &str, width: usize) -> String {
        match path.unicode_truncate_start(width).0 {
            whole if whole == path => whole.into(),
            _ => format!("…{}", path.unicode_truncate_start(width.saturating_sub(1)).0),
        }
    }
}

pub mod viewer {
    use hus_language::{InWords, t};
    use hus_rules::Rules;

    /// `number` is the current move's, or 0 at the start.
    pub fn title(is_review: bool, rules: &Rules, number: usize, all: usize) -> String {
        let kind = if is_review { t!(viewer_review) } else { t!(viewer_replay) };
        let place = match number {
            0 => t!(count_moves, moves = all),
            _ => t!(viewer_move_of, number, all),
        };
        format!("{kind} · {} · {place}", rules.in_words())
    }

    /// `place` is the key moment's number and the number of them, once the review knows those.
    pub fn at_key_moment(title: &str, place: Option<(usize, usize)>) -> String {
        match place {
            Some((number, all)) => t!(viewer_key_moment_of, title, number, all),
            None => t!(viewer_key_moment, title),
        }
    }

    pub fn reviewing(bar: &str, done: usize, all: usize) -> String {
        match done < all {
            true => t!(viewer_reviewing, bar, count = done, all),
            false => t!(viewer_reviewing_closely, bar),
        }
    }
}

pub mod settings {
    use hus_language::t;
    use toml::Value;

    use crate::store::settings::Setting;

    pub fn label_and_advice(setting: Setting) -> (&'static str, &'static str) {
        match setting {
            Setting::Language => (t!(setting_language), t!(setting_language_about)),
            Setting::Theme => (t!(setting_theme), t!(setting_theme_about)),
            Setting::Speed => (t!(setting_speed), t!(setting_speed_about)),
            Setting::Preview => (t!(setting_preview), t!(setting_preview_about)),
            Setting::Threats => (t!(setting_threats), t!(setting_threats_about)),
            Setting::BestPlay => (t!(setting_best_play), t!(setting_best_play_about)),
            Setting::HintsBetweenPeople => (t!(setting_hints), t!(setting_hints_about)),
            Setting::ThinkingMs => (t!(setting_thinking), t!(setting_thinking_about)),
            Setting::Mouse => (t!(setting_mouse), t!(setting_mouse_about)),
            Setting::ClickTwice => (t!(setting_click_twice), t!(setting_click_twice_about)),
            Setting::Alerts => (t!(setting_alerts), t!(setting_alerts_about)),
            Setting::Colours => (t!(setting_colours), t!(setting_colours_about)),
            Setting::Ascii => (t!(setting_ascii), t!(setting_ascii_about)),
            Setting::PlainBoard => (t!(setting_plain_board), t!(setting_plain_board_about)),
        }
    }

    /// Shows a `value` as the settings file has it.
    pub fn value(value: &Value) -> String {
        let word = match value {
            Value::Boolean(true) => t!(value_on),
            Value::Boolean(false) => t!(value_off),
            &Value::Integer(ms) => return t!(value_seconds, seconds = ms as f64 / 1000.0),
            Value::String(name) => match name.as_str() {
                "auto" => t!(value_auto),
                "wood" => t!(value_wood),
                "sand" => t!(value_sand),
                "night" => t!(value_night),
                "contrast" => t!(value_contrast),
                "slow" => t!(value_slow),
                "normal" => t!(value_normal),
                "fast" => t!(value_fast),
                "instant" => t!(value_instant),
                "true" => t!(value_true_colour),
                "none" => t!(value_none),
                "grid" => t!(value_grid),
                "words" => t!(value_words),
                "off" => t!(value_off),
                number => number,
            },
            other => return other.to_string(),
        };
        word.into()
    }
}
