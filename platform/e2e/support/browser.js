// Chromium, and the game in it as a player meets it.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after } from "node:test";
import { chromium } from "playwright-core";
import { host } from "./host.js";
import { decode } from "./picture.js";
import { environment, outputPath } from "./program.js";
import { PATIENCE_MILLISECONDS, until, untilSteady } from "./wait.js";
import { startXvfb } from "./xvfb.js";

export const DESKTOP = { viewport: { width: 1280, height: 720 } };
/** For tests of anything but layout: software rendering pays for every pixel. */
const SMALL = { viewport: { width: 640, height: 400 } };
export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 3,
  hasTouch: true,
  isMobile: true,
};
export const INSECURE_HOST = "arcade.test";
const FLAGS = [
  // Mesa's software renderer, through Xvfb, is much faster than Chromium's own.
  "--use-angle=gl",
  "--ignore-gpu-blocklist",
  "--autoplay-policy=document-user-activation-required",
  "--disable-background-networking",
  "--disable-component-update",
  // A name for this machine that browsers do not trust as they do loopback.
  `--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1`,
];

// One browser serves all the tests of a file. It closes before its display does.
after(() => browser.close());
const env = environment({ DISPLAY: await startXvfb({ after }) });
const LAUNCH = { executablePath: findChromium(), args: FLAGS, env };
const browser = await chromium.launch(LAUNCH);

function findChromium() {
  const folders = process.env.PATH.split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.CHROMIUM || paths.find((path) => existsSync(path));
  assert.ok(found, "install Chromium, or set CHROMIUM to its path");
  return found;
}

/** A blank tab in a new profile. The test `t` fails if anything but `expected` is logged there. */
export async function openTab(t, device = SMALL, expected = null) {
  const context = await browser.newContext(device);
  context.setDefaultTimeout(PATIENCE_MILLISECONDS);
  const page = await context.newPage();
  const logged = [];
  context.on("console", (message) => logged.push(message.text()));
  context.on("weberror", (failure) => logged.push(failure.error().stack ?? `${failure.error()}`));
  t.after(async () => {
    await context.close();
    assert.deepEqual(
      logged.filter((line) => !expected?.test(line)),
      [],
    );
  });
  return page;
}

/** A tab of a second browser, whose profile is on disk. The others count as private windows. */
export async function openOrdinaryTab(t) {
  const context = await chromium.launchPersistentContext("", { ...LAUNCH, ...SMALL });
  context.setDefaultTimeout(PATIENCE_MILLISECONDS);
  t.after(() => context.close());
  return context.pages()[0];
}

/** Goes to `address`, and waits until the game runs. */
export async function visit(page, address) {
  await page.goto(address);
  return Game.in(page.mainFrame());
}

/** Opens the site with `query`. `spy` runs in the page before anything else does. */
export async function openGame(t, { query = "", device, spy } = {}) {
  const address = await host(t);
  const page = await openTab(t, device);
  if (spy) await page.addInitScript(spy);
  return visit(page, address + query);
}

export async function screenshot(page, name) {
  return decode(await page.screenshot({ path: outputPath(`${name}.png`) }));
}

export class Game {
  /** Waits until the game runs in `frame`, which is `offset` from the page's corner. */
  static async in(frame, offset = { x: 0, y: 0 }) {
    const game = Object.assign(new Game(), { frame, offset, page: frame.page() });
    game.devtools = await game.page.context().newCDPSession(game.page);
    await until("the game is shown", async () => {
      const state = await game.peek(() => document.body?.dataset.state);
      if (state === "failed") assert.fail(await frame.innerText(".failure"));
      return state === "running";
    });
    return game;
  }

  /** Evaluates in the game's frame. Playwright's own way counts as a gesture by the player. */
  async peek(read) {
    if (this.frame.parentFrame()) return this.frame.evaluate(read);
    const options = { expression: `(${read})()`, returnByValue: true };
    const { result, exceptionDetails } = await this.devtools.send("Runtime.evaluate", options);
    assert.equal(exceptionDetails, undefined);
    return result.value;
  }

  status() {
    return this.peek(() => window.pentacade.status());
  }

  /** Waits for a notice that matches `pattern`, and returns it. */
  notice(pattern = /./) {
    return until(`a notice matches ${pattern}`, async () => {
      const { notice = "" } = await this.status();
      return pattern.test(notice) && notice;
    });
  }

  canvasSize() {
    return this.peek(() => {
      const { width, height } = document.querySelector("canvas");
      return [width, height];
    });
  }

  async stats() {
    return (await this.status()).game.stats;
  }

  /** Waits for the screen called `name`, and for a frame of it. */
  async reaches(name) {
    await until(`the screen is ${name}`, async () => (await this.status()).screen === name);
    await this.frame.evaluate(() => new Promise(requestAnimationFrame));
  }

  /** Waits until `count` more ticks have run. */
  async plays(count) {
    const ticks = async () => (await this.status()).game.ticks;
    const goal = (await ticks()) + count;
    await until(`tick ${goal}`, async () => (await ticks()) >= goal);
  }

  /** The middle of the widget called `label`, on the page. */
  async locate(label) {
    const { x, y, width, height } = await until(`there is a widget "${label}"`, async () =>
      (await this.status()).widgets.find((widget) => widget.label === label && widget.height > 0),
    );
    const density = await this.peek(() => devicePixelRatio);
    return {
      x: this.offset.x + (x + width / 2) / density,
      y: this.offset.y + (y + height / 2) / density,
    };
  }

  /** Pages down until the widget called `label` has come to rest in sight. */
  async scrollTo(label) {
    const find = async () => (await this.status()).widgets.find((widget) => widget.label === label);
    await until(`"${label}" is in sight`, async () => {
      await this.page.keyboard.press("PageDown");
      return (await find())?.height > 0;
    });
    await untilSteady("the scrolling stops", async () => (await find()).y);
  }

  async click(label) {
    const { x, y } = await this.locate(label);
    await this.page.mouse.click(x, y);
  }

  async tap(label) {
    const { x, y } = await this.locate(label);
    await this.page.touchscreen.tap(x, y);
  }

  /** Starts, moves or ends `fingers`, each an id and a place. */
  touch(type, ...fingers) {
    return this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints: fingers });
  }

  /** Waits until the player has gone a good way along `axis`, in the direction of `sign`. */
  async walks(axis, sign) {
    const start = (await this.stats())[axis];
    const gone = async () => ((await this.stats())[axis] - start) * sign;
    await until(`the player walks along ${axis}`, async () => (await gone()) > 60);
  }

  /** Checks that the player comes to rest, and that it is not a wall or death that stops it. */
  async assertStands() {
    await this.plays(30);
    const before = await this.stats();
    await this.plays(30);
    const { x, y, alive, distance } = await this.stats();
    assert.equal(distance, before.distance);
    assert.ok(alive && Math.min(x, y) > 100 && Math.max(x, y) < 1900, `stuck at ${x}, ${y}`);
  }

  async assertNoAllocations() {
    const { game, draw_allocations } = await this.status();
    assert.ok(game.ticks > 0);
    assert.deepEqual([game.allocations, draw_allocations], [0, 0]);
  }
}
