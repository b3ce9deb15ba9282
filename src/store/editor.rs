//! Changing a value in a TOML file, and leaving its comments and layout as they are.

use std::fmt;

use hus_record::statements;
use hus_rules::text::folded;
use toml_edit::{Array, DocumentMut, Item, TableLike, Value};

pub struct Editor(DocumentMut);

impl Editor {
    pub fn of(text: &str, long_list: Option<&str>) -> anyhow::Result<Editor> {
        Ok(Editor(statements::add_missing_quotes(text, long_list)?.parse()?))
    }

    pub fn set(&mut self, key: &str, value: impl Into<Value>) {
        assign(entry(self.0.as_table_mut(), key), value.into());
    }

    pub fn set_under(&mut self, heading: &str, key: &str, value: impl Into<Value>) {
        let table = entry(self.0.as_table_mut(), heading).or_insert(toml_edit::table());
        if let Some(table) = table.as_table_like_mut() {
            assign(entry(table, key), value.into());
        }
    }

    pub fn remove_under(&mut self, heading: &str, key: &str) {
        if let Some(table) = entry(self.0.as_table_mut(), heading).as_table_like_mut() {
            table.remove(&spelling(table, key));
        }
    }

    /// Appends `value` to the list `key`, on a line of its own. An existing single value is first
    /// turned into a list.
    pub fn push(&mut self, key: &str, value: impl Into<Value>) {
        let item = entry(self.0.as_table_mut(), key);
        let mut list = match item.as_value() {
            Some(Value::Array(list)) => list.clone(),
            single => Array::from_iter(single.map(|value| value.clone().decorated("", ""))),
        };
        // The text after the last item may be that item's comment, so it goes before the new item.
        let before = list.trailing().as_str().unwrap_or_default().trim_end();
        list.push_formatted(value.into().decorated(format!("{before}\n    "), ""));
        list.set_trailing("\n");
        list.set_trailing_comma(true);
        assign(item, list.into());
    }
}

impl fmt::Display for Editor {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Returns the item for `key`, however the file spells that key. An empty item is inserted if the
/// key is missing.
fn entry<'a>(table: &'a mut dyn TableLike, key: &str) -> &'a mut Item {
    table.entry(&spelling(table, key)).or_insert(Item::None)
}

fn spelling(table: &dyn TableLike, key: &str) -> String {
    let mut written = table.iter().map(|(written, _)| written);
    written.find(|written| folded(written) == folded(key)).unwrap_or(key).into()
}

fn assign(item: &mut Item, mut value: Value) {
    if let Some(old) = item.as_value() {
        *value.decor_mut() = old.decor().clone();
    }
    *item = Item::Value(value);
}
