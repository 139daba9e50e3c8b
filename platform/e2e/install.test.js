// The web build as an app: its manifest, its icons and its links.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { openOrdinaryTab, visit } from "./support/browser.js";
import { Host, readSite } from "./support/host.js";
import { decode, isDrawn } from "./support/picture.js";
import { ROOT } from "./support/program.js";

const FILES = readSite();
const MANIFEST = JSON.parse(FILES.get("manifest.json"));

async function obstacles({ devtools }) {
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  return installabilityErrors.map(({ errorId }) => errorId);
}

test("Chromium would install it, with a shortcut to each game by the launcher's name", async (t) => {
  const [site, page] = [await Host.open(t), await openOrdinaryTab(t)];
  const launcher = await visit(page, site.address);
  assert.deepEqual(await obstacles(launcher), []);
  const { errors, manifest } = await launcher.devtools.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  assert.deepEqual([manifest.id, manifest.scope], [site.address, site.address]);

  const games = readdirSync(join(ROOT, "games")).filter((name) => name !== "arcade");
  assert.deepEqual(
    manifest.shortcuts.map(({ url }) => url),
    games.map((name) => `${site.address}${name}/`),
  );
  const labels = (await launcher.status()).widgets.map(({ label }) => label);
  for (const { name } of manifest.shortcuts) assert.ok(labels.includes(name), `${name}: ${labels}`);

  const game = await visit(page, manifest.shortcuts[0].url);
  await game.reaches("title");
  assert.deepEqual(await obstacles(game), []);

  // The check does notice a fault.
  FILES.forEach((file, path) => site.files.set(`faulty/${path}`, file));
  site.files.set("faulty/manifest.json", JSON.stringify({ ...MANIFEST, icons: [] }));
  assert.notDeepEqual(await obstacles(await visit(page, `${site.address}faulty/`)), []);
});

test("each icon is a picture of its stated size, and opaque where a system cuts it", () => {
  const apple = { src: "icons/app/apple-touch.png", sizes: "180x180", purpose: "maskable" };
  const ofGames = MANIFEST.shortcuts.flatMap(({ icons }) => icons);
  for (const { src, sizes, purpose } of [...MANIFEST.icons, ...ofGames, apple]) {
    const icon = decode(FILES.get(src));
    assert.equal(`${icon.width}x${icon.height}`, sizes, src);
    assert.ok(isDrawn(icon), src);
    const isOpaque = icon.data.every((byte, at) => at % 4 !== 3 || byte === 255);
    assert.equal(isOpaque, purpose === "maskable", src);
  }
});
