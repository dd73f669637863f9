// The mouse, fingers, and the row of buttons.

import { cellAt } from "./canvas.js";

// In CSS pixels.
const SWIPE = 24;
const WHEEL_NOTCH = 50;
// In milliseconds.
const LONG_PRESS = 450;
const REPEAT = 140;

const canvas = document.getElementById("screen");

export function listenToPointers(game) {
  const showButtons = () => document.body.classList.add("touched");
  if (matchMedia("(pointer: coarse)").matches) showButtons();
  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    const isAFinger = event.pointerType !== "mouse";
    if (isAFinger && !game.isPainting()) {
      followAFinger(game, event);
    } else if (isAFinger || game.wantsMouse()) {
      followADrag(game, event);
    }
  });
  // A browser moves a touch onto whatever near it takes clicks, so without this the buttons would steal the key bar's.
  canvas.addEventListener("click", () => {});
  // Not sooner, or the screen would move under the finger.
  canvas.addEventListener("pointerup", (event) => event.pointerType === "touch" && showButtons());
  canvas.addEventListener("contextmenu", (event) => event.pointerType === "touch" && event.preventDefault());
  const hover = oncePerCell((cell) => game.point(game.Pointer.Hover, ...cell));
  canvas.addEventListener("pointermove", (event) => {
    if (event.pointerType === "mouse" && event.buttons === 0 && game.wantsMouse()) hover(event);
  });
  listenToTheWheel(game);
  listenToButtons(game);
}

// Calls `move` until the pointer that went `down` is lifted or lost, and then `end`.
function follow(down, move, end) {
  const following = new AbortController();
  const on = (type, listener) => {
    const ifItIs = (event) => event.pointerId === down.pointerId && listener(event);
    addEventListener(type, ifItIs, { signal: following.signal });
  };
  on("pointermove", move);
  for (const type of ["pointerup", "pointercancel"]) {
    on(type, (event) => {
      following.abort();
      end(event);
    });
  }
}

// Gives a listener that calls `act` only when the pointer has come to another cell than the `last`.
function oncePerCell(act, last = []) {
  return (event) => {
    const cell = cellAt(event);
    if (String(cell) !== String(last)) act(cell);
    last = cell;
  };
}

function followADrag(game, down) {
  const first = cellAt(down);
  game.point(game.Pointer.Click, ...first);
  const drag = oncePerCell((cell) => game.point(game.Pointer.Drag, ...cell), first);
  follow(down, drag, (up) => game.point(game.Pointer.Release, ...cellAt(up)));
}

// A tap clicks, a long press looks, and a swipe is one arrow however long it is.
function followAFinger(game, down) {
  const cell = cellAt(down);
  let isATap = true;
  let hasSwiped = false;
  const looking = setTimeout(() => {
    isATap = false;
    game.point(game.Pointer.Hover, ...cell);
  }, LONG_PRESS);
  const move = (event) => {
    const [across, along] = [event.clientX - down.clientX, event.clientY - down.clientY];
    if (hasSwiped || Math.hypot(across, along) < SWIPE) return;
    clearTimeout(looking);
    isATap = false;
    hasSwiped = true;
    game.pressButton(arrowFor(across, along));
  };
  follow(down, move, (event) => {
    clearTimeout(looking);
    if (isATap && event.type === "pointerup") {
      game.point(game.Pointer.Click, ...cell);
      game.point(game.Pointer.Release, ...cell);
    }
  });
}

function arrowFor(across, along) {
  if (Math.abs(across) > Math.abs(along)) return across < 0 ? "ArrowLeft" : "ArrowRight";
  return along < 0 ? "ArrowUp" : "ArrowDown";
}

// A touchpad sends a stream of small turns.
function listenToTheWheel(game) {
  let turned = 0;
  const turn = (event) => {
    if (event.ctrlKey || !game.wantsMouse()) return;
    turned += event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * WHEEL_NOTCH;
    if (Math.abs(turned) < WHEEL_NOTCH) return;
    game.point(turned < 0 ? game.Pointer.WheelUp : game.Pointer.WheelDown, ...cellAt(event));
    turned = 0;
  };
  canvas.addEventListener("wheel", turn, { passive: true });
}

// It does not wait for a click, of which there is none just after a swipe. An arrow or Undo repeats while it is held.
function listenToButtons(game) {
  const row = document.getElementById("buttons");
  // Or a press would take the focus, and with it a phone's keyboard.
  row.addEventListener("mousedown", (event) => event.preventDefault());
  row.addEventListener("contextmenu", (event) => event.preventDefault());
  for (const button of row.querySelectorAll("button[value]")) {
    const press = () => game.pressButton(button.value);
    // From a switch or a screen reader, a click comes with no pointer.
    button.addEventListener("click", (event) => event.detail === 0 && !event.pointerType && press());
    button.addEventListener("pointerdown", (down) => {
      let hasRepeated = false;
      let timer;
      const repeat = () => {
        hasRepeated = true;
        press();
        timer = setTimeout(repeat, REPEAT);
      };
      if (/^(Arrow|undo)/.test(button.value)) timer = setTimeout(repeat, LONG_PRESS);
      follow(down, () => {}, (event) => {
        clearTimeout(timer);
        if (event.type === "pointerup" && !hasRepeated) press();
      });
    });
  }
}
