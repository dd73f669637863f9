//! What is written comes back the same, and what is changed comes back playable or not at all.

mod fixtures;
mod mutation;
mod random_play;
mod round_trips;
