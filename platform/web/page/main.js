// Loads the program and joins it to the page. docs/web.md describes what the page offers.

import { ask, deliver, imports } from "./border.js";
import { hasFailed, messageOf, showFailure, showProgress } from "./cover.js";
import { download } from "./download.js";
import { requestFrame } from "./frames.js";
import { listenToInput } from "./input.js";
import { fitCanvas, framed, openWebGl, watchScreen } from "./screen.js";
import { awaitPermission, silence } from "./sound.js";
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
  canvas.addEventListener("webglcontextlost", () => {
    save();
    stop("The graphics have stopped", "The browser has taken the graphics card from this page.");
  });

  let bytes;
  try {
    bytes = await download("pentacade.wasm", Number(document.body.dataset.wasmBytes), showProgress);
  } catch (error) {
    const advice = `Check your connection, then try again (${messageOf(error)}).`;
    showFailure("The game could not be downloaded", advice);
    return false;
  }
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
  if (hasFailed()) return;
  wasm_exports = /** @type {Exports} */ (instance.exports);
  wasm_memory = wasm_exports.memory;
  // A panic ends in a trap, and leaves the program in no state to be called again.
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) stop("The game has crashed", error.message);
  });
  wasm_exports.main();
}

/** @param {string} headline @param {string} explanation */
function stop(headline, explanation) {
  showFailure(headline, explanation);
  silence();
}

function save() {
  if (document.body.dataset.state === "running") ask("pentacade_save");
}

window.pentacade = {
  ready: start().catch((error) => {
    stop("The game could not start", messageOf(error));
    return false;
  }),
  status: () => JSON.parse(ask("pentacade_status")),
  verifyReplay: (bytes) => ask("pentacade_verify_replay", new Uint8Array(bytes)),
};
