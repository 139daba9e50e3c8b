// The player's files. The program cannot wait, so they are read whole before it starts, and
// written behind. Rust's side is platform/src/web/files.rs.

import { messageOf } from "./cover.js";
import { getFiles, putFiles } from "./database.js";

/** @typedef {import("./database.js").Files} Files */

/** How long the game is kept waiting by a database that does not answer. */
const PATIENCE_MILLISECONDS = 5000;

/** @type {Files} What the database is known to hold. */
let stored = new Map();
/** @type {Files[]} The changes under way, oldest first. */
const pending = [];
/** @type {Files} Files that were renamed. Every change carries them until one succeeds. */
const rescued = new Map();
/** @type {Map<string, string>} */
const failures = new Map();
/** @type {BroadcastChannel | undefined} Tells other tabs which files have changed. */
let channel;
let wake = () => {};
let askedToPersist = false;

/**
 * Why the files could not be read. It stands until the page is loaded again, so that nothing
 * unread is ever written over.
 * @type {string | undefined}
 */
export let obstacle;

/**
 * Never fails: see `obstacle`.
 * @param {() => void} onNews Called when a write fails, and when another tab writes.
 */
export async function open(onNews) {
  try {
    // Listening first, so that no change falls between.
    channel = new BroadcastChannel("pentacade-files");
    channel.onmessage = ({ data }) => obstacle ?? refresh(data);
    const silence = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS));
    const files = await Promise.race([getFiles(), silence]);
    if (files instanceof Map) stored = files;
    else obstacle = "the browser's storage does not answer";
  } catch (error) {
    obstacle = isQuota(error) ? "full" : "blocked";
  }
  wake = onNews;
}

/** @param {string} name */
export function read(name) {
  return ([...pending].reverse().find((change) => change.has(name)) ?? stored).get(name);
}

/** @param {string} name @param {string} previous @param {Bytes} bytes */
export function write(name, previous, bytes) {
  const [change, replaced] = [new Map([[name, bytes]]), read(name)];
  if (replaced) change.set(previous, replaced);
  if (obstacle) failures.set(name, obstacle);
  else commit(name, change);
}

/** @param {string} from @param {string} to */
export function rename(from, to) {
  rescued.set(to, read(from));
  commit(from, new Map([[from, undefined]]));
}

export function isBusy() {
  return pending.length > 0;
}

/** The name of a write that failed and why, or nothing. */
export function takeFailure() {
  const [failure] = failures;
  if (failure) failures.delete(failure[0]);
  return failure;
}

/** @param {string} name What a failure is reported under. @param {Files} files */
async function commit(name, files) {
  const change = new Map([...rescued, ...files]);
  const announce = () => channel?.postMessage([...change.keys()]);
  pending.push(change);
  try {
    const written = putFiles(change);
    // Now, in case this page is closing; and again when the others are sure to find it.
    announce();
    await written;
    announce();
    for (const [key, bytes] of change) {
      stored.set(key, bytes);
      rescued.delete(key);
    }
    askToPersist();
  } catch (error) {
    const reason = `the browser's storage failed (${messageOf(error).replace(/\.$/, "")})`;
    failures.set(name, isQuota(error) ? "full" : reason);
    wake();
  }
  pending.splice(pending.indexOf(change), 1);
}

/** @param {string[]} names */
async function refresh(names) {
  // If this fails, so will the next write, which is when the player is told.
  const files = await getFiles(names).catch(() => new Map());
  files.forEach((bytes, name) => stored.set(name, bytes));
  wake();
}

/** Asks the browser not to clear the files when it is short of room. */
function askToPersist() {
  // Chromium and Safari decide in silence. Firefox would interrupt the game to ask.
  if (askedToPersist || !navigator.userAgent.includes("AppleWebKit")) return;
  askedToPersist = true;
  navigator.storage?.persist?.().catch(() => {});
}

/** @param {unknown} error */
function isQuota(error) {
  return error instanceof DOMException && error.name === "QuotaExceededError";
}
