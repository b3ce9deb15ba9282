//! The file that holds the top tree of a proof in jobs.

use std::path::Path;

use anyhow::{Context, Error, Result, anyhow};
use hus_engine::proof::top_tree::{Line, TopTree};
use hus_record::source;
use itertools::Itertools;

use super::files;

pub fn create(path: &Path, tree: &TopTree) -> Result<()> {
    let text = tree.to_string();
    // The largest board can start with more stones than a position may hold.
    TopTree::read(&text).map_err(|_| anyhow!("this start has too many stones to be proved"))?;
    files::with_folder_lock(path, || files::create(path, text.as_bytes(), None))
        .with_context(|| format!("cannot create {}", files::shown(path)))
}

/// Returns the file's text, without the quotes that a spreadsheet puts round a cell.
fn text(path: &Path) -> Result<String> {
    fn unquoted(cell: &str) -> &str {
        cell.strip_prefix('"').and_then(|cell| cell.strip_suffix('"')).unwrap_or(cell)
    }
    let read = || Ok::<_, Error>(source::decode(&files::read(path)?)?);
    let text = read().with_context(|| format!("cannot read {}", files::shown(path)))?;
    Ok(text.lines().map(|line| line.split('\t').map(unquoted).join("\t")).join("\n"))
}

/// Reads the tree, and also returns the checker's own reading. Fails unless the checker accepts it.
pub fn read_both(path: &Path) -> Result<(TopTree, hus_checker::TopTree)> {
    let trees = TopTree::read(&text(path)?).map_err(Error::msg);
    trees.with_context(|| format!("{} is not a valid proof", files::shown(path)))
}

pub fn read(path: &Path) -> Result<TopTree> {
    Ok(read_both(path)?.0)
}

/// Merges `lines` into the file as it is now, so that another program's results are kept. Returns
/// the new tree, and the number of lines that were of use. If a line shows that there is no win, the
/// others are saved before that error is returned.
pub fn merge(path: &Path, lines: &[Line]) -> Result<(TopTree, usize)> {
    files::with_folder_lock(path, || {
        let (mut tree, mut used, mut ending) = (read(path)?, 0, Ok(()));
        for &line in lines {
            match tree.merge(line) {
                Ok(is_used) => used += usize::from(is_used),
                Err(no_win) => ending = Err(no_win),
            }
        }
        if used > 0 {
            files::replace(path, tree.to_string().as_bytes())
                .with_context(|| format!("cannot write {}", files::shown(path)))?;
        }
        ending?;
        Ok((tree, used))
    })
}
