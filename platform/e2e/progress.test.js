// Progress in a browser: reloads, other tabs, storage that fails, and moving to another device.

import assert from "node:assert/strict";
import { truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Game, openGame, openTab, screenshot } from "./support/browser.js";
import { host } from "./support/host.js";
import { place, playMerge, resume } from "./support/merge.js";
import { outputPath, report, reportLine, temporaryFolder } from "./support/program.js";
import { choose, exportFrom } from "./support/transfer.js";
import { until } from "./support/wait.js";

const QUERY = "?game=merge&mute";
const SAVE = "merge-garden.save";

/** Every stored file's bytes, by name, after putting in the `changes`. */
function database(page, changes = {}) {
  return page.evaluate(async (changes) => {
    const done = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const connection = await done(indexedDB.open("pentacade"));
    const store = connection.transaction("files", "readwrite").objectStore("files");
    for (const [name, bytes] of Object.entries(changes)) store.put(new Uint8Array(bytes), name);
    const [names, files] = await Promise.all([store.getAllKeys(), store.getAll()].map(done));
    connection.close();
    return Object.fromEntries(names.map((name, index) => [name, [...files[index]]]));
  }, changes);
}

async function reload(game) {
  await game.page.reload();
  return Game.in(game.page.mainFrame());
}

test("a reload straight after a move keeps it", async (t) => {
  let game = await playMerge(t);
  for (let round = 0; round < 3; round += 1) {
    const hash = await place(game);
    game = await reload(game);
    assert.equal(await resume(game), hash);
  }
});

test("Era.io is saved as the page goes, between two autosaves", async (t) => {
  const spy = () => {
    addEventListener("pagehide", () => {
      sessionStorage.last = JSON.stringify(window.pentacade.status().game);
    });
  };
  const game = await openGame(t, { query: "?game=era&mute", spy });
  await game.click("Play");
  await game.reaches("play");
  await game.plays(30);
  const again = await reload(game);
  await again.locate("Continue");
  assert.deepEqual(
    (await again.status()).game,
    await again.peek(() => JSON.parse(sessionStorage.last)),
  );
});

test("a second tab picks up the first one's game, and the first the second's", async (t) => {
  const first = await playMerge(t);
  const page = await first.page.context().newPage();
  await page.goto(first.page.url());
  const second = await Game.in(page.mainFrame());
  const picksUp = (game, hash) =>
    until("the tab has the other's game", async () => {
      // No tab ever loses the focus in a browser without a window.
      await game.page.$eval("canvas", (canvas) => (canvas.blur(), canvas.focus()));
      return (await game.status()).game?.hash === hash;
    });

  const hash = await place(first);
  await picksUp(second, hash);
  assert.equal(await resume(second), hash);
  await picksUp(first, await place(second));
});

test("a damaged save is kept, and the one before it loads", async (t) => {
  const game = await playMerge(t);
  const before = await place(game);
  await place(game);
  await database(game.page, { [SAVE]: [1, 2, 3] });
  const again = await reload(game);
  await again.notice(/was damaged/);
  assert.equal(await resume(again), before);
  await place(again);
  assert.deepEqual((await database(again.page))[`${SAVE}.damaged-1`], [1, 2, 3]);
});

const BLOCKS = {
  missing: () => delete window.indexedDB,
  throwing: () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Denied", "SecurityError");
    };
  },
};

for (const [how, spy] of Object.entries(BLOCKS)) {
  test(`with IndexedDB ${how}, there is a notice, and the game can be played and exported`, async (t) => {
    const game = await openGame(t, { query: QUERY, spy });
    await game.notice(/cannot be saved: the browser blocks storage/);
    await game.click("Play");
    const hash = await place(game);
    await screenshot(game.page, "web-blocked");
    await game.page.keyboard.press("Escape");
    const folder = temporaryFolder(t);
    await reportLine("import", await exportFrom(game, "blocked.pentacade"), "--data-dir", folder);
    assert.equal(
      (await report("sim", "merge", "--ticks", "0", "--load", join(folder, SAVE))).hash,
      hash,
    );
  });
}

test("a database that answers late holds nothing up, and is not written over", async (t) => {
  const spy = () => {
    if (!sessionStorage.stall) return;
    const { set } = Object.getOwnPropertyDescriptor(IDBRequest.prototype, "onsuccess");
    Object.defineProperty(IDBOpenDBRequest.prototype, "onsuccess", {
      set(listener) {
        set.call(this, () => (window.answer = listener));
      },
    });
  };
  const game = await playMerge(t, { spy });
  const hash = await place(game);
  await game.page.evaluate(() => (sessionStorage.stall = true));
  const stalled = await reload(game);
  await stalled.notice(/cannot be saved: .* does not answer/);
  await stalled.page.evaluate(() => (window.answer(), sessionStorage.clear()));
  await stalled.click("Play");
  await place(stalled);
  await place(stalled);
  assert.equal(await resume(await reload(stalled)), hash);
});

test("a full quota gives a notice, and saving catches up once there is room", async (t) => {
  const address = await host(t);
  const page = await openTab(t);
  const devtools = await page.context().newCDPSession(page);
  const { origin } = new URL(address);
  await page.goto(address + QUERY);
  const game = await Game.in(page.mainFrame());
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await game.click("Play");
  await place(game);
  await game.notice(/cannot be saved: storage is full/);
  await place(game);

  await devtools.send("Storage.overrideQuotaForOrigin", { origin });
  const hash = await place(game);
  await game.notice(/being saved again/);
  assert.equal(await resume(await reload(game)), hash);
});

test("a game travels from a browser to the desktop and on to another browser", async (t) => {
  const first = await playMerge(t);
  await place(first);
  const hash = await place(first);
  await first.page.keyboard.press("Escape");
  const exported = await exportFrom(first, "browser.pentacade");

  const [data, passedOn] = [["--data-dir", temporaryFolder(t)], outputPath("desktop.pentacade")];
  assert.match(await reportLine("import", exported, ...data), /^Imported 1 game in progress/);
  await reportLine("export", passedOn, ...data);

  const second = await openGame(t, { query: QUERY });
  await second.locate("Play");
  await choose(second, passedOn);
  await second.reaches("import");
  await screenshot(second.page, "web-import");
  await second.click("Import");
  await second.notice(/imported/);
  assert.equal(await resume(await reload(second)), hash);
});

test("an enormous dropped file is refused unread", async (t) => {
  const spy = () => (File.prototype.arrayBuffer = () => console.log("a file was read"));
  const game = await openGame(t, { query: QUERY, spy });
  const path = join(temporaryFolder(t), "film.mp4");
  writeFileSync(path, "");
  truncateSync(path, 5 * 2 ** 30);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await game.devtools.send("Input.dispatchDragEvent", { type, x: 50, y: 50, data });
  }
  await game.notice(/^film\.mp4: too large/);
});
