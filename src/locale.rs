//! Whether a terminal is known not to read UTF-8.

use std::env;

pub fn locale_lacks_unicode() -> bool {
    cfg!(unix) && lacks_unicode(|name| env::var(name).ok())
}

/// No locale at all says nothing: containers and Windows have none, and nearly always read UTF-8.
pub fn lacks_unicode(variable: impl Fn(&str) -> Option<String>) -> bool {
    let set = |name| variable(name).filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(set);
    locale.is_some_and(|name| !name.to_lowercase().replace('-', "").contains("utf8"))
}
