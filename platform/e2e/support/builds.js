// Builds of the site other than the real one, and what a browser keeps of them.

import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readSite } from "./host.js";
import { BUILD_MESSAGES, PACKER, ROOT, temporaryFolder } from "./program.js";
import { until } from "./wait.js";

const SOURCES = ["platform/web", "assets/shell", "LICENSE-MIT", "LICENSE-APACHE"];

/** Packs the site again after an edit, which sets `window.edition`. Returns its folder. */
export function packEdition(t, edition) {
  const cwd = temporaryFolder(t);
  for (const path of SOURCES) cpSync(join(ROOT, path), join(cwd, path), { recursive: true });
  appendFileSync(join(cwd, "platform/web/page/input.js"), `window.edition = "${edition}";\n`);
  const [ours, edited] = [ROOT, cwd].map((root) => join(root, "platform/Cargo.toml"));
  const input = readFileSync(BUILD_MESSAGES, "utf8").replaceAll(ours, edited);
  execFileSync(PACKER, ["dist"], { cwd, input });
  return join(cwd, "dist/web");
}

/** The name of the build that `files` are. */
export function nameOf(files = readSite()) {
  return [...files.keys()].find((path) => path.startsWith("build-")).split("/")[0];
}

/** The names of the builds in the origin's caches, oldest first. */
export async function keptBuilds(page) {
  const names = await page.evaluate(() => caches.keys());
  return names.map((name) => name.split(" ").at(-1));
}

/** Waits until the site in `page` would open offline. */
export function untilKept(page) {
  return until("the worker is active", () =>
    page.evaluate(async () => {
      const registration = await navigator.serviceWorker.getRegistration();
      return location.href === registration?.scope && registration.active?.state === "activated";
    }),
  );
}

/** Has the browser look for a new worker now. Returns whether one took over. */
export function update(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    const { installing: worker } = await registration.update();
    while (!["activated", "redundant"].includes(worker.state)) {
      await new Promise((resolve) => (worker.onstatechange = resolve));
    }
    return worker.state === "activated";
  });
}
