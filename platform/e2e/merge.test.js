// Pixel Merge Mania in Chromium, played by real clicks, keys and touches.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { DESKTOP, PHONE, openGame, screenshot } from "./support/browser.js";
import { makesMove, place, playMerge } from "./support/merge.js";
import { isDrawn } from "./support/picture.js";
import { exportFrom } from "./support/transfer.js";
import { until } from "./support/wait.js";

const QUERY = "?game=merge&seed=7";

function watchVibration() {
  const { vibrate } = Navigator.prototype;
  window.pulses = [];
  Navigator.prototype.vibrate = function (milliseconds) {
    window.pulses.push(milliseconds);
    return vibrate.call(this, milliseconds);
  };
}

async function playUntilMerge(game, press) {
  while ((await game.stats()).score === 0) await place(game, press);
}

test("by mouse and keys, a player places and merges", async (t) => {
  const game = await playMerge(t, { query: QUERY, device: DESKTOP, spy: watchVibration });
  const { keyboard } = game.page;
  await playUntilMerge(game);
  let placed = false;
  for (const arrow of ["Down", "Down", "Right", "Down", "Right", "Left", "Left"]) {
    await keyboard.press(`Arrow${arrow}`);
    placed ||= await makesMove(game, () => keyboard.press("Enter"));
  }
  assert.ok(placed);
  assert.ok(isDrawn(await screenshot(game.page, "web-merge")));
  assert.deepEqual(await game.peek(() => window.pulses), []);
  await game.assertNoAllocations();
});

test("on a phone, a player taps and feels a merge", async (t) => {
  const game = await openGame(t, { query: QUERY, device: PHONE, spy: watchVibration });
  await game.tap("Play");
  await game.reaches("play");
  await playUntilMerge(game, (cell) => game.tap(cell));
  await until("the phone vibrates", () => game.peek(() => window.pulses.length > 0));
  assert.ok(isDrawn(await screenshot(game.page, "phone-merge")));
  await game.assertNoAllocations();
});

test("the daily game is that of the local date", async (t) => {
  const device = { viewport: { width: 640, height: 400 }, timezoneId: "Pacific/Auckland" };
  const spy = () => {
    window.Date = class extends Date {
      constructor() {
        super("2031-12-31T20:00:00Z");
      }
    };
  };
  const game = await openGame(t, { query: "?game=merge&mute", device, spy });
  await game.click("Mode: Daily");
  await game.click("Play");
  await game.reaches("play");
  assert.equal((await game.status()).game.seed, 2032_01_01);
});

test("a name typed on the keyboard stays text", async (t) => {
  const game = await openGame(t, { query: "?game=merge&mute", device: DESKTOP });
  const { keyboard } = game.page;
  /** Playwright has only the keys of an American keyboard. */
  const pressForeign = async (key, code) => {
    await game.devtools.send("Input.dispatchKeyEvent", { type: "keyDown", key, code, text: key });
    await game.devtools.send("Input.dispatchKeyEvent", { type: "keyUp", key, code });
  };
  await game.click("Edit game");
  await game.click("Tab: Items");
  await game.click("Tier 1 name");
  await game.reaches("text");
  await keyboard.type("<b>");
  await pressForeign("é", "Digit2");
  await keyboard.type("\" '/`x");
  await keyboard.press("Backspace");
  await keyboard.press("Control+KeyA");
  await keyboard.press("Meta+KeyC");
  await keyboard.press("Enter");
  await game.reaches("edit");
  await screenshot(game.page, "web-typed");
  await game.click("Apply");

  const path = await exportFrom(game, "typed.pentacade");
  // A text is stored as 32-bit character codes, with zeros after them.
  const codes = Int32Array.from("<b>é\" '/`\0", (character) => character.codePointAt(0));
  assert.ok(readFileSync(path).includes(new Uint8Array(codes.buffer)));
  assert.equal(await game.page.$("b"), null);
});
