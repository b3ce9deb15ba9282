//! The file that holds the top tree of a proof in jobs.

use std::path::Path;

use anyhow::{Context, Error, Result};
use hus_engine::proof::top_tree::{Line, TopTree};
use hus_record::source;

use super::files;

pub fn create(path: &Path, tree: &TopTree) -> Result<()> {
    files::with_folder_lock(path, || files::create(path, tree.to_string().as_bytes(), None))
        .with_context(|| format!("cannot create {}", files::shown(path)))
}

pub fn text(path: &Path) -> Result<String> {
    let read = || Ok::<_, Error>(source::decode(&files::read(path)?)?);
    read().with_context(|| format!("cannot read {}", files::shown(path)))
}

/// Reads the tree in `text`, which came from `path`. Fails unless the checker accepts it.
pub fn parse(path: &Path, text: &str) -> Result<TopTree> {
    let tree = TopTree::read(text).map_err(Error::msg);
    tree.with_context(|| format!("{} is not a valid proof", files::shown(path)))
}

pub fn read(path: &Path) -> Result<TopTree> {
    parse(path, &text(path)?)
}

/// Merges `lines` into the file as it is now, so that another program's results are kept. Returns
/// the new tree, and the number of lines that were of use.
pub fn merge(path: &Path, lines: &[Line]) -> Result<(TopTree, usize)> {
    files::with_folder_lock(path, || {
        let (mut tree, mut used) = (read(path)?, 0);
        for &line in lines {
            used += usize::from(tree.merge(line)?);
        }
        if used > 0 {
            files::replace(path, tree.to_string().as_bytes())
                .with_context(|| format!("cannot write {}", files::shown(path)))?;
        }
        Ok((tree, used))
    })
}
