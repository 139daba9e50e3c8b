// A browser that takes the WebGL context away, and may give it back.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, openTab, screenshot } from "./support/browser.js";
import { host } from "./support/host.js";
import { place, playMerge, resume } from "./support/merge.js";
import { difference } from "./support/picture.js";
import { until } from "./support/wait.js";

/** Items are still landing, and clouds drift. A missing texture would differ far more. */
const MOST_DIFFERENCE = 0.15;

async function loseContext(page) {
  await page.$eval("canvas", (canvas) => {
    window.plug = canvas.getContext("webgl").getExtension("WEBGL_lose_context");
    window.plug.loseContext();
  });
  await page.waitForSelector(".failure");
  assert.match(await page.innerText(".failure"), /graphics have stopped/);
}

async function restoreContext(page) {
  await page.evaluate(() => window.plug.restoreContext());
  await page.waitForSelector("#cover", { state: "hidden" });
}

test("the same board comes back each time, though storage is blocked", async (t) => {
  const query = "?game=merge&seed=1&mute";
  const game = await playMerge(t, { query, spy: () => delete window.indexedDB });
  const { page } = game;
  await game.notice(/cannot be saved/);
  await until("the notice goes", async () => !(await game.status()).notice);
  await game.click("Skip the hints");
  for (let round = 0; round < 2; round += 1) {
    const hash = await place(game);
    const before = await screenshot(page, "web-before-loss");
    await loseContext(page);
    await screenshot(page, "web-lost");
    await restoreContext(page);
    await game.reaches("pause");
    await game.click("Resume");
    await game.reaches("play");
    assert.equal((await game.status()).game.hash, hash);
    await until("the board looks as it did", async () => {
      return difference(before, await screenshot(page, "web-after-loss")) < MOST_DIFFERENCE;
    });
  }
});

test("if it never comes back, the way out leads to the same game", async (t) => {
  const game = await playMerge(t);
  const hash = await place(game);
  await loseContext(game.page);
  await Promise.all([game.page.waitForEvent("load"), game.page.click("#retry")]);
  assert.equal(await resume(await Game.in(game.page.mainFrame())), hash);
});

test("a loss during the download only delays the start", async (t) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const held = (response, file) => released.then(() => response.end(file));
  const page = await openTab(t);
  await page.goto(await host(t, { "pentacade.wasm": held }));
  await loseContext(page);
  release();
  await until("the program is loaded", () =>
    page.evaluate(async () => (await indexedDB.databases()).length > 0),
  );
  await restoreContext(page);
  await (await Game.in(page.mainFrame())).reaches("launcher");
});
