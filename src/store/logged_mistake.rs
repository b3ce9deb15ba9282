//! A mistake, as one line of the progress file:
//! `missed 2026-12-25; played a3; better b2 b5; principle guard; position 2,2,…/… s 12; variant owela`.
//!
//! Each rule that differs from the variant's preset is appended in the same form, like `; truce 4`.

use anyhow::{Context, bail, ensure};
use hus_language::{all_of, t};
use hus_rules::{Adjustments, Hole, Position, RuleKey, text::quoted};
use hus_table::coach::puzzles::{Mistake, Recall};
use itertools::Itertools;

const NEW: &str = "new";
const MISSED: &str = "missed";
const RESTING: &str = "resting";
const PLAYED: &str = "played";
const BETTER: &str = "better";
const PRINCIPLE: &str = "principle";
const POSITION: &str = "position";

pub fn line(Mistake { rules, position, played, better, principle, recall }: &Mistake) -> String {
    let recall = match recall {
        Recall::New => NEW.into(),
        Recall::Missed(day) => format!("{MISSED} {day}"),
        Recall::Resting(day) => format!("{RESTING} {day}"),
    };
    let better = better.iter().format(" ");
    let keys = [RuleKey::Variant].into_iter().chain(rules.changed_keys());
    let rules = keys.map(|key| format!("{} {}", key.name(), rules.value(key))).format("; ");
    let principle = principle.map(|it| format!("{PRINCIPLE} {it}; ")).unwrap_or_default();
    format!(
        "{recall}; {PLAYED} {played}; {BETTER} {better}; {principle}{POSITION} {position}; {rules}"
    )
}

pub fn parse(line: &str) -> anyhow::Result<Mistake> {
    let (mut recall, mut adjustments) = (Recall::New, Adjustments::default());
    let (mut position, mut played, mut better) = (None::<Position>, None, Vec::<Hole>::new());
    let mut principle = None;
    for part in line.split(';').map(str::trim) {
        let (key, value) = part.split_once(char::is_whitespace).unwrap_or((part, ""));
        let day = || value.trim().parse().context(t!(progress_bad_date));
        match key {
            NEW | "" => {}
            MISSED => recall = Recall::Missed(day()?),
            RESTING => recall = Recall::Resting(day()?),
            PLAYED => played = Some(value.trim().parse()?),
            BETTER => better = value.split_whitespace().map(str::parse).try_collect()?,
            PRINCIPLE => {
                let unknown = || t!(progress_bad_principle, text = quoted(value.trim()));
                principle = Some(value.trim().parse().ok().with_context(unknown)?)
            }
            POSITION => position = Some(value.parse()?),
            _ => match RuleKey::named(key) {
                Some(rule) => adjustments.set(rule, value.trim())?,
                None => bail!(t!(progress_bad_part, text = quoted(key))),
            },
        }
    }
    let lacking = || t!(progress_mistake_incomplete, list = all_of([PLAYED, BETTER, POSITION]));
    let (Some(position), Some(played)) = (position, played) else { bail!(lacking()) };
    ensure!(!better.is_empty(), lacking());
    better.iter().chain([&played]).try_for_each(|&hole| position.check(hole))?;
    let rules = adjustments.with(|it| it.holes = Some(position.holes())).rules()?;
    Ok(Mistake {
        rules,
        position: position.ordered_for(rules.direction()),
        played,
        better,
        principle,
        recall,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const LINE: &str = "missed 2026-12-25; played A1; better A3 B4; principle take_aim; \
        position 0,0,0,3/0,0,0,2/0,0,0,2/2,0,2,0 s 12; variant owela; truce 4";

    #[test]
    fn a_line_is_written_as_it_was_read() {
        let mistake = parse(LINE).unwrap();
        assert_eq!((mistake.rules.truce(), mistake.better.len()), (4, 2));
        assert_eq!(line(&mistake), LINE);
    }

    #[test]
    fn a_line_that_could_not_be_played_is_refused() {
        for (from, to, cause) in [
            ("better A3", "better A2", "A2"),
            ("played A1", "played D4", "D4"),
            ("better A3 B4;", "", "it needs"),
            ("take_aim", "take_all", "no principle"),
            ("truce", "trace", "no part"),
            ("12-25", "13-25", "a date"),
        ] {
            let error = parse(&LINE.replace(from, to)).unwrap_err().to_string();
            assert!(error.contains(cause), "{error}");
        }
    }
}
