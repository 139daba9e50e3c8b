// The native program, and where the tests keep what they make.

import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { until } from "./wait.js";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const PENTACADE = join(ROOT, "target/debug/pentacade");
export const OPTIMISED = join(ROOT, "target/release/pentacade");
export const ERA_ALONE = join(ROOT, "target/debug/pentacade-era-alone");
export const SERVER = join(ROOT, "target/debug/pentacade-serve");
export const PACKER = join(ROOT, "target/debug/pentacade-pack");
/** What cargo said of the web build, which the packer reads. */
export const BUILD_MESSAGES = join(ROOT, "target/wasm/messages.json");
export const SITE = join(ROOT, "dist/web");
export const ZIP = join(ROOT, "dist/pentacade-web.zip");

/** A path in target/e2e with nothing at it. What is put there stays, to be looked at. */
export function outputPath(name) {
  const folder = join(ROOT, "target/e2e");
  mkdirSync(folder, { recursive: true });
  rmSync(join(folder, name), { force: true });
  return join(folder, name);
}

/** An empty folder that lasts as long as the test `t`. */
export function temporaryFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), "pentacade-"));
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** This process's environment without the desktop that it may be running on. */
export function environment(additions) {
  return { ...process.env, DISPLAY: "", WAYLAND_DISPLAY: "", ...additions };
}

/** The variables that keep a program out of the real user's progress and downloads. */
export function homeAt(folder) {
  return { HOME: folder, XDG_DATA_HOME: "", XDG_CONFIG_HOME: "" };
}

/** Runs a command to its end. */
export function run(args, env = {}) {
  return new Promise((resolve) => {
    execFile(PENTACADE, args, { env: environment(env) }, (error, stdout, stderr) =>
      resolve({ status: error ? error.code : 0, stdout, stderr }),
    );
  });
}

/** The line of JSON from a command that must succeed. */
export async function reportLine(...args) {
  const { status, stdout, stderr } = await run(args);
  assert.deepEqual({ status, stderr }, { status: 0, stderr: "" });
  return stdout.trimEnd();
}

export async function report(...args) {
  return JSON.parse(await reportLine(...args));
}

/** Waits until the recording at `path` has a report that is `wanted`, and returns that. */
export function recorded(path, wanted = () => true) {
  return until(`${path} is recorded`, async () => {
    const result = existsSync(path) && (await report("replay", path, "--verify"));
    return result && wanted(result) && result;
  });
}

/** A seed of Classic that starts the player in the middle, far from walls, and leaves them in peace. */
export async function roomySeed(...flags) {
  for (let seed = 1; seed <= 500; seed += 1) {
    const idle = ["--set", "mode=classic", "--bot", "idle", "--ticks", "900", "--seed", `${seed}`];
    const { x, y, deaths, kills } = (await report("sim", "era", ...idle, ...flags)).stats;
    if (Math.hypot(x - 1000, y - 1000) < 300 && deaths + kills === 0) return seed;
  }
  throw new Error("no seed starts the player in the middle of the arena");
}

/** Starts a process that is stopped when the test `t` ends. */
export function background(t, file, args, options) {
  const child = spawn(file, args, options);
  const closed = once(child, "exit");
  t.after(async () => {
    child.kill();
    await closed;
  });
  return child;
}
