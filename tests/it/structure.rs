//! The shape that `docs/architecture.md` describes, checked against the source.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use proc_macro2::{TokenStream, TokenTree};
use syn::{Item, UseTree, visit::Visit};

/// A module's path from the crate's root.
type Module = Vec<String>;

/// What a file says, apart from its tests.
#[derive(Default)]
struct Source {
    /// Each path that it imports or writes out, as written.
    paths: Vec<Vec<String>>,
    /// Its string literals, except those given to `expect` and in attributes.
    strings: Vec<String>,
}

impl Source {
    fn add_use(&mut self, mut path: Vec<String>, tree: &UseTree) {
        let name = match tree {
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.add_use(path.clone(), tree));
            }
            UseTree::Path(next) => {
                path.push(next.ident.to_string());
                return self.add_use(path, &next.tree);
            }
            UseTree::Name(name) => name.ident.to_string(),
            UseTree::Rename(rename) => rename.ident.to_string(),
            UseTree::Glob(_) => "self".into(),
        };
        path.extend((name != "self").then_some(name));
        self.paths.push(path);
    }

    fn add_tokens(&mut self, tokens: TokenStream) {
        for token in tokens {
            match token {
                TokenTree::Group(group) => self.add_tokens(group.stream()),
                TokenTree::Literal(literal) => self.strings.push(literal.to_string()),
                _ => {}
            }
        }
    }
}

impl Visit<'_> for Source {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Use(item) => self.add_use(Vec::new(), &item.tree),
            Item::Mod(module) if module.ident == "tests" => {}
            _ => syn::visit::visit_item(self, item),
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.paths.push(path.segments.iter().map(|part| part.ident.to_string()).collect());
        }
        syn::visit::visit_path(self, path);
    }

    fn visit_expr_method_call(&mut self, call: &syn::ExprMethodCall) {
        if call.method == "expect" {
            self.visit_expr(&call.receiver);
        } else {
            syn::visit::visit_expr_method_call(self, call);
        }
    }

    fn visit_attribute(&mut self, _: &syn::Attribute) {}

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.add_tokens(call.tokens.clone());
    }

    fn visit_lit_str(&mut self, text: &syn::LitStr) {
        self.strings.push(text.value());
    }
}

struct Crate(BTreeMap<Module, Source>);

impl Crate {
    fn read() -> Crate {
        let mut sources = Crate(BTreeMap::new());
        sources.add_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[]);
        sources
    }

    fn add_folder(&mut self, folder: &Path, parent: &[String]) {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            let module = match path.file_stem().unwrap().to_str().unwrap() {
                "tests" | "main" | "lib" => continue,
                "mod" => parent.to_vec(),
                name => [parent, &[name.into()]].concat(),
            };
            if path.is_dir() {
                self.add_folder(&path, &module);
            } else if path.extension().is_some_and(|end| end == "rs") {
                let mut source = Source::default();
                source.visit_file(&syn::parse_file(&fs::read_to_string(path).unwrap()).unwrap());
                self.0.insert(module, source);
            }
        }
    }

    /// The file that defines what `path` names in `from`, following re-exports. None outside the crate.
    fn resolve(&self, from: &Module, path: &[String]) -> Option<Module> {
        let (mut module, mut is_ours) = (from.clone(), false);
        for name in path {
            let child = [&module[..], std::slice::from_ref(name)].concat();
            match name.as_str() {
                "crate" => module.clear(),
                "super" => _ = module.pop(),
                _ if self.0.contains_key(&child) => module = child,
                _ if !is_ours => return None,
                _ => {
                    let imports = &self.0.get(&module)?.paths;
                    let import = imports.iter().find(|import| import.last() == Some(name));
                    let source = import.and_then(|import| self.resolve(&module, import));
                    return source.or(Some(module));
                }
            }
            is_ours = true;
        }
        Some(module)
    }

    /// Each import, from file to file.
    fn imports(&self) -> BTreeSet<(Module, Module)> {
        let mut imports = BTreeSet::new();
        for (module, source) in &self.0 {
            let targets = source.paths.iter().filter_map(|path| self.resolve(module, path));
            imports.extend(targets.filter(|to| to != module).map(|to| (module.clone(), to)));
        }
        imports
    }
}

/// What is left after taking away, again and again, the imports that cannot be part of a circle.
fn circles(mut imports: BTreeSet<(Module, Module)>) -> BTreeSet<(Module, Module)> {
    loop {
        let (importers, imported): (BTreeSet<_>, BTreeSet<_>) = imports.iter().cloned().unzip();
        let before = imports.len();
        imports.retain(|(from, to)| imported.contains(from) && importers.contains(to));
        if imports.len() == before {
            return imports;
        }
    }
}

#[test]
fn imports_have_no_circle_between_files_or_between_folders() {
    let files = Crate::read().imports();
    assert!(files.len() > 500, "only {} imports were found", files.len());
    let between_siblings = files.iter().filter_map(|(from, to)| {
        let fork = from.iter().zip(to).position(|(a, b)| a != b)?;
        Some((from[..=fork].to_vec(), to[..=fork].to_vec()))
    });
    assert_eq!(circles(between_siblings.collect()), BTreeSet::new());
    assert_eq!(circles(files), BTreeSet::new());
}

#[test]
fn a_module_imports_only_from_lower_lines_of_the_manuals_table() {
    let manual = include_str!("../../docs/architecture.md");
    let table = manual.lines().skip_while(|line| !line.starts_with("| Module"));
    let rows = Vec::from_iter(table.map_while(|row| row.split('|').nth(1)));
    let line_of = |module: &Module| {
        let line = rows.iter().position(|names| names.contains(&format!("`{}`", module[0])));
        line.unwrap_or_else(|| panic!("{} is not in the table", module[0]))
    };
    for (from, to) in Crate::read().imports() {
        assert!(from[0] == to[0] || line_of(&from) < line_of(&to), "{from:?} imports {to:?}");
    }
}

#[test]
fn the_front_ends_the_table_and_the_coach_have_no_sentences_of_their_own() {
    let has_two_words = |text: &str| {
        let is_word = |word: &str| word.len() > 1 && word.chars().all(char::is_alphabetic);
        let words = Vec::from_iter(text.trim_matches(['"', '.']).split(' '));
        words.windows(2).any(|pair| is_word(pair[0]) && is_word(pair[1]))
    };
    let mut in_wording = 0;
    for (module, source) in Crate::read().0 {
        let sentences = Vec::from_iter(source.strings.iter().filter(|text| has_two_words(text)));
        match module[0].as_str() {
            "tui" | "plain" | "table" | "coach" => {
                assert!(sentences.is_empty(), "{module:?}: {sentences:?}")
            }
            "wording" => in_wording += sentences.len(),
            _ => {}
        }
    }
    assert!(in_wording > 200, "only {in_wording} sentences were found");
}

#[test]
fn the_table_touches_no_file_thread_clock_or_search() {
    let forbidden = [
        "fs",
        "io",
        "thread",
        "store",
        "Instant",
        "SystemTime",
        "now",
        "Agents",
        "accepts_draw",
        "Engine",
    ];
    for (module, source) in Crate::read().0.iter().filter(|(module, _)| module[0] == "table") {
        for name in source.paths.iter().flatten() {
            assert!(!forbidden.contains(&name.as_str()), "{module:?} uses {name}");
        }
    }
}

#[test]
fn the_networks_come_to_less_than_a_megabyte() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/networks");
    let files = fs::read_dir(folder).unwrap().map(|file| file.unwrap().metadata().unwrap().len());
    assert!((1..1_000_000).contains(&files.sum::<u64>()));
}
