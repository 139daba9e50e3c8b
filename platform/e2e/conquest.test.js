// Era.io's Conquest in Chromium, alone and on a shared screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, openGame, screenshot } from "./support/browser.js";
import { isDrawn } from "./support/picture.js";

/** Under this seed nothing stands in the way of either player's first steps. */
const QUERY = "?game=era&mute&seed=1";

test("two players share the keyboard and the screen", async (t) => {
  const game = await openGame(t, { query: QUERY });
  const { keyboard } = game.page;
  await game.click("Players: 2 players");
  await game.click("Play");
  await game.reaches("play");
  const start = await game.stats();
  await keyboard.down("ArrowDown");
  await game.walks("second_y", +1);
  assert.equal((await game.stats()).distance, 0);
  await keyboard.down("d");
  await game.walks("x", +1);
  assert.ok(isDrawn(await screenshot(game.page, "web-split-screen")));
  assert.deepEqual([start.rivals, start.arena_size, start.second_alive], [24, 3000, 1]);
  await game.assertNoAllocations();
});

test("on a phone, Conquest is what Play starts, and a thumb steers it", async (t) => {
  const game = await openGame(t, { query: QUERY, device: { ...PHONE, deviceScaleFactor: 1 } });
  await game.tap("Play");
  await game.reaches("play");
  await game.touch("touchStart", { id: 1, x: 90, y: 600 });
  await game.touch("touchMove", { id: 1, x: 180, y: 600 });
  await game.walks("x", +1);
  assert.ok(isDrawn(await screenshot(game.page, "phone-conquest")));
  const { rivals, place } = await game.stats();
  assert.ok(rivals === 24 && place >= 1 && place <= 25);
  await game.assertNoAllocations();
});
