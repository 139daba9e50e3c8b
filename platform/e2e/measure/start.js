// Prints the milliseconds of processor time that starting takes, for `make start-times`.

import { readFileSync } from "node:fs";
import { test } from "node:test";
import { DESKTOP, openTab } from "../support/browser.js";
import { openDesktop } from "../support/desktop.js";
import { host } from "../support/host.js";
import { OPTIMISED } from "../support/program.js";

const ROUNDS = 3;
/** More than painting any screen takes. */
const SETTLING_FRAMES = 100;
/** Few pixels, so that software rendering does not crowd the processor. */
const DENSITY = 0.25;
const DEVICE = { ...DESKTOP, deviceScaleFactor: DENSITY, serviceWorkers: "block" };
const GAMES = {
  era: "Era.io",
  merge: "Pixel Merge Mania",
  hexlings: "A Cloud of Hexlings",
  chess: "ChessChaos",
  dodecaverse: "Dodecaverse",
};

/** In the page: frames wait for `step`, which says whether a smooth sheet went up in them. */
function holdFrames() {
  const { prototype } = WebGLRenderingContext;
  const [request, generateMipmap] = [window.requestAnimationFrame, prototype.generateMipmap];
  let uploaded = false;
  prototype.generateMipmap = function (target) {
    uploaded = true;
    generateMipmap.call(this, target);
  };
  window.held = [];
  window.requestAnimationFrame = (frame) => window.held.push(frame);
  window.step = async () => {
    const time = await new Promise(request);
    uploaded = false;
    window.held.splice(0).forEach((frame) => frame(time));
    return uploaded;
  };
}

/** A tab that runs one frame at a time. */
class Tab {
  static async open(t, address) {
    const page = await openTab(t, DEVICE, /Service Worker/);
    await page.addInitScript(holdFrames);
    // So that the tab's process has started already.
    await page.goto(`${address}blank.html`);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Performance.enable");
    return Object.assign(new Tab(), { page, devtools });
  }

  /** Milliseconds since `start`: of the main thread, then with the threads that compile too. */
  async spent(start = [0, 0]) {
    const { metrics } = await this.devtools.send("Performance.getMetrics");
    return ["ThreadTime", "ProcessTime"].map(
      (clock, index) => 1000 * metrics.find(({ name }) => name === clock).value - start[index],
    );
  }

  step() {
    return this.page.evaluate(() => window.step());
  }

  status() {
    return this.page.evaluate(() => window.pentacade.status());
  }

  /** The time from `start` to the frame that has just run, and to the last that finishes a sheet. */
  async settle(start) {
    const first = await this.spent(start);
    let whole = first;
    for (let frame = 0; frame < SETTLING_FRAMES; frame += 1) {
      if (await this.step()) whole = await this.spent(start);
    }
    return [...first, ...whole];
  }

  async load(address) {
    const start = await this.spent();
    await this.page.goto(address);
    await this.page.evaluate(() => window.pentacade.ready);
    await this.step();
    return this.settle(start);
  }

  /** Clicks the widget called `label`, which leads to `screen`. */
  async enter(label, screen) {
    const { x, y, width, height } = (await this.status()).widgets.find((it) => it.label === label);
    const start = await this.spent();
    await this.page.mouse.click((x + width / 2) / DENSITY, (y + height / 2) / DENSITY);
    for (let frame = 0; (await this.status()).screen !== screen; frame += 1) {
      if (frame === SETTLING_FRAMES) throw new Error(`"${label}" does not lead to ${screen}`);
      await this.step();
    }
    await this.step();
    return this.settle(start);
  }
}

/** Prints the median and the greatest of each column of `samples`. */
function printRow(name, samples) {
  const cells = samples[0].map((_, column) => {
    const sorted = samples.map((sample) => Math.round(sample[column])).sort((a, b) => a - b);
    return `${sorted[sorted.length >> 1]} (${sorted.at(-1)})`;
  });
  console.log(`| ${[name, ...cells].join(" | ")} |`);
}

test("in Chromium: to the first frame, then to all art; each for the main thread, then all", async (t) => {
  const address = await host(t, {
    "blank.html": (response) => response.end('<link rel="icon" href="data:,">'),
  });
  const launcher = [];
  for (const title of Object.values(GAMES)) {
    const [titles, plays] = [[], []];
    for (let round = 0; round < ROUNDS; round += 1) {
      const tab = await Tab.open(t, address);
      launcher.push(await tab.load(`${address}?seed=${round}`));
      titles.push(await tab.enter(title, "title"));
      plays.push(await tab.enter("Play", "play"));
      await tab.page.close();
    }
    printRow(`${title}, from the launcher`, titles);
    printRow(`${title}, from its title screen`, plays);
  }
  printRow("The launcher", launcher);
});

test("in a window: milliseconds of the main thread until a picture is seen", async (t) => {
  const desktop = await openDesktop(t);
  desktop.plugInSoundCard();
  for (const [name, title] of [[], ...Object.entries(GAMES)]) {
    const samples = [];
    for (let round = 0; round < ROUNDS; round += 1) {
      const { pid, exited } = await desktop.launch(name ? [name] : [], OPTIMISED);
      samples.push([parseInt(readFileSync(`/proc/${pid}/schedstat`, "utf8")) / 1e6]);
      process.kill(pid);
      await exited;
    }
    printRow(title ?? "The launcher", samples);
  }
});
