//! The text output of the commands that print a report: analyses, reviews, matches and proofs.

use hus_engine::{Analysis, proof::Proof};
use hus_language::t;
use hus_record::{Details, TimeControl};
use hus_rules::{Game, Hole, Outcome, Position, Rules, Side};
use hus_table::{
    coach::review::Review,
    player::{Forfeit, Player},
};
use itertools::Itertools;

use super::{coach, comparison, game, names::PlayerName, numbers::percent, review};
use crate::arena::{Sprt, Tally, Verdict};

/// A table of every move, best first.
pub fn analysis(game: &Game, analysis: &Analysis) -> String {
    let (rules, side, depth) = (game.rules(), game.position().turn(), analysis.depth);
    let row = |[hole, chance, score, proof, line]: [&str; 5]| {
        format!("{hole:<4}  {chance:>6}  {score:>5}  {proof:<11}  {line}")
    };
    let mut lines = vec![
        t!(report_analysis, rules, side, moves = depth),
        t!(report_whose_chance, side) + "\n",
        row([
            t!(report_move),
            t!(report_chance),
            t!(report_score),
            t!(report_proved),
            t!(report_line),
        ]),
    ];
    for found in analysis.moves() {
        let (chance, proof, line) =
            (percent(found.chance), coach::proof(found), found.line().join(" "));
        let score = coach::score(found);
        lines.push(row([&found.hole.to_string(), &chance, &score, &proof, &line]));
    }
    lines.join("\n")
}

pub fn game_is_over(rules: &Rules, outcome: Outcome) -> String {
    t!(report_game_over, rules, result = game::outcome(outcome, &Details::default()))
}

/// Each side's tally and key moments, and then a line for each move.
pub fn review(game: &Game, details: &Details, review: &Review) -> String {
    let explained = |index: usize| review::explanation(details, index, &review.moves[index]);
    let mut lines = vec![game::heading(game, details), format!("\n{}", t!(review_key_moments))];
    for side in Side::BOTH {
        lines.push(review::tally(review, details, side));
        for index in review.key_moments_of(side) {
            lines.push(format!("{:>4}. {}", index + 1, explained(index)));
            let compared = review.moves[index].comparison.iter().filter(|it| it.reason.is_some());
            let rows = compared.flat_map(|it| [&it.worse, &it.better]).map(comparison::row);
            lines.extend(rows.map(|row| format!("        {row}")));
        }
    }
    let is_for_north = PlayerName::of(details, Side::North) == PlayerName::You;
    let chance = match PlayerName::of(details, if is_for_north { Side::North } else { Side::South })
    {
        PlayerName::You => t!(report_your_chance).into(),
        PlayerName::Named(player) => t!(report_players_chance, player),
    };
    lines.push(format!("\n      {:<4}  {chance}", t!(report_move)));
    for (index, reviewed) in review.moves.iter().enumerate() {
        let (number, played) = (
            index + 1,
            format!("{}{}", reviewed.hole, reviewed.verdict().mark().iter().format("")),
        );
        let south_chance = review.south_chance(number);
        let chance = percent(if is_for_north { 1.0 - south_chance } else { south_chance });
        lines.push(format!("{number:>4}. {played:<5} {chance:>4}  {}", explained(index)));
    }
    lines.join("\n")
}

pub fn match_forfeit(number: usize, player: &Player, forfeit: &Forfeit) -> String {
    format!("Game {number}: {}", forfeit.describe(&player.to_string()))
}

pub fn match_not_counted(number: usize) -> String {
    format!(
        "game {number} is not counted and the match ends, because an engine may not know these rules"
    )
}

pub fn match_repeats(tally: &Tally) -> String {
    format!(
        "Warning: only {} of the {} games were different, and the interval counts each once. Give more openings.",
        tally.distinct(),
        tally.games()
    )
}

pub fn match_stopped(games: usize) -> String {
    format!("Stopped after {}.", counted(games, "game"))
}

pub fn match_result(
    [first, second]: &[Player; 2],
    rules: &Rules,
    clock: Option<TimeControl>,
    seed: u64,
    tally: &Tally,
) -> String {
    let clock = clock.map(|control| format!(", clock {control}")).unwrap_or_default();
    let Tally { wins, losses, draws, unfinished, .. } = *tally;
    let in_percent = |score: f64| format!("{:.1}%", 100.0 * score);
    let (score, [low, high]) = (in_percent(tally.score()), tally.score_interval().map(in_percent));
    let elo = tally.elo().map_or("unbounded".into(), |elo| format!("{elo:+.0}"));
    let elo_interval = match tally.elo_interval() {
        [Some(low), Some(high)] => format!("{low:+.0} to {high:+.0}"),
        [Some(low), None] => format!("{low:+.0} or more"),
        [None, Some(high)] => format!("{high:+.0} or less"),
        [None, None] => "unbounded".into(),
    };
    let [by_first, by_second] = tally.lost_on_time;
    let on_time = (by_first + by_second > 0)
        .then(|| format!("Lost on time: {by_first} by {first}, {by_second} by {second}"));
    let overruns = [first, second].into_iter().zip(tally.overruns).zip(tally.slowest_overrun);
    let overruns =
        overruns.filter(|((_, moves), _)| *moves > 0).map(|((player, moves), slowest)| {
            let (moves, slowest) = (counted(moves, "move"), slowest.as_millis());
            format!("{player} overran the move time on {moves}, and took up to {slowest} ms")
        });
    [
        format!(
            "{first} against {second}, {rules}{clock}, {}, seed {seed}",
            counted(tally.games(), "game")
        ),
        format!("{wins} won, {losses} lost, {draws} drawn, {unfinished} unfinished"),
        format!("Score {score}, Elo difference {elo}"),
        format!("95% intervals: score {low} to {high}, Elo difference {elo_interval}"),
        counted(tally.distinct(), "different game"),
    ]
    .into_iter()
    .chain(on_time)
    .chain(overruns)
    .join("\n")
}

pub fn sequential_test(sprt: Sprt, tally: &Tally) -> String {
    let Sprt { elo0, elo1 } = sprt;
    let finding = match sprt.verdict(tally.pairs) {
        Some(Verdict::Passed) => format!("passed: the Elo difference is more than {elo0}"),
        Some(Verdict::Failed) => format!("failed: the Elo difference is less than {elo1}"),
        None => format!("undecided between {elo0} and {elo1} Elo: it needs more different games"),
    };
    let (llr, bound) = (sprt.llr(tally.pairs), Sprt::BOUND);
    format!("SPRT {finding} (LLR {llr:.2}, bounds ±{bound:.2})")
}

/// The stage that `hus solve` has reached, for its progress line.
#[derive(Clone, Copy)]
pub enum SolveStage {
    Proving,
    Checking,
    ProvingMove(Hole),
}

pub fn less_memory(wanted: usize, used: usize) -> String {
    format!("There is no room for {wanted} MB: using {used} MB.")
}

pub const HOW_TO_GO_ON: &str = "Run the same command to go on from the checkpoint.";

pub fn going_on(nodes: u64) -> String {
    format!("Going on from the checkpoint, after {nodes} positions.")
}

pub fn checkpoint_not_saved(error: &anyhow::Error) -> String {
    format!("The checkpoint was not saved, and the proof goes on: {error:#}")
}

pub fn solve_progress(stage: SolveStage, nodes: u64, favourite: Option<Side>) -> String {
    let stage = match stage {
        SolveStage::Proving => "proving".into(),
        SolveStage::Checking => "checking".into(),
        SolveStage::ProvingMove(hole) => format!("proving {hole}"),
    };
    let millions = nodes / 1_000_000;
    match favourite {
        Some(side) => format!("{stage}: {millions} million positions, trying for {side}"),
        None => format!("{stage}: {millions} million positions"),
    }
}

/// Reports the proved winner. `winning_move` is given if the side to move wins and a winning move
/// is known.
pub fn solved(game: &Game, winner: Side, winning_move: Option<Hole>) -> String {
    let rules = game.rules();
    match winning_move {
        Some(hole) => format!("{rules}: {winner} wins, by playing {hole}."),
        None if winner == game.position().turn() => format!("{rules}: {winner} wins."),
        None => format!("{rules}: {winner} wins, whatever {} plays.", winner.opponent()),
    }
}

pub fn not_solved(rules: &Rules, favourite: Option<Side>) -> String {
    match favourite {
        Some(side) => format!(
            "{rules}: Not proved. A win for {side} looked the easier to prove, which is only a guess."
        ),
        None => format!("{rules}: Not proved."),
    }
}

/// Reports that this run did not finish its proof, but that the winner is already known.
pub fn solved_before(rules: &Rules, winner: Side) -> String {
    format!("{rules}: Not proved in this run. A longer one has proved that {winner} wins.")
}

pub fn proving_again(known: Proof, position: &Position) -> String {
    let how = match known {
        Proof::Wins(hole) => format!(", by playing {hole}"),
        Proof::Loses => String::new(),
    };
    format!(
        "It is already proved that {} wins{how}. This run does not use that proof.",
        known.winner(position)
    )
}

pub fn searched(nodes: u64, seconds: f64) -> String {
    format!("Searched {nodes} positions in {seconds:.2} s.")
}

pub fn one_line(line: &[Hole]) -> String {
    format!("One line: {}", line.iter().format(" "))
}

/// Reports the check of a proof. `positions` is `None` if the check was stopped early.
pub fn verified(positions: Option<u64>) -> String {
    match positions {
        Some(positions) => format!("Verified: the checker played through {positions} positions."),
        None => "Not verified: stopped before the check was done.".into(),
    }
}

/// `winner` is what this run proved, and `known` is what the book says.
pub fn winner_after(hole: Hole, winner: Option<Side>, known: Option<Side>) -> String {
    match (winner, known) {
        (Some(side), _) => format!("After {hole}: {side} wins"),
        (None, Some(side)) => format!("After {hole}: not proved in this run, but {side} wins"),
        (None, None) => format!("After {hole}: not proved"),
    }
}

/// "1 game", "2 games". The reports of matches and proofs are only in English.
pub(super) fn counted(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
