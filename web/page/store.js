// The game's keys in `localStorage`, and which tab holds which lock.

const PREFIX = "undercoil:";
// As in `storage.rs`.
const LOCK = "lock:";

const tab = crypto.getRandomValues(new Uint32Array(2)).join("-");
// A tab that has lost a lock must write no more.
let hasLostALock = false;
const lasting = lastingStorage();
export const isBlocked = lasting === null;
// Both keep a value as a property, so a plain object can stand in.
const storage = lasting ?? {
  __proto__: {
    getItem: (key) => storage[key] ?? null,
    setItem: (key, value) => (storage[key] = value),
    removeItem: (key) => delete storage[key],
  },
};

function lastingStorage() {
  try {
    localStorage.getItem(PREFIX);
    return localStorage;
  } catch {
    return null;
  }
}

export function thisTab() {
  return tab;
}

export function get(key) {
  return storage.getItem(PREFIX + key);
}

export function set(key, value) {
  if (hasLostALock) return "NotAllowedError";
  try {
    storage.setItem(PREFIX + key, value);
  } catch (error) {
    return error.name;
  }
}

export function remove(key) {
  if (!hasLostALock) storage.removeItem(PREFIX + key);
}

export function keysFrom(start) {
  const keys = Object.keys(storage).filter((key) => key.startsWith(PREFIX + start));
  return keys.map((key) => key.slice(PREFIX.length));
}

// Frees the locks of tabs that are gone. From then on it calls `noteChange` for each key that another tab changes, and
// `giveWay` if one takes a lock of this one's.
export async function open(noteChange, giveWay) {
  const tabs = await joinTheOpenTabs();
  freeLocks((holder) => !tabs.includes(holder));
  addEventListener("pagehide", () => freeLocks((holder) => holder === tab));
  // Back from the browser's history, it would have its run but not the lock.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  addEventListener("storage", ({ key, oldValue }) => {
    if (!key?.startsWith(PREFIX)) return;
    if (key.startsWith(PREFIX + LOCK) && oldValue === tab) {
      hasLostALock = true;
      giveWay();
    } else {
      noteChange(key.slice(PREFIX.length));
    }
  });
}

function freeLocks(isToGo) {
  keysFrom(LOCK).filter((key) => isToGo(get(key))).forEach(remove);
}

// The browser lets go of a Web Lock when its tab ends, however that is. Plain `http:` has none, so there the newest
// tab takes over.
async function joinTheOpenTabs() {
  try {
    const forEver = new Promise(() => {});
    await new Promise((granted, refused) => {
      navigator.locks.request(PREFIX + tab, () => (granted(), forEver)).catch(refused);
    });
    const { held } = await navigator.locks.query();
    return held.map(({ name }) => name.slice(PREFIX.length));
  } catch {
    return [];
  }
}
