//! All that play can change in a battle, packed small. Nothing is destructured with `..`, so a new field cannot be missed.

use std::hash::{Hash, Hasher};

use crate::rules::battle::{Field, Fighter, Queue, Turns};

/// Equal for two positions of the battle that began as `start` only if they have the same future.
pub fn key(field: &Field, start: &Field) -> Vec<u8> {
    let Field {
        fighters,
        items,
        turns,
        // Each is read through `intent`.
        intents: _,
        // These never change, and a battle that is over gets no key.
        allies: _,
        may_escape: _,
        outcome: _,
    } = field;
    let mut key = Packed(Vec::with_capacity(96));
    for (seat, fighter) in fighters.iter().enumerate() {
        let Fighter {
            profile: _,
            health,
            mana,
            poison_turns,
            poison_damage,
            buffed,
            salved,
        } = fighter;
        health.now().hash(&mut key);
        // These count on the map for the hero, even if he has fallen.
        if seat == 0 {
            (mana.now(), salved).hash(&mut key);
        }
        if fighter.is_alive() {
            let poison = (*poison_turns > 0).then_some((poison_turns, poison_damage));
            (mana.now(), poison, buffed).hash(&mut key);
            field.intent(seat).hash(&mut key);
        }
    }
    let mut left = items.iter().peekable();
    for item in &start.items {
        left.next_if_eq(&item).is_some().hash(&mut key);
    }
    pack_turns(turns, &mut key);
    key.0
}

fn pack_turns(turns: &Turns, key: &mut Packed) {
    let Turns {
        queue,
        current,
        round,
    } = turns;
    (current.seat, round).hash(key);
    match queue {
        // With no dice, the living always come in one order.
        Queue::Initiative {
            ranking: _,
            begun: _,
        } => {}
        Queue::Alternating {
            side,
            first_side: _,
            next,
        } => (side, next).hash(key),
        Queue::Speed { had } => had.hash(key),
    }
}

/// Keeps all that it is given, seven bits to a byte, so two keys never clash.
struct Packed(Vec<u8>);

impl Hasher for Packed {
    fn write(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
    }

    fn write_u64(&mut self, mut number: u64) {
        while number >= 0x80 {
            self.0.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.0.push(number as u8);
    }

    fn write_u32(&mut self, number: u32) {
        self.write_u64(number.into());
    }

    fn write_usize(&mut self, number: usize) {
        self.write_u64(number as u64);
    }

    fn finish(&self) -> u64 {
        unreachable!("the bytes themselves are the key")
    }
}
