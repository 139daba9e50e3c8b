// What the page itself shows: loading and failures. All of it is text, never HTML.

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

/** @param {number} share How much has arrived, from 0 to 1. */
export function showProgress(share) {
  element("progress").setAttribute("value", String(share));
  element("percent").textContent = `Loading ${Math.floor(share * 100)}%`;
}

export function showGame() {
  if (document.body.dataset.state === "loading") document.body.dataset.state = "running";
}

/**
 * Covers the game for good. Only the first failure is shown, since it causes the rest.
 * @param {string} headline
 * @param {string} explanation
 * @param {{ label: string, href: string }} [wayOut] What to offer in place of a reload.
 */
export function showFailure(headline, explanation, wayOut) {
  if (hasFailed()) return;
  const ellipsis = explanation.length > MAX_EXPLANATION_CHARS ? "…" : "";
  element("headline").textContent = headline;
  element("explanation").textContent = explanation.slice(0, MAX_EXPLANATION_CHARS) + ellipsis;
  if (wayOut) {
    element("retry").textContent = wayOut.label;
    element("retry").setAttribute("href", wayOut.href);
  }
  document.body.dataset.state = "failed";
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
