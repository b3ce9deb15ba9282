//! Hints: the engine's best move, with reasons that are derived from the move's effects.

use hus_engine::{Analysis, Budget, Engine, SearchRoot, Stop};
use hus_rules::{Hole, MoveTrace};

use super::{
    merits::{self, Merit},
    principles,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub hole: Hole,
    pub merits: Vec<Merit>,
}

impl Hint {
    /// Searches for a hint. Returns `None` if the game is over.
    pub fn find(root: &SearchRoot, stop: &Stop) -> Option<Hint> {
        let analysis = Engine::default().analyse(root, &Budget::hint(), stop, |_| {})?;
        Some(Hint::from_analysis(root, &analysis))
    }

    pub fn from_analysis(root: &SearchRoot, analysis: &Analysis) -> Hint {
        let (rules, position, best) = (&root.rules, &root.position, analysis.best());
        let trace =
            MoveTrace::of(rules, position, best.hole).expect("the engine's moves are legal");
        let mut merits = merits::on_the_board(rules, &trace);
        merits.extend(principles::reason_for(rules, position, analysis, best).map(Merit::Follows));
        merits.extend(merits::proved(analysis, best));
        Hint { hole: best.hole, merits }
    }
}

#[cfg(test)]
mod tests {
    use hus_rules::Rules;

    use super::*;
    use crate::coach::threats::Capture;

    #[test]
    fn a_winning_capture_is_named() {
        let position = "0,0,0,3/0,0,0,2/0,0,0,1/2,0,2,0 s".parse().unwrap();
        let hint = Hint::find(&SearchRoot::new(Rules::default(), position), &Stop::default());
        let merits =
            vec![Merit::Captures(Capture { stones: 5, columns: vec![3] }), Merit::WinsAtOnce];
        assert_eq!(hint, Some(Hint { hole: "A3".parse().unwrap(), merits }));
    }
}
