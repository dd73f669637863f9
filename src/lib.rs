//! A terminal dungeon crawler whose dungeons are plain text files.
//!
//! The library is the crawl by itself: a [`Hero`], a [`Dungeon`] to walk him through, and the
//! [`Fight`]s that he gets into. Nothing in a fight is random, and every amount is exact. Stairs, levers
//! and doors are worked by walking into them, and a shop by [`Dungeon::buy`].
//!
//! ```
//! use undercoil::{Attack, Direction, Dungeon, Enemy, Fight, Hero, Spell, Weapon};
//!
//! fn main() -> Result<(), Box<dyn std::error::Error>> {
//!     let mut hero = Hero::new("Bron", "Dragonslayer", 100, 100, 2); // health, mana, mana per step
//!     assert_eq!(hero.known_as(), "Bron the Dragonslayer");
//!     assert_eq!(hero.attack(Attack::Weapon)?.to_string(), "0");
//!     hero.equip(Weapon::new("The Axe of Destiny", 20));
//!     hero.learn(Spell::new("Fireball", 30, 50, 2)); // damage, mana cost, cast range
//!     hero.take_damage(0.5);
//!     assert_eq!(hero.health().to_string(), "99.5");
//!     assert!(hero.take_healing(10) && hero.is_alive() && hero.can_cast());
//!
//!     let (mut fighter, mut enemy) = (hero.clone(), Enemy::new(100, 100, 20)); // health, mana, damage
//!     Fight::new(&mut fighter, &mut enemy).at_distance(1).resolve()?;
//!     assert!(!enemy.is_alive() && fighter.health().to_string() == "60");
//!     assert!(fighter.attack(Attack::Spell).is_err()); // no mana left
//!     fighter.take_mana(500);
//!     assert_eq!(fighter.mana().to_string(), "100");
//!
//!     let mut dungeon = Dungeon::load("levels/level1.txt")?;
//!     assert!(dungeon.spawn(hero));
//!     assert!(dungeon.move_hero(Direction::Right).is_ok());
//!     assert!(dungeon.move_hero(Direction::Up).is_err());
//!     assert!(dungeon.hero_attack(Attack::Spell).is_err()); // nothing in casting range 2
//!     assert!(dungeon.to_string().starts_with(".H##.....T\n"));
//!     Ok(())
//! }
//! ```

// Without the program, nothing calls the layers above the library's own, but they must still build.
#![cfg_attr(not(feature = "native"), allow(dead_code, unused_imports))]
// What `embedding` opens to the browser's crate is no public API.
#![cfg_attr(feature = "web", allow(missing_docs))]

// Each module imports only from those below it here; `tests/layers` holds them to that.
#[cfg(feature = "native")]
mod cli;

#[cfg(feature = "native")]
mod terminal;

#[cfg(feature = "native")]
mod plain;

#[cfg(feature = "web")]
#[doc(hidden)]
pub mod embedding;

mod dungeon;

mod disk;

mod screens;

mod gwentstone;

mod game;

mod formats;

mod narration;

mod generator;

mod solver;

mod players;

mod content;

mod rules;

#[cfg(any(test, feature = "harness"))]
#[allow(missing_docs)]
#[doc(hidden)]
pub mod harness;

#[cfg(feature = "native")]
#[doc(hidden)]
pub use cli::main;
pub use dungeon::{Dungeon, LoadError, Refused};
pub use rules::crawl::{
    Attack, Colour, Direction, EndlessFight, Enemy, Fight, Hero, NotEnoughMana, Side, Spell,
    Treasure, UnknownAttack, Weapon,
};
pub use rules::points::Points;
