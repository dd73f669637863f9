//! The full-screen game in a terminal, and all that a terminal can do to it.

mod editor;
mod endings;
mod files;
mod hall;
mod job_control;
mod keyboard;
mod playing;
mod screen;
