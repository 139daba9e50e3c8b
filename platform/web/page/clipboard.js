// The clipboard. A browser may refuse it, in a frame or without HTTPS; then the player is asked.

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    prompt("Copy this:", text);
  }
}

/** Gives its text, or null if the player declines. */
export async function paste() {
  try {
    return await navigator.clipboard.readText();
  } catch {
    return prompt("Paste here:");
  }
}
