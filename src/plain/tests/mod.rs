mod answers;
mod cards;
mod contests;
mod depths;
mod random_lines;
mod typist;
