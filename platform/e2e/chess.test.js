// ChessChaos in Chromium, played by real clicks, keys and touches.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { DESKTOP, PHONE, openGame, screenshot } from "./support/browser.js";
import { isDrawn } from "./support/picture.js";
import { until } from "./support/wait.js";

const QUERY = "?game=chess&seed=7";
const RANGER = "4k3/8/2p5/3r4/8/1B6/7P/4K3 w - - 0 1 | b3=ranger";

/** The middle of a square on the page, with White at the bottom. */
async function square(game, name) {
  await game.locate("Board");
  const { x, y, width } = (await game.status()).widgets.find(({ label }) => label === "Board");
  const [step, density] = [width / 8, await game.peek(() => devicePixelRatio)];
  const [file, rank] = ["abcdefgh".indexOf(name[0]), Number(name[1])];
  return { x: (x + (file + 0.5) * step) / density, y: (y + (8.5 - rank) * step) / density };
}

function reaches(game, stat, value) {
  return until(`${stat} is ${value}`, async () => (await game.stats())[stat] === value);
}

test("by mouse and keys, a player pastes a position, plays it and exports the game", async (t) => {
  const device = { ...DESKTOP, permissions: ["clipboard-read", "clipboard-write"] };
  const game = await openGame(t, { query: QUERY, device });
  const { mouse, keyboard } = game.page;
  await game.click("Mode: Free");
  await game.click("Play");
  await game.locate("Start");
  await game.page.evaluate((text) => navigator.clipboard.writeText(text), RANGER);
  await keyboard.press("Control+KeyV");
  await reaches(game, "pieces", 6);
  await game.click("Start");
  await game.locate("Hint");

  const [from, to] = [await square(game, "b3"), await square(game, "d5")];
  await mouse.move(from.x, from.y);
  await mouse.down();
  await mouse.move(to.x, to.y, { steps: 3 });
  await mouse.up();
  await game.click("Shoot");
  await reaches(game, "plies", 2);
  assert.ok(isDrawn(await screenshot(game.page, "web-chess")));

  await keyboard.press("KeyM");
  const download = game.page.waitForEvent("download");
  await game.click("Export PGN");
  const pgn = readFileSync(await (await download).path(), "utf8");
  assert.ok(pgn.includes(`[FEN "${RANGER}"]\n\n1. B*d5 `), pgn);

  await keyboard.press("KeyZ");
  await reaches(game, "plies", 0);
  await game.page.evaluate(() => navigator.clipboard.writeText(""));
  await keyboard.press("KeyM");
  await game.click("Copy position");
  const copied = () => game.page.evaluate(() => navigator.clipboard.readText());
  await until("the position is copied", async () => (await copied()) === RANGER);
  await game.assertNoAllocations();
});

test("on a phone that refuses the clipboard, a player is asked, and taps a mate", async (t) => {
  const spy = () => (navigator.clipboard.readText = () => Promise.reject(new Error("refused")));
  const game = await openGame(t, { query: QUERY, device: PHONE, spy });
  game.page.once("dialog", (question) => question.accept("6k1/5ppp/8/8/8/8/8/R3K3 w - -"));
  for (const label of ["Mode: Free", "Play", "Editor", "Paste"]) await game.tap(label);
  await reaches(game, "pieces", 6);
  for (const label of ["Done", "Start"]) await game.tap(label);
  await game.locate("Hint");
  for (const name of ["a1", "a8"]) {
    const { x, y } = await square(game, name);
    await game.page.touchscreen.tap(x, y);
  }
  await game.locate("Rematch");
  assert.equal((await game.status()).game.outcome, "won");
  assert.ok(isDrawn(await screenshot(game.page, "phone-chess")));
  await game.assertNoAllocations();
});

for (const [name, device, verb] of [
  ["web", DESKTOP, "click"],
  ["phone", PHONE, "tap"],
]) {
  test(`a player takes a quest and fights in the campaign, by ${verb}s`, async (t) => {
    const game = await openGame(t, { query: QUERY, device });
    for (const label of ["Play", "Skip", "Moss's Cottage", "I will", "Next step"]) {
      await game[verb](label);
    }
    await game.locate("Strays");
    assert.ok(isDrawn(await screenshot(game.page, `${name}-campaign`)));
    await game[verb]("Strays");
    await game.locate("Flip");
    for (const name of ["e2", "e3"]) {
      const { x, y } = await square(game, name);
      await (verb === "tap" ? game.page.touchscreen.tap(x, y) : game.page.mouse.click(x, y));
    }
    await reaches(game, "plies", 2);
    await game.assertNoAllocations();
  });
}
