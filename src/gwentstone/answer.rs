//! What is written back, in GwentStone's own JSON.

use serde::Serialize;

use super::script::{Face, Keys, Seat};

/// The reply to one action. A move that is made and ends nothing has none.
#[derive(Serialize)]
#[serde(untagged, rename_all_fields = "camelCase")]
pub enum Answer<'a> {
    Output {
        #[serde(flatten)]
        keys: &'a Keys,
        output: Output<'a>,
    },
    Error {
        #[serde(flatten)]
        keys: &'a Keys,
        error: String,
    },
    Ended {
        game_ended: &'static str,
    },
}

impl Answer<'_> {
    /// On one line, and safe to print.
    pub fn to_json(&self) -> serde_json::Result<String> {
        let json = serde_json::to_string(self)?;
        // JSON escapes most control characters, but lets the later ones through to the terminal.
        let mut safe = String::with_capacity(json.len());
        for c in json.chars() {
            if c.is_control() {
                safe += &format!("\\u{:04x}", u32::from(c));
            } else {
                safe.push(c);
            }
        }
        Ok(safe)
    }
}

/// What a query finds.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Output<'a> {
    Number(u64),
    Player(Seat),
    Text(&'static str),
    Card(Printed<'a>),
    Cards(Vec<Printed<'a>>),
    Rows(Vec<Vec<Printed<'a>>>),
}

/// A card or a hero, as a script gives one.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Printed<'a> {
    pub mana: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub attack_damage: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub health: Option<u64>,
    #[serde(flatten)]
    pub face: &'a Face,
    pub name: &'static str,
}
