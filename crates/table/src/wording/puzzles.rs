//! The names of the puzzle collections, and the tasks and feedback shown while solving a puzzle.

use hus_rules::{Hole, MoveTrace, text::listed};
use itertools::Itertools;

use super::{coach::allows, comparison, hint, moves::columns, numbers::counted};
use crate::coach::puzzles::{
    AttemptState, Collection, DRILL_LAPS, GRADES, Goal, History, Puzzle, Theme, WrongAnswer,
};

pub const TITLE: &str = "Puzzles";
pub const FROM_GAMES: &str = "One best move, in a level or losing game";
pub const FINISHING: &str = "Finishing off";
pub const FOR_A_WOODEN_BOARD: &str = "For a wooden board";
pub const GATHERING: &str = "Looking through your games for mistakes…";

pub fn collection(collection: Collection) -> String {
    match collection {
        Collection::Mixed => "A mix".into(),
        Collection::Mistakes => "My mistakes".into(),
        Collection::Counting => "Counting".into(),
        Collection::Theme(Theme::BigCapture) => "The big capture".into(),
        Collection::Theme(Theme::Defence) => "The only defence".into(),
        Collection::Theme(Theme::Decline) => "Decline the bait".into(),
        Collection::Theme(Theme::DoubleThreat) => "The double threat".into(),
        Collection::WinIn(moves) => format!("Win in {moves}"),
    }
}

pub fn about(collection: Collection, history: &History) -> String {
    match collection {
        Collection::Mixed => {
            "The four themes in turn. They get harder as you solve them, and easier when you miss."
                .into()
        }
        Collection::Mistakes => {
            "The key moments of your own finished games. Those that you miss come back.".into()
        }
        Collection::Counting => "A short drill: say where a move ends, without the preview.".into(),
        Collection::Theme(theme) => {
            let about = match theme {
                Theme::BigCapture => "Count the laps yourself, without the preview.",
                Theme::Defence => "Your stones are under attack, and just one move saves them.",
                Theme::Decline => "A capture is on offer, and it costs more than it takes.",
                Theme::DoubleThreat => "Prepare two captures at once.",
            };
            format!("{about} You are at grade {} of {GRADES}.", history.grade(theme))
        }
        Collection::WinIn(_) => {
            "Just one first move wins that fast against the best defence.".into()
        }
    }
}

pub fn solved(collection: Collection, history: &History) -> String {
    match (collection, history.mistakes.len()) {
        (Collection::Mistakes, 0) => "from your games".into(),
        (Collection::Mistakes, waiting) => format!("{waiting} to learn"),
        (Collection::Counting, _) if history.counted == 0 => "where a move ends".into(),
        (Collection::Counting, _) => format!("{} counted right", history.counted),
        _ => format!("{} of {} solved", collection.solved(history), collection.puzzles().count()),
    }
}

/// The message for when "My mistakes" has no puzzle to offer.
pub fn no_mistakes(history: &History) -> &'static str {
    if !history.mistakes.is_empty() {
        "No more mistakes for today. Those that you missed come back tomorrow."
    } else if history.reviewed.is_empty() {
        "No mistakes yet. Finish a game, and its key moments will be here."
    } else {
        "No mistakes are left in the games looked at. Play another game."
    }
}

pub fn after_the_last(collection: Collection) -> &'static str {
    match collection {
        Collection::Mistakes => {
            "That was the last. Open My mistakes again for those missed, and older games."
        }
        Collection::Counting => "That was the drill. Now try a game with the preview off.",
        _ => "That was the last puzzle of its kind.",
    }
}

pub fn title(Puzzle { rules, goal, .. }: &Puzzle) -> String {
    match goal {
        Goal::Win { id, moves } => format!("Puzzle {id} · {rules} · win in {moves}"),
        Goal::Best { id, grade, .. } => {
            format!("Puzzle {id} · {rules} · grade {grade} of {GRADES}")
        }
        Goal::OwnMistake(_) => format!("My mistakes · {rules}"),
        Goal::Count { index, .. } => format!("Counting · {} of {}", index + 1, DRILL_LAPS.len()),
    }
}

/// States the puzzle's task, with a reminder of any rule of capture that is not that of ǁHūs.
pub fn task(puzzle: &Puzzle) -> String {
    let reminders = [
        (!puzzle.rules.single_hole_capture()).then_some("Here only full columns are captured."),
        puzzle.rules.lift_with_capture().then_some("A capture lifts your own stones too."),
    ];
    reminders.into_iter().flatten().fold(bare_task(puzzle), |task, more| format!("{task} {more}"))
}

fn bare_task(puzzle: &Puzzle) -> String {
    match &puzzle.goal {
        Goal::Win { moves: 1, .. } => WIN_NOW.into(),
        Goal::Win { moves, .. } => {
            format!("South to play, and win in {moves} moves whatever North does.")
        }
        Goal::OwnMistake(mistake) => format!(
            "As {}, you played {} here. Find a better move.",
            mistake.played.owner(),
            mistake.played
        ),
        &Goal::Count { index, hole } => {
            format!("Which hole does the move {hole} end in? {}", COUNTING_TIPS[index])
        }
        Goal::Best { theme, .. } => {
            threat_to_meet(puzzle).unwrap_or_else(|| task_of_theme(*theme).into())
        }
    }
}

fn task_of_theme(theme: Theme) -> &'static str {
    match theme {
        Theme::BigCapture => "Find the move that captures the most.",
        Theme::Defence => "Find the only defence.",
        Theme::Decline => "The capture on offer is bait. Find the best quiet move.",
        Theme::DoubleThreat => {
            "Find the move that prepares two captures of four or more, in different columns."
        }
    }
}

fn threat_to_meet(puzzle: &Puzzle) -> Option<String> {
    let threat = puzzle.threat_to_meet()?;
    let capture = threat.capture.as_ref()?;
    let (stones, columns, hole) = (capture.stones, columns(capture), threat.hole);
    Some(format!(
        "North threatens to capture {stones} from {columns} with {hole}. Find the only defence."
    ))
}

/// One tip for each question of the counting drill.
const COUNTING_TIPS: [&str; DRILL_LAPS.len()] = [
    "Count one hole for each stone, starting at the next: along row A, and back along row B.",
    "If the last stone lands on stones, lift them all, that one too, and count on.",
    "A lap always has one stone more than the hole held before you landed in it.",
    "Every hole that you pass gains a stone, and every hole that you lift is empty.",
    "Think only of where each lap lands, and of what that hole then holds.",
    "This move captures. The stones taken from North are sown on from the next hole.",
];

const WIN_NOW: &str = "Win now: leave North no hole with two stones.";
const DOES_NOT_COUNT: &str = "Only a first try without a hint is ticked off.";

pub fn standing(puzzle: &Puzzle, standing: &AttemptState) -> String {
    match standing {
        AttemptState::Set => task(puzzle),
        AttemptState::Responding => "Thinking…".into(),
        AttemptState::RightSoFar { moves_left: 1 } => WIN_NOW.into(),
        AttemptState::RightSoFar { moves_left } => {
            format!("Right so far. Now win in {moves_left} moves.")
        }
        AttemptState::NoWin { moves_left: 0 } => {
            "North could still move, so that did not win.".into()
        }
        AttemptState::NoWin { moves_left } => {
            format!("After that reply there is no win in {}.", counted(*moves_left, "more move"))
        }
        AttemptState::Wrong { tried, wrong_answer } => {
            format!("Not yet. {}", falls_short(*tried, wrong_answer))
        }
        AttemptState::Won { is_over: true, counts: true } => {
            "✓ Solved: North has no move left.".into()
        }
        AttemptState::Won { is_over: false, counts: true } => {
            "✓ Solved: from here, any move wins.".into()
        }
        AttemptState::Won { counts: false, .. } => {
            "Won, with a hint. Solve it alone another time for it to count.".into()
        }
        AttemptState::Found { answer, counts } => {
            let hole = answer.hole;
            let (found, later) = match (counts, puzzle.id()) {
                (true, _) => (format!("✓ Solved: {hole}."), None),
                (false, Some(_)) => (format!("Yes, {hole}."), Some(DOES_NOT_COUNT.into())),
                (false, None) => (format!("Yes, {hole}."), Some("It will come back.".into())),
            };
            [found, hint::merit(answer)].into_iter().chain(later).join(" ")
        }
        AttemptState::Counted { answer, trace } => counted_out(*answer, trace),
    }
}

fn counted_out(answer: Hole, trace: &MoveTrace) -> String {
    let (hole, last) = (trace.hole, trace.summary.last);
    let laps = trace.laps.iter().map(|lap| format!("{} to {}", lap.stones, lap.landing));
    let laps = listed(laps, "and");
    match answer == last {
        true => format!("✓ Yes, {last}. {hole} sows {laps}, which was empty."),
        false => format!("No, not {answer}. {hole} sows {laps}, which was empty."),
    }
}

fn falls_short(tried: Hole, wrong_answer: &WrongAnswer) -> String {
    match wrong_answer {
        WrongAnswer::PlayedInTheGame(compared) => {
            let reason = comparison::reason_without_the_answer(compared);
            format!("That is the move that you played. {reason}")
        }
        WrongAnswer::CapturesTooFew { stones: 0 } => {
            format!("{tried} captures nothing, but you can.")
        }
        WrongAnswer::CapturesTooFew { stones } => {
            format!("{tried} captures {stones}, but you can take more.")
        }
        WrongAnswer::Allows(reply) => allows(tried, reply),
        WrongAnswer::NoDoubleThreat { stones: 0 } => format!("{tried} threatens nothing."),
        WrongAnswer::NoDoubleThreat { stones } => {
            format!(
                "{tried} threatens {stones}, but not two captures of four or more in different columns."
            )
        }
        WrongAnswer::Worse(compared) => comparison::reason_without_the_answer(compared),
    }
}
