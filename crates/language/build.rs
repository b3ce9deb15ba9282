//! Declares a Rust item for each English message, so that a misspelt message or variable does not
//! compile. Also joins each language's files into one, without the notes, which would slow a launch.

// A build script runs on the machine that builds, so it may use files.
#![allow(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types)]

#[path = "src/syntax.rs"]
mod syntax;

use std::{env, error::Error, fmt::Write, fs, io, path::Path};

use fluent_syntax::{ast::Entry, parser};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=assets");
    let out = env::var("OUT_DIR")?;
    for code in ["en", "af", "de"] {
        let text = joined(code)?;
        let lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
        fs::write(format!("{out}/{code}.ftl"), Vec::from_iter(lines).join("\n"))?;
    }
    let english = joined("en")?;
    fs::write(format!("{out}/messages.rs"), declarations(&english)?)?;
    Ok(fs::write(format!("{out}/en-with-notes.ftl"), english)?)
}

/// Returns the files of a language as one text, in the order of their names.
fn joined(code: &str) -> io::Result<String> {
    let entries = fs::read_dir(Path::new("assets").join(code))?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "ftl"));
    paths.sort();
    let texts = paths.iter().map(fs::read_to_string).collect::<io::Result<Vec<_>>>()?;
    Ok(texts.join("\n").replace("\r\n", "\n"))
}

/// A message without variables becomes a constant. One with variables becomes a struct that has a
/// field for each.
fn declarations(english: &str) -> Result<String, Box<dyn Error>> {
    let resource = parser::parse(english).map_err(|(_, errors)| {
        let slice = errors[0].slice.clone().unwrap_or_default();
        format!("{} in: {}", errors[0], &english[slice])
    })?;
    let messages = resource.body.iter().filter_map(|entry| match entry {
        Entry::Message(message) => Some((message.id.name, message.value.as_ref()?)),
        _ => None,
    });
    let (mut items, mut table) = (String::new(), String::new());
    for (index, (id, pattern)) in messages.enumerate() {
        let variables = Vec::from_iter(syntax::variables(pattern));
        writeln!(table, "Declared {{ id: {id:?}, variables: &{variables:?} }},")?;
        if variables.is_empty() {
            writeln!(items, "pub const {id}: Phrase = Phrase({index});")?;
            continue;
        }
        let each =
            |write: fn(&str) -> String| String::from_iter(variables.iter().map(|it| write(it)));
        let fields = each(|name| format!("pub {name}: Value,"));
        let values = each(|name| format!("self.{name},"));
        writeln!(items, "pub struct {id} {{ {fields} }}")?;
        writeln!(
            items,
            "impl {id} {{ pub fn text(self) -> String {{ filled({index}, &[{values}]) }} }}"
        )?;
    }
    Ok(format!("{items}pub(crate) static DECLARED: &[Declared] = &[\n{table}];\n"))
}
