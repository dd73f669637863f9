// Starts the game, and keeps its screen the size of the window.

import load, * as game from "./undercoil.js";
import loadUnpacker, { unpack } from "./unpacker.js";
import { connect } from "./background.js";
import { fit } from "./canvas.js";
import { listenToKeys } from "./keyboard.js";
import { listenForDungeons, showNotice } from "./outside.js";
import { listenToPointers } from "./pointers.js";
import * as store from "./store.js";

const BLOCKED = "The browser's storage is blocked for this site, so nothing will be kept once this tab is closed.";
const OUSTED = "The game has been opened in another tab, and is saved there. Reload this one to play here.";

function giveWay() {
  showNotice(OUSTED);
  document.getElementById("room").style.visibility = "hidden";
}

// Not as a stream: that needs a server that knows the type of a .wasm file.
async function fetchBytes(name) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`the server answered ${response.status} for ${name}`);
  return new Uint8Array(await response.arrayBuffer());
}

async function compileTheGame() {
  const [unpacker, packed] = await Promise.all(["unpacker_bg.wasm", "undercoil.wasm.lz"].map(fetchBytes));
  await loadUnpacker({ module_or_path: unpacker });
  const bytes = unpack(packed);
  if (!bytes) throw new Error("its download is damaged");
  return WebAssembly.compile(bytes);
}

async function start() {
  const module = await compileTheGame();
  const { memory } = await load({ module_or_path: module });
  await store.open(game.noteChange, giveWay);
  connect(game, module, memory);

  showNotice(store.isBlocked ? BLOCKED : "");
  listenToKeys(game);
  listenToPointers(game);
  const resize = () => game.resize(...fit());
  resize();
  new ResizeObserver(resize).observe(document.getElementById("room"));
  // A phone may wipe the canvas of a tab that is out of sight.
  document.getElementById("screen").addEventListener("contextrestored", resize);
  listenForDungeons(game);
  if (store.isBlocked) game.warn(BLOCKED);
  window.undercoil = { screenText: game.screenText };
}

start().catch((error) => showNotice(`Undercoil could not start: ${error.message}.`));
