// The app's own classes and x86_64 library on a desktop JVM. The other side is Phone.java.

import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { isDrawn, save } from "../../support/picture.js";
import { background, environment } from "../../support/program.js";
import { until } from "../../support/wait.js";
import { startXvfb } from "../../support/xvfb.js";
import { FAKE, WORK, library } from "./apk.js";

export const DENSITY = 1.5;
const UPRIGHT = [540, 1170];
export const ON_ITS_SIDE = UPRIGHT.toReversed();
export const TOUCH = { down: 0, up: 1, move: 2, cancel: 3, anotherDown: 5, anotherUp: 6 };
const X_SIDE = Math.max(...UPRIGHT);
/** Longer than a page takes to slide in, and than a double click. */
const PAGE_MILLISECONDS = 400;

/** A phone with the app in front. `settings` are those of `Phone.start`. */
export async function openPhone(t, settings) {
  const folder = mkdtempSync(join(tmpdir(), "pentacade-"));
  const display = await startXvfb(t, ["-screen", "0", `${X_SIDE}x${X_SIDE}x24`, "-fbdir", folder]);
  const phone = Object.assign(new Phone(), { t, folder, display });
  await phone.start(settings);
  t.after(() => rmSync(folder, { recursive: true, force: true }));
  return phone;
}

class Phone {
  /** Starts a new process, with whatever files the last one left. */
  async start({ sdk = 35, flushMilliseconds = 0, timeZone = "UTC" } = {}) {
    const system = join(FAKE, "x86_64");
    writeFileSync(join(this.folder, "tape"), "");
    const env = environment({
      DISPLAY: this.display,
      LD_LIBRARY_PATH: `${system}:${dirname(library("x86_64"))}`,
      LD_PRELOAD: join(system, "slow-disk.so"),
      PHONE_FLUSH_MILLISECONDS: `${flushMilliseconds}`,
      PHONE_TAPE: join(this.folder, "tape"),
      TZ: timeZone,
    });
    const properties = { sdk, density: DENSITY, files: join(this.folder, "files") };
    const args = [
      ...["-Xcheck:jni", "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8"],
      ...Object.entries(properties).map(([name, value]) => `-Dphone.${name}=${value}`),
      ...["-cp", `${FAKE}/classes:${WORK}/arcade/classes`, "phone.Phone"],
    ];
    this.process = background(this.t, "java", args, { env, cwd: this.folder });
    this.ended = once(this.process, "close");
    this.log = "";
    this.process.stderr.on("data", (text) => (this.log += text));
    this.replies = createInterface(this.process.stdout)[Symbol.asyncIterator]();
    await this.do("create");
    await this.comeBack();
  }

  async ask(...words) {
    this.process.stdin.write(`${words.join("\t")}\n`);
    const { value, done } = await this.replies.next();
    if (done) assert.fail(`the app ended at ${words}: ${await this.ended} ${this.log}`);
    return value;
  }

  /** The JVM's complaints about the use of JNI would come as a reply. */
  async do(...words) {
    assert.equal(await this.ask(...words), "");
  }

  async show(size) {
    this.size = size;
    await this.do("show", ...size);
  }

  async goHome() {
    for (const step of ["pause", "blur", "hide"]) await this.do(step);
  }

  async comeBack() {
    await this.do("resume");
    await this.show(UPRIGHT);
  }

  async kill() {
    this.process.kill("SIGKILL");
    await this.ended;
  }

  async status() {
    return JSON.parse(await this.ask("status"));
  }

  async game() {
    return (await this.status()).game;
  }

  /** What the app has asked of the system, of the kind that starts with `prefix`. */
  async notes(prefix) {
    return (await this.ask("notes")).split("\t").filter((note) => note.startsWith(prefix));
  }

  async reaches(screen) {
    await until(`the screen is ${screen}`, async () => (await this.status()).screen === screen);
    await sleep(PAGE_MILLISECONDS);
  }

  async shows(notice) {
    await until(`a notice says ${notice}`, async () => (await this.status()).notice === notice);
  }

  async locate(label) {
    const { x, y, width, height } = await until(`there is a widget "${label}"`, async () =>
      (await this.status()).widgets.find((widget) => widget.label === label && widget.height > 0),
    );
    return [Math.round(x + width / 2), Math.round(y + height / 2)];
  }

  async tap(label) {
    const place = await this.locate(label);
    await this.do("touch", TOUCH.down, 0, 0, ...place);
    await this.do("touch", TOUCH.up, 0, 0, ...place);
  }

  /** Taps each label, and waits for the screen that is its value. */
  async follow(steps) {
    for (const [label, screen] of Object.entries(steps)) {
      await this.tap(label);
      await this.reaches(screen);
    }
  }

  /** See speaker.c. */
  tape() {
    return readFileSync(join(this.folder, "tape"), "utf8");
  }

  /** Hundredths of a second of processor time that the app takes in the next second. */
  async load() {
    const used = () => {
      const fields = readFileSync(`/proc/${this.process.pid}/stat`, "utf8").split(" ");
      return Number(fields[13]) + Number(fields[14]);
    };
    const before = used();
    await sleep(1000);
    return used() - before;
  }

  /** Waits for a real picture, and keeps it under `name`. */
  async screenshot(name) {
    const picture = await until("the screen is drawn", () => {
      const picture = this.#readScreen();
      return isDrawn(picture) && picture;
    });
    save(`android-${name}`, picture);
    return picture;
  }

  /** Xvfb keeps the screen in an XWD file, which ends with its BGRX pixels. */
  #readScreen() {
    const screen = readFileSync(join(this.folder, "Xvfb_screen0")).subarray(-4 * X_SIDE * X_SIDE);
    const [width, height] = this.size;
    const data = Buffer.alloc(4 * width * height, 255);
    for (let at = 0; at < width * height; at += 1) {
      const from = 4 * (Math.floor(at / width) * X_SIDE + (at % width));
      for (const channel of [0, 1, 2]) data[4 * at + channel] = screen[from + 2 - channel];
    }
    return { width, height, data };
  }
}
