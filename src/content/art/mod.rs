//! Sprites and themes, and which of them each thing is drawn with.
//!
//! [`Art`] holds them by name. A [`Gallery`] says what a thing of the game looks like, as a
//! [`Figure`], and that gives a [`Picture`] in either [`Size`].

mod appearance;
mod built_in;
mod gallery;
mod library;
mod marking;
mod palette;
mod picture;
mod pixels;
mod rgb;
mod sprite;
mod stock;
mod theme;
mod title;

#[cfg(test)]
mod tests;

pub(super) use appearance::{
    appearance_by_key, check_art_names, check_sprite_names, creature_called, read_appearance,
    read_key_appearance,
};
pub use gallery::Gallery;
pub use library::Art;
pub use marking::Marking;
pub(super) use palette::{colour_names, read_rgb};
pub use picture::{Picture, Size};
pub use rgb::Rgb;
pub use sprite::{Figure, Sprite};
pub use stock::Prop;
pub use theme::{Pattern, Theme};
pub use title::{Format, Title};
