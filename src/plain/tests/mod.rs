mod answers;
mod random_lines;
mod typist;
