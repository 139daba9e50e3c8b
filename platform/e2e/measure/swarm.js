// The swarm's tick in Chromium, beside the native one. Both verify the same replay, and a short
// one's time is taken off for starting and hashing. `make bench-web` runs it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { openGame } from "../support/browser.js";
import { OPTIMISED, outputPath } from "../support/program.js";

const SWARM = "sim hexlings --set mode=swarm --set hexlings=100000".split(" ");
const [FEW_TICKS, MANY_TICKS] = [10, 610];
const ROUNDS = 5;

const run = (...words) => execFileSync(OPTIMISED, words, { encoding: "utf8" }).trim();

/** The least milliseconds that each side took over a replay of `ticks`. */
async function race(page, ticks) {
  const path = outputPath("swarm.replay");
  const line = run(...SWARM, "--ticks", `${ticks}`, "--record", path);
  assert.equal(JSON.parse(line).ticks, ticks);
  const bytes = [...readFileSync(path)];
  let [native, browser] = [Infinity, Infinity];
  for (let round = 0; round < ROUNDS; round++) {
    const start = performance.now();
    assert.equal(run("replay", "--verify", path), line);
    native = Math.min(native, performance.now() - start);
    const [verdict, time] = await page.evaluate((bytes) => {
      const start = performance.now();
      return [window.pentacade.verifyReplay(new Uint8Array(bytes)), performance.now() - start];
    }, bytes);
    assert.equal(verdict, line);
    browser = Math.min(browser, time);
  }
  return [native, browser];
}

test("a tick of 100,000 hexlings", async (t) => {
  const { page } = await openGame(t, { query: "?mute" });
  const few = await race(page, FEW_TICKS);
  const many = await race(page, MANY_TICKS);
  const [native, browser] = many.map((time, side) => (time - few[side]) / (MANY_TICKS - FEW_TICKS));
  const ratio = (browser / native).toFixed(2);
  t.diagnostic(`native ${native.toFixed(2)} ms, Chromium ${browser.toFixed(2)} ms: ${ratio}×`);
});
