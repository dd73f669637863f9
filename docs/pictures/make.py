#!/usr/bin/env python3
"""Makes the pictures in this folder again, by playing the real game in a pseudo-terminal.

    pip install pyte pillow      # and have the DejaVu Sans Mono font
    cargo build --release
    docs/pictures/make.py [PROGRAM]
"""

import fcntl
import os
import pty
import select
import shutil
import struct
import sys
import tempfile
import termios
from dataclasses import dataclass
from pathlib import Path

import pyte
from PIL import Image, ImageDraw, ImageFont

HERE = Path(__file__).resolve().parent
PROJECT = HERE.parent.parent

CELL_WIDTH, CELL_HEIGHT = 9, 18
FONT_SIZE = 15
# Longer than the pause between two frames of any motion.
SECONDS_OF_QUIET = 0.5
SECONDS_FOR_THE_SOLVER = 60

UP, DOWN, RIGHT, LEFT = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
ENTER, CTRL_W = "\r", "\x17"

# The part of its cell that each block fills: left, top, right, bottom.
BLOCKS = {"▀": (0, 0, 1, 0.5)} | {block: (0, (7 - place) / 8, 1, 1) for place, block in enumerate("▁▂▃▄▅▆▇█")}


@dataclass
class Scene:
    name: str
    arguments: list[str]
    keys: list[str]
    columns: int = 100
    rows: int = 28


SCENES = [
    Scene("title", [], []),
    Scene("map", ["pump-room.txt"], [RIGHT, RIGHT, "c"], columns=140, rows=38),
    Scene("editor", ["edit", "pump-room.txt"], [DOWN, DOWN, RIGHT, RIGHT], columns=140, rows=38),
    Scene("tune", ["edit", "pump-room.txt"], [CTRL_W, DOWN, DOWN, DOWN, DOWN, DOWN]),
    Scene("battle", ["arena", "battle"], [ENTER]),
    Scene("duel", ["arena", "duel"], [ENTER, ENTER, DOWN, ENTER]),
    Scene("cards", ["arena", "cards"], ["f", "f", "f", "f", ENTER, ENTER]),
]


def play(program: Path, scene: Scene) -> pyte.Screen:
    """The screen after the scene's keys, in a home of its own."""
    screen = pyte.Screen(scene.columns, scene.rows)
    stream = pyte.ByteStream(screen)
    with tempfile.TemporaryDirectory() as home:
        shutil.copy(HERE / "pump-room.txt", home)
        child, terminal = pty.fork()
        if child == 0:
            start(program, scene, home)
        for key in ["", *scene.keys]:
            os.write(terminal, key.encode())
            while select.select([terminal], [], [], patience(screen))[0]:
                stream.feed(os.read(terminal, 1 << 16))
        os.close(terminal)
        os.waitpid(child, 0)
    return screen


def patience(screen: pyte.Screen) -> float:
    is_solving = any("looking for" in row or "Solving" in row for row in screen.display)
    return SECONDS_FOR_THE_SOLVER if is_solving else SECONDS_OF_QUIET


def start(program: Path, scene: Scene, home: str) -> None:
    size = struct.pack("HHHH", scene.rows, scene.columns, 0, 0)
    fcntl.ioctl(sys.stdout, termios.TIOCSWINSZ, size)
    os.chdir(home)
    environment = {"HOME": home, "TERM": "xterm-256color", "COLORTERM": "truecolor", "LANG": "C.UTF-8"}
    os.execve(program, [program.name, "--seed", "1", *scene.arguments], environment)


def colour(name: str, default: str) -> str:
    return default if name == "default" else f"#{name}"


def draw(screen: pyte.Screen) -> Image.Image:
    plain = ImageFont.truetype("DejaVuSansMono.ttf", FONT_SIZE)
    bold = ImageFont.truetype("DejaVuSansMono-Bold.ttf", FONT_SIZE)
    picture = Image.new("RGB", (screen.columns * CELL_WIDTH, screen.lines * CELL_HEIGHT))
    for row in range(screen.lines):
        for column in range(screen.columns):
            cell = screen.buffer[row][column]
            tile = draw_cell(cell, bold if cell.bold else plain)
            picture.paste(tile, (column * CELL_WIDTH, row * CELL_HEIGHT))
    return picture


def draw_cell(cell: pyte.screens.Char, font: ImageFont.FreeTypeFont) -> Image.Image:
    ink, paper = colour(cell.fg, "white"), colour(cell.bg, "black")
    if cell.reverse:
        ink, paper = paper, ink
    tile = Image.new("RGB", (CELL_WIDTH, CELL_HEIGHT), paper)
    if cell.data in BLOCKS:
        sides = [CELL_WIDTH, CELL_HEIGHT] * 2
        tile.paste(ink, tuple(round(part * side) for part, side in zip(BLOCKS[cell.data], sides)))
    else:
        ImageDraw.Draw(tile).text((0, 0), cell.data, fill=ink, font=font)
    return tile


def main() -> None:
    program = Path(sys.argv[1]) if len(sys.argv) > 1 else PROJECT / "target/release/undercoil"
    for scene in SCENES:
        path = HERE / f"{scene.name}.png"
        draw(play(program.resolve(), scene)).save(path, optimize=True)
        print(path.relative_to(PROJECT))


if __name__ == "__main__":
    main()
