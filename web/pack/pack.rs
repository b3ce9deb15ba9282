//! `pack WASM OUT` fills in the placeholders of `web/assets/index.html`, and writes it to OUT.
//! It runs in the project's folder. Beside WASM it writes the types of the module's entry points.

use std::{env, fs, num::NonZero, path::PathBuf};

use anyhow::{Context, Result, bail};
use data_encoding::BASE64;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let [wasm, out] = &Vec::from_iter(env::args_os().skip(1).map(PathBuf::from))[..] else {
        bail!("usage: pack WASM OUT");
    };
    let mut bindings = Bindgen::new()
        .input_path(wasm)
        .no_modules(true)?
        .typescript(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;
    fs::write(wasm.with_extension("d.ts"), bindings.ts().unwrap_or_default())?;
    // The page is often sent as a file, so it must be small even where no server compresses it.
    // Zopfli makes it 5% smaller than zlib does, and more rounds of it would gain little.
    let options = zopfli::Options { iteration_count: NonZero::<u64>::MIN, ..Default::default() };
    let mut packed = Vec::new();
    zopfli::compress(
        options,
        zopfli::Format::Zlib,
        &*bindings.wasm_mut().emit_wasm(),
        &mut packed,
    )?;

    let mut page = String::new();
    for line in read("web/assets/index.html")?.split_inclusive('\n') {
        page += &match Vec::from_iter(line.split_whitespace())[..] {
            ["@module"] => BASE64.encode(&packed),
            ["@bindings"] => bindings.js().into(),
            ["@file", path] => read(path)?,
            ["@message", id] => in_every_language(id)?,
            _ => line.into(),
        };
    }
    Ok(fs::write(out, page)?)
}

fn read(path: &str) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {path}"))
}

/// Returns a paragraph for each language. They are for a browser that cannot run the module, and so
/// cannot ask it for words.
fn in_every_language(id: &str) -> Result<String> {
    let paragraph = |code| {
        let messages = read(&format!("crates/language/assets/{code}/12-page.ftl"))?;
        let text = messages.lines().find_map(|line| line.strip_prefix(id)?.strip_prefix(" = "));
        Ok(format!(
            "<p lang=\"{code}\">{}</p>",
            text.with_context(|| format!("no {id} in {code}"))?
        ))
    };
    ["en", "af", "de"].into_iter().map(paragraph).collect()
}
