//! A record of the keys that the loader asks for, which the tests hold the schema against.

use std::cell::RefCell;

use super::Value;
use crate::content::Source;

/// The keys that were asked of one table.
pub struct Asked {
    pub file: String,
    /// The table's own key, which the root lacks.
    pub table: Option<String>,
    pub keys: Vec<&'static str>,
}

thread_local! {
    static RECORD: RefCell<Option<Vec<Asked>>> = const { RefCell::new(None) };
}

/// What is asked of each table that `read` finishes.
pub fn during(read: impl FnOnce()) -> Vec<Asked> {
    RECORD.set(Some(Vec::new()));
    read();
    RECORD.take().unwrap_or_default()
}

pub(super) fn record(source: &Source, table: Option<Value>, keys: &[&'static str]) {
    RECORD.with_borrow_mut(|record| {
        if let Some(record) = record {
            record.push(Asked {
                file: source.name.to_string(),
                table: table.map(|table| table.key.into()),
                keys: keys.into(),
            });
        }
    });
}
