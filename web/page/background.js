// The timer, and the workers that run searches.
//
// A search is a Rust closure, which cannot be sent. So a worker is given a copy of the game's whole memory, as after
// `fork`, and runs the search there. Only what it finds comes back, as text.

let game, module, memory;
let timer;
// By the number of its search. It is `null` until the memory has been copied.
const busy = new Map();
let spare = null;

export function connect(...parts) {
  [game, module, memory] = parts;
}

export function wakeIn(millis) {
  clearTimeout(timer);
  if (millis !== undefined) timer = setTimeout(game.wake, Math.ceil(millis));
}

export function startSearch(search) {
  busy.set(search, null);
  // The game is in the middle of a call, and can be copied only between two.
  setTimeout(() => busy.has(search) && send(search));
}

export function stopSearch(search) {
  busy.get(search)?.terminate();
  busy.delete(search);
}

function send(search) {
  const finish = (found) => {
    stopSearch(search);
    game.conclude(search, found);
  };
  try {
    const worker = spare ?? newWorker();
    busy.set(search, worker);
    worker.onmessage = ({ data }) => finish(data);
    worker.onerror = worker.onmessageerror = () => finish(undefined);
    const copy = memory.buffer.slice(0);
    worker.postMessage({ module, copy, search }, [copy]);
    // A worker is used once, since its memory can never shrink. The next starts while this one works.
    spare = newWorker();
  } catch {
    spare = null;
    finish(undefined);
  }
}

function newWorker() {
  const worker = new Worker(new URL("worker.js", import.meta.url));
  worker.onerror = () => spare === worker && (spare = null);
  return worker;
}
