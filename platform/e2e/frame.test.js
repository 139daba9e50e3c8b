// The web build inside someone else's page, served as `make serve` serves it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { Game, openTab, screenshot } from "./support/browser.js";
import { host, readSite } from "./support/host.js";
import { SITE, ZIP, roomySeed, temporaryFolder } from "./support/program.js";
import { serve } from "./support/serve.js";
import { until } from "./support/wait.js";

const SEED = await roomySeed();
const OFFSET = { x: 100, y: 100 };
const FRAMES = {
  "a frame from another origin": 'allow="fullscreen"',
  "a sandboxed frame": 'sandbox="allow-scripts"',
};

async function embed(t, attributes, folder = SITE) {
  const article = `<!doctype html>
    <link rel="icon" href="data:,">
    <body style="height: 3000px">
    <input>
    <script>document.querySelector("input").focus()</script>
    <iframe src="${await serve(t, folder)}index.html?game=era&seed=${SEED}" ${attributes} width="560" height="360"
      style="position: absolute; left: ${OFFSET.x}px; top: ${OFFSET.y}px; border: 0"></iframe>`;
  const address = await host(t, { "article.html": (response) => response.end(article) });
  const page = await openTab(t, { viewport: { width: 800, height: 560 } });
  await page.goto(`${address}article.html`);
  return Game.in(page.frames()[1], OFFSET);
}

for (const [name, attributes] of Object.entries(FRAMES)) {
  test(`${name} takes the keyboard on a click, and gives it back`, async (t) => {
    const game = await embed(t, attributes);
    const { page } = game;
    await page.keyboard.type("mine");
    assert.equal(await page.inputValue("input"), "mine");

    await game.click("Options");
    await game.locate("Volume");
    const offered = (await game.status()).widgets.some(({ label }) => label === "Fullscreen");
    assert.equal(offered, attributes.includes("fullscreen"));
    await game.click("Close");
    await game.reaches("title");
    await game.click("Mode: Classic");
    await game.click("Play");
    await game.reaches("play");
    await page.keyboard.press("Space");
    await page.keyboard.down("ArrowDown");
    await game.walks("y", +1);
    assert.equal(await page.evaluate(() => scrollY), 0);

    // The key comes up where the game cannot see it.
    await page.click("input");
    await page.keyboard.up("ArrowDown");
    await game.reaches("pause");
    await game.click("Resume");
    await game.assertStands();
    await screenshot(page, "web-framed");
  });
}

test("a mouse released outside the frame lets go of the joystick", async (t) => {
  const game = await embed(t, "");
  const { mouse } = game.page;
  await game.click("Mode: Classic");
  await game.click("Play");
  await game.reaches("play");
  await mouse.move(300, 300);
  await mouse.down();
  await mouse.move(20, 300, { steps: 3 });
  await game.walks("x", -1);
  await mouse.up();
  await game.assertStands();
});

test("a reader scrolls past a frame that they have not clicked", async (t) => {
  const { page } = await embed(t, "");
  await page.mouse.move(300, 300);
  await until("the page scrolls", async () => {
    await page.mouse.wheel(0, 20);
    return page.evaluate(() => scrollY > 0);
  });
});

test("a sandboxed frame says that it cannot save, and plays on", async (t) => {
  const game = await embed(t, FRAMES["a sandboxed frame"]);
  await game.notice(/cannot be saved: the browser blocks storage/);
  await game.click("Mode: Classic");
  await game.click("Play");
  await game.reaches("play");
  await game.plays(10);
});

test("the zip holds the site, which plays in a frame as on itch.io, keeping no copy", async (t) => {
  const folder = temporaryFolder(t);
  execFileSync("unzip", ["-q", ZIP, "-d", folder]);
  assert.deepEqual(readSite(folder), readSite());
  const game = await embed(t, FRAMES["a frame from another origin"], folder);
  await game.click("Mode: Classic");
  await game.click("Play");
  await game.reaches("play");
  await game.plays(10);
  assert.equal(
    await game.peek(async () => (await navigator.serviceWorker.getRegistrations()).length),
    0,
  );
});
