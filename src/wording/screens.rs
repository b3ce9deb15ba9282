//! The titles, labels and messages of each screen.

/// Messages that can appear on any screen.
pub mod frame {
    pub const WAITING_FOR_A_WRITE: &str = "Waiting for the disk to finish writing.";
    pub const STILL_WORKING: &str = "Still working. Press Esc to stop waiting.";
    pub const KEYS_ARE_LATIN: &str = "The keys are Latin letters: switch the keyboard's layout.";
    pub const KEYS_UNREADABLE: &str = "cannot read keys from the terminal";
    pub const NOWHERE_TO_PASTE: &str = "The pasted text was left out: nothing here takes it.";
    pub const PASTE_TOO_LONG: &str = "The pasted text was left out: it is longer than 1 MiB.";
    pub const THEME_NEEDS_COLOURS: &str =
        "Themes need 256 colours. If this terminal has them, add --colours 256.";

    pub fn too_small(width: u16, height: u16) -> String {
        format!("Too small: needs {width}×{height}. Enlarge the window.")
    }

    pub fn setting_not_remembered(error: &anyhow::Error) -> String {
        format!("Changed for now, but {error:#}")
    }
}

/// Labels on and beside the board.
pub mod board {
    use hus_rules::text::clipped;

    use crate::wording::names::PlayerName;

    pub const TO_MOVE: &str = "to move";
    pub const SOWING: &str = "sowing";
    pub const PREVIEW: &str = "preview";
    pub const PAUSED: &str = "paused";
    pub const END_MARK: &str = "end";
    pub const MOVES: &str = "Moves";
    pub const OPENING: &str = "opening";
    /// Shown beside a move that has a note. It is also the key that opens the note.
    pub const HAS_NOTE: &str = "#";
    const LONGEST_MEMBER: usize = 14;

    pub fn member_to_move(member: &str) -> String {
        format!("{} to move", clipped(member, LONGEST_MEMBER))
    }

    /// Labels a player's half of the review's graph, in at most `width` columns.
    pub fn ahead(who: PlayerName, width: usize) -> String {
        format!("{} ahead", who.clipped(width.saturating_sub(" ahead".len())))
    }

    pub fn thinking(dots: usize) -> String {
        format!("thinking{}", ".".repeat(dots))
    }
}

/// The list of playable holes.
pub mod choices {
    pub const TAKES_COLUMN: &str = "Hole Takes";
    pub const TAKES_AND_GIVES_COLUMNS: &str = "Hole Takes Gives";
    pub const CHANCES: &str = "Chance to win";
    pub const BEST_PLAY: &str = "With best play";
    pub const TAKES_STRIP: &str = "Takes: ";
    pub const TAKES_AND_GIVES_STRIP: &str = "Takes/gives: ";
    pub const CHANCES_STRIP: &str = "Chance: ";
    pub const BEST_PLAY_STRIP: &str = "Best play: ";
    pub const NO_CAPTURES: &str = "No move captures.";
    pub const NOTHING: &str = "·";
    pub const WINS: &str = "wins";
    pub const LOSES: &str = "loses";

    pub fn more(holes: usize) -> String {
        format!("and {holes} more")
    }
}

pub mod action_list {
    pub const TITLE: &str = "What you can do here";
    pub const SEARCH: &str = "Search: ";
    pub const ADVICE: &str = " type a word, or choose with ↓ and Enter. Esc closes";
    pub const NO_MATCH: &str = "Nothing here matches.";

    pub fn more(actions: usize) -> String {
        format!("scroll for {actions} more")
    }
}

pub mod legend {
    pub const TITLE: &str = "Marks on the board";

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
            Mark::Move => "start, path and end",
            Mark::Captured => "what the move captures",
            Mark::Result => "stones now, and after",
            Mark::Threatened => "what some reply could take",
            Mark::LastMove => "last move, and what it took",
            Mark::Mistake => "a mistake, in a review",
        }
    }
}

pub mod save_as {
    use crate::store::Format;

    pub const TITLE: &str = "Save as a file to send";
    pub const ADVICE: &str = "Notes go with the game. You can type another name or a path.";

    pub fn about(format: Format) -> &'static str {
        match format {
            Format::Toml => "A saved game, for someone who has hus",
            Format::Txt => "The moves as text, which people and hus can read",
            Format::Pgn => "The same, with every other game of its series",
            Format::Html => "A web page that steps through the game, for anyone",
            Format::Svg => "A picture of this position, for printing",
        }
    }
}

pub mod menu {
    use hus_record::Record;
    use hus_rules::Strength;

    use crate::wording::{
        names::{bot_name, pairing},
        numbers::counted,
    };

    pub const TITLE: &str = "ǁHūs and Owela · Namibia's four-row mancala";
    pub const NOTHING_TO_RESUME: &str =
        "There is no unfinished game. Every game is saved as it is played.";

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
            Some(_) => format!("Go on with the series {pairing}."),
            None => format!("Go on with {pairing}, after {}.", counted(game.length(), "move")),
        };
        item("Resume", pairing, about)
    }

    pub fn new_game() -> Item {
        item("New game", "at this keyboard", "Play a friend or a bot, on any board.")
    }

    pub fn practise(next: Strength, rating: Option<i32>) -> Item {
        let bot = bot_name(next);
        item(
            "Practise",
            format!("against {bot}"),
            match rating {
                Some(rating) => format!("Your rating is {rating}, so next is {bot}."),
                None => format!("Work your way up the bots. Next is {bot}."),
            },
        )
    }

    pub fn invite() -> Item {
        let about = "Play someone at another machine, who installs nothing.";
        item(crate::wording::table::INVITE_A_FRIEND, "who is elsewhere", about)
    }

    /// `next` is the number and the title of the next lesson, if any is left.
    pub fn learn(next: Option<(usize, &str)>, all: usize) -> Item {
        match next {
            Some((1, _)) => {
                item("Learn", "the rules", "New to the game? This teaches it in ten minutes.")
            }
            Some((number, title)) => item(
                "Learn",
                format!("lesson {number} of {all}"),
                format!("The next lesson is {number}. {title}."),
            ),
            None => item("Learn", "all done", "Take a lesson again, or read the rules on a page."),
        }
    }

    pub fn puzzles(solved: usize, all: usize) -> Item {
        item(
            "Puzzles",
            format!("{solved} of {all} solved"),
            "Find the best move, or retry your own mistakes.",
        )
    }

    pub fn library() -> Item {
        item(
            "Saved games",
            "open or explore",
            "Resume or review any game, open a file, or explore from the start.",
        )
    }

    pub fn settings() -> Item {
        item("Settings", "", "Colours, speed, and what the board gives away.")
    }
}

pub mod new_game {
    use hus_record::TimeControl;
    use hus_rules::Side;

    use crate::wording::{numbers::counted, series};

    pub const TITLE: &str = "New game";
    pub const TITLE_PLAYING_ON: &str = "Play from here";
    pub const START: &str = "Start the game";
    pub const RULES: &str = "Rules";
    pub const HOLES: &str = "Holes in a row";
    pub const OPENING: &str = "Opening";
    pub const MORE: &str = "More choices…";
    pub const SERIES: &str = "Series";
    pub const CLOCK: &str = "Clock";
    pub const DIRECTION: &str = "Direction";
    pub const SINGLE_HOLE: &str = "Capture takes";
    pub const OWN_STONES: &str = "When you capture";
    pub const TRUCE: &str = "Truce";
    pub const NAME: &str = "  name";
    pub const OPTIONAL: &str = "optional";
    pub const SET_UP: &str = "Set up a position";
    pub const AS_SHOWN: &str = "as shown";
    pub const ABOUT_HOLES: &str = "Two people usually play on 8 to 16, and teams on up to 32.";
    pub const ABOUT_PERSON: &str = "A person at this keyboard.";
    pub const ABOUT_NAMES: &str = "For a team, put commas between the names. They move in turn.";
    pub const ABOUT_RECENT_NAMES: &str =
        "Type a name, or pick a recent one with ← →. For a team, put commas between.";
    pub const ABOUT_MORE: &str =
        "A series, a clock, the direction, how to capture, or a position of your own.";
    pub const ABOUT_SET_UP: &str = "Copy a position from a wooden board, or invent one.";
    pub const ORIGINAL_STAYS: &str = "This starts a new game. The original stays as it is.";

    /// Summarises the choices on the form's second page, beside the "More choices…" row that opens
    /// it.
    pub fn series_and_clock(best_of: Option<u32>, clock: Option<TimeControl>) -> String {
        let clock = clock.map_or("no clock".into(), |control| format!("clock {control}"));
        format!("{}, {clock}", series::length(best_of))
    }

    pub fn single_hole(is_captured: bool) -> &'static str {
        if is_captured { "single holes too" } else { "full columns only" }
    }

    pub fn own_stones(are_lifted: bool) -> &'static str {
        if are_lifted { "lift your own stones too" } else { "your own stones stay" }
    }

    pub fn truce(moves: u32) -> String {
        if moves == 0 { "none".into() } else { counted(moves, "move") }
    }

    pub fn moves_first(side: Side) -> String {
        format!("{side} moves first.")
    }

    /// Shown beside the usual start if `winner` is proved to win from it.
    pub fn favours(winner: Side) -> String {
        format!("favours {winner}")
    }

    pub fn has_no_move(side: Side) -> String {
        format!("{side} has no move in this position: it needs a hole with two stones.")
    }
}

pub mod editor {
    use hus_rules::{Hole, MAX_STONES, Rules};

    pub const MORE: &str = "Press ? to change who moves or the row length, or to clear the board.";

    pub fn title(rules: &Rules) -> String {
        format!("Set up a position · {rules}")
    }

    pub fn advice(cursor: Hole) -> String {
        format!("{cursor}: type its count, or click it again to add a stone.")
    }

    pub fn too_many_stones() -> String {
        format!("A board holds at most {MAX_STONES} stones in all.")
    }
}

pub mod play {
    use hus_rules::Rules;

    pub const LAPS_NEED_THE_PREVIEW: &str =
        "The laps are part of the preview. To switch it on, press ? and choose preview.";
    pub const LOOKING_FOR_A_HINT: &str = "Looking for a hint…";
    pub const LOOKING_BACK: &str =
        "The result stands, and is saved. A move from here starts a new, unscored game.";
    pub const ONLY_THE_FIRST_PASTED_MOVE: &str =
        "Only the first pasted move was played: the reply is your opponent's to make.";

    /// The game screen's title. The `series` score comes first, so that a narrow window does not
    /// cut it off.
    pub fn title(rules: &Rules, number: usize, series: Option<String>) -> String {
        let game = format!("{rules} · move {number}");
        series.map_or(game.clone(), |series| format!("{series} · {game}"))
    }

    /// The caption while a fair opening is animated. `index` is the move being shown, from 0.
    pub fn opening_move(index: usize, all: usize) -> String {
        format!("A fair opening is being played: move {} of {all}. Any key skips it.", index + 1)
    }

    pub fn not_saved(problem: &str) -> String {
        format!("Not saved: {problem}. Press s to save elsewhere.")
    }
}

pub mod library {
    use hus_record::{Details, ReadError, Record};
    use jiff::civil::Date;
    use unicode_truncate::UnicodeTruncateStr;

    use crate::{
        store::library::Section,
        wording::{
            names::{PlayerName, pairing},
            numbers::counted,
            series,
        },
    };

    pub const READING: &str = "Reading the games…";
    pub const EXAMPLES_STAY: &str = "The examples are part of the program, and cannot be deleted.";
    pub const DELETED: &str = "Deleted. Press u to bring it back.";
    pub const BROUGHT_BACK: &str = "It is among the saved games again.";
    pub const NOTHING_JUST_DELETED: &str =
        "To bring back a game, press ? and choose deleted games.";
    pub const OPEN: &str = "Open a file";
    pub const ABOUT_OPEN: &str =
        "A game that you were sent. You can also paste a game or a position here.";
    pub const EXPLORE: &str = "Explore from the start";
    pub const ABOUT_EXPLORE: &str = "Try moves, with the engine's view of each.";
    pub const IS_ANNOTATED: &str = "It has notes or side lines.";
    pub const NONE_DELETED: &str = "There are no deleted games.";
    pub const SEARCH: &str = "Search: ";
    pub const SEARCH_ADVICE: &str = "a name, owela, 4x12, ana won, draw, unfinished";
    pub const NO_MATCH: &str = "No game matches.";
    pub const NO_TITLE: &str =
        "Only a game of your own, with no fault in it, can be given a title.";
    pub const UNREADABLE: &str = "Nothing of this file can be read.";

    pub fn title(section: Section, games: usize) -> String {
        match section {
            Section::Saved => format!("Saved games · {games}"),
            Section::Deleted => format!("Deleted games · {games}"),
        }
    }

    /// The words that a library search recognises as a game's result or kind.
    pub mod result_words {
        pub const WON: &[&str] = &["won", "wins", "win"];
        pub const LOST: &[&str] = &["lost", "loses"];
        pub const DRAWN: &str = "drawn";
        pub const UNFINISHED: &str = "unfinished";
        pub const STUDY: &str = "study";
        pub const SERIES: &str = "series";
    }

    pub fn found(matches: usize) -> String {
        format!("  {matches} found")
    }

    /// A game's heading in the list. `date` is `None` for the built-in examples, which are games
    /// between bots.
    pub fn heading(record: &Record, date: Option<Date>) -> String {
        let pairing = pairing(&record.details);
        match date {
            Some(date) => format!("{date} {}", record.details.title.as_ref().unwrap_or(&pairing)),
            None => format!("Example:   {pairing}"),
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
            _ if is_study => result_words::STUDY.into(),
            None => result_words::UNFINISHED.into(),
            Some(None) => result_words::DRAWN.into(),
            Some(Some(side)) => format!("{} won", PlayerName::of(&record.details, side)),
        };
        format!("{} · {} · {result}", record.rules(), counted(record.length(), "move"))
    }

    /// Shortens a path to `width` columns. Its end is kept, because that has the file's name.
    pub fn path(path: &str, width: usize) -> String {
        match path.unicode_truncate_start(width).0 {
            whole if whole == path => whole.into(),
            _ => format!("…{}", path.unicode_truncate_start(width.saturating_sub(1)).0),
        }
    }

    pub fn damaged(error: &ReadError) -> String {
        format!("Damaged: {}", error.fault())
    }
}

pub mod viewer {
    use hus_rules::{Hole, Rules};

    use crate::wording::numbers::counted;

    pub const PASTE_IN_THE_GAME: &str =
        "To play a pasted move, go back with Esc and paste it there.";
    pub const HELP_IS_IN_THE_GAME: &str =
        "This game counts for the ladder. To take help anyway, ask for a hint in it.";
    pub const NO_LATER_HIGHLIGHT: &str = "There is no later key moment, note or side line.";
    pub const NO_EARLIER_HIGHLIGHT: &str = "There is no earlier key moment, note or side line.";
    pub const NO_KEY_MOMENTS: &str = "No move cost much.";
    pub const HOW_TO_SEE_KEY_MOMENTS: &str = "Press ↓ for each key moment or note.";
    pub const NOTHING_TO_UNDO: &str = "You have changed nothing here. To step back, press ←.";
    pub const OVER_HERE: &str = "The game is over here. Step back to play on.";
    pub const UNFINISHED: &str = "The game is unfinished.";

    /// `number` is the current move's, or 0 at the start.
    pub fn title(is_review: bool, rules: &Rules, number: usize, length: usize) -> String {
        let kind = if is_review { "Review" } else { "Replay" };
        match number {
            0 => format!("{kind} · {rules} · {}", counted(length, "move")),
            _ => format!("{kind} · {rules} · move {number} of {length}"),
        }
    }

    /// `place` is the key moment's number and the number of them, once the review knows those.
    pub fn at_key_moment(title: &str, place: Option<(usize, usize)>) -> String {
        match place {
            Some((number, all)) => format!("{title} · key moment {number} of {all}"),
            None => format!("{title} · key moment"),
        }
    }

    /// Marks the title of a game that could be read only in part, so that it is not mistaken for
    /// the whole game.
    pub fn cut_short(title: &str) -> String {
        format!("{title}, with a fault")
    }

    pub fn reviewing(bar: &str, done: usize, all: usize) -> String {
        match done < all {
            true => format!("Reviewing {bar} {done} of {all}"),
            false => format!("Reviewing {bar} a closer look at the key moments"),
        }
    }

    pub fn main_moment(number: usize, hole: Hole) -> String {
        format!(
            "The main key moment is move {number}, {hole}. Enter goes there, and ↓ to each one."
        )
    }

    pub fn stops_at(fault: &str) -> String {
        format!("Shown without what cannot be read: {fault}")
    }

    pub fn best_reply(hole: Hole) -> String {
        format!("best reply {hole}")
    }

    pub fn in_place_of(number: usize, hole: Hole) -> String {
        format!("Choose a move in place of {number}. {hole}.")
    }
}

pub mod settings {
    use toml::Value;

    use crate::store::settings::Setting;

    pub const TITLE: &str = "Settings";
    pub const THEMES_NEED_COLOURS: &str =
        "The boards differ only with 256 colours or more. See Colours, below.";

    pub fn label_and_advice(setting: Setting) -> (&'static str, &'static str) {
        match setting {
            Setting::Theme => {
                ("Board", "Every board reads on dark and light terminals, and without colour.")
            }
            Setting::Speed => ("Sowing speed", "Any key skips to the end of a move."),
            Setting::Preview => ("Preview moves", "Shows what the move under the cursor would do."),
            Setting::Threats => (
                "Show threats",
                "Marks what could be captured next. Between two people, press t for it.",
            ),
            Setting::BestPlay => (
                "Proofs and scores",
                "The analysis shows what best play brings, in place of your chances.",
            ),
            Setting::HintsBetweenPeople => {
                ("Hints between people", "Hints and analysis are always there against a bot.")
            }
            Setting::ThinkingMs => {
                ("Thinking time", "For the bot called best, and for outside engines.")
            }
            Setting::Mouse => ("Mouse", "With it off, the terminal can select text."),
            Setting::ClickTwice => (
                "Click twice to sow",
                "For touch screens: the first click previews, and the second sows.",
            ),
            Setting::Alerts => (
                "Bell and window title",
                "In a hosted game, for when your friend joins, moves or offers.",
            ),
            Setting::Colours => (
                "Colours",
                "Auto uses what the terminal says it has. Choose fewer if it looks wrong.",
            ),
            Setting::Ascii => {
                ("ASCII only", "For fonts without the shapes. Auto follows the locale.")
            }
            Setting::PlainBoard => (
                "Board with --plain",
                "Words are for a screen reader. Off gives it only on request.",
            ),
        }
    }

    pub fn value(value: Value) -> String {
        match value {
            Value::Boolean(true) => "on".into(),
            Value::Boolean(false) => "off".into(),
            Value::Integer(milliseconds) => format!("{} s", milliseconds as f64 / 1000.0),
            Value::String(name) if name == "true" => "true colour".into(),
            Value::String(name) => name,
            other => other.to_string(),
        }
    }
}

pub mod about {
    pub const TITLE: &str = concat!("Rules and about · hus ", env!("CARGO_PKG_VERSION"));
    pub const STORY_TITLE: &str = "The story of ǁHūs";
    /// This text and the next two have one paragraph per line, and `# ` before a heading.
    pub const RULES: &str = include_str!("../../assets/rules.md");
    pub const STORY: &str = include_str!("../../assets/story.md");
    pub const HISTORY: &str = include_str!("../../assets/history.md");
    pub const MORE: &str = "↓ more";
}
