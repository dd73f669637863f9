mod answers;
mod cards;
mod contests;
mod depths;
mod duels;
mod random_lines;
mod typist;
