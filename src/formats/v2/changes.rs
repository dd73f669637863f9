//! A list told against the list before it, so that a reload adds only its edits to a replay.

use std::path::Path;

use json_patch::{Patch, PatchOperation};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::formats::json::{Unreadable, to_value};

/// One item of the new list. The numbers are places in the old one.
#[derive(Serialize, Deserialize)]
pub enum Change<T> {
    Same(u32),
    /// With a JSON Patch, as in RFC 6902.
    Edited(u32, Patch),
    New(Box<T>),
}

/// An item is told against the last old one whose `path` ends in the same file name.
pub fn changes<T: PartialEq + Serialize>(
    old: &[T],
    new: Vec<T>,
    path: fn(&T) -> &str,
) -> Vec<Change<T>> {
    let change = |item: T| {
        if let Some(same) = old.iter().position(|before| *before == item) {
            return Change::Same(same as u32);
        }
        let name = Path::new(path(&item)).file_name();
        match old
            .iter()
            .rposition(|before| Path::new(path(before)).file_name() == name)
        {
            Some(place) => Change::Edited(
                place as u32,
                json_patch::diff(&to_value(&old[place]), &to_value(&item)),
            ),
            None => Change::New(Box::new(item)),
        }
    };
    new.into_iter().map(change).collect()
}

pub fn apply_changes<T>(old: &[T], changes: Vec<Change<T>>) -> Result<Vec<T>, Unreadable>
where
    T: Clone + Serialize + DeserializeOwned,
{
    let before = |place: u32| old.get(place as usize).ok_or(Unreadable::Damaged);
    let apply = |change| match change {
        Change::Same(place) => before(place).cloned(),
        Change::Edited(place, patch) => patched(before(place)?, &patch),
        Change::New(item) => Ok(*item),
    };
    changes.into_iter().map(apply).collect()
}

fn patched<T: Serialize + DeserializeOwned>(item: &T, patch: &Patch) -> Result<T, Unreadable> {
    // No copy is ever written, and a few dozen of them could fill the memory.
    if patch
        .iter()
        .any(|step| matches!(step, PatchOperation::Copy(_)))
    {
        return Err(Unreadable::Damaged);
    }
    let mut json = to_value(item);
    json_patch::patch(&mut json, patch).map_err(|_| Unreadable::Damaged)?;
    Ok(serde_json::from_value(json)?)
}
