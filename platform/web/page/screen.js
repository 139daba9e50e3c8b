// The canvas: its size, notches and fullscreen state.

import { element } from "./cover.js";

/** Whether another page embeds this one. */
export const framed = window.parent !== window;

/** Gives the canvas one pixel for each of the screen's, and says whether that changed it. */
export function fitCanvas() {
  const { width, height } = canvas.getBoundingClientRect();
  const pixelWidth = Math.max(1, Math.round(width * devicePixelRatio));
  const pixelHeight = Math.max(1, Math.round(height * devicePixelRatio));
  if (canvas.width === pixelWidth && canvas.height === pixelHeight) return false;
  canvas.width = pixelWidth;
  canvas.height = pixelHeight;
  return true;
}

/** CSS pixels lost to notches at the left, top, right and bottom. */
export function insets() {
  const all = canvas.getBoundingClientRect();
  const { left, top, right, bottom } = element("safe-area").getBoundingClientRect();
  return [left - all.left, top - all.top, all.right - right, all.bottom - bottom];
}

/** @param {boolean} on */
export function setFullscreen(on) {
  const change = on ? document.documentElement.requestFullscreen() : document.exitFullscreen();
  // A refusal needs no answer: the program shows the real state.
  change.catch(() => {});
}

/** @param {() => void} onChange Called when anything that this module tells may have changed. */
export function watchScreen(onChange) {
  const observer = new ResizeObserver(onChange);
  observer.observe(canvas);
  observer.observe(element("safe-area"));
  document.addEventListener("fullscreenchange", onChange);
  // Turning a phone end for end moves its notch and resizes nothing.
  screen.orientation?.addEventListener("change", onChange);

  // No event reports a new density, but a query for the old one stops matching.
  const watchDensity = () => {
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", watchDensity, { once: true });
    onChange();
  };
  watchDensity();
}
