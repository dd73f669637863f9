// What comes into the page and goes out of it: links, files, the clipboard, and notices.

// More than any level or likely replay, and little enough to read.
const MOST_FILE_BYTES = 64 << 20;
const MOST_FILES = 4000;
// A pack's files are no deeper than `levels/` or `loot/`.
const DEEPEST = 1;

const chooser = document.getElementById("chooser");

export function showNotice(text) {
  const notice = document.getElementById("notice");
  notice.textContent = text;
  notice.hidden = text === "";
}

export function reportPanic(message) {
  showNotice(`Undercoil has stopped, by a fault of its own. Reload the page to go on from your last move.\n${message}`);
}

export function address() {
  return location.href.split("#")[0];
}

export function forgetLink() {
  history.replaceState(null, "", address());
}

export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // Plain `http:` has only the old way.
    const fill = (event) => {
      event.clipboardData.setData("text/plain", text);
      event.preventDefault();
    };
    addEventListener("copy", fill);
    const isCopied = document.execCommand("copy");
    removeEventListener("copy", fill);
    if (!isCopied) prompt("The browser does not let this page use the clipboard. Copy this:", text);
  }
}

export function download(name, bytes) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(URL.revokeObjectURL, 60_000, link.href);
}

export function askForFiles() {
  chooser.value = "";
  chooser.click();
}

export function listenForDungeons(game) {
  const followTheAddress = () => (location.hash ? game.openLink(location.hash) : game.showTitle());
  if (location.hash) followTheAddress();
  addEventListener("hashchange", followTheAddress);

  chooser.addEventListener("change", () => openFiles(game, byTheirNames(chooser.files)));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const { files, items } = event.dataTransfer;
    const entry = items.length === 1 ? items[0].webkitGetAsEntry() : null;
    if (files.length === 0) {
      game.paste(event.dataTransfer.getData("text/plain"));
    } else {
      openFiles(game, entry?.isDirectory ? filesIn(entry) : byTheirNames(files));
    }
  });
}

function byTheirNames(files) {
  return Array.from(files, (file) => [file.name, file]);
}

async function filesIn(folder, depth = 0) {
  const reader = folder.createReader();
  const found = [];
  // A folder is read in batches, of which the last is empty.
  for (let batch; (batch = await new Promise((...ends) => reader.readEntries(...ends))).length > 0; ) {
    for (const entry of batch.filter(({ name }) => !name.startsWith("."))) {
      if (entry.isFile) {
        found.push([entry.name, await new Promise((...ends) => entry.file(...ends))]);
      } else if (depth < DEEPEST) {
        const inner = await filesIn(entry, depth + 1);
        found.push(...inner.map(([name, file]) => [`${entry.name}/${name}`, file]));
      }
    }
  }
  return found;
}

async function openFiles(game, named) {
  const parcel = new game.Parcel();
  try {
    const files = await named;
    if (files.length > MOST_FILES) throw new Error(`there are more than ${MOST_FILES} files`);
    if (files.reduce((sum, [, file]) => sum + file.size, 0) > MOST_FILE_BYTES) {
      throw new Error(`it is more than ${MOST_FILE_BYTES >> 20} MiB`);
    }
    for (const [name, file] of files) parcel.add(name, new Uint8Array(await file.arrayBuffer()));
  } catch (error) {
    game.warn(`That cannot be opened: ${error.message}.`);
    return;
  }
  game.openFiles(parcel);
}
