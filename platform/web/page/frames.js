// The one animation loop. It runs only while the program asks for frames.

import { hasFailed, showGame } from "./cover.js";
import { canDraw } from "./graphics.js";
import { fitCanvas } from "./screen.js";

let requested = false;

/** Runs one more frame, however often it is called before then. */
export function requestFrame() {
  if (requested) return;
  requested = true;
  requestAnimationFrame(frame);
}

function frame() {
  if (hasFailed() || !canDraw()) {
    requested = false;
    return;
  }
  // Resizing clears the canvas, so it waits until there is a frame to draw.
  if (fitCanvas()) wasm_exports.resize(canvas.width, canvas.height);
  requested = false;
  wasm_exports.frame();
  showGame();
}
