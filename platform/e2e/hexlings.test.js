// A Cloud of Hexlings in Chromium, played by real clicks, keys and touches.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, openGame, screenshot, visit } from "./support/browser.js";
import { isDrawn } from "./support/picture.js";
import { until, untilSteady } from "./support/wait.js";

const QUERY = "?game=hexlings&seed=3";

function gains(game, stat, least = 1) {
  return until(`${stat} reaches ${least}`, async () => (await game.stats())[stat] >= least);
}

function isCharging(game, charging) {
  return until(`charging is ${charging}`, async () => (await game.stats()).charging === charging);
}

test("by keys and mouse, a player spawns a hexling, feeds it and spawns more", async (t) => {
  const game = await openGame(t, { query: QUERY });
  const { keyboard, mouse } = game.page;
  await game.reaches("title");
  await keyboard.press("Space");
  await game.reaches("play");
  await keyboard.down("d");
  await game.walks("x", +1);
  await keyboard.up("d");
  await keyboard.down("ShiftLeft");
  await gains(game, "hexlings");
  await keyboard.press("Space");
  await gains(game, "carried");
  await mouse.click(300, 250);
  await gains(game, "hexlings", 2);
  await keyboard.up("ShiftLeft");
  assert.ok(isDrawn(await screenshot(game.page, "web-hexlings")));

  await keyboard.press("m");
  await game.notice(/off/i);
  await keyboard.press("Escape");
  await game.reaches("pause");
  await keyboard.press("Escape");
  await game.reaches("title");
  await game.assertNoAllocations();
});

test("on a phone, one thumb steers while the other aims a charge", async (t) => {
  const game = await openGame(t, {
    query: `${QUERY}&mute`,
    device: { ...PHONE, deviceScaleFactor: 2 },
  });
  await game.tap("Mode: Swarm");
  await game.tap("Play");
  await game.reaches("play");
  const stick = { id: 1, x: 60, y: 700 };
  await game.touch("touchStart", { ...stick, x: 150 });
  await game.touch("touchMove", stick);
  await game.walks("x", -1);

  const button = { id: 2, ...(await game.locate("Charge")) };
  const dragged = { ...button, y: button.y - 70 };
  await game.touch("touchStart", stick, button);
  await game.touch("touchMove", stick, dragged);
  await isCharging(game, 1);
  await until("the cloud flies up", async () => {
    const { y, cloud_y } = await game.stats();
    return cloud_y < y - 150;
  });
  assert.ok(isDrawn(await screenshot(game.page, "phone-hexlings")));
  await game.touch("touchEnd");
  await isCharging(game, 0);
  await game.assertNoAllocations();
});

test("a cloud of 100,000 fits the browser's storage and survives a reload", async (t) => {
  const game = await openGame(t, { query: `${QUERY}&mute` });
  await game.click("Mode: Swarm");
  await game.click("Edit game");
  const more = await game.locate("Swarm size more");
  for (let thousands = 5; thousands < 100; thousands++) await game.page.mouse.click(more.x, more.y);
  await game.click("Apply");
  await game.click("Play");
  await game.reaches("play");
  await game.plays(20);
  await game.page.keyboard.press("Escape");
  await game.reaches("pause");
  const before = (await game.status()).game;
  assert.equal(before.stats.hexlings, 100_000);
  await untilSteady("the save is written", () =>
    game.page.evaluate(async () => (await navigator.storage.estimate()).usage),
  );
  assert.doesNotMatch((await game.status()).notice ?? "", /sav/i);

  const again = await visit(game.page, game.page.url());
  await again.locate("Continue");
  assert.equal((await again.status()).game.hash, before.hash);
});
