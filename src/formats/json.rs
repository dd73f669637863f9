//! Versions and checksums: what every JSON file has, whatever it holds.

use std::io;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::rules::Impossible;
use crate::rules::fingerprint::Fingerprint;

const CHECKSUM: &str = "checksum";

/// A format that this release can read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Version {
    One = 1,
    Two = 2,
}

/// The format that this release writes.
pub const CURRENT: Version = Version::Two;

/// Why a file cannot be used.
#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error("it cannot be read ({0})")]
    Io(#[from] io::Error),
    #[error("it is damaged")]
    Damaged,
    #[error("it is from a newer version of Undercoil (format {0})")]
    Newer(u64),
}

impl From<Impossible> for Unreadable {
    fn from(_: Impossible) -> Self {
        Self::Damaged
    }
}

impl From<serde_json::Error> for Unreadable {
    fn from(_: serde_json::Error) -> Self {
        Self::Damaged
    }
}

impl Version {
    /// The version is looked at first, because nothing else in a newer file can be relied on.
    pub fn of(json: &Value) -> Result<Self, Unreadable> {
        match json["version"].as_u64() {
            // Otherwise one changed digit would turn the checksum off.
            Some(1) if json.get(CHECKSUM).is_none() => Ok(Self::One),
            Some(2) => Ok(Self::Two),
            Some(newer @ 3..) => Err(Unreadable::Newer(newer)),
            _ => Err(Unreadable::Damaged),
        }
    }
}

/// Editors on Windows put a byte-order mark before the text.
pub fn without_bom(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)
}

pub fn parse(bytes: &[u8]) -> Result<Value, Unreadable> {
    Ok(serde_json::from_slice(without_bom(bytes))?)
}

pub fn to_value(body: &impl Serialize) -> Value {
    serde_json::to_value(body).expect("every key in a written type is text or a number")
}

/// `body` as one line.
pub fn line(body: &impl Serialize) -> Vec<u8> {
    let mut json =
        serde_json::to_vec(body).expect("every key in a written type is text or a number");
    json.push(b'\n');
    json
}

/// `body`, which is an object, as one line with a checksum of all its other keys.
pub fn sealed_line(body: &impl Serialize) -> Vec<u8> {
    #[derive(Serialize)]
    struct Sealed<'a, T> {
        #[serde(flatten)]
        body: &'a T,
        checksum: String,
    }
    line(&Sealed {
        body,
        checksum: checksum(&mut to_value(body)),
    })
}

/// Takes the checksum out of `json`, and gives whether the rest agrees with it.
pub fn break_seal(json: &mut Value) -> bool {
    let written = json.as_object_mut().and_then(|keys| keys.remove(CHECKSUM));
    written.is_some_and(|written| written == checksum(json))
}

/// What `sealed_line` wrote, if it is unchanged.
pub fn unseal<T: DeserializeOwned>(mut json: Value) -> Result<T, Unreadable> {
    if !break_seal(&mut json) {
        return Err(Unreadable::Damaged);
    }
    Ok(serde_json::from_value(json)?)
}

/// It is of the values, not of their spelling, so it survives a tool that indents, escapes or sorts.
pub fn checksum(json: &mut Value) -> String {
    json.sort_all_objects();
    Fingerprint::EMPTY
        .bytes(json.to_string().as_bytes())
        .to_string()
}
