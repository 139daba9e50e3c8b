// Dodecaverse in Chromium, played by real clicks and by touch.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, openGame, screenshot } from "./support/browser.js";
import { isDrawn } from "./support/picture.js";
import { until, untilSteady } from "./support/wait.js";

/** A phone's layout, with a ninth of its pixels to draw in software. */
const LIGHT_PHONE = { ...PHONE, deviceScaleFactor: 1 };

async function has(game, label) {
  return (await game.status()).widgets.some((widget) => widget.label === label);
}

async function playTheOpening(game, press) {
  const pressAll = async (...labels) => {
    for (const label of labels) await press(label);
  };
  const tapTheMarkedTile = async () => {
    await untilSteady("the map is still", async () => (await game.locate("Marked tile")).y);
    await press("Marked tile");
  };
  const runUntil = async (goal) => {
    await press("Run");
    await game.locate(`Goal: ${goal}`);
  };
  await press("Play");
  await game.reaches("play");

  await tapTheMarkedTile();
  await pressAll("Send scouts", "Confirm");
  await runUntil("Gather wood");
  await tapTheMarkedTile();
  await pressAll("Gather wood", "Confirm");
  for (const [building, next] of [
    ["Farm", "Build a Village"],
    ["Village", "Keep the Village fed"],
  ]) {
    await game.locate(`Goal: Build a ${building}`);
    await tapTheMarkedTile();
    await pressAll(building, "Confirm");
    await runUntil(next);
  }
  await tapTheMarkedTile();
  await pressAll("Supply food", "Confirm");
  await until("the route is set up", () => has(game, "Goal: Gather iron"));

  const { buildings, vehicles } = await game.stats();
  assert.deepEqual([buildings, vehicles], [3, 2]);
  await game.assertNoAllocations();
}

test("by mouse, a player scouts, gathers, builds and sets up a route", async (t) => {
  const game = await openGame(t, { query: "?game=dodecaverse&seed=7", device: DESKTOP });
  await playTheOpening(game, (label) => game.click(label));
  const { turn } = await game.stats();
  await game.page.keyboard.press("KeyE");
  await until("the key ends the turn", async () => (await game.stats()).turn === turn + 1);
  assert.ok(isDrawn(await screenshot(game.page, "web-dodecaverse")));
});

test("by touch, a player scouts, gathers, builds and sets up a route", async (t) => {
  const game = await openGame(t, { query: "?game=dodecaverse&seed=7&mute", device: LIGHT_PHONE });
  await playTheOpening(game, (label) => game.tap(label));
  assert.ok(isDrawn(await screenshot(game.page, "phone-dodecaverse")));
});

test("two people share a phone, and one passes the game on as a file", async (t) => {
  const game = await openGame(t, { query: "?game=dodecaverse&seed=7&mute", device: LIGHT_PHONE });
  for (const label of ["Mode: Conquest", "Edit game", "Tab: Conquest", "Flame: Person", "Apply"]) {
    await game.tap(label);
  }
  await game.tap("Play");
  for (const house of ["Wave", "Flame"]) {
    await game.tap(`Play as ${house}`);
    await game.tap("War");
    await game.locate(`${house}, you`);
    await game.tap("End turn");
  }
  const download = game.page.waitForEvent("download");
  await game.tap("Send file");
  assert.equal((await download).suggestedFilename(), "dodecaverse-turn-2-wave.pentacade");
  await game.assertNoAllocations();
});
