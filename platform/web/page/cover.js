// What the page itself shows: loading, interruptions and failures. All of it is text, never HTML.

/** A message can repeat whatever the address held. */
const MAX_EXPLANATION_CHARS = 400;

/** @param {string} id */
export function element(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

export function hasFailed() {
  return document.body.dataset.state === "failed";
}

/** Whether the game is on show, or else covered. */
export function isRunning() {
  return document.body.dataset.state === "running";
}

/** @param {number} share How much has arrived, from 0 to 1. */
export function showProgress(share) {
  element("progress").setAttribute("value", String(share));
  element("percent").textContent = `Loading ${Math.floor(share * 100)}%`;
}

export function showGame() {
  if (document.body.dataset.state === "loading") document.body.dataset.state = "running";
}

/**
 * Covers the game until `endInterruption`.
 * @param {string} headline
 * @param {string} explanation
 */
export function showInterruption(headline, explanation) {
  if (hasFailed()) return;
  showMessage(headline, explanation);
  document.body.dataset.state = "interrupted";
}

/** The cover lifts at the next frame. */
export function endInterruption() {
  if (!hasFailed()) document.body.dataset.state = "loading";
}

/**
 * Covers the game for good. Only the first failure is shown, since it causes the rest.
 * @param {string} headline
 * @param {string} explanation
 * @param {{ label: string, href: string }} [wayOut] What to offer in place of a reload.
 */
export function showFailure(headline, explanation, wayOut) {
  if (hasFailed()) return;
  showMessage(headline, explanation);
  if (wayOut) {
    element("retry").textContent = wayOut.label;
    element("retry").setAttribute("href", wayOut.href);
  }
  document.body.dataset.state = "failed";
}

/** @param {string} headline @param {string} explanation */
function showMessage(headline, explanation) {
  const ellipsis = explanation.length > MAX_EXPLANATION_CHARS ? "…" : "";
  element("headline").textContent = headline;
  element("explanation").textContent = explanation.slice(0, MAX_EXPLANATION_CHARS) + ellipsis;
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
