// A server for web/dist on localhost, a headless Chromium, and a game to play in it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import { after, before } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const DIST = path.join(ROOT, "web/dist");
export const PHONE = { viewport: { width: 390, height: 780 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };
export const DUEL = "S.E.G\n---\ntitle = 'One Python'\n";

const NATIVE = process.env.UNDERCOIL ?? path.join(ROOT, "target/debug/undercoil");
// The game must not need the root of a site, nor a server that knows what a .wasm is.
const FOLDER = "/games/coil/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
const PATIENCE = 60_000;
// The game takes keys that come faster than this to be one that is held.
const BETWEEN_KEYS = 130;

export const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "undercoil-"));
let server, browser;

before(async () => {
  server = http.createServer(serve);
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  browser = await chromium.launch({ executablePath: findChromium() });
});

after(async () => {
  await browser?.close();
  server.close();
  fs.rmSync(scratch, { recursive: true });
});

function serve(request, response) {
  const name = request.url.slice(FOLDER.length) || "index.html";
  if (request.url.startsWith(FOLDER) && fs.readdirSync(DIST).includes(name)) {
    response.setHeader("Content-Type", TYPES[path.extname(name)] ?? "application/octet-stream");
    response.end(fs.readFileSync(path.join(DIST, name)));
  } else {
    response.writeHead(404).end();
  }
}

function findChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const places = process.env.PATH.split(path.delimiter).flatMap((folder) => names.map((name) => path.join(folder, name)));
  return process.env.CHROMIUM ?? places.find(fs.existsSync) ?? assert.fail("install Chromium, or set CHROMIUM to it");
}

export function address() {
  return `http://localhost:${server.address().port}${FOLDER}`;
}

// Runs the terminal game, with a home of its own. Gives what it printed, and its data folder.
export function native(args, input = "") {
  const home = fs.mkdtempSync(path.join(scratch, "home-"));
  const env = { XDG_DATA_HOME: home, XDG_CONFIG_HOME: home };
  const output = execFileSync(NATIVE, args, { env, input, encoding: "utf8", stdio: "pipe" });
  return { output, data: path.join(home, "undercoil") };
}

export function write(name, text) {
  const file = path.join(fs.mkdtempSync(path.join(scratch, "files-")), name);
  fs.writeFileSync(file, text);
  return file;
}

export function codeOf(level) {
  return native(["share", write("shared.txt", level)]).output.trim();
}

// A browser with nothing stored. The test fails if any of its tabs throws, or asks another site for anything.
export async function newBrowser(test, options = {}) {
  const context = await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"], ...options });
  const faults = [];
  context.on("weberror", (fault) => faults.push(fault.error().message));
  context.on("response", (response) => response.ok() || faults.push(`${response.url()} failed`));
  await context.route((url) => !url.href.startsWith(address()), (route) => {
    faults.push(`${route.request().url()} was asked for`);
    return route.abort();
  });
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  return context;
}

export async function newTab(context, fragment = "") {
  const tab = new Tab(await context.newPage());
  await tab.page.goto(address() + fragment);
  return tab.loaded();
}

export async function play(test, fragment, options) {
  return newTab(await newBrowser(test, options), fragment);
}

class Tab {
  constructor(page) {
    this.page = page;
  }

  async loaded() {
    await this.page.waitForFunction(() => window.undercoil, null, { timeout: PATIENCE });
    return this;
  }

  async reload() {
    await this.page.reload();
    return this.loaded();
  }

  text() {
    return this.page.evaluate(() => undercoil.screenText());
  }

  async keys(names) {
    for (const name of names.split(" ")) {
      await this.page.waitForTimeout(BETWEEN_KEYS);
      await this.page.keyboard.press(name.replace(/^(Up|Down|Left|Right)$/, "Arrow$1"));
    }
  }

  // Waits for a string or a pattern.
  async shows(words) {
    const isThere = (words) => undercoil.screenText()[typeof words === "string" ? "includes" : "match"](words);
    try {
      await this.page.waitForFunction(isThere, words, { timeout: PATIENCE, polling: 20 });
    } catch {
      assert.fail(`no ${words} in\n${await this.text()}`);
    }
  }

  async hides(words) {
    const text = await this.text();
    assert.ok(!text.includes(words), `${words} is in\n${text}`);
  }

  // The middle of the first cell of `words`, in the page's pixels.
  async placeOf(words) {
    await this.shows(words);
    const rows = (await this.text()).split("\n");
    const row = rows.findIndex((row) => row.includes(words));
    const { x, y, width, height } = await this.page.locator("#screen").boundingBox();
    const column = rows[row].indexOf(words);
    return [x + ((column + 0.5) * width) / rows[row].length, y + ((row + 0.5) * height) / rows.length];
  }

  async click(...labels) {
    for (const words of labels) {
      await this.page.waitForTimeout(BETWEEN_KEYS);
      await this.page.mouse.click(...(await this.placeOf(words)));
    }
  }

  // As from the desktop, so a folder can be dropped too.
  async drop(...files) {
    const devtools = await this.page.context().newCDPSession(this.page);
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      const data = { items: [], files, dragOperationsMask: 1 };
      await devtools.send("Input.dispatchDragEvent", { type, x: 100, y: 100, data });
    }
    await devtools.detach();
  }

  // Gives the name and the path of the file that `act` hands out.
  async download(act) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), act()]);
    const name = download.suggestedFilename();
    return { name, file: write(name, fs.readFileSync(await download.path())) };
  }
}
