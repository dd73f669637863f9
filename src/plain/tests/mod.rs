mod answers;
mod depths;
mod random_lines;
mod typist;
