//! The languages to choose from: those that we ship, and the files in the folder `languages`.

use std::{
    fs,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
    sync::OnceLock,
};

use anyhow::{Context, Result, anyhow, bail, ensure};
use hus_language::{Fault, InWords, Language, MOST_BYTES, one_of, t};
use hus_record::source;
use hus_rules::text::quoted;
use itertools::Itertools;

use super::{files, home::Home};
use crate::errors::InFull;

const EXTENSION: &str = "ftl";
const LONGEST_CODE: usize = 32;
/// The choice that follows the system.
pub const AUTO: &str = "auto";

/// The files are read at once, so that a guest or the screen's thread can choose among them without
/// touching the disk. Each is parsed when it is first chosen.
#[derive(Default)]
pub struct Languages {
    files: Vec<LanguageFile>,
}

struct LanguageFile {
    code: String,
    path: PathBuf,
    bytes: io::Result<Vec<u8>>,
    /// Another file with the same code. Neither is then used, because either may be the newer work.
    rival: Option<PathBuf>,
    parsed: OnceLock<Parsed>,
}

/// A language with the faults of its file, or with the reason why none of the file could be read.
type Parsed = (&'static Language, Result<Vec<Fault>>);

/// Returns `text` in lower case and with `-` for `_`, if it can be a language's code and so a file's
/// name.
pub fn code(text: &str) -> Option<String> {
    let is_allowed = |letter: char| letter.is_ascii_alphanumeric() || "-_".contains(letter);
    let is_code = (1..=LONGEST_CODE).contains(&text.len()) && text.chars().all(is_allowed);
    is_code.then(|| text.to_lowercase().replace('_', "-"))
}

/// Like [`code`], but refuses `auto`, which is a choice and cannot be a language.
pub fn file_code(text: &str) -> Option<String> {
    code(text).filter(|code| code != AUTO)
}

/// Returns the code that a language file's name gives it. Notepad adds `.txt` to a name unasked.
pub fn code_of(path: &Path) -> Option<String> {
    let name = path.file_name()?.to_str()?.to_lowercase();
    let stem = name.trim_end_matches(".txt").strip_suffix(EXTENSION)?.strip_suffix('.')?;
    file_code(stem)
}

fn read_bytes(path: &Path) -> io::Result<Vec<u8>> {
    files::read_if_present(path)?.ok_or_else(|| io::Error::other(t!(system_not_found)))
}

fn decode(bytes: &[u8]) -> Result<String> {
    ensure!(bytes.len() <= MOST_BYTES, t!(error_too_large, limit = MOST_BYTES >> 20));
    Ok(source::decode(bytes)?)
}

fn folder(home: &Home) -> PathBuf {
    home.config.join("languages")
}

impl Languages {
    pub fn load(home: &Home) -> Languages {
        let paths = fs::read_dir(folder(home)).into_iter().flatten().flatten().map(|it| it.path());
        let file = |path: PathBuf| {
            let (code, bytes) = (code_of(&path)?, read_bytes(&path));
            Some(LanguageFile { code, path, bytes, rival: None, parsed: OnceLock::new() })
        };
        let mut files = Vec::<LanguageFile>::new();
        for new in paths.sorted().filter_map(file) {
            match files.iter_mut().find(|old| old.code == new.code) {
                Some(old) => old.rival = Some(new.path),
                None => files.push(new),
            }
        }
        Languages { files }
    }

    /// Returns `auto`, and then the code of each language.
    pub fn choices(&self) -> Vec<&str> {
        let own = self.files.iter().map(|file| &*file.code);
        [AUTO].into_iter().chain(Language::shipped_codes()).chain(own).unique().collect()
    }

    /// Returns the path and the text of the file that `typed` names: by its path, or else by its
    /// code or its name in the folder.
    pub fn text_of(&self, typed: &str) -> Result<(PathBuf, String)> {
        let path = Path::new(typed);
        let is_bare = path.file_name() == Some(typed.as_ref()) && !path.is_file();
        let (path, text) = match code(typed).or_else(|| code_of(path)).filter(|_| is_bare) {
            Some(code) => {
                let file = self.file(&code).with_context(|| t!(language_no_file, key = code))?;
                (&*file.path, file.text())
            }
            None => (path, read_bytes(path).map_err(Into::into).and_then(|bytes| decode(&bytes))),
        };
        Ok((path.into(), text.with_context(|| t!(file_cannot_read, path = files::shown(path)))?))
    }

    /// Writes the template for the language `code`, and returns its path. It never replaces a file.
    pub fn write_template(&self, home: &Home, code: &str) -> Result<PathBuf> {
        let new_path = folder(home).join(code).with_extension(EXTENSION);
        let path = self.file(code).map_or(new_path, |file| file.path.clone());
        let text = hus_language::template(code);
        match fs::create_dir_all(folder(home))
            .and_then(|()| files::create(&path, text.as_bytes(), None))
        {
            Ok(()) => Ok(path),
            Err(error) if error.kind() == ErrorKind::AlreadyExists && path.exists() => {
                bail!(t!(language_template_exists, path = files::shown(&path)))
            }
            Err(error) => Err(error).context(t!(file_cannot_save, path = files::shown(&path))),
        }
    }

    fn file(&self, code: &str) -> Option<&LanguageFile> {
        self.files.iter().find(|file| file.code == code)
    }

    pub fn get(&self, code: &str) -> Option<&'static Language> {
        self.file(code).map(|file| file.parsed().0).or_else(|| Language::shipped(code))
    }

    /// Looks `typed` up among [`Languages::choices`], by code or by name. The error lists the choices.
    pub fn choice(&self, typed: &str) -> Result<String> {
        let choices = self.choices();
        let is_named = |code: &&&str| {
            self.get(code).is_some_and(|it| it.name().to_lowercase() == typed.trim().to_lowercase())
        };
        let by_name = || choices.iter().find(is_named).map(|&code| code.into());
        code(typed.trim()).filter(|code| choices.contains(&&**code)).or_else(by_name).ok_or_else(
            || anyhow!(t!(language_unknown, text = quoted(typed), list = one_of(&choices))),
        )
    }

    /// Returns the language with the code or name `choice`. For `auto`, or a language that is not
    /// here, returns the first of the system's `locales` that is.
    pub fn chosen(&self, choice: &str, locales: &[String]) -> &'static Language {
        let of_locale = |locale: &String| {
            // A locale is written like de-NA, or like de_NA.UTF-8@euro.
            let name = code(locale.split(['.', '@']).next()?)?;
            let name = if matches!(&*name, "c" | "posix") { "en" } else { &name };
            self.get(name).or_else(|| self.get(name.split('-').next()?))
        };
        let by_locale = || locales.iter().find_map(of_locale);
        let named = self.choice(choice).ok().and_then(|code| self.get(&code));
        named.or_else(by_locale).or_else(|| self.get("en")).expect("English is shipped")
    }

    /// Says why `choice` is not spoken in full: there is no such language, or the current language's
    /// file has a fault.
    pub fn problem(&self, choice: &str) -> Option<String> {
        if let Err(unknown) = self.choice(choice) {
            return Some(unknown.to_string());
        }
        let file = self.file(Language::current().code())?;
        let path = files::shown(&file.path);
        match file.parsed().1.as_deref() {
            Err(error) => Some(format!("{path}: {}", error.in_full())),
            Ok([]) => None,
            Ok([only]) => Some(format!("{path}: {}", only.text())),
            Ok([first, ..]) => Some(format!(
                "{path}: {}. {}",
                first.text(),
                t!(language_more_faults, key = file.code)
            )),
        }
    }
}

impl LanguageFile {
    fn parsed(&self) -> &Parsed {
        self.parsed.get_or_init(|| {
            let text = self.text();
            let (language, faults) =
                Language::read(&self.code, text.as_deref().unwrap_or_default());
            (language, text.map(|_| faults))
        })
    }

    fn text(&self) -> Result<String> {
        if let Some(rival) = &self.rival {
            bail!(t!(language_two_files, path = files::shown(rival)));
        }
        decode(self.bytes.as_ref().map_err(|error| anyhow!(error.in_words()))?)
    }
}
