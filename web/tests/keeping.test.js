// What lasts across reloads, full and blocked storage, and two tabs.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { DUEL, codeOf, native, newBrowser, newTab, play } from "./rig.js";

const HALL = "S..........G\n---\ntitle = 'The Long Hall'\n";

const storedLength = (tab) => tab.page.evaluate(() => JSON.stringify({ ...localStorage }).length);

test("a run lasts across a reload, with its undo", async (t) => {
  const tab = await play(t);
  await tab.keys("Enter Right Down Down");
  await tab.reload();
  await tab.click("Continue");
  await tab.shows(/Steps +3\b/);
  await tab.keys("u");
  await tab.shows(/Steps +2\b/);
});

test("a link's run goes on after a reload, until it is left", async (t) => {
  const tab = await play(t, `#${codeOf(HALL)}`);
  await tab.keys("Right Right");
  await tab.reload();
  await tab.shows(/Steps +2\b/);
  await tab.keys("q");
  await tab.reload();
  await tab.shows("My dungeons");
});

test("scores and settings last", async (t) => {
  const tab = await play(t, `#${codeOf("SG\n---\ntitle = 'One Step'")}`);
  await tab.keys("Right q");
  await tab.click("Settings", "Look");
  await tab.shows(/Look +pictures/);
  await tab.reload();
  await tab.click("Settings");
  await tab.shows(/Look +pictures/);
  await tab.keys("Escape");
  await tab.click("Scores");
  await tab.shows(/★.* One Step/);
});

test("a long run reads back whole, and verifies in the terminal game", async (t) => {
  const tab = await play(t, `#${codeOf(HALL)}`);
  for (let trip = 0; trip < 100; trip++) {
    await tab.page.keyboard.press("ArrowRight");
    await tab.page.keyboard.press("ArrowLeft");
  }
  await tab.keys("q");
  await tab.click("Saved runs", "200 steps");
  const { file } = await tab.download(() => tab.click("Download the replay"));
  assert.match(native(["replay", file, "--verify"]).output, /agrees .* 200 moves/);
});

test("runs of the campaign share their levels", async (t) => {
  const tab = await play(t);
  await tab.keys("Enter Right q");
  const first = await storedLength(tab);
  await tab.click("Campaign", "Start from the beginning");
  await tab.keys("Right q");
  await tab.click("Saved runs");
  await tab.shows(/1 step[^]*1 step/);
  assert.ok((await storedLength(tab)) < first * 1.25);
});

test("what the first release stored still opens", async (t) => {
  const stored = JSON.parse(fs.readFileSync(new URL("stored-1.json", import.meta.url)));
  const tab = await play(t);
  await tab.page.evaluate((stored) => Object.assign(localStorage, stored), stored);
  await tab.reload();
  await tab.click("Continue");
  await tab.shows("The Long Hall");
  await tab.keys("u");
  await tab.shows(/Steps +69\b/);
});

test("full storage is said plainly, and the game catches up once there is room", async (t) => {
  const tab = await play(t, `#${codeOf(HALL)}`);
  await tab.keys("Right");
  await tab.page.evaluate(() => {
    for (let length = 1 << 22; length >= 1; length /= 2) {
      try {
        localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(length));
      } catch {}
    }
  });
  await tab.keys("Right Right");
  await tab.shows("cannot save: the browser's storage for this site is full");
  await tab.page.evaluate(() => localStorage.removeItem("filler"));
  await tab.keys("Right");
  await tab.shows("Saving works again");
  await tab.reload();
  await tab.shows(/Steps +4\b/);
});

test("a link is played even if nothing at all can be stored", async (t) => {
  const context = await newBrowser(t);
  await context.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  const tab = await newTab(context, `#${codeOf(DUEL)}`);
  await tab.shows("is full");
  await tab.keys("Right Right");
  await tab.shows("Python is dead");
});

test("blocked storage is said plainly, and all works until the tab is closed", async (t) => {
  const context = await newBrowser(t);
  await context.addInitScript(() => {
    const get = () => {
      throw new DOMException("", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  const tab = await newTab(context);
  await tab.shows("blocked");
  assert.match(await tab.page.getByRole("alert").textContent(), /nothing will be kept/);
  await tab.keys("Enter Right q");
  await tab.click("Continue");
  await tab.shows(/Steps +1\b/);
});

test("two tabs keep a run each, and neither can continue the other's", async (t) => {
  const context = await newBrowser(t);
  const link = `#${codeOf(HALL)}`;
  const first = await newTab(context, link);
  await first.keys("Right Right Right");
  const second = await newTab(context);
  await second.click("Continue");
  await second.shows(/another (copy|tab)/i);
  await second.page.evaluate((link) => (location.hash = link), link);
  await second.shows("The Long Hall");
  await second.keys("Right");
  await first.keys("Right");
  await Promise.all([first.page.close(), second.page.close()]);

  const third = await newTab(context);
  await third.click("Saved runs");
  await third.shows("1 step");
  await third.click("4 steps", "Watch the replay");
  await third.shows("of 4");
});

test("two tabs both add to the scores", async (t) => {
  const context = await newBrowser(t);
  const first = await newTab(context, `#${codeOf("SG\n---\ntitle = 'Left Tab'")}`);
  const second = await newTab(context, `#${codeOf("S.G\n---\ntitle = 'Right Tab'")}`);
  await first.keys("Right");
  await second.keys("Right Right q");
  await second.click("Scores");
  await second.shows("Left Tab");
  await second.shows("Right Tab");
});

test("a tab that was killed leaves no run locked", async (t) => {
  const tab = await play(t, `#${codeOf(HALL)}`);
  await tab.keys("Right");
  const left = await tab.page.evaluate(() => ({ ...localStorage }));
  assert.ok(Object.keys(left).some((key) => key.includes("lock:")));
  const later = await play(t);
  await later.page.evaluate((left) => Object.assign(localStorage, left), left);
  await later.reload();
  await later.click("Continue");
  await later.shows(/Steps +1\b/);
});

test("without Web Locks the newest tab takes the run over, and the older lets go", async (t) => {
  const context = await newBrowser(t);
  await context.addInitScript(() => delete Navigator.prototype.locks);
  const link = `#${codeOf(HALL)}`;
  const first = await newTab(context, link);
  await first.keys("Right Right");
  const second = await newTab(context, link);
  await second.shows(/Steps +2\b/);
  await first.page.getByText("opened in another tab").waitFor();
  await second.keys("Right");
  await first.keys("Left Left");
  await second.reload();
  await second.shows(/Steps +3\b/);
});
