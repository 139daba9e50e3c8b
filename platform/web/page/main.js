// Loads the program and joins it to the page. docs/web.md describes what the page offers.

import { ask, deliver, imports } from "./border.js";
import {
  endInterruption,
  hasFailed,
  isRunning,
  messageOf,
  showFailure,
  showInterruption,
  showProgress,
} from "./cover.js";
import { download } from "./download.js";
import { requestFrame } from "./frames.js";
import { openWebGl, untilDrawable, watchContext } from "./graphics.js";
import { listenToInput, reportFocus } from "./input.js";
import { keepForOffline } from "./offline.js";
import { fitCanvas, framed, watchScreen } from "./screen.js";
import { awaitPermission, resume, silence } from "./sound.js";
import * as storage from "./storage.js";
import { listenToDrops } from "./transfer.js";

/** Returns whether the program runs. If not, the page says why. */
async function start() {
  if (hasFailed()) return false;
  document.documentElement.classList.toggle("framed", framed);
  if (!openWebGl()) {
    const advice = "Turn on hardware acceleration in its settings, or try another browser.";
    showFailure("This browser offers no WebGL", advice);
    return false;
  }
  watchContext(interrupt, carryOn);

  let bytes;
  try {
    const url = new URL("pentacade.wasm", import.meta.url);
    bytes = await download(url, Number(document.body.dataset.wasmBytes), showProgress);
  } catch (error) {
    const advice = `Check your connection, then try again (${messageOf(error)}).`;
    showFailure("The game could not be downloaded", advice);
    return false;
  }
  // Not before, or the worker would download the program alongside the page.
  keepForOffline();
  await run(bytes);
  return !hasFailed();
}

/**
 * Does what gl.js's `load` would, with our own canvas, frames, input and sound unlock.
 * @param {ArrayBuffer} bytes
 */
async function run(bytes) {
  register_plugins(plugins);
  const env = {
    ...importObject.env,
    setup_canvas_size: fitCanvas,
    sapp_schedule_update: requestFrame,
    audio_init: awaitPermission,
    run_animation_loop() {
      listenToInput();
      listenToDrops((file) => deliver("pentacade_dropped_file", file));
      // A phone ends a hidden page with no further word.
      document.addEventListener("visibilitychange", () => document.hidden && save());
      addEventListener("pagehide", save);
      watchScreen(requestFrame);
    },
  };
  const { instance } = await WebAssembly.instantiate(bytes, { env, pentacade: imports });
  await storage.open(requestFrame);
  await untilDrawable();
  if (hasFailed()) return;
  wasm_exports = /** @type {Exports} */ (instance.exports);
  wasm_memory = wasm_exports.memory;
  // A panic ends in a trap, and leaves the program in no state to be called again.
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) stop("The game has crashed", error.message);
  });
  wasm_exports.main();
}

/** Pauses while there is nothing to draw with. Saves too, since that may be for good. */
function interrupt() {
  reportFocus();
  save();
  silence();
  const advice = "The game will go on as soon as the browser gives the graphics card back.";
  showInterruption("The graphics have stopped", advice);
}

function carryOn() {
  endInterruption();
  if (wasm_exports === undefined) return;
  reportFocus();
  resume();
  requestFrame();
}

/** @param {string} headline @param {string} explanation */
function stop(headline, explanation) {
  showFailure(headline, explanation);
  silence();
}

function save() {
  if (isRunning()) ask("pentacade_save");
}

window.pentacade = {
  ready: start().catch((error) => {
    stop("The game could not start", messageOf(error));
    return false;
  }),
  status: () => JSON.parse(ask("pentacade_status")),
  verifyReplay: (bytes) => ask("pentacade_verify_replay", new Uint8Array(bytes)),
};
