//! A level with nothing in it, where every step can be counted.

use crate::pty::Window;
use crate::scratch::Scratch;

pub const HALL: &str = "S.......................G";

pub fn in_the_hall(scratch: &Scratch) -> Window {
    let mut window = Window::open(scratch, &["mine.txt"]);
    window.shows("Steps 0");
    window
}
