//! Whether the terminal is known not to read UTF-8.

use std::env;

/// No locale at all says nothing: containers and Windows have none, and nearly always read UTF-8.
pub fn locale_lacks_unicode() -> bool {
    let set = |name| env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(set);
    cfg!(unix) && locale.is_some_and(|name| !name.to_lowercase().replace('-', "").contains("utf8"))
}
