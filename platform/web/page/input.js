// Keys, pointers and focus, in place of gl.js's listeners. Those lose a release outside the
// canvas, let most keys through to the browser, and log the keys that they do not know.

import { hasFailed } from "./cover.js";
import { canDraw } from "./graphics.js";
import { framed } from "./screen.js";

/** The `KeyboardEvent.code`s that the engine has a key for. */
const GAME_KEYS = new RegExp(
  "^(Key[A-Z]|(Digit|Numpad)[0-9]|Arrow.+|(Shift|Control|Bracket)(Left|Right)|Page(Up|Down)|" +
    "(Numpad)?Enter|Space|Escape|Tab|Backspace|Insert|Delete|Home|End|Comma|Period|Slash|" +
    "Semicolon|Quote|Minus|Equal|Numpad(Add|Subtract)|Backslash|F3|F11)$",
);
/** gl.js gives these two numbers that miniquad does not know. */
const CORRECTED_KEYS = new Map([
  ["Quote", 39],
  ["Slash", 47],
]);
/** miniquad's numbers for what a finger does. */
const TOUCH_PHASES = { pointerdown: 10, pointermove: 11, pointerup: 12, pointercancel: 13 };
const MAIN_BUTTON = 0;
/** CSS pixels to a unit of each `WheelEvent.deltaMode`: pixel, line and page. */
const WHEEL_UNITS = [1, 100 / 3, 600];

export function listenToInput() {
  canvas.tabIndex = 0;
  if (!framed) canvas.focus();
  listenToKeys();
  listenToPointers();
  listenToFocus();
}

/**
 * Listens on the canvas while the program runs and can be seen.
 * @template {keyof HTMLElementEventMap} Type
 * @param {Type} type
 * @param {(event: HTMLElementEventMap[Type]) => void} listener
 */
function on(type, listener) {
  const isDeaf = () => hasFailed() || !canDraw();
  canvas.addEventListener(type, (event) => isDeaf() || listener(event), { passive: false });
}

function listenToKeys() {
  /** @type {Set<number>} */
  const held = new Set();
  on("keydown", (event) => {
    const [key, character] = [keyNumber(event.code), typed(event)];
    if (key === undefined && character === undefined) return;
    if (!event.ctrlKey && !event.metaKey && !event.altKey) event.preventDefault();
    if (character !== undefined) wasm_exports.key_press(character);
    if (key === undefined) return;
    held.add(key);
    wasm_exports.key_down(key, 0, event.repeat);
  });
  on("keyup", (event) => {
    for (const key of held) {
      // macOS reports no key's release while Cmd is down.
      if (key === keyNumber(event.code) || event.key === "Meta") {
        held.delete(key);
        wasm_exports.key_up(key, 0);
      }
    }
  });
}

/**
 * The code of the character that a key types, unless it is part of a shortcut.
 * @param {KeyboardEvent} event
 */
function typed(event) {
  // Windows reports AltGr as Ctrl and Alt.
  const isShortcut = event.metaKey || (event.ctrlKey && !event.getModifierState("AltGraph"));
  // Other keys have names, such as "Enter".
  return isShortcut || [...event.key].length !== 1 ? undefined : event.key.codePointAt(0);
}

/**
 * miniquad's number for a key, unless the key is the browser's.
 * @param {string} code
 */
function keyNumber(code) {
  // Tab is a keyboard's only way out of a frame.
  const browsers = (code === "Tab" && framed) || (code === "F11" && !document.fullscreenEnabled);
  if (browsers || !GAME_KEYS.test(code)) return undefined;
  return CORRECTED_KEYS.get(code) ?? into_sapp_keycode(code);
}

function listenToPointers() {
  let mouseHeld = false;
  /** @param {PointerEvent} event @param {number} x @param {number} y */
  const sendMouse = (event, x, y) => {
    // With another button down, the main one's press and release arrive as moves.
    const held = (event.buttons & 1) !== 0;
    if (held === mouseHeld) wasm_exports.mouse_move(x, y);
    else if (!held) wasm_exports.mouse_up(x, y, MAIN_BUTTON);
    else if (event.button === MAIN_BUTTON) wasm_exports.mouse_down(x, y, MAIN_BUTTON);
    // What is left is a drag that began elsewhere.
    else return;
    mouseHeld = held;
  };

  on("pointerdown", (event) => {
    canvas.focus({ preventScroll: true });
    canvas.setPointerCapture(event.pointerId);
  });
  for (const type of /** @type {(keyof typeof TOUCH_PHASES)[]} */ (Object.keys(TOUCH_PHASES))) {
    on(type, (event) => {
      const [x, y] = [event.clientX * devicePixelRatio, event.clientY * devicePixelRatio];
      if (event.pointerType === "mouse") sendMouse(event, x, y);
      else wasm_exports.touch(TOUCH_PHASES[type], event.pointerId, x, y);
    });
  }
  on("wheel", (event) => {
    // Ctrl zooms, and a reader who is only scrolling past a frame should not be caught in it.
    if (event.ctrlKey || (framed && !document.hasFocus())) return;
    event.preventDefault();
    wasm_exports.mouse_wheel(0, -Math.round(event.deltaY * (WHEEL_UNITS[event.deltaMode] ?? 1)));
  });
  on("contextmenu", (event) => event.preventDefault());
  // `touch-action` alone leaves Safari its magnifier and its zoom on a double tap.
  on("touchstart", (event) => event.preventDefault());
}

function listenToFocus() {
  on("focus", () => wasm_exports.focus(true));
  on("blur", () => wasm_exports.focus(false));
  document.addEventListener("visibilitychange", reportFocus);
}

/** Tells the program whether it has the player's attention. Without that, it pauses. */
export function reportFocus() {
  if (hasFailed() || wasm_exports === undefined) return;
  wasm_exports.focus(!document.hidden && document.hasFocus() && canDraw());
}
