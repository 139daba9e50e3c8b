// Every call between our own JavaScript and Rust, whose side is platform/src/web/border.rs.

import { copy, paste } from "./clipboard.js";
import { hasFailed, messageOf, showFailure } from "./cover.js";
import { canVibrate, today, vibrate } from "./device.js";
import { takeRestoredContext } from "./graphics.js";
import { insets, setFullscreen } from "./screen.js";
import { maySound } from "./sound.js";
import * as storage from "./storage.js";
import { chooseFile, offerDownload } from "./transfer.js";

/** @type {Bytes[]} What the program has packed for its next call. */
let outgoing = [];
/** @type {Bytes[]} What is set aside for the program to fetch. */
let incoming = [];
/** @type {string | Error} */
let reply = "";

const bytes = () => outgoing.shift() ?? new Uint8Array();
const text = () => new TextDecoder().decode(bytes());
/** @param {string | Bytes} item */
const asParcel = (item) => (typeof item === "string" ? new TextEncoder().encode(item) : item);
/** @param {string | Bytes | null | undefined} item */
const ifAny = (item) => (item === null || item === undefined ? [] : [item]);

/** @type {(() => (string | Bytes)[] | void)[]} In the order of Rust's `Purpose`. */
const CALLS = [
  () => void (document.title = text()),
  () => showFailure("The game has crashed", text()),
  () => showFailure("This link is not right", `${text()}.`, { label: "Play", href: "?" }),
  () => ifAny(parameter(text())),
  () => void (reply = text()),
  () => void (reply = new Error(text())),
  () => offerDownload(text(), bytes()),
  () => ifAny(storage.read(text())),
  () => storage.write(text(), text(), bytes()),
  () => storage.rename(text(), text()),
  () => ifAny(storage.obstacle),
  storage.takeFailure,
  () => void copy(text()),
  () => void paste().then((pasted) => pasted === null || ask("pentacade_pasted", pasted)),
];

/** What Rust imports from the module `pentacade`. */
export const imports = {
  now: () => performance.now() / 1000,
  density: () => devicePixelRatio,
  inset: (/** @type {number} */ side) => insets()[side],
  prefers_reduced_motion: () => matchMedia("(prefers-reduced-motion: reduce)").matches,
  may_sound: maySound,
  can_fill_screen: () => Boolean(document.fullscreenEnabled),
  fills_screen: () => Boolean(document.fullscreenElement),
  set_fullscreen: setFullscreen,
  take_restored_context: takeRestoredContext,
  today,
  can_vibrate: canVibrate,
  vibrate,
  storage_is_busy: storage.isBusy,
  choose_file: () => chooseFile((file) => deliver("pentacade_chosen_file", file)),
  /** @param {number} purpose */
  call(purpose) {
    incoming = (CALLS[purpose]?.() ?? []).map(asParcel);
    outgoing = [];
    return incoming.length > 0;
  },
  /** @param {number} address @param {number} length */
  pack_parcel: (address, length) => outgoing.push(memoryAt(address, length).slice()),
  parcel_length: () => incoming[0]?.length ?? 0,
  /** @param {number} address @param {number} capacity */
  unpack_parcel: (address, capacity) =>
    memoryAt(address, capacity).set(incoming.shift()?.subarray(0, capacity) ?? []),
};

/**
 * Asks the program for something. Returns its answer, or throws its refusal.
 * @param {PageRequest} request
 * @param {(string | Bytes)[]} parcels
 */
export function ask(request, ...parcels) {
  if (hasFailed() || wasm_exports === undefined) throw new Error("the program is not running");
  incoming = parcels.map(asParcel);
  wasm_exports[request]();
  if (reply instanceof Error) throw reply;
  return reply;
}

/**
 * Gives the program a file of the player's, or tells it why not.
 * @param {"pentacade_chosen_file" | "pentacade_dropped_file"} request
 * @param {File} file
 */
export async function deliver(request, file) {
  try {
    ask("pentacade_expect_file", String(file.size));
    ask(request, file.name, new Uint8Array(await file.arrayBuffer()));
  } catch (error) {
    const reason = messageOf(error).replace(/\.$/, "");
    if (!hasFailed()) ask("pentacade_unreadable_file", `${file.name}: ${reason}.`);
  }
}

/**
 * What the address says. A game's own page stands for `game=NAME`.
 * @param {string} name
 */
function parameter(name) {
  const implied = name === "game" ? document.body.dataset.game : undefined;
  return new URLSearchParams(location.search).get(name) ?? (implied || undefined);
}

/** @param {number} address @param {number} length */
function memoryAt(address, length) {
  // Addresses arrive signed.
  return new Uint8Array(wasm_memory.buffer, address >>> 0, length);
}
