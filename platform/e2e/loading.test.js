// What the page shows before the game runs, or when it cannot.

import assert from "node:assert/strict";
import { test } from "node:test";
import { createGzip } from "node:zlib";
import { DESKTOP, Game, PHONE, openTab, screenshot } from "./support/browser.js";
import { host } from "./support/host.js";
import { until } from "./support/wait.js";

/** The browser's own note of a failed request. */
const FAILED_REQUEST = /^Failed to load resource/;

async function failureShown(page) {
  await page.waitForSelector(".failure");
  return page.innerText(".failure");
}

test("the bar shows real progress, from a server that compresses and sends no length", async (t) => {
  let sendRest;
  const address = await host(t, {
    "pentacade.wasm": (response, file) => {
      const gzip = createGzip();
      gzip.pipe(response.setHeader("Content-Encoding", "gzip"));
      const cut = Math.ceil(file.length * 0.6);
      gzip.write(file.subarray(0, cut));
      gzip.flush();
      sendRest = () => gzip.end(file.subarray(cut));
    },
  });
  const page = await openTab(t, DESKTOP);
  await page.goto(address);
  await until("60% has arrived", async () => (await page.innerText("#percent")) === "Loading 60%");
  assert.equal(await page.$eval("progress", (bar) => bar.position.toFixed(2)), "0.60");
  await screenshot(page, "web-loading");
  sendRest();
  await Game.in(page.mainFrame());
  await page.waitForSelector("#cover", { state: "hidden" });
  assert.equal(await page.evaluate(() => window.pentacade.ready), true);
});

test("a failed download is explained", async (t) => {
  const missing = (response) => response.writeHead(404).end();
  const cutOff = (response, file) =>
    response.write(file.subarray(0, 999), () => response.destroy());
  for (const routes of [
    { "pentacade.wasm": missing },
    { "pentacade.wasm": cutOff },
    { "gl.js": missing, "audio.js": missing },
    { "input.js": missing },
  ]) {
    const page = await openTab(t, DESKTOP, FAILED_REQUEST);
    await page.goto(await host(t, routes));
    assert.match(await failureShown(page), /could not be downloaded.*Try again/s);
  }
});

test("a browser without WebGL is told so", async (t) => {
  const page = await openTab(t, PHONE);
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(await host(t));
  assert.match(await failureShown(page), /no WebGL/);
  assert.equal(await page.evaluate(() => window.pentacade.ready), false);
  await screenshot(page, "phone-no-webgl");
});

test("a bad address is explained, as text", async (t) => {
  const address = await host(t);
  const page = await openTab(t, DESKTOP);
  for (const [query, message] of [
    ["seed=-1", /seed cannot be "-1": it must be a whole number/i],
    ["bot=hal", /no bot "hal"; the bots are careful/],
    ["mute=maybe", /mute cannot be "maybe"/i],
    ["game=<b>pong</b>", /no game "<b>pong<\/b>"; the games are era/],
  ]) {
    await page.goto(`${address}?${query}`);
    assert.match(await failureShown(page), message);
  }
  await screenshot(page, "web-bad-address");
  await page.click("#retry");
  await page.waitForURL(`${address}?`);
  assert.equal((await (await Game.in(page.mainFrame())).status()).screen, "launcher");
});

test("a panic is shown with its message", async (t) => {
  const page = await openTab(t, DESKTOP, /unreachable/);
  await page.goto(await host(t));
  await Game.in(page.mainFrame());
  // A frame inside a frame is a bug that the program notices.
  await page.evaluate(() => {
    const { clear } = WebGLRenderingContext.prototype;
    WebGLRenderingContext.prototype.clear = function (...args) {
      WebGLRenderingContext.prototype.clear = clear;
      window.wasm_exports.frame();
      clear.apply(this, args);
    };
  });
  await page.mouse.move(5, 5);
  assert.match(await failureShown(page), /crashed.*panicked at.*borrowed/is);
});
