//! What the coach has found: threats, hints, analysis, reviews, lessons and practice.

use itertools::Itertools;

use super::{
    game,
    moves::columns,
    numbers::{counted, percent},
};
use crate::{
    bot::Strength,
    coach::{
        hint::Hint,
        lessons::Objection,
        merits::Merit,
        practice::GameResult,
        review::{Cost, Explanation, Review, Verdict},
        threats::Threat,
    },
    engine::{MoveAnalysis, Proved},
    record::Details,
    rules::{Hole, Side},
    text::listed,
};

/// More turning points than this are counted rather than listed.
const MOST_TURNS_LISTED: usize = 8;

/// The worst that `side` could do, if it were to move.
pub fn threat(side: Side, threat: Option<&Threat>) -> String {
    match threat {
        None => format!("{side} could capture nothing."),
        Some(Threat { hole, wins: true, .. }) => format!("{side} could win with {hole}."),
        Some(threat) => format!("{side} could capture {} with {}.", threat.stones(), threat.hole),
    }
}

/// As [`threat`], after the previewed move or else as the board stands.
pub fn threat_after(previewed: Option<Hole>, side: Side, worst: Option<&Threat>) -> String {
    match previewed {
        Some(hole) => format!("After {hole}, {}", threat(side, worst)),
        None => format!("As things stand, {}", threat(side, worst)),
    }
}

/// Starts with the move.
pub fn hint(Hint { hole, merits }: &Hint) -> String {
    let Some((first, others)) = merits.split_first() else {
        return format!("{hole} captures nothing now, but leaves the best chances further on.");
    };
    let others = others.iter().map(|other| merit("It", other));
    std::iter::once(merit(&hole.to_string(), first)).chain(others).join(" ")
}

/// `subject` is the move's name, or a pronoun for it.
fn merit(subject: &str, merit: &Merit) -> String {
    match merit {
        Merit::Captures(capture) => {
            format!("{subject} captures {} from {}.", capture.stones, columns(capture))
        }
        Merit::StopsWin { threat } => format!("{subject} stops {threat} from winning."),
        Merit::StopsCapture { threat, stones } => {
            format!("{subject} stops {threat} from capturing {stones}.")
        }
        Merit::ReducesThreat { from, to } => {
            format!("{subject} cuts the biggest capture in reply from {from} to {to}.")
        }
        Merit::Threatens { with, stones } => {
            format!("{subject} threatens to capture {stones} with {with}.")
        }
        Merit::LeavesNothingToCapture => format!("{subject} leaves nothing to be captured."),
        Merit::WinsAtOnce => format!("{subject} wins at once."),
        Merit::WinsByForce { moves: None } => format!("{subject} wins by force."),
        Merit::WinsByForce { moves: Some(moves) } => {
            format!("{subject} wins by force in {}.", counted(*moves, "move"))
        }
        Merit::HoldsOutLongest => {
            format!("{subject} holds out longest, though best play beats it.")
        }
    }
}

/// What is proved of a move: "wins", "loses in 3", or nothing.
pub fn proof(found: &MoveAnalysis) -> String {
    match (found.proved, found.moves_to_end()) {
        (None, _) => String::new(),
        (Some(Proved::Win), None) => "wins".into(),
        (Some(Proved::Loss), None) => "loses".into(),
        (Some(Proved::Win), Some(moves)) => format!("wins in {moves}"),
        (Some(Proved::Loss), Some(moves)) => format!("loses in {moves}"),
    }
}

/// The estimate, with any proof beside it: "64%" or "loses (12%)". Where the search saw the end,
/// just "wins in 3".
pub fn prospects(found: &MoveAnalysis) -> String {
    match (found.proved, found.moves_to_end()) {
        (None, _) => percent(found.chance),
        (Some(_), None) => format!("{} ({})", proof(found), percent(found.chance)),
        (Some(_), Some(_)) => proof(found),
    }
}

/// Why `hole` got its verdict.
pub fn explanation(hole: Hole, explanation: &Explanation) -> String {
    match explanation {
        Explanation::WinsTheGame => format!("{hole} wins the game."),
        Explanation::WinsByForce => format!("{hole} wins by force."),
        Explanation::AlreadyLost { better: None } => {
            format!(
                "Nothing was clearly better than {hole}: best play already wins for the other side."
            )
        }
        Explanation::AlreadyLost { better: Some(better) } => {
            format!("Every move here loses to best play. {better} was harder to beat than {hole}.")
        }
        Explanation::LosesByForce => {
            format!("{hole} loses to best play, but no other move had much better chances.")
        }
        Explanation::AsGoodAsBest => format!("{hole} is as good as any other move."),
        Explanation::BestMove => format!("{hole} is the best move."),
        Explanation::GoodMove => format!("{hole} is a good move."),
        Explanation::BadPosition => {
            format!("{hole} gives little away, in a position that is already bad.")
        }
        Explanation::Fault { verdict, cost, reply, better, merits } => {
            let mut sentences = vec![fault(hole, *verdict, *cost)];
            if let Some(Threat { hole, capture: Some(capture), .. }) = reply {
                sentences.push(format!(
                    "Now {hole} captures {} from {}.",
                    capture.stones,
                    columns(capture)
                ));
            }
            sentences.push(format!("Better was {better}."));
            sentences.extend(merits.iter().map(|one| merit("It", one)));
            sentences.join(" ")
        }
    }
}

fn fault(hole: Hole, verdict: Verdict, cost: Cost) -> String {
    let verdict = match verdict {
        Verdict::Best | Verdict::Good | Verdict::Inaccuracy => "an inaccuracy",
        Verdict::Mistake => "a mistake",
        Verdict::Blunder => "a blunder",
    };
    match cost {
        Cost::ForcedWin => format!("{hole} is {verdict}: it turns a forced win into a loss."),
        Cost::Chance { from, to } => {
            let (side, from, to) = (hole.owner(), percent(from), percent(to));
            format!("{hole} is {verdict}: {side}'s chance goes from {from} to {to}.")
        }
    }
}

/// "Ana: 2 inaccuracies, 1 mistake, 0 blunders".
pub fn tally(review: &Review, details: &Details, side: Side) -> String {
    let inaccuracies = match review.count(side, Verdict::Inaccuracy) {
        1 => "1 inaccuracy".into(),
        count => format!("{count} inaccuracies"),
    };
    let mistakes = counted(review.count(side, Verdict::Mistake), "mistake");
    let blunders = counted(review.count(side, Verdict::Blunder), "blunder");
    format!("{}: {inaccuracies}, {mistakes}, {blunders}", game::name(details, side))
}

pub fn turning_points(review: &Review) -> String {
    let numbers = review.turning_points().map(|index| index + 1).collect_vec();
    match numbers.len() {
        0 => "Neither side made a real mistake.".into(),
        1..=MOST_TURNS_LISTED => format!("The game turned at move {}.", listed(numbers, "and")),
        turns => format!("The game turned {turns} times."),
    }
}

/// What was wrong with trying `hole` in a lesson.
pub fn objection(hole: Hole, objection: &Objection) -> String {
    let reason = match objection {
        Objection::WrongHole => format!("That was {hole}."),
        Objection::EndsElsewhere { last, wanted } => {
            format!("{hole} ends in {last}, not {wanted}.")
        }
        Objection::TooFewLaps { laps, last } => {
            format!("{hole} ends after {}, because {last} was empty.", counted(*laps, "lap"))
        }
        Objection::CapturesTooFew { capture, wanted } => {
            let (stones, columns) = (capture.stones, columns(capture));
            format!("{hole} captures {stones} from {columns}, but you can take {wanted}.")
        }
        Objection::EndsInEmptyHole { last } => {
            format!("{hole} captures nothing: it ends in {last}, which was empty.")
        }
        Objection::NothingOpposite { landing, inner } => {
            format!(
                "{hole} captures nothing: it lands in {landing}, but {inner} opposite is empty."
            )
        }
        Objection::OuterHoleEmpty { landing, outer } => format!(
            "{hole} captures nothing: it lands in {landing}, but {outer} is empty, and Owela needs both holes."
        ),
        Objection::Allows(Threat { hole: reply, capture: Some(capture), .. }) => {
            let (stones, columns) = (capture.stones, columns(capture));
            format!("After {hole}, North plays {reply} and captures {stones} from {columns}.")
        }
        Objection::Allows(Threat { hole: reply, .. }) => {
            format!("After {hole}, North plays {reply} and wins.")
        }
        Objection::OpponentCanMove(reply) => format!("After {hole}, North can still play {reply}."),
    };
    format!("Not yet. {reason}")
}

/// "3 won, 1 lost".
pub fn score(results: &[GameResult]) -> String {
    let [won, lost, drawn] =
        [GameResult::Won, GameResult::Lost, GameResult::Drawn].map(|kind| kind.count_in(results));
    match drawn {
        _ if results.is_empty() => "not played yet".into(),
        0 => format!("{won} won, {lost} lost"),
        _ => format!("{won} won, {lost} lost, {drawn} drawn"),
    }
}

/// The player's score against `bot`, and the bot to go on to if `suggested` is stronger.
pub fn standing_against(bot: Strength, results: &[GameResult], suggested: Strength) -> String {
    let standing = format!("Against {bot}: {}.", score(results));
    if suggested > bot {
        format!("{standing} You are ready for {suggested}: see Practise.")
    } else {
        standing
    }
}
