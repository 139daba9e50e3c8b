// Copies samples from standard input to a file, no faster than a sound card would take them.
// ALSA's null device never blocks, so without this the mixer would run flat out.

import { openSync, writeSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

/** Two channels of 32-bit floats at 44.1 kHz. */
const BYTES_PER_MILLISECOND = 2 * 4 * 44.1;

const file = openSync(process.argv[2], "w");
for await (const chunk of process.stdin) {
  writeSync(file, chunk);
  await sleep(chunk.length / BYTES_PER_MILLISECOND);
}
