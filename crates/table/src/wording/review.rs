//! What a review says of a game, and of each move.

use hus_language::t;
use hus_record::{Details, Mark};
use hus_rules::{Hole, Side};
use itertools::Itertools;

use super::{comparison, names::PlayerName, numbers::percent};
use crate::coach::{
    comparison::Comparison,
    review::{Remark, Retry, Review, ReviewedMove, Verdict},
};

const LONGEST_NAME: usize = 20;

/// Why the move at `index` got its verdict. For a fault, this names the better move.
pub fn explanation(details: &Details, index: usize, reviewed: &ReviewedMove) -> String {
    let hole = reviewed.hole;
    match reviewed.remark() {
        Remark::Dealt => t!(review_opening, hole),
        Remark::WinsTheGame => t!(review_wins, hole),
        Remark::PutsOffTheWin(faster) => t!(review_puts_off_win, hole, other_hole = faster),
        Remark::AsGoodAsBest => t!(review_as_good, hole),
        Remark::BestMove => t!(review_best, hole),
        Remark::ProvedBest => t!(review_proved, hole),
        Remark::GoodMove => t!(review_good, hole),
        Remark::BadPosition => t!(review_bad_position, hole),
        Remark::Fault => {
            [verdict(reviewed), fall(details, index, reviewed), better_move(reviewed)].join(" ")
        }
    }
}

/// Names the best move, and says why it is better if that is known.
fn better_move(fault: &ReviewedMove) -> String {
    let hole = fault.analysis.best().hole;
    if fault.is_beaten_only_by_proof() {
        return t!(review_proved, hole);
    }
    let reason = fault.comparison.as_ref().map(comparison::reason);
    [t!(review_better, hole)].into_iter().chain(reason).join(" ")
}

/// "B8 was a mistake."
pub fn verdict(fault: &ReviewedMove) -> String {
    let hole = fault.hole;
    match fault.verdict() {
        Verdict::Best | Verdict::Good | Verdict::Inaccuracy => t!(review_inaccuracy, hole),
        Verdict::Mistake => t!(review_mistake, hole),
        Verdict::Blunder => t!(review_blunder, hole),
    }
}

/// Compares the chance after the move at `index` with that after the better move. The second is not
/// called the chance before the move, because the previous move has its own estimate of that.
pub fn fall(details: &Details, index: usize, fault: &ReviewedMove) -> String {
    let mover = PlayerName::moving(details, fault.hole.owner(), index).clipped(LONGEST_NAME);
    let [chance, other_chance] =
        [fault.played(), fault.baseline_move()].map(|found| percent(found.chance));
    match mover {
        PlayerName::You => t!(review_your_chance_instead, chance, other_chance),
        PlayerName::Named(player) => t!(review_chance_instead, player, chance, other_chance),
    }
}

/// "Ana: 2 inaccuracies, 1 mistake". Verdicts that no move got are left out.
pub fn tally(review: &Review, details: &Details, side: Side) -> String {
    let counted = |verdict| match (review.count(side, verdict), verdict) {
        (0, _) => None,
        (count, Verdict::Inaccuracy) => Some(t!(review_inaccuracies, count)),
        (count, Verdict::Mistake) => Some(t!(review_mistakes, count)),
        (count, _) => Some(t!(review_blunders, count)),
    };
    let faults = [Verdict::Blunder, Verdict::Mistake, Verdict::Inaccuracy];
    let faults = faults.into_iter().filter_map(counted).join(", ");
    let who = PlayerName::of(details, side).clipped(2 * LONGEST_NAME);
    format!("{}: {}", who.label(), if faults.is_empty() { t!(review_no_mistakes) } else { &faults })
}

/// "3. B8?", for the move at `index`.
pub fn marked_move(index: usize, hole: Hole, mark: Option<Mark>) -> String {
    format!("{}. {hole}{}", index + 1, mark.iter().format(""))
}

/// The sentences shown while the player replays a key moment and looks for a better move.
pub mod moment {
    use super::*;

    /// Says what was wrong with the move at `index`, without naming a better one. `is_brief` leaves
    /// out the chances.
    pub fn fault(
        details: &Details,
        index: usize,
        fault: &ReviewedMove,
        compared: Option<&Comparison>,
        is_brief: bool,
    ) -> String {
        let fall = (!is_brief).then(|| fall(details, index, fault));
        let reason = compared.map(comparison::reason_without_the_answer);
        [verdict(fault)].into_iter().chain(fall).chain(reason).join(" ")
    }

    pub fn task(details: &Details, index: usize, hole: Hole) -> String {
        let mover = PlayerName::moving(details, hole.owner(), index).clipped(LONGEST_NAME);
        match mover {
            PlayerName::You => t!(moment_you_played, hole),
            PlayerName::Named(player) => t!(moment_played, player, hole),
        }
    }

    /// Judges the legal move `tried` in place of the one played. `compared` is the comparison of
    /// [`ReviewedMove::pair_to_compare`], once that is known.
    pub fn retried(reviewed: &ReviewedMove, tried: Hole, compared: Option<&Comparison>) -> String {
        let (played, best) = (reviewed.played(), reviewed.analysis.best());
        let found = reviewed.analysis.of_move(tried).expect("the move is legal");
        let [chance, in_the_game, at_best] = [found, played, best].map(|it| percent(it.chance));
        let retry = reviewed.retry(tried);
        let judgement = match retry {
            _ if !reviewed.is_fault() => t!(
                moment_no_fault,
                hole = tried,
                chance,
                other_hole = played.hole,
                other_chance = in_the_game
            ),
            Retry::Improves if tried == best.hole => t!(moment_best, hole = tried, chance),
            Retry::Improves => t!(
                moment_improves,
                hole = tried,
                chance,
                other_hole = best.hole,
                other_chance = at_best
            ),
            Retry::SameAgain => return t!(moment_same_again, hole = tried),
            Retry::NotEnough => t!(moment_not_enough, hole = tried, chance, other_chance = at_best),
        };
        let reason = compared.filter(|it| it.reason.is_some()).map(match retry {
            Retry::Improves => comparison::reason,
            Retry::SameAgain | Retry::NotEnough => comparison::reason_without_the_answer,
        });
        [judgement].into_iter().chain(reason).join(" ")
    }
}
