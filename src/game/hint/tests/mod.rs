mod depths;
mod player;
mod random;
mod sentences;
