//! Everything that plays without a person: the solver, the floor generator, and the computer players.

pub mod generator;
pub mod players;
pub mod simulation;
pub mod solver;
