// Every call between our own JavaScript and Rust, whose side is platform/src/web/border.rs.

import { hasFailed, showFailure } from "./cover.js";
import { insets, setFullscreen } from "./screen.js";
import { maySound } from "./sound.js";

/** @type {Uint8Array} Bytes set aside for the program to fetch. */
let parcel = new Uint8Array();
/** @type {string | Error} */
let reply = "";

/** @type {((text: string) => void)[]} In the order of Rust's `Purpose`. */
const TEXT_HANDLERS = [
  (title) => (document.title = title),
  (panic) => showFailure("The game has crashed", panic),
  (reason) => showFailure("This link is not right", `${reason}.`, { label: "Play", href: "?" }),
  (name) => {
    const value = new URLSearchParams(location.search).get(name);
    parcel = new TextEncoder().encode(value === null ? "" : `=${value}`);
  },
  (answer) => (reply = answer),
  (refusal) => (reply = new Error(refusal)),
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
  parcel_length: () => parcel.length,
  /** @param {number} address @param {number} capacity */
  unpack_parcel: (address, capacity) => memoryAt(address, capacity).set(parcel),
  /** @param {number} purpose @param {number} address @param {number} length */
  send_text: (purpose, address, length) =>
    TEXT_HANDLERS[purpose]?.(new TextDecoder().decode(memoryAt(address, length))),
};

/**
 * Asks the program for something. Returns its answer, or throws its refusal.
 * @param {"pentacade_status" | "pentacade_verify_replay" | "pentacade_watch_replay"} request
 * @param {Uint8Array} [bytes]
 */
export function ask(request, bytes = new Uint8Array()) {
  if (hasFailed() || wasm_exports === undefined) throw new Error("the program is not running");
  parcel = bytes;
  wasm_exports[request]();
  parcel = new Uint8Array();
  if (reply instanceof Error) throw reply;
  return reply;
}

/** @param {number} address @param {number} length */
function memoryAt(address, length) {
  // Addresses arrive signed.
  return new Uint8Array(wasm_memory.buffer, address >>> 0, length);
}
