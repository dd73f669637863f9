#!/usr/bin/env python3
"""Makes hot.ld again, from the functions that a few short games call. It needs valgrind.

    CARGO_PROFILE_RELEASE_STRIP=false cargo build --release
    link/make.py [PROGRAM]

A list that is out of date costs only memory: see docs/performance.md.
"""

import os
import pty
import re
import select
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
SECONDS_BETWEEN_KEYS = 0.2
# Long enough for the saver to sync, slow as the game is under valgrind.
SECONDS_AT_EACH_END = 1.5
QUIT = "\x03"

ROOM = "\n".join(["#" * 40, *["#" + "." * 38 + "#"] * 9, "#S" + "." * 36 + "G#", "#" * 40, ""])
LEVEL_1 = str(HERE.parent / "levels/level1.txt")
# Each has the game's arguments and its keys. What a later one adds is put after what the earlier ones need.
GAMES = [
    (["room.txt", "--look", "classic"], "lh" * 36),
    (["room.txt", "--look", "pictures"], "lhlh"),
    (["room.txt"], "lh"),
    ([LEVEL_1], "ljjjcu"),
    ([], "j\r"),
]
ARROWS = {"h": "\x1b[D", "j": "\x1b[B", "l": "\x1b[C"}


def wait_for_quiet(terminal: int, seconds: float) -> None:
    while select.select([terminal], [], [], seconds)[0]:
        os.read(terminal, 65536)


def functions_called(program: str, arguments: list[str], keys: str) -> list[set[str]]:
    """Those that answer the keys after the first two, and then all the rest."""
    with tempfile.TemporaryDirectory() as home:
        Path(home, "room.txt").write_text(ROOM)
        profile = Path(home, "profile.log")
        valgrind = ["valgrind", "-q", "--tool=callgrind", "--demangle=no", "--separate-threads=yes", f"--callgrind-out-file={profile}"]
        variables = {"HOME": home, "LANG": "C.UTF-8", "TERM": "xterm-256color", "COLORTERM": "truecolor"}
        child, terminal = pty.fork()
        if child == 0:
            os.chdir(home)
            os.execvpe("valgrind", [*valgrind, program, *arguments], {"PATH": os.environ["PATH"], **variables})
        select.select([terminal], [], [])
        wait_for_quiet(terminal, SECONDS_AT_EACH_END)
        for part in (keys[:2], keys[2:]):
            for key in part:
                os.write(terminal, ARROWS.get(key, key).encode())
                wait_for_quiet(terminal, SECONDS_BETWEEN_KEYS)
            subprocess.run(["callgrind_control", "--dump", str(child)], check=True, capture_output=True)
        # The watcher hears of another file in the level's folder.
        Path(home, "notes").touch()
        wait_for_quiet(terminal, SECONDS_AT_EACH_END)
        os.write(terminal, QUIT.encode())
        os.waitpid(child, 0)
        os.close(terminal)
        # The second dump of the first thread.
        for_the_keys = Path(f"{profile}.2-01")
        return [functions_in([for_the_keys]), functions_in(list(Path(home).glob("profile.log*")))]


def functions_in(profiles: list[Path]) -> set[str]:
    text = "\n".join(profile.read_text() for profile in profiles)
    return set(re.findall(r"^c?fn=\(\d+\) (_[ZR][\w$.]+|main$)", text, re.MULTILINE))


def without_hashes(symbol: str) -> str:
    """A pattern that still fits after the code or the compiler has changed."""
    if symbol.startswith("_ZN"):
        return re.sub(r"17h[0-9a-f]{16}E.*", "17h*", symbol)
    return re.sub(r"Cs[0-9A-Za-z]+_", "Cs*_", symbol)


def main() -> None:
    program = Path(sys.argv[1] if len(sys.argv) > 1 else HERE.parent / "target/release/undercoil").resolve()
    lines = ["/* The functions that every game calls, side by side. make.py writes this file. */", "SECTIONS { .text.hot : {"]
    listed: set[str] = set()
    for arguments, keys in GAMES:
        for functions in functions_called(str(program), arguments, keys):
            patterns = set(map(without_hashes, functions))
            if added := sorted(patterns - listed):
                # The star lets in `.text.unlikely` too.
                lines += ["*(", *(f".text*.{pattern}" for pattern in added), ")"]
            listed |= patterns
    if not listed:
        sys.exit(f"{program} has no symbols: build it with CARGO_PROFILE_RELEASE_STRIP=false")
    lines.append("} } INSERT BEFORE .text;\n")
    (HERE / "hot.ld").write_text("\n".join(lines))


if __name__ == "__main__":
    main()
