mod answers;
mod contests;
mod depths;
mod random_lines;
mod typist;
