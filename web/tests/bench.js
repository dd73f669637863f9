// How long the page takes to start, and the longest that it is deaf to the player. It prints, and holds them to nothing.

import { test } from "node:test";
import { play } from "./rig.js";

const ROUNDS = 5;

async function startTheCampaign(tab) {
  await tab.keys("Enter Right");
  await tab.shows(/Steps +1\b/);
}

async function startADescent(tab) {
  await tab.click("The Descent", "Today");
  await tab.shows("Floor 1");
}

async function askForAHint(tab) {
  await tab.keys("n");
  await tab.shows("Hint: ");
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

// Each round has a new browser. `measure` gives milliseconds.
function bench(what, measure) {
  test(what, async (t) => {
    const times = [];
    while (times.length < ROUNDS) {
      const tab = await play(t);
      times.push(Math.round(await measure(tab)));
      await tab.page.close();
    }
    times.sort((one, other) => one - other);
    console.log(`${what}: median ${times[Math.floor(ROUNDS / 2)]} ms, slowest ${times.at(-1)} ms`);
  });
}

bench("From the address to the title", (tab) => tab.page.evaluate(() => performance.now()));
bench("Starting the campaign, and saving it", (tab) => longestTask(tab, startTheCampaign));
bench("Starting a Descent", (tab) => longestTask(tab, startADescent));
bench("A hint", async (tab) => {
  await startTheCampaign(tab);
  await tab.page.waitForTimeout(1000);
  return longestTask(tab, askForAHint);
});
