// How long the page takes to start, and the longest that it is deaf to the player. It prints, and holds them to nothing.

import { test } from "node:test";
import { play } from "./rig.js";

const ROUNDS = 5;

const SCENES = {
  "Starting the campaign, and saving it": async (tab) => {
    await tab.keys("Enter Right");
    await tab.shows(/Steps +1\b/);
  },
  "Starting a Descent": async (tab) => {
    await tab.click("The Descent", "Today");
    await tab.shows("Floor 1");
  },
};

function report(what, times) {
  const sorted = times.map(Math.round).sort((one, other) => one - other);
  console.log(`${what}: median ${sorted[ROUNDS >> 1]} ms, slowest ${sorted.at(-1)} ms`);
}

// Chromium reports only a task of 50 ms or more, so 0 stands for any that is shorter.
async function longestTask(tab, act) {
  await tab.page.evaluate(() => {
    window.longest = 0;
    const note = (tasks) => (longest = Math.max(longest, ...tasks.getEntries().map((task) => task.duration)));
    new PerformanceObserver(note).observe({ type: "longtask" });
  });
  await act(tab);
  await tab.page.waitForTimeout(1000);
  return tab.page.evaluate(() => longest);
}

async function eachRound(t, measure) {
  const times = [];
  while (times.length < ROUNDS) {
    const tab = await play(t);
    times.push(await measure(tab));
    await tab.page.close();
  }
  return times;
}

test("the start", async (t) => {
  report("From the address to the title", await eachRound(t, (tab) => tab.page.evaluate(() => performance.now())));
});

for (const [what, act] of Object.entries(SCENES)) {
  test(what, async (t) => report(what, await eachRound(t, (tab) => longestTask(tab, act))));
}

test("a hint", async (t) => {
  const times = await eachRound(t, async (tab) => {
    await SCENES["Starting the campaign, and saving it"](tab);
    await tab.page.waitForTimeout(1000);
    return longestTask(tab, async () => {
      await tab.keys("n");
      await tab.shows("Hint: ");
    });
  });
  report("A hint", times);
});
