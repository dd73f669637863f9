//! What is written comes back the same, and what is changed comes back playable or not at all.

mod cover;
mod format_1;
mod mutation;
mod random_play;
mod round_trips;
mod spy;
