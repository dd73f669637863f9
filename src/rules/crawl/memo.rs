//! Work that is done when it is first wanted, and kept for as long as it holds.

use std::sync::{Arc, Mutex, PoisonError};

/// The last value that was worked out, with the key that it is good for.
#[derive(Debug)]
pub struct Memo<Key, Value>(Mutex<Option<(Key, Arc<Value>)>>);

impl<Key: PartialEq, Value> Memo<Key, Value> {
    pub fn get(&self, key: Key, work_out: impl FnOnce() -> Value) -> Arc<Value> {
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        kept.take_if(|(old_key, _)| *old_key != key);
        let (_, value) = kept.get_or_insert_with(|| (key, Arc::new(work_out())));
        value.clone()
    }
}

impl<Key, Value> Default for Memo<Key, Value> {
    fn default() -> Self {
        Self(Mutex::new(None))
    }
}

/// A copy starts empty, and works its value out again.
impl<Key, Value> Clone for Memo<Key, Value> {
    fn clone(&self) -> Self {
        Self::default()
    }
}
