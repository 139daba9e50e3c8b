// Replays recorded by the native program, played by the web build.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { openGame, screenshot } from "./support/browser.js";
import { outputPath, report, reportLine } from "./support/program.js";

async function record(flags) {
  const path = outputPath("native.replay");
  const line = await reportLine("sim", "--record", path, ...flags.split(" "));
  return { line, bytes: [...readFileSync(path)] };
}

function verify(page, bytes) {
  return page.evaluate((bytes) => window.pentacade.verifyReplay(new Uint8Array(bytes)), bytes);
}

async function drop(page, name, bytes) {
  const dataTransfer = await page.evaluateHandle(
    ([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    [name, bytes],
  );
  await page.dispatchEvent("canvas", "drop", { dataTransfer });
}

test("a native replay gives the same hash in wasm", async (t) => {
  const { page } = await openGame(t);
  for (const flags of [
    "era --ticks 18000 --set players=2",
    "era --ticks 3000 --seed 2 --set mode=horde --set rivals=300",
    "era --ticks 18000 --set mode=classic",
    "era --ticks 10000 --seed 18446744073709551615 --bot random --set rivals=10",
    "chess --seed 5 --ticks 12000",
    "chess --set mode=free --set level=6 --set abilities=24 --set armies=different",
    "chess --seed 2 --ticks 900 --bot random --set mode=free --set level=9 --set abilities=0",
    "dodecaverse --seed 3",
    "dodecaverse --seed 1 --set mode=conquest --set players=3 --ticks 5000",
    "dodecaverse --ticks 3000 --bot random --set world_size=65536",
    "hexlings --ticks 9000",
    "hexlings --ticks 2400 --seed 4 --set first_level=3",
    "hexlings --ticks 600 --bot random --set mode=swarm --set hexlings=20000",
    "merge",
    "merge --seed 3 --bot random --set grid_size=8 --set tier_names=é,<b>,c,d,e",
  ]) {
    const { line, bytes } = await record(flags);
    assert.equal(await verify(page, bytes), line);
    await assert.rejects(verify(page, bytes.slice(0, -1)), /the replay is truncated/);
  }
});

test("the bot plays the same game in a browser as natively", async (t) => {
  const game = await openGame(t, { query: "?game=era&seed=5&bot=casual&mute" });
  await game.plays(120);
  const { game: live } = await game.status();
  const flags = ["--seed", "5", "--bot", "casual", "--ticks", `${live.ticks}`];
  assert.deepEqual(live, await report("sim", "era", ...flags));
});

test("a dropped replay is shown, and any other file is explained", async (t) => {
  const game = await openGame(t);
  await drop(game.page, "<b>notes.txt", [1, 2, 3]);
  assert.match(await game.notice(), /<b>notes.txt.*not a Pentacade progress file/);

  const { line, bytes } = await record("era --ticks 90 --seed 9");
  await drop(game.page, "good.replay", bytes);
  await game.locate("Watch again");
  assert.deepEqual((await game.status()).game, JSON.parse(line));
  await screenshot(game.page, "web-replay");
});
