// The web build with no server, and while the server changes under it.

import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { test } from "node:test";
import { INSECURE_HOST, openGame, openTab, visit } from "./support/browser.js";
import { keptBuilds, nameOf, packEdition, untilKept, update } from "./support/builds.js";
import { Host, host, readSite } from "./support/host.js";
import { place, resume } from "./support/merge.js";
import { SITE, temporaryFolder } from "./support/program.js";
import { serve } from "./support/serve.js";
import { until } from "./support/wait.js";

/** A host that has browsers keep whatever it has once said, a 404 included. */
const CLINGING = { headers: { "Cache-Control": "max-age=31536000" } };
/** With this, only the worker can answer when the host does not. */
const FORGETFUL = { headers: { "Cache-Control": "no-store" } };
const REFUSED_BUILD = /the host does not have/;

const editionOf = (game) => game.peek(() => window.edition ?? "first");

async function visitOnce(t, habits, expected) {
  const [site, page] = [await Host.open(t, habits), await openTab(t, undefined, expected)];
  await visit(page, site.address);
  await untilKept(page);
  return { site, page };
}

function untilOnlyKept(page, ...names) {
  return until(`only ${names} is kept`, async () => `${await keptBuilds(page)}` === `${names}`);
}

test("after one visit, the launcher and a game's link play with the server stopped", async (t) => {
  const { site, page } = await visitOnce(t, FORGETFUL);
  site.stop();
  await (await visit(page, site.address)).reaches("launcher");
  const game = await visit(page, `${site.address}merge/?mute`);
  await game.click("Play");
  const hash = await place(game);
  assert.equal(await resume(await visit(page, `${site.address}merge?mute`)), hash);
  assert.equal(page.url(), `${site.address}merge/?mute`);
});

test("a new build arrives behind a running game, and is used from the next visit", async (t) => {
  const { site, page } = await visitOnce(t, CLINGING);
  const next = readSite(packEdition(t, "second"));
  const link = `${site.address}merge/?mute`;
  site.stop();
  await visit(page, site.address);
  site.files = next;
  await site.start();

  // Nothing but the visit prompts the browser to look.
  const game = await visit(page, link);
  await page.evaluate(() => (window.isUndisturbed = true));
  await game.click("Play");
  await until("the new worker has taken over", () =>
    page.evaluate(async () => {
      const { installing, waiting } = await navigator.serviceWorker.getRegistration();
      return (await caches.keys()).length === 2 && !installing && !waiting;
    }),
  );
  const hash = await place(game);
  assert.equal(await game.peek(() => window.isUndisturbed), true);
  assert.equal(await editionOf(game), "first");

  // The first tab stays open.
  site.stop();
  const later = await visit(await page.context().newPage(), link);
  assert.equal(await editionOf(later), "second");
  assert.equal(await resume(later), hash);
  await untilOnlyKept(page, nameOf(next));
});

test("a half-uploaded build leaves the old one working, until it is whole", async (t) => {
  const { site, page } = await visitOnce(t, FORGETFUL, REFUSED_BUILD);
  const [first, next] = [site.files, readSite(packEdition(t, "second"))];
  const wasm = `${nameOf(next)}/pentacade.wasm`;
  for (const [path, file, { headers }] of [
    ["era/index.html", first.get("era/index.html"), FORGETFUL],
    ["era/index.html", next.get("era/index.html").subarray(0, 999), FORGETFUL],
    [wasm, undefined, FORGETFUL],
    // The HTTP cache will still have this stump once the host has the whole.
    [wasm, next.get(wasm).subarray(0, 99_999), CLINGING],
  ]) {
    Object.assign(site, { files: new Map([...next, [path, file]]), headers });
    assert.equal(await update(page), false, path);
    assert.deepEqual(await keptBuilds(page), [nameOf(first)]);
  }
  assert.equal(await editionOf(await visit(page, site.address)), "first");

  // itch.io and others add a script of their own to each page.
  site.files = new Map([...next, ["index.html", `${next.get("index.html")}<script></script>`]]);
  assert.equal(await update(page), true);
  assert.equal(await editionOf(await visit(page, site.address)), "second");
});

test("two copies on one origin keep their own builds, and mend a cache that is dropped", async (t) => {
  const { site, page } = await visitOnce(t, FORGETFUL);
  const [beta, betaAddress] = [readSite(packEdition(t, "beta")), `${site.address}beta/`];
  beta.forEach((file, path) => site.files.set(`beta/${path}`, file));
  await visit(page, betaAddress);
  await untilKept(page);

  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await visit(page, site.address);
  await until("the first copy is kept again", () =>
    page.evaluate(async () => Boolean(await caches.match("icons/app/512.png"))),
  );
  await visit(page, site.address);
  site.stop();
  assert.equal(await editionOf(await visit(page, betaAddress)), "beta");
  assert.equal(await editionOf(await visit(page, site.address)), "first");
});

test("`make serve` shows an edit at the very next visit", async (t) => {
  const [folder, page] = [temporaryFolder(t), await openTab(t)];
  cpSync(SITE, folder, { recursive: true });
  const address = await serve(t, folder);
  await visit(page, address);
  await untilKept(page);
  cpSync(packEdition(t, "edited"), folder, { recursive: true });
  assert.equal(await editionOf(await visit(page, address)), "edited");
});

test("over plain http, which has no service workers, a game's link opens in silence", async (t) => {
  const address = (await host(t)).replace("127.0.0.1", INSECURE_HOST);
  const game = await visit(await openTab(t), `${address}merge/`);
  await game.reaches("title");
  assert.equal(await game.peek(() => "serviceWorker" in navigator), false);
});

test("a browser that refuses the worker plays in silence", async (t) => {
  const spy = () => {
    navigator.serviceWorker.register = async () => {
      window.wasRefused = true;
      throw new DOMException("The user denied permission.", "NotSupportedError");
    };
  };
  const game = await openGame(t, { spy });
  await game.reaches("launcher");
  assert.equal(await game.peek(() => window.wasRefused), true);
});
