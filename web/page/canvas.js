// The grid of cells on the canvas. Every edge is on a whole pixel of the device, so pictures have no seams.

import { shapeOf } from "./shapes.js";

const FEWEST = { columns: 80, rows: 24 };
const MOST = { columns: 400, rows: 200 };
// In CSS pixels, where there is room. A cell is twice as high, which makes a half block square.
const USUAL_WIDTH = 10;
const FONTS = 'ui-monospace, "Cascadia Mono", Menlo, Consolas, "DejaVu Sans Mono", "Liberation Mono", monospace';
// As parts of a cell's height.
const FONT_SIZE = 0.82;
const BASELINE = 0.78;
// After a symbol, it asks for a glyph in the colour of the text, and not an emoji.
const AS_TEXT = "\ufe0e";

const canvas = document.getElementById("screen");
const context = canvas.getContext("2d", { alpha: false });
let grid = FEWEST;

// Clears the canvas, at the size that it has on the page. Gives its columns and rows.
export function fit() {
  const { width, height } = canvas.getBoundingClientRect();
  canvas.width = Math.max(1, Math.round(width * devicePixelRatio));
  canvas.height = Math.max(1, Math.round(height * devicePixelRatio));
  const cell = Math.min(USUAL_WIDTH, width / FEWEST.columns, height / FEWEST.rows / 2);
  const count = (length, axis) => Math.min(Math.max(Math.floor(length / cell) || 0, FEWEST[axis]), MOST[axis]);
  grid = { columns: count(width, "columns"), rows: count(height / 2, "rows") };
  context.textAlign = "center";
  return [grid.columns, grid.rows];
}

// The column and row under a pointer, or the nearest.
export function cellAt({ clientX, clientY }) {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  const place = (part, count) => Math.min(Math.max(Math.floor(part * count), 0), count - 1);
  return [place((clientX - left) / width, grid.columns), place((clientY - top) / height, grid.rows)];
}

export function drawCell(column, row, columns, symbol, ink, paper, isBold, isUnderlined) {
  const x = (part) => Math.round(((column + part * columns) * canvas.width) / grid.columns);
  const y = (part) => Math.round(((row + part) * canvas.height) / grid.rows);
  const box = { left: x(0), top: y(0), width: x(1) - x(0), height: y(1) - y(0) };
  const stroke = Math.max(1, Math.round(canvas.height / grid.rows / 18));
  const fill = (left, top, right, bottom) => context.fillRect(left, top, right - left, bottom - top);

  context.fillStyle = colour(paper);
  fill(x(0), y(0), x(1), y(1));
  context.fillStyle = context.strokeStyle = colour(ink);
  if (isUnderlined) fill(x(0), y(1) - stroke, x(1), y(1));
  if (symbol === " ") return;
  const shape = shapeOf(symbol);
  if (shape) {
    shape({ context, x, y, fill, stroke });
  } else {
    write(symbol, box, isBold);
  }
}

// What overhung its cell would never be rubbed out, so it is clipped.
function write(symbol, { left, top, width, height }, isBold) {
  const size = (canvas.height / grid.rows) * FONT_SIZE;
  const text = /^[\u2190-\u2bff]$/.test(symbol) ? symbol + AS_TEXT : symbol;
  context.save();
  context.beginPath();
  context.rect(left, top, width, height);
  context.clip();
  context.font = `${isBold ? "bold " : ""}${size}px ${FONTS}`;
  context.fillText(text, left + width / 2, top + Math.round(height * BASELINE), width + 1);
  context.restore();
}

function colour(rgb) {
  return `#${rgb.toString(16).padStart(6, "0")}`;
}
