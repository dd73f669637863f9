// Links, the screen, the keys and a phone.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { DIST, DUEL, PHONE, ROOT, codeOf, native, play } from "./rig.js";

test("the whole site is at most 1.5 MB, from a host that compresses nothing", () => {
  const sizes = fs.readdirSync(DIST).map((name) => fs.statSync(path.join(DIST, name)).size);
  const bytes = sizes.reduce((sum, size) => sum + size);
  assert.ok(bytes <= 1_500_000, `it is ${bytes} bytes`);
});

test("a link opens its level, and a fight costs what it was priced at", async (t) => {
  const tab = await play(t, `#${codeOf(DUEL)}`);
  await tab.shows("One Python");
  await tab.keys("Right Right");
  await tab.shows("Python is dead");
  await tab.shows("Health 40/100");
  await tab.keys("u");
  await tab.hides("Health 40/100");
});

test("a link opens a pack, and another link in the same tab takes its place", async (t) => {
  const tab = await play(t, `#${native(["share", ROOT]).output.trim()}`);
  await tab.shows("Doorstep");
  await tab.page.evaluate((code) => (location.hash = code), codeOf(DUEL));
  await tab.shows("One Python");
});

test("Back from a link leads to the title", async (t) => {
  const tab = await play(t);
  await tab.page.evaluate((code) => (location.hash = code), codeOf(DUEL));
  await tab.shows("One Python");
  await tab.page.goBack();
  await tab.shows("My dungeons");
});

test("an input method types, though it names no key", async (t) => {
  const tab = await play(t);
  await tab.click("My dungeons", "Start from an empty room");
  await tab.keys("F2 Enter");
  await tab.page.keyboard.insertText("Café 城堡");
  await tab.shows("Café 城堡");
});

test("a link that is cut short says so, and not again after a reload", async (t) => {
  const tab = await play(t, `#${codeOf(DUEL).slice(0, -9)}`);
  await tab.shows("cut short");
  await tab.reload();
  await tab.shows("My dungeons");
  await tab.hides("cut short");
});

test("the campaign's first level is won, with a hint from a worker", async (t) => {
  const tab = await play(t);
  await tab.hides("Quit");
  await tab.keys("Enter Right Down Down Down n n");
  await tab.shows(/Hint: .*cast/i);
  await tab.keys("c");
  await tab.shows("Python is dead");
  await tab.keys("q");
  await tab.shows("Continue");
});

test("a band is priced, and its battle is played", async (t) => {
  const tab = await play(t, `#${codeOf("S.B.G")}`);
  await tab.keys("Right");
  await tab.shows(/wins about \d+ in 10/);
  await tab.keys("Right");
  await tab.shows("Goblin");
  await tab.shows("Attack");
  await tab.keys("n");
  await tab.shows("Hint");
});

test("text from a level stays text", async (t) => {
  const story = String.raw`<img src=x onerror=alert(1)> \u001b[2J\u001b]0;taken\u0007`;
  const tab = await play(t, `#${codeOf(`S.G\n---\ntitle = "<b>Bold</b>"\nintro = "${story}"`)}`);
  await tab.shows("<b>Bold</b>");
  await tab.shows("<img src=x");
  assert.equal(await tab.page.locator("img, b").count(), 0);
  assert.equal(await tab.page.title(), "Undercoil");
  assert.doesNotMatch(await tab.text(), /[\x00-\x09\x0b-\x1f]/);
});

for (const [width, height, deviceScaleFactor] of [[1280, 720, 1], [1013, 677, 1.25], [500, 300, 2]]) {
  test(`at ${width} x ${height} it fills the window, and half blocks meet`, async (t) => {
    const tab = await play(t, "", { viewport: { width, height }, deviceScaleFactor });
    assert.deepEqual(await tab.page.locator("#screen").boundingBox(), { x: 0, y: 0, width, height });
    const { blocks, flawed } = await tab.page.evaluate(inspectHalfBlocks);
    assert.ok(blocks > 100, `there are only ${blocks}`);
    assert.equal(flawed, 0);
  });
}

// Each half of each `▄` must be of one colour, out to the very edges of its cell.
function inspectHalfBlocks() {
  const canvas = document.getElementById("screen");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const pixels = new Uint32Array(data.buffer);
  const rows = undercoil.screenText().split("\n");
  const x = (column) => Math.round((column * canvas.width) / rows[0].length);
  const y = (row) => Math.round((row * canvas.height) / rows.length);
  const isFlat = (column, row) => {
    const colours = new Set();
    for (let line = y(row); line < y(row + 0.5); line++) {
      pixels.subarray(line * canvas.width + x(column), line * canvas.width + x(column + 1)).forEach((it) => colours.add(it));
    }
    return colours.size === 1;
  };
  const cells = rows.flatMap((text, row) => [...text.matchAll(/▄/g)].map(({ index }) => [index, row]));
  const flawed = cells.filter(([column, row]) => !isFlat(column, row) || !isFlat(column, row + 0.5));
  return { blocks: cells.length, flawed: flawed.length };
}

test("the screen follows the window's size", async (t) => {
  const tab = await play(t);
  await tab.page.setViewportSize({ width: 900, height: 500 });
  await tab.shows(/^(.{90}\n){24}.{90}$/);
});

for (const viewport of [PHONE.viewport, { width: 780, height: 360 }]) {
  test(`a phone of ${viewport.width} x ${viewport.height} is played by taps, swipes and buttons`, async (t) => {
    const tab = await play(t, "", { ...PHONE, viewport });
    const { page } = tab;
    const press = async (name) => {
      await page.waitForTimeout(150);
      await page.getByRole("button", { name, exact: true }).tap();
    };
    const devtools = await page.context().newCDPSession(page);
    const swipe = async (across, along) => {
      const touch = (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
      await touch("touchStart", { x: 150, y: 150 });
      await touch("touchMove", { x: 150 + across / 2, y: 150 + along / 2 });
      await touch("touchMove", { x: 150 + across, y: 150 + along });
      await touch("touchEnd");
    };
    await page.touchscreen.tap(...(await tab.placeOf("Campaign")));
    await tab.shows("Doorstep");
    await swipe(100, 0);
    await swipe(0, 100);
    await press("Down");
    await press("Down");
    await tab.shows(/Steps +4\b/);
    await press("Cast");
    await tab.shows("Python is dead");
    await press("Undo");
    await tab.shows(/Health.*100\/100/);
    await page.touchscreen.tap(...(await tab.placeOf("help  ")));
    await tab.shows("Help");
    await press("Esc");
    await press("Esc");
    await tab.shows("Back to the game");
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), viewport.width);
  });
}

test("a phone's own keyboard types, though it names no key", async (t) => {
  const tab = await play(t, "", PHONE);
  await tab.click("The Descent", "seed");
  await tab.page.getByRole("button", { name: "Keyboard" }).tap();
  await tab.page.keyboard.insertText("4711");
  await tab.shows("4711");
});
