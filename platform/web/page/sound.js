// Decides when audio.js may play. Its own way tries once, at the first input, and logs.

import { hasFailed } from "./cover.js";
import { canDraw } from "./graphics.js";

/** Events that can carry the player's permission. Which ones do depends on the browser. */
const GESTURES = ["pointerdown", "pointerup", "touchend", "keydown"];

/** Whether there is a context to play in. */
export function maySound() {
  return audio_context !== undefined;
}

/** Stands in for audio.js's `audio_init`, which a muted program never calls. */
export function awaitPermission() {
  for (const gesture of GESTURES) addEventListener(gesture, unlock, { capture: true });
  // A hidden tab gets no frame in which to turn its music down.
  document.addEventListener("visibilitychange", () => (document.hidden ? silence() : resume()));
}

export function silence() {
  audio_context?.suspend().catch(() => {});
}

/** Every gesture tries, since a phone call or a locked screen can stop a context again. */
function unlock() {
  // Browsers warn of a context made too early.
  if (navigator.userActivation?.isActive === false) return;
  audio_context ??= new AudioContext();
  resume();
}

export function resume() {
  if (hasFailed() || document.hidden || !canDraw()) return;
  if (audio_context?.state !== "running") audio_context?.resume().catch(() => {});
}
