//! Finding rules in free text, such as "Owela 4x12", "Damara rules, 10 holes" or "truce 2".

use hus_language::t;
use hus_rules::{Adjustments, HOLES, RuleKey, Variant, text::quoted};
use itertools::Itertools;

use crate::ReadError;

/// Hints are limited because the game is replayed once for each.
const MOST_HINTS: usize = 8;
/// Only this many words of a clause are searched.
const MOST_WORDS: usize = 200;
/// Words that often accompany the name of a variant or a board size, and are ignored.
const FILLERS: [&str; 12] = [
    "a", "board", "game", "on", "played", "rules", "sown", "the", "under", "variant", "was", "with",
];

/// A clause mentions a rule of capture if each of that rule's prefixes begins one of its words.
const RULES_OF_CAPTURE: [(&[&str], RuleKey); 2] =
    [(&["single", "captur"], RuleKey::SingleHoleCapture), (&["lift"], RuleKey::LiftWithCapture)];

const DENIALS: [&str; 4] = ["no", "not", "never", "without"];

/// What the lines above a list's moves say about its rules.
#[derive(Default)]
pub struct HeaderRules {
    /// The rules that tags and keys set.
    pub stated: Adjustments,
    /// The rules that free text clearly names: in a clause with nothing else in it, or as a variant
    /// together with a board size.
    pub named: Adjustments,
    /// Rules that are only mentioned and may not be meant to apply, as in "Owela club night".
    pub hints: Vec<Adjustments>,
}

impl HeaderRules {
    /// Searches `lines`, which are the title and other free text, for rules besides those already
    /// `stated` by tags and keys.
    pub fn new(stated: Adjustments, lines: &[String]) -> Result<HeaderRules, ReadError> {
        let mut listed = HeaderRules { stated, ..HeaderRules::default() };
        let found = lines.iter().flat_map(|line| listed.search(line)).collect_vec();
        // A variant with a size, like "Owela 4x12", overrides a bare "Hus" or "4x8" elsewhere. A
        // second variant with a size is only a hint.
        let whole = found.iter().map(|&(rules, _)| rules).find(|&rules| names_game_and_size(rules));
        for (rules, is_alone) in found {
            let is_whole = names_game_and_size(rules);
            if !is_whole && whole.is_some_and(|whole| !whole.agrees_with(rules)) {
                continue;
            } else if (is_alone || is_whole) && rules.agrees_with(listed.named) {
                listed.named = listed.named.over(rules);
            } else {
                listed.hint(rules);
            }
        }
        if listed.is_binding() && lines.iter().any(|line| line.contains("(adjusted)")) {
            let why = t!(error_adjusted_but_not_how);
            return Err(ReadError::new(why));
        }
        Ok(listed)
    }

    /// Returns the rules that `line` names, each with whether its clause has no other words. A rule
    /// of capture that is only mentioned is added to the hints instead.
    fn search(&mut self, line: &str) -> Vec<(Adjustments, bool)> {
        let clauses = clauses(line).map(|clause| phrases(clause, false)).collect_vec();
        // Any other word on the line could reverse the lift, as in "with the lift (off)".
        let says_more = clauses.iter().any(|(_, others)| !others.is_empty());
        let mut found = Vec::new();
        for (phrases, others) in clauses {
            for mut rules in phrases {
                if says_more && rules.lift_with_capture.take().is_some() {
                    self.hint_either_way(RuleKey::LiftWithCapture);
                }
                found.push((rules, others.is_empty()));
            }
            let mentions = |start: &&str| others.iter().any(|word| word.starts_with(start));
            for (starts, key) in RULES_OF_CAPTURE {
                if starts.iter().all(mentions) {
                    self.hint_either_way(key);
                }
            }
            if let [only] = &others[..]
                && let Ok(game @ (Variant::Damara | Variant::Nama)) = only.parse()
            {
                found.push((Adjustments::of(game), false));
            }
        }
        found
    }

    /// Whether the named rules apply even if the moves are illegal under them. They do if they give
    /// both a variant and a board size.
    pub fn is_binding(&self) -> bool {
        names_game_and_size(self.named)
    }

    /// Adds any rules named in `words` as a hint. This is for a note, a message or a custom tag,
    /// which may be about another game.
    pub fn take_as_hint(&mut self, words: &str) {
        if let Ok(below) = HeaderRules::new(Adjustments::default(), &[words.into()]) {
            self.hint(below.named);
        }
    }

    /// Adds `rules` as a hint, unless a tag or key states the variant, since the stated rules are
    /// then taken as complete.
    pub fn hint(&mut self, rules: Adjustments) {
        if self.stated.variant.is_none() {
            self.add_hint(rules);
        }
    }

    /// Adds both values of a rule of capture as hints. A stated variant does not settle such a rule,
    /// because people who name the same variant capture in different ways.
    fn hint_either_way(&mut self, key: RuleKey) {
        // When all the hints are tried together, the first value is used, and a mention usually means
        // that the rule is in use.
        for value in ["true", "false"] {
            self.add_hint(Adjustments::default().with(|it| _ = it.set(key, value)));
        }
    }

    fn add_hint(&mut self, rules: Adjustments) {
        if self.hints.len() < MOST_HINTS && !self.hints.contains(&rules) {
            self.hints.push(rules);
        }
    }
}

/// Parses the value of `Rules:`. Returns the rules, and whether the value has other words too.
pub fn stated(words: &str) -> Result<(Adjustments, bool), String> {
    let (phrases, others): (Vec<_>, Vec<_>) =
        clauses(&words.replace(':', " ")).map(|clause| phrases(clause, true)).unzip();
    let (phrases, others) = (phrases.concat(), others.concat());
    let rules = phrases.iter().fold(Adjustments::default(), |all, &one| all.over(one));
    let is_doubtful = |word: &&String| {
        // Any other word could reverse the lift, as in "we never play with the lift".
        let is_beside_lift = rules.lift_with_capture.is_some() && *word != "and";
        let is_near = |game: Variant| strsim::damerau_levenshtein(word, &game.to_string()) == 1;
        is_beside_lift
            || word.starts_with("captur")
            || word.starts_with("lift")
            || !phrases.is_empty() && word.parse::<u32>().is_ok()
            || (4..20).contains(&word.len()) && Variant::ALL.into_iter().any(is_near)
    };

    match others.iter().find(is_doubtful) {
        Some(word) => Err(t!(error_rules_not_understood, text = quoted(word))),
        None if phrases.iter().all(|one| one.agrees_with(rules)) => Ok((rules, !others.is_empty())),
        None => Err(t!(error_rules_differ).into()),
    }
}

pub fn is_size(text: &str) -> bool {
    matches!(&words(text)[..], [_, x, _] if x == "x")
}

pub fn clauses(line: &str) -> impl Iterator<Item = &str> {
    let parts = line.split([';', ':', '(', ')', '–', '—', '·', '\t']);
    parts.flat_map(|part| part.split(", ")).flat_map(|part| part.split(" - "))
}

fn names_game_and_size(rules: Adjustments) -> bool {
    rules.variant.is_some() && rules.holes.is_some()
}

/// Returns the rules from each run of words that names some, and separately the other words. Rules
/// directly after a negation like "not" are dropped. The lift is returned even then, so that the
/// caller can treat "not with the lift" as unclear and not overlook it.
fn phrases(text: &str, is_about_rules: bool) -> (Vec<Adjustments>, Vec<String>) {
    let words = words(text);
    let words = Vec::from_iter(words.iter().map(String::as_str));
    let (mut phrases, mut others, mut rest) =
        (Vec::<Adjustments>::new(), Vec::<String>::new(), &words[..]);
    let (mut is_in_phrase, mut is_denied) = (false, false);
    while let [word, after @ ..] = rest {
        let Some((rule, length)) = first_rule(rest, is_about_rules) else {
            if !FILLERS.contains(word) {
                others.push((*word).into());
                (is_in_phrase, is_denied) = (false, DENIALS.contains(word));
            }
            rest = after;
            continue;
        };
        match phrases.last_mut() {
            // In "not Owela 4x12", the negation covers the size as well as the variant.
            _ if is_denied && rule.lift_with_capture.is_none() => {
                is_denied = rule.variant.is_some()
            }
            Some(phrase) if is_in_phrase && phrase.agrees_with(rule) => *phrase = phrase.over(rule),
            _ => phrases.push(rule),
        }
        (is_in_phrase, rest) = (true, &rest[length..]);
    }
    (phrases, others)
}

/// Returns the rule that `words` start with, and how many words it takes.
///
/// "Tournament", "Damara" and "Nama" are also everyday words. Unless `is_about_rules`, they name a
/// variant only before "rules", "variant" or a board size.
fn first_rule(words: &[&str], is_about_rules: bool) -> Option<(Adjustments, usize)> {
    let set = |key, value: &str, length| {
        let mut rule = Adjustments::default();
        rule.set(key, value).ok().map(|()| (rule, length))
    };
    let by_key = |length| {
        set(RuleKey::named(&words.get(..length)?.concat())?, words.get(length)?, length + 1)
    };
    let direction = |length| set(RuleKey::Direction, &words.get(..length)?.concat(), length);
    let size = |words: &[&str]| match *words {
        ["4", "x", holes, ..] | [holes, "x", "4", ..] => set(RuleKey::Holes, holes, 3),
        [holes, "hole" | "holes", ..] => {
            // A number that is too large for one row is taken as the total of all four rows.
            let holes: usize = holes.parse().ok()?;
            let rows = if holes > *HOLES.end() && holes.is_multiple_of(4) { 4 } else { 1 };
            set(RuleKey::Holes, &(holes / rows).to_string(), 2)
        }
        _ => None,
    };
    let game = set(RuleKey::Variant, words[0], 1).filter(|(rule, _)| {
        is_about_rules
            || matches!(rule.variant, Some(Variant::Hus | Variant::Owela))
            || matches!(words[1..], ["rules" | "variant", ..])
            || size(&words[1..]).is_some()
    });
    let lift = || match words {
        ["with", "the", "lift", ..] => set(RuleKey::LiftWithCapture, "true", 3),
        ["with", "lift", ..] => set(RuleKey::LiftWithCapture, "true", 2),
        ["without", "the", "lift", ..] => set(RuleKey::LiftWithCapture, "false", 3),
        ["without" | "no", "lift", ..] => set(RuleKey::LiftWithCapture, "false", 2),
        _ => None,
    };
    game.or_else(|| size(words))
        .or_else(lift)
        .or_else(|| (1..=3).find_map(by_key))
        .or_else(|| (1..=2).find_map(direction))
}

/// Splits `text` into runs of letters and runs of digits, in lower case. "Of" is dropped, so that
/// "truce of 2" reads as "truce 2".
fn words(text: &str) -> Vec<String> {
    let letters = text.chars().filter(|c| !matches!(c, '\u{304}' | '\u{302}'));
    let letters = letters.map(|c| if c == '×' { 'x' } else { c }).flat_map(char::to_lowercase);
    let runs = letters.chunk_by(|c| (c.is_alphabetic(), c.is_numeric()));
    let words = runs.into_iter().filter(|((letters, digits), _)| *letters || *digits);
    words.take(MOST_WORDS).map(|(_, run)| run.collect()).filter(|word| word != "of").collect()
}
