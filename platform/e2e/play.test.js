// The web build in Chromium, played by real clicks, keys and touches.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, openGame, screenshot } from "./support/browser.js";
import { difference, isDrawn } from "./support/picture.js";
import { roomySeed } from "./support/program.js";
import { until, untilSteady } from "./support/wait.js";

const SEED = await roomySeed();

async function startEra(t, options) {
  const game = await openGame(t, { query: `?game=era&mute&seed=${SEED}`, ...options });
  await game.click("Mode: Classic");
  await game.click("Play");
  await game.reaches("play");
  return game;
}

test("by mouse and keys, a player starts Era.io, walks, pauses and edits", async (t) => {
  const game = await openGame(t, { query: `?seed=${SEED}`, device: DESKTOP });
  const { keyboard } = game.page;
  await game.reaches("launcher");
  const launcher = await screenshot(game.page, "web-launcher");
  assert.ok(isDrawn(launcher));
  assert.ok((await game.status()).widgets.every(({ label }) => label !== "Quit"));

  await game.click("Era.io");
  await game.reaches("title");
  await game.click("Mode: Classic");
  await game.click("Play");
  await game.reaches("play");
  await keyboard.down("ArrowRight");
  await game.walks("x", +1);
  await keyboard.up("ArrowRight");
  await keyboard.down("w");
  await game.walks("y", -1);
  await keyboard.up("w");
  assert.ok(difference(launcher, await screenshot(game.page, "web-play")) > 0.5);

  await keyboard.press("Escape");
  await game.click("Edit game");
  await game.click("Rivals more");
  await game.click("Rivals more");
  await screenshot(game.page, "web-edit");
  assert.equal((await game.stats()).rivals, 4);
  await game.click("Apply");
  await game.click("Resume");
  await until("there are six rivals", async () => (await game.stats()).rivals === 6);
  assert.equal((await game.status()).game.seed, SEED);
  await game.assertNoAllocations();
});

test("on a phone, one finger steers while another taps and pauses", async (t) => {
  const game = await openGame(t, { query: `?seed=${SEED}`, device: PHONE });
  assert.deepEqual(await game.canvasSize(), [1170, 2532]);
  await screenshot(game.page, "phone-launcher");
  await game.tap("Era.io");
  await game.reaches("title");
  await game.tap("Mode: Classic");
  await game.tap("Play");
  await game.reaches("play");

  const thumb = { id: 1, x: 180, y: 600 };
  await game.touch("touchStart", { ...thumb, x: 90 });
  await game.touch("touchMove", thumb);
  await game.walks("x", +1);
  // On the joystick's own half, where it could be taken for a new stick.
  const finger = { id: 2, x: 60, y: 300 };
  await game.touch("touchStart", thumb, finger);
  await game.touch("touchEnd", finger);
  await game.plays(12);
  await game.walks("x", +1);
  assert.ok(isDrawn(await screenshot(game.page, "phone-play")));

  const pausing = { id: 3, ...(await game.locate("Pause")) };
  await game.touch("touchStart", thumb, pausing);
  await game.touch("touchEnd", pausing);
  await game.reaches("pause");
  await game.touch("touchEnd");
  await screenshot(game.page, "phone-pause");
  assert.equal(await game.peek(() => visualViewport.scale), 1);
  await game.assertNoAllocations();
});

test("a hidden tab pauses", async (t) => {
  const game = await startEra(t);
  // No tab is ever hidden in a browser without a window.
  await game.page.evaluate(() => {
    for (const hidden of [true, false]) {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }
  });
  await game.reaches("pause");
  assert.equal((await game.status()).screen, "pause");
});

test("one animation loop runs, and none while paused", async (t) => {
  const spy = () => {
    const request = window.requestAnimationFrame;
    const counts = (window.frameCounts = { run: 0, waiting: 0, mostWaiting: 0 });
    window.requestAnimationFrame = (callback) => {
      // The test's own waits are not the page's frames.
      if (!callback.name) return request(callback);
      counts.mostWaiting = Math.max(counts.mostWaiting, ++counts.waiting);
      return request((time) => {
        counts.waiting -= 1;
        counts.run += 1;
        callback(time);
      });
    };
  };
  const game = await startEra(t, { query: "?game=era", spy });
  const counts = () => game.peek(() => window.frameCounts);
  await game.page.mouse.move(300, 300, { steps: 5 });
  await game.page.keyboard.press("Escape");
  await game.reaches("pause");
  await until("no frame is waiting", async () => (await counts()).waiting === 0);
  const asleep = await untilSteady("the loop sleeps", async () => (await counts()).run);

  await game.click("Resume");
  await game.plays(10);
  assert.ok((await counts()).run > asleep);
  assert.equal((await counts()).mostWaiting, 1);
});

test("sound starts with the first gesture, and again after an interruption", async (t) => {
  const spy = () => {
    window.heard = { contexts: [], peaks: [] };
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.heard.contexts.push(this);
      }
    };
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...args) {
      const peak = this.buffer.getChannelData(0).reduce((a, b) => Math.max(a, Math.abs(b)), 0);
      if (this.context.state === "running") window.heard.peaks.push({ peak, loop: this.loop });
      return start.apply(this, args);
    };
  };
  const game = await openGame(t, { query: "?game=era&bot", spy });
  const states = () => game.peek(() => window.heard.contexts.map(({ state }) => state));
  await game.plays(10);
  assert.deepEqual(await states(), []);

  await game.page.mouse.click(200, 200);
  await until("music and an effect have started", async () => {
    const loud = (await game.peek(() => window.heard.peaks)).filter(({ peak }) => peak > 0.05);
    return loud.some(({ loop }) => loop) && loud.some(({ loop }) => !loop);
  });
  await game.page.evaluate(() => window.heard.contexts[0].suspend());
  await game.page.keyboard.press("x");
  await until("the one context runs again", async () => `${await states()}` === "running");
  await game.page.close();

  const muted = await startEra(t, { spy });
  await muted.plays(10);
  assert.equal(await muted.peek(() => window.heard.contexts.length), 0);
});

test("game keys and the right button are kept from the browser, but shortcuts are not", async (t) => {
  const spy = () => {
    window.kept = {};
    const note = (event) => (window.kept[event.code ?? event.type] = event.defaultPrevented);
    addEventListener("keydown", note);
    addEventListener("contextmenu", note);
  };
  const game = await startEra(t, { spy });
  for (const key of ["Space", "Slash", "F3", "Control+KeyA", "Meta+KeyC", "F9", "AudioVolumeUp"]) {
    await game.page.keyboard.press(key);
  }
  await game.page.mouse.click(300, 200, { button: "right" });
  const kept = Object.entries(await game.peek(() => window.kept));
  const names = kept.filter(([, prevented]) => prevented).map(([name]) => name);
  assert.deepEqual(names, ["Space", "Slash", "F3", "contextmenu"]);
  assert.equal(kept.length, 10);
});

test("the picture follows the window's size, density and notches", async (t) => {
  const game = await startEra(t);
  await game.page.keyboard.press("Escape");
  await game.reaches("pause");
  const centredOn = (middle) =>
    until(`the menu is centred on ${middle}`, async () => {
      return Math.abs((await game.locate("Resume")).x - middle) < 1;
    });
  const resize = async (width, height, deviceScaleFactor) => {
    const metrics = { width, height, deviceScaleFactor, mobile: false };
    await game.devtools.send("Emulation.setDeviceMetricsOverride", metrics);
    const wanted = `${[width * deviceScaleFactor, height * deviceScaleFactor]}`;
    await until(`the canvas is ${wanted}`, async () => {
      return `${await game.canvasSize()}` === wanted;
    });
    await centredOn(width / 2);
  };
  await resize(700, 360, 1);
  await resize(700, 360, 1.5);
  await game.devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 60 } });
  await centredOn(380);
  await game.click("Resume");
  await game.plays(1);
});

test("the fullscreen switch shows the real state", async (t) => {
  const game = await openGame(t, { query: "?mute" });
  const fills = (wanted) =>
    until(`fullscreen is ${wanted}`, async () => {
      return (await game.peek(() => document.fullscreenElement !== null)) === wanted;
    });
  await game.click("Options");
  await game.click("Fullscreen");
  await fills(true);
  await game.page.evaluate(() => document.exitFullscreen());
  await fills(false);
  // A switch that still thought itself on would now turn off.
  await game.click("Fullscreen");
  await fills(true);
});

test("the launcher stands still for a player who asks for reduced motion", async (t) => {
  const device = { ...DESKTOP, reducedMotion: "reduce" };
  const spy = () => {
    const { prototype } = WebGLRenderingContext;
    const { generateMipmap } = prototype;
    window.sheets = 0;
    prototype.generateMipmap = function (target) {
      window.sheets += 1;
      generateMipmap.call(this, target);
    };
  };
  const game = await openGame(t, { query: "?mute", device, spy });
  // With no input and nothing moving, only unfinished art keeps the frames coming.
  await until("five covers and the logo are painted", () => game.peek(() => window.sheets === 6));
  const first = await screenshot(game.page, "web-still");
  // Moving the mouse would keep the decoration drifting.
  for (let step = 0; step < 20; step += 1) {
    await game.page.mouse.move(1 + step, 1);
    await game.reaches("launcher");
  }
  assert.equal(difference(first, await screenshot(game.page, "web-still")), 0);
});
