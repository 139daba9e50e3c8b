// Asks the browser to keep the site. The rest is in platform/web/worker/offline.js.

import { framed } from "./screen.js";

export async function keepForOffline() {
  // The page around a frame would not be kept. And itch.io gives each upload a new address, so
  // nothing would ever clear the old ones away.
  if (framed) return;
  try {
    await navigator.serviceWorker.register(new URL("../worker.js", import.meta.url));
  } catch {
    // Plain http has no service workers, and a browser may refuse them. The game needs none.
  }
}
