//! Finding the faults in a user's language file, and leaving out the messages that have them.

use std::collections::{HashMap, HashSet};

use fluent_syntax::{
    ast::{Entry, InlineExpression, Pattern},
    parser::{self, ErrorKind, ParserError},
};
use hus_rules::text::quoted;
use itertools::Itertools;

use crate::{Language, all_of, language::Declared, messages::DECLARED, syntax, t};

/// The limit on a file's size. A whole template, with its notes, takes about 1 MiB in UTF-16.
pub const MOST_BYTES: usize = 4 << 20;
/// The limit on one message, with all that it refers to. Much longer texts would overflow the
/// 16 bits in which the screens add up columns.
pub(crate) const LONGEST_MESSAGE: usize = 4000;
/// Fluent's parser recurses for each bracket, so a limit on them keeps it within its stack.
const MOST_BRACKETS: usize = 100;
/// Fluent panics when it chooses a plural form for a number with very many decimals.
const LONGEST_NUMBER: usize = 9;

#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub line: usize,
    problem: Problem,
}

#[derive(Clone, Debug, PartialEq)]
enum Problem {
    /// A syntax error outside any braces, with the text to quote.
    Layout(String),
    /// A syntax error in or about braces, with the text to quote.
    Braces(String),
    NoDefaultForm,
    TooLong,
    UnknownMessage(String),
    Repeated(String),
    UnknownVariable {
        name: String,
        known: &'static [&'static str],
    },
    UnknownReference(String),
    Unsupported,
    Unusable,
}

impl Fault {
    /// Says what is wrong and on which line, in the current thread's language.
    pub fn text(&self) -> String {
        let problem = match &self.problem {
            Problem::Layout(line) => t!(language_fault_layout, text = quoted(line)),
            Problem::Braces(line) => t!(language_fault_braces, text = quoted(line)),
            Problem::NoDefaultForm => t!(language_fault_no_default).into(),
            Problem::TooLong => {
                t!(language_fault_too_long, limit = LONGEST_MESSAGE, count = MOST_BRACKETS)
            }
            Problem::UnknownMessage(id) => t!(language_fault_unknown, text = quoted(id)),
            Problem::Repeated(id) => t!(error_given_twice, key = quoted(id)),
            Problem::UnknownVariable { name, known: [] } => {
                t!(language_fault_no_variables, text = quoted(name))
            }
            Problem::UnknownVariable { name, known } => {
                let list = all_of(known.iter().map(|name| format!("${name}")));
                t!(language_fault_variable, text = quoted(name), list)
            }
            Problem::UnknownReference(id) => t!(language_fault_reference, text = quoted(id)),
            Problem::Unsupported => t!(language_fault_unsupported).into(),
            Problem::Unusable => t!(language_fault_unusable).into(),
        };
        t!(error_on_line, line = self.line, problem)
    }
}

/// The lines of one message or term, or some lines that belong to none.
pub(crate) struct Block {
    pub line: usize,
    /// The id, with the leading `-` of a term. It is empty for lines that belong to no message.
    pub id: String,
    /// The lines, with comments blanked.
    text: String,
}

/// Splits a file into blocks, which are parsed one by one. A message with a fault is then left out
/// whole, and its neighbours are kept. A note or a blank line ends a message, except inside braces.
pub(crate) fn blocks(text: &str) -> Vec<Block> {
    let (mut blocks, mut has_ended, mut open_braces) = (Vec::<Block>::new(), true, 0);
    for (line, text) in (1..).zip(text.lines()) {
        // A note is blanked, so that the lines after it keep their numbers.
        let text = if text.trim_start().starts_with('#') { "" } else { text.trim_end() };
        let is_id = |id: &&str| {
            let is_allowed = |letter: char| letter.is_alphanumeric() || "_-".contains(letter);
            !id.is_empty() && id.chars().all(is_allowed)
        };
        // An indented line with an equals sign may instead be the rest of a text.
        let id = text.split_once('=').map(|(id, _)| id.trim()).filter(is_id).filter(|id| {
            has_ended || text.starts_with(id) || DECLARED.iter().any(|it| it.id == *id)
        });
        let starts_block = id.is_some() || has_ended && !text.is_empty();
        if starts_block {
            blocks.push(Block { line, id: id.unwrap_or_default().into(), text: String::new() });
            open_braces = 0;
        }
        open_braces += text.matches('{').count() as isize - text.matches('}').count() as isize;
        has_ended = text.is_empty() && open_braces <= 0;
        if let Some(block) = blocks.last_mut() {
            let text = if starts_block { text.trim_start() } else { text };
            // Fluent does not accept a tab as indentation.
            block.text.extend([&text.replace('\t', " "), "\n"]);
        }
    }
    blocks
}

/// Returns a language of the messages in `blocks` that have no fault, and the faults in line order.
pub(crate) fn read(code: &str, blocks: &[Block]) -> (Language, Vec<Fault>) {
    let declared = HashMap::<_, _>::from_iter(DECLARED.iter().map(|it| (it.id, it)));
    let (mut faults, mut seen) = (Vec::new(), HashSet::new());
    let mut parsed = HashMap::new();
    for block in blocks {
        let is_repeated = !seen.insert(&block.id);
        match references(block, declared.get(&*block.id).copied()) {
            Ok(_) if is_repeated => faults.push(block.fault(Problem::Repeated(block.id.clone()))),
            Ok(Some(references)) => _ = parsed.insert(&*block.id, (block, references)),
            Ok(None) => {}
            Err(fault) => faults.push(fault),
        }
    }
    let mut sound = String::new();
    for (block, _) in parsed.values() {
        match follow_references(&block.id, &parsed, &mut 0, 0) {
            Ok(()) => sound += &block.text,
            Err(problem) => faults.push(block.fault(problem)),
        }
    }
    let language = Language::new(code, sound);
    for (index, Declared { id, variables }) in DECLARED.iter().enumerate() {
        // Only trying a message shows whether the one that it refers to gets its variables.
        if let Some((block, references)) = parsed.get(id)
            && !references.is_empty()
            && language.bundle.has_message(id)
            && [1, 2].into_iter().any(|number| {
                language.own_text(index, &vec![number.into(); variables.len()]).is_none()
            })
        {
            faults.push(block.fault(Problem::Unusable));
        }
    }
    faults.sort_by_key(|fault| fault.line);
    (language, faults)
}

/// Checks that `id` and all that it refers to exist, and together keep within the limits.
fn follow_references(
    id: &str,
    parsed: &HashMap<&str, (&Block, Vec<String>)>,
    length: &mut usize,
    depth: usize,
) -> Result<(), Problem> {
    let (block, references) = parsed.get(id).ok_or_else(|| Problem::UnknownReference(id.into()))?;
    *length += block.text.trim_end().len();
    if *length > LONGEST_MESSAGE || depth > MOST_BRACKETS {
        return Err(Problem::TooLong);
    }
    references.iter().try_for_each(|id| follow_references(id, parsed, length, depth + 1))
}

/// Parses a block, and returns the ids that it refers to. Returns `None` if it holds no text,
/// as when a translator has deleted the English and not yet written anything.
fn references(block: &Block, declared: Option<&Declared>) -> Result<Option<Vec<String>>, Fault> {
    let text = block.text.trim_end();
    if text.len() > LONGEST_MESSAGE || text.matches(['{', '(']).count() > MOST_BRACKETS {
        return Err(block.fault(Problem::TooLong));
    } else if block.id.is_empty() {
        return Err(block.fault(Problem::Layout(text.into())));
    } else if text.split_once('=').is_some_and(|(_, rest)| rest.is_empty()) {
        return Ok(None);
    } else if has_broken_escape(text) {
        return Err(block.fault(Problem::Braces(text.into())));
    }
    let resource = parser::parse(text).map_err(|(_, errors)| block.syntax_fault(&errors[0]))?;
    let (value, attributes, variables) = match (resource.body.iter().exactly_one(), declared) {
        (Ok(Entry::Term(term)), _) => (&term.value, &term.attributes, None),
        (Ok(Entry::Message(message)), Some(declared)) => {
            let value =
                message.value.as_ref().ok_or_else(|| block.fault(Problem::Layout(text.into())))?;
            (value, &message.attributes, Some(declared.variables))
        }
        (Ok(Entry::Message(_)), None) => {
            return Err(block.fault(Problem::UnknownMessage(block.id.clone())));
        }
        _ => return Err(block.fault(Problem::Layout(text.into()))),
    };
    let patterns = attributes.iter().map(|attribute| &attribute.value).chain([value]);
    let found = patterns.map(|pattern| references_in(pattern, variables)).flatten_ok();
    found.try_collect().map(Some).map_err(|problem| block.fault(problem))
}

/// `variables` are those that the pattern may use, or `None` in a term, which may use any.
fn references_in(
    pattern: &Pattern<&str>,
    variables: Option<&'static [&'static str]>,
) -> Result<Vec<String>, Problem> {
    use InlineExpression::*;
    let is_plain = |argument: &InlineExpression<&str>| match argument {
        NumberLiteral { value } => value.len() <= LONGEST_NUMBER,
        other => matches!(other, StringLiteral { .. }),
    };
    let reference = |expression: &InlineExpression<&str>| match (expression, variables) {
        (VariableReference { id }, Some(known)) if !known.contains(&id.name) => {
            Some(Err(Problem::UnknownVariable { name: format!("${}", id.name), known }))
        }
        (VariableReference { .. }, _) => None,
        (MessageReference { id, .. }, _) => Some(Ok(id.name.into())),
        (TermReference { id, arguments, .. }, _)
            if arguments.iter().flat_map(|it| &it.named).all(|it| is_plain(&it.value))
                && arguments.iter().all(|it| it.positional.is_empty()) =>
        {
            Some(Ok(format!("-{}", id.name)))
        }
        (other, _) => (!is_plain(other)).then_some(Err(Problem::Unsupported)),
    };
    syntax::expressions(pattern).into_iter().filter_map(reference).collect()
}

/// Fluent's parser panics if a Unicode escape is cut short by a letter that is not ASCII.
fn has_broken_escape(text: &str) -> bool {
    let is_broken = |after: &str| {
        let digits = if after.starts_with('u') { 4 } else { 6 };
        let mut next = after.chars().skip(1).take(digits).skip_while(char::is_ascii_hexdigit);
        after.starts_with(['u', 'U']) && next.next().is_some_and(|letter| !letter.is_ascii())
    };
    text.split('\\').skip(1).any(is_broken)
}

impl Block {
    /// An unknown variable is reported on its own line, and any other problem on the block's first.
    fn fault(&self, problem: Problem) -> Fault {
        let offset = match &problem {
            Problem::UnknownVariable { name, .. } => {
                self.text.lines().position(|line| line.contains(name))
            }
            _ => None,
        };
        Fault { line: self.line + offset.unwrap_or(0), problem }
    }

    fn syntax_fault(&self, error: &ParserError) -> Fault {
        if error.kind == ErrorKind::MissingDefaultVariant && !self.text.contains("*[") {
            return self.fault(Problem::NoDefaultForm);
        }
        let before = &self.text[..self.text.floor_char_boundary(error.pos.start)];
        let line_start = before.rfind('\n').map_or(0, |end| end + 1);
        let is_indented = line_start == 0 || self.text[line_start..].starts_with([' ', '}']);
        let is_in_braces = before.matches('{').count() > before.matches('}').count();
        // A quotation is short, so it starts at the last brace before the fault, if its line has one.
        let start = before.rfind('{').unwrap_or(0).max(line_start);
        let words = self.text[start..].lines().next().unwrap_or_default().into();
        let is_about_braces = is_in_braces || error.kind == ErrorKind::UnbalancedClosingBrace;
        let problem = if is_about_braces && is_indented {
            Problem::Braces(words)
        } else {
            Problem::Layout(words)
        };
        Fault { line: self.line + before.matches('\n').count(), problem }
    }
}
