// Blocks and lines. They are drawn, since no font makes them fill a cell of any size.
//
// Each takes a cell: `x` and `y` turn a part of its width or height into pixels, and `stroke` is a line's thickness.

const shapes = new Map();

export function shapeOf(symbol) {
  return shapes.get(symbol);
}

function block(left, top, right, bottom) {
  return ({ x, y, fill }) => fill(x(left), y(top), x(right), y(bottom));
}

function all(...parts) {
  return (cell) => parts.forEach((draw) => draw(cell));
}

function shade(strength) {
  return (cell) => {
    cell.context.globalAlpha = strength;
    block(0, 0, 1, 1)(cell);
    cell.context.globalAlpha = 1;
  };
}

// From the middle to each edge that is named, as in "ur" for up and right. `shift` moves the middle, in strokes.
function arms(edges, weight = 1, shift = [0, 0]) {
  return ({ x, y, fill, stroke }) => {
    const thickness = stroke * weight;
    const left = x(0.5) - (thickness >> 1) + shift[0] * stroke;
    const top = y(0.5) - (thickness >> 1) + shift[1] * stroke;
    const [right, bottom] = [left + thickness, top + thickness];
    const to = (edge, far, near) => (edges.includes(edge) ? far : near);
    fill(to("l", x(0), left), top, to("r", x(1), right), bottom);
    fill(left, to("u", y(0), top), right, to("d", y(1), bottom));
  };
}

function doubled(edges, [across, down]) {
  return all(arms(edges, 1, [across, down]), arms(edges, 1, [-across, -down]));
}

// From the top or the bottom, to one side: each is 0 or 1.
function bend(side, end) {
  return ({ context, x, y, stroke }) => {
    const [middleX, middleY] = [x(0.5), y(0.5)].map((middle) => middle - (stroke >> 1) + stroke / 2);
    context.lineWidth = stroke;
    context.beginPath();
    context.moveTo(middleX, y(end));
    context.arcTo(middleX, middleY, x(side), middleY, Math.abs(x(side) - middleX));
    context.lineTo(x(side), middleY);
    context.stroke();
  };
}

function dashes({ x, y, fill, stroke }) {
  fill(x(0.1), y(0.5) - stroke, x(0.4), y(0.5) + stroke);
  fill(x(0.6), y(0.5) - stroke, x(0.9), y(0.5) + stroke);
}

[..."▁▂▃▄▅▆▇█"].forEach((symbol, place) => shapes.set(symbol, block(0, (7 - place) / 8, 1, 1)));
[..."▏▎▍▌▋▊▉"].forEach((symbol, place) => shapes.set(symbol, block(0, 0, (place + 1) / 8, 1)));
[..."░▒▓"].forEach((symbol, place) => shapes.set(symbol, shade((place + 1) / 4)));

const OTHERS = {
  "▀": block(0, 0, 1, 0.5),
  "▐": block(0.5, 0, 1, 1),
  "▟": all(block(0, 0.5, 1, 1), block(0.5, 0, 1, 1)),
  "─": arms("lr"),
  "│": arms("ud"),
  "┌": arms("dr"),
  "┐": arms("dl"),
  "└": arms("ur"),
  "┘": arms("ul"),
  "├": arms("udr"),
  "┤": arms("udl"),
  "┬": arms("lrd"),
  "┴": arms("lru"),
  "┼": arms("lrud"),
  "━": arms("lr", 3),
  "╍": dashes,
  "═": doubled("lr", [0, 1]),
  "║": doubled("ud", [1, 0]),
  "╔": doubled("dr", [1, 1]),
  "╗": doubled("dl", [1, -1]),
  "╚": doubled("ur", [1, -1]),
  "╝": doubled("ul", [1, 1]),
  "╭": bend(1, 1),
  "╮": bend(0, 1),
  "╰": bend(1, 0),
  "╯": bend(0, 0),
};
Object.entries(OTHERS).forEach(([symbol, shape]) => shapes.set(symbol, shape));
