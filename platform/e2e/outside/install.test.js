// The two ways to get the program without a checkout.

import assert from "node:assert/strict";
import { readFileSync, readdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { openDesktop } from "../support/desktop.js";
import { ROOT, temporaryFolder } from "../support/program.js";
import { execute, install } from "./support.js";

const GAMES = ["era", "merge", "hexlings", "chess", "dodecaverse"];

/** Moves the program to an empty folder, and opens each game from there. */
async function assertRunsAlone(t, built) {
  const folder = temporaryFolder(t);
  const program = join(folder, "pentacade");
  renameSync(built, program);
  const desktop = await openDesktop(t);
  for (const game of GAMES) {
    assert.equal(JSON.parse(execute(folder, program, ["sim", game, "--ticks=60"])).ticks, 60);
    const running = await desktop.launch([game, "--mute"], program);
    await desktop.closeWindow();
    assert.deepEqual([await running.exited, running.printed], [[0, null], ""]);
  }
}

test("cargo install gives a program that needs no file beside it", async (t) => {
  const folder = temporaryFolder(t);
  install(folder, "pentacade");
  assert.deepEqual(readdirSync(join(folder, "bin")), ["pentacade"]);
  await assertRunsAlone(t, join(folder, "bin/pentacade"));
});

test("so does make dist, with the licences of all that is in it", async (t) => {
  const archive = /The archive is (.*)\.$/m.exec(execute(ROOT, "make", ["dist"]))[1];
  const folder = temporaryFolder(t);
  execute(folder, "tar", ["-xzf", join(ROOT, archive), "--strip-components=1"]);
  const notice = (path) => readFileSync(join(folder, "licences", path), "utf8");
  assert.match(notice("LICENSE-Inter.txt"), /SIL Open Font License/i);
  assert.match(notice("index.txt"), /^miniquad /m);
  for (const line of notice("index.txt").trim().split("\n")) {
    const [name, version] = line.split(" ");
    assert.notDeepEqual(readdirSync(join(folder, "licences", `${name}-${version}`)), [], line);
  }
  await assertRunsAlone(t, join(folder, "pentacade"));
});
