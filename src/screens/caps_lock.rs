//! Reading capital letters. A terminal does not say whether Shift or Caps Lock made one.

use super::input::Press;
use crate::game::keys::{Intent, Key};
use crate::game::{App, Request};

/// A guess at whether Caps Lock is on: it is, from a capital that means nothing until the next small letter.
#[derive(Default)]
pub struct CapsLock {
    seems_on: bool,
}

/// What a key is taken for.
pub struct Reading {
    pub press: Press,
    /// What to tell the player, if he may have meant something else.
    pub remark: Option<String>,
}

impl Reading {
    pub fn plain(press: Press) -> Self {
        Self {
            press,
            remark: None,
        }
    }
}

impl CapsLock {
    pub fn read(&mut self, key: Key, app: &App) -> Reading {
        let typed = Press::of(key, app);
        let Some(small) = key.in_lower_case() else {
            if matches!(key, Key::Char(letter) if letter.is_lowercase()) {
                self.seems_on = false;
            }
            return Reading::plain(typed);
        };
        let small = Press::of(small, app);
        match (typed.intent, small.intent) {
            (None, _) => {
                self.seems_on = true;
                Reading::plain(small)
            }
            (Some(own), Some(other)) if own != other && self.seems_on => {
                let remark = format!("Caps Lock seems on, so {key} is {}.", other.binding().name);
                Reading {
                    press: small,
                    remark: Some(remark),
                }
            }
            (Some(own), Some(other)) if own != other => {
                let mut remark = format!(
                    "{key} is {}; {} is {}.",
                    own.binding().name,
                    small.key,
                    other.binding().name
                );
                if has_nothing_to_do(own, app) {
                    remark.push_str(" Is Caps Lock on?");
                }
                Reading {
                    press: typed,
                    remark: Some(remark),
                }
            }
            (Some(_), _) => Reading::plain(typed),
        }
    }
}

fn has_nothing_to_do(intent: Intent, app: &App) -> bool {
    intent == Intent::Redo
        && app
            .game()
            .is_some_and(|game| game.check(&Request::Redo).is_err())
}
