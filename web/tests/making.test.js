// The editor, files that are dropped and downloaded, and replays from the terminal game.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { DUEL, ROOT, address, native, newBrowser, newTab, play, write } from "./rig.js";

async function edit(tab, file) {
  await tab.drop(file);
  await tab.shows("It is kept under My dungeons");
  await tab.keys("q");
  await tab.click("My dungeons", "Edit a dungeon", path.basename(file));
}

test("a level is painted, proven, tried, and opened by its link elsewhere", async (t) => {
  const tab = await play(t);
  await tab.click("My dungeons", "Start from an empty room");
  await tab.shows("Winnable");
  await tab.hides("Ctrl-W");
  await tab.keys("Home Home Down Right Right E F5 Right");
  await tab.shows("Python is dead");
  await tab.keys("q Control+s");
  await tab.shows("in this browser");
  await tab.keys("F8");
  await tab.click("Copy a link to this level");
  await tab.shows("A link of");
  const link = await tab.page.evaluate(() => navigator.clipboard.readText());
  assert.ok(link.startsWith(`${address()}#coil1.`), link);
  assert.match(native(["check", link]).output, /winnable/);

  const friend = await play(t, new URL(link).hash);
  await friend.keys("Right");
  await friend.shows("Python is dead");
});

test("unsaved work in the editor outlasts a reload", async (t) => {
  const tab = await play(t);
  await edit(tab, write("mine.txt", DUEL));
  await tab.keys("Right #");
  await tab.shows("Unwinnable");
  await tab.reload();
  await tab.click("My dungeons", "Edit a dungeon", "mine.txt", "Recover it");
  await tab.shows("Unwinnable");
});

test("a dropped level is played, and downloaded byte for byte but for its edit", async (t) => {
  const text = "\ufeffS.E.G\r\n---\r\n# Mine.\r\ntitle = 'Dropped In'\r\n";
  const tab = await play(t);
  await edit(tab, write("mine.txt", text));
  await tab.keys("Right T Escape");
  const { name, file } = await tab.download(() => tab.click("Download"));
  assert.equal(name, "mine.txt");
  assert.equal(fs.readFileSync(file, "utf8"), text.replace("S.", "ST"));
});

test("a level with a mistake names its place, and a picture is refused", async (t) => {
  const tab = await play(t);
  await tab.drop(write("broken.txt", "S.G\n.%.\n"));
  await tab.shows("broken.txt:2:2");
  await tab.drop(path.join(ROOT, "docs/pictures/title.png"));
  await tab.shows("title.png");
});

test("a pack's folder is dropped whole, and a file can be chosen instead", async (t) => {
  const folder = path.join(write("unused", ""), "../pack");
  native(["export", folder]);
  const tab = await play(t);
  await tab.drop(folder);
  await tab.shows("Doorstep");
  await tab.keys("q");
  await tab.click("My dungeons");
  const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.click("Open a file")]);
  await chooser.setFiles(write("duel.txt", DUEL));
  await tab.shows("One Python");
});

test("a level that is edited in one tab is reloaded in the other", async (t) => {
  const context = await newBrowser(t);
  const author = await newTab(context);
  await edit(author, write("mine.txt", DUEL));
  const player = await newTab(context);
  await player.click("My dungeons", "mine");
  await player.shows("One Python");
  await author.keys("Right # Control+s");
  await player.shows("Verdict: unwinnable");
});

test("keys are answered while the solver works", async (t) => {
  const context = await newBrowser(t);
  // A search that never ends.
  await context.route("**/worker.js", (route) => {
    return route.fulfill({ contentType: "text/javascript", body: "onmessage = () => { for (;;); };" });
  });
  const tab = await newTab(context);
  await edit(tab, write("mine.txt", DUEL));
  await tab.keys("?");
  await tab.shows("Keys and help");
  await tab.keys("Escape");
  await tab.shows("Solving…");

  // An edit calls it off.
  await context.unroute("**/worker.js");
  await tab.keys("Right #");
  await tab.page.waitForTimeout(300);
  await tab.keys("Right #");
  await tab.shows("Unwinnable");
});

test("a replay that the terminal game has just recorded verifies, and a changed one does not", async (t) => {
  const moves = "campaign\nright down down down cast undo cast right right\n";
  const replay = path.join(native(["--plain"], moves).data, "saves/campaign/1/replay.jsonl");
  const tab = await play(t);
  await tab.drop(replay);
  await tab.shows("The replay agrees with the record for all of its 9 moves");
  await tab.drop(write("changed.jsonl", fs.readFileSync(replay, "utf8").replace(/"Right"(?![^]*"Right")/, '"Left"')));
  await tab.shows("parts from the record at move 9");
});

test("every replay of every format verifies", async (t) => {
  const tab = await play(t);
  for (const format of ["format-1", "format-2"]) {
    const folder = path.join(ROOT, "tests", format);
    const replays = fs.readdirSync(folder, { recursive: true }).filter((name) => name.endsWith("replay.jsonl"));
    assert.ok(replays.length > 5);
    for (const replay of replays) {
      await tab.drop(path.join(folder, replay));
      await tab.shows("The replay agrees");
      await tab.page.keyboard.press("q");
      await tab.hides("The replay agrees");
    }
  }
});

test("a seed gives the floor that it gives in the terminal", async (t) => {
  const floorOf = (replay) => JSON.parse(fs.readFileSync(replay, "utf8").split("\n")[0]).book.levels[0].file.text;
  const tab = await play(t);
  await tab.click("The Descent", "seed");
  await tab.keys("7 Enter");
  await tab.shows("Floor 1");
  await tab.keys("q");
  await tab.click("Saved runs", "Descent,");
  const { file } = await tab.download(() => tab.click("Download the replay"));
  const { data } = native(["descent", "--seed", "7", "--plain"]);
  assert.equal(floorOf(file), floorOf(path.join(data, "saves/descent/1/replay.jsonl")));
});

test("a dungeon and a run are removed, and give their room back", async (t) => {
  const tab = await play(t);
  await tab.drop(write("mine.txt", DUEL));
  await tab.shows("One Python");
  await tab.keys("Right q");
  await tab.click("Saved runs", "1 step", "Remove it", "Yes");
  await tab.keys("Escape");
  await tab.click("My dungeons", "Remove a dungeon", "mine", "Yes");
  const keys = await tab.page.evaluate(() => Object.keys(localStorage));
  assert.deepEqual(keys.filter((key) => !key.includes("folder:")), []);
});

test("Auto plays an exact battle by a line from a worker", async (t) => {
  const tab = await play(t);
  await tab.drop(write("band.txt", "SBG\n---\nbands.B = { tactics = 'open', level = 1, members = ['red_goblin'] }"));
  await tab.shows("band");
  await tab.keys("Right");
  await tab.click("Auto");
  await tab.shows(/victory/i);
});
