//! Large maps to measure with.

use std::iter::repeat_n;

use crate::rules::dice::Dice;

/// An empty square room, crossed from corner to corner.
pub fn room(side: usize) -> String {
    let mut tiles = vec![b'.'; side * side];
    tiles[0] = b'S';
    tiles[side * side - 1] = b'G';
    as_rows(&tiles, side)
}

/// 69 × 20, with 36 enemies and 32 chests: by turns a maze, a maze with loops, and a rubbled hall.
pub fn crowded_map(seed: u64) -> String {
    const WIDTH: usize = 69;
    const HEIGHT: usize = 20;
    let mut dice = Dice::new(seed);
    let mut tiles = maze(WIDTH, HEIGHT, &mut dice);
    let percent_opened = [0, 4, 45][(seed % 3) as usize];
    for tile in &mut tiles {
        if dice.percent(percent_opened) {
            *tile = b'.';
        }
    }
    tiles[0] = b'S';
    tiles[(HEIGHT - 2) * WIDTH + WIDTH - 1] = b'G';

    let mut floor: Vec<usize> = (0..tiles.len())
        .filter(|&place| tiles[place] == b'.')
        .collect();
    dice.shuffle(&mut floor);
    let things = repeat_n(b'E', 36).chain(repeat_n(b'T', 32));
    for (place, glyph) in floor.into_iter().zip(things) {
        tiles[place] = glyph;
    }
    as_rows(&tiles, WIDTH)
}

/// Corridors with no loop, dug from the top left corner.
fn maze(width: usize, height: usize, dice: &mut Dice) -> Vec<u8> {
    let mut tiles = vec![b'#'; width * height];
    let mut trail = vec![0];
    while let Some(&here) = trail.last() {
        tiles[here] = b'.';
        let row = here / width;
        let column = here % width;
        let mut ways = Vec::new();
        if row >= 2 {
            ways.push(here - 2 * width);
        }
        if row + 2 < height {
            ways.push(here + 2 * width);
        }
        if column >= 2 {
            ways.push(here - 2);
        }
        if column + 2 < width {
            ways.push(here + 2);
        }
        ways.retain(|&next| tiles[next] == b'#');
        if let Some(next) = dice.pick(ways.into_iter()) {
            tiles[(here + next) / 2] = b'.';
            trail.push(next);
        } else {
            trail.pop();
        }
    }
    tiles
}

fn as_rows(tiles: &[u8], width: usize) -> String {
    tiles
        .chunks(width)
        .map(|row| String::from_utf8_lossy(row) + "\n")
        .collect()
}
