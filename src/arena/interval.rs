//! Confidence intervals for the mean score of a match.

/// The z-score for a two-sided 95% interval.
const Z: f64 = 1.96;

/// Returns the mean and the variance of `scores`, which are pairs of a score from 0 to 1 and the
/// number of times that it occurred. One extra score of 0 and one of 1 are added, so that a few
/// equal scores do not give a variance of zero.
pub fn smoothed_mean_and_variance(scores: impl Iterator<Item = (f64, f64)> + Clone) -> (f64, f64) {
    let scores = scores.chain([(0.0, 1.0), (1.0, 1.0)]);
    let average = |of: &dyn Fn(f64) -> f64| {
        let total: f64 = scores.clone().map(|(score, times)| times * of(score)).sum();
        total / scores.clone().map(|(_, times)| times).sum::<f64>()
    };
    let mean = average(&|score| score);
    (mean, average(&|score| (score - mean).powi(2)))
}

/// Returns the 95% confidence interval around `mean`, given the independent `scores` behind it.
///
/// This is Wilson's interval with a continuity correction, which stays valid for few trials and for
/// means near 0 or 1. Wilson's interval assumes trials that are either won or lost, so it is given
/// an effective number of trials: the number whose mean would have the same variance as the mean of
/// `scores`.
pub fn interval(mean: f64, scores: &[f64]) -> [f64; 2] {
    if scores.is_empty() {
        return [0.0, 1.0];
    }
    let (centre, variance) = smoothed_mean_and_variance(scores.iter().map(|&score| (score, 1.0)));
    let trials = scores.len() as f64 * centre * (1.0 - centre) / variance;
    let lower_end = |mean: f64| {
        let corrected = mean - 0.5 / trials;
        if corrected <= 0.0 {
            return 0.0;
        }
        let pull = Z * Z / trials;
        let reach = (pull * corrected * (1.0 - corrected) + pull * pull / 4.0).sqrt();
        (corrected + pull / 2.0 - reach) / (1.0 + pull)
    };
    [lower_end(mean), 1.0 - lower_end(1.0 - mean)]
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Lists every split of `pairs` pairs of games into lost, shared and won. Each comes with the
    /// number of orderings that give that split, and with its confidence interval.
    fn outcomes(pairs: usize) -> Vec<([usize; 3], f64, [f64; 2])> {
        let factorial = |n: usize| (1..=n).map(|factor| factor as f64).product::<f64>();
        let splits = (0..=pairs).flat_map(|lost| (0..=pairs - lost).map(move |won| (lost, won)));
        let outcome = |(lost, won)| {
            let counts = [lost, pairs - lost - won, won];
            let scores = [vec![0.0; lost], vec![0.5; counts[1]], vec![1.0; won]].concat();
            let mean = scores.iter().sum::<f64>() / pairs as f64;
            let orders = factorial(pairs) / counts.map(factorial).iter().product::<f64>();
            (counts, orders, interval(mean, &scores))
        };
        splits.map(outcome).collect()
    }

    /// Returns the exact probability that the interval contains the true mean, when a pair is lost,
    /// shared or won with the probabilities in `chances`.
    fn coverage(outcomes: &[([usize; 3], f64, [f64; 2])], chances: [f64; 3]) -> f64 {
        let truth = chances[1] / 2.0 + chances[2];
        let holding = outcomes.iter().filter(|(_, _, [low, high])| (*low..=*high).contains(&truth));
        let chance = |counts: &[usize; 3]| -> f64 {
            (0..3).map(|kind| chances[kind].powi(counts[kind] as i32)).product()
        };
        holding.map(|(counts, orders, _)| orders * chance(counts)).sum()
    }

    #[test]
    fn it_holds_the_truth_95_times_in_100_for_few_games_and_for_lopsided_scores() {
        for games in [2, 10, 20, 40, 100] {
            let outcomes = outcomes(games / 2);
            for win in (1..100).map(|percent| f64::from(percent) / 100.0) {
                let loss = 1.0 - win;
                let covered = coverage(&outcomes, [loss * loss, 2.0 * win * loss, win * win]);
                assert!(covered >= 0.95, "{games} games at {win}: {covered}");
            }
        }
    }

    #[test]
    fn it_holds_when_the_two_games_of_an_opening_depend_on_each_other() {
        for games in [10, 20, 40, 100] {
            let outcomes = outcomes(games / 2);
            for (lost, won) in (0..=40).flat_map(|lost| (0..=40 - lost).map(move |won| (lost, won)))
            {
                let chances = [lost, 40 - lost - won, won].map(|share| f64::from(share) / 40.0);
                let covered = coverage(&outcomes, chances);
                assert!(covered >= 0.945, "{games} games at {chances:?}: {covered}");
            }
        }
    }

    #[test]
    fn many_scores_give_nearly_the_normal_interval() {
        // These scores have a variance of 1/8.
        let scores = [0.0, 0.5, 0.5, 1.0].repeat(500);
        let [low, high] = interval(0.5, &scores);
        let normal = 2.0 * Z * (0.125 / 2000.0_f64).sqrt();
        assert!((1.0..1.02).contains(&((high - low) / normal)), "{low} to {high}");
    }
}
