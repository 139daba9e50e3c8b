// The tests wait for things to happen, and never say how fast they should.

import { setTimeout as sleep } from "node:timers/promises";

/** Enough for software rendering on a busy machine. */
export const PATIENCE_MILLISECONDS = 120_000;
const POLL_MILLISECONDS = 100;

/** Returns the first truthy result of `check`. */
export async function until(what, check) {
  const deadline = Date.now() + PATIENCE_MILLISECONDS;
  while (Date.now() < deadline) {
    const result = await check();
    if (result) return result;
    await sleep(POLL_MILLISECONDS);
  }
  throw new Error(`gave up waiting until ${what}`);
}

/** Waits until `read` gives the same value twice, a second apart, and returns it. */
export async function untilSteady(what, read) {
  const { value } = await until(what, async () => {
    const before = await read();
    await sleep(1000);
    return before === (await read()) && { value: before };
  });
  return value;
}
