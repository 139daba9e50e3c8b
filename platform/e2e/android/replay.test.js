// Replays recorded by the desktop program, played by the APK's arm64 library under qemu.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { outputPath, reportLine } from "../support/program.js";
import { FAKE, GAMES, library, tool } from "./support/apk.js";

function verify(replay) {
  const system = join(FAKE, "arm64-v8a");
  const qemu = ["-L", "/usr/aarch64-linux-gnu", "-E", `LD_LIBRARY_PATH=${system}`];
  const program = [join(system, "verify"), library("arm64-v8a")];
  return tool("qemu-aarch64", [...qemu, ...program], { input: replay }).trimEnd();
}

for (const game of GAMES) {
  test(`a replay of ${game} gives the same hash on aarch64`, async () => {
    for (const flags of ["--seed 1", "--seed 18446744073709551615 --bot random"]) {
      const path = outputPath("arm.replay");
      const sim = ["sim", game, "--ticks", "20000", "--record", path, ...flags.split(" ")];
      const line = await reportLine(...sim);
      const replay = readFileSync(path);
      assert.equal(verify(replay), line);
      assert.throws(() => verify(replay.subarray(0, -1)), /the replay is truncated/);
    }
  });
}
