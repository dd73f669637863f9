mod player;
mod random;
mod sentences;
