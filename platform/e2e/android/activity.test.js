// The real Activity and the APK's x86_64 library, taken through an app's life.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { difference } from "../support/picture.js";
import { until, untilSteady } from "../support/wait.js";
import { DENSITY, ON_ITS_SIDE, TOUCH, openPhone } from "./support/phone.js";

const ERA = { "Era.io": "title", Play: "play" };
const MERGE = { "Pixel Merge Mania": "title", Play: "play" };
const KEY = { back: 4, volumeUp: 24, volumeDown: 25, enter: 66, escape: 111, mute: 164 };

async function plays(phone, ticks) {
  const goal = (await phone.game()).ticks + ticks;
  await until(`tick ${goal}`, async () => (await phone.game()).ticks >= goal);
}

async function steadyPicture(phone, name) {
  const pixels = async () => (await phone.screenshot(name)).data.toString("latin1");
  await untilSteady("the picture is still", pixels);
  return phone.screenshot(name);
}

/** Returns what the picker was asked for. */
async function openPicker(phone, button) {
  const earlier = (await phone.notes("picker")).length;
  await phone.tap(button);
  return until("the picker opens", async () => (await phone.notes("picker"))[earlier]);
}

async function assertSleeps(phone) {
  await until("the app sleeps", async () => (await phone.load()) <= 1);
}

async function assertClearOf(phone, [left, top, right, bottom]) {
  const [across, down] = phone.size;
  const isClear = ({ x, y, width, height }) =>
    height === 0 ||
    (x >= left && y >= top && x + width <= across - right && y + height <= down - bottom);
  await until("every widget is clear", async () => (await phone.status()).widgets.every(isClear));
}

test("a player starts Merge by touch, and feels a merge", async (t) => {
  const phone = await openPhone(t);
  await phone.do("cutout", 0, 140, 0, 0);
  await phone.reaches("launcher");
  await assertClearOf(phone, [0, 140, 0, 0]);
  await phone.screenshot("launcher");
  const { height } = (await phone.status()).widgets.find(({ label }) => label === "Options");
  assert.ok(height >= 44 * DENSITY && height < 64 * DENSITY, `a button is ${height} pixels high`);

  await phone.follow(MERGE);
  assert.deepEqual(await phone.notes("vibrate"), []);
  for (let cell = 0; (await phone.game()).stats.score === 0; cell = (cell + 1) % 25) {
    await phone.tap(`Cell ${1 + (cell % 5)},${1 + Math.floor(cell / 5)}`);
    await sleep(200);
  }
  await until("the phone vibrates", async () => (await phone.notes("vibrate")).length > 0);
  await phone.screenshot("merge");

  await phone.show(ON_ITS_SIDE);
  await phone.do("bars", 150, 0, 120, 40);
  await assertClearOf(phone, [150, 0, 120, 40]);
  await phone.reaches("play");
  await phone.screenshot("merge-turned");
  const { game, draw_allocations } = await phone.status();
  assert.deepEqual([game.allocations, draw_allocations, phone.log], [0, 0, ""]);
});

test("one finger steers while another pauses", async (t) => {
  const phone = await openPhone(t);
  await phone.follow(ERA);
  await phone.do("touch", TOUCH.down, 0, 7, 150, 900);
  await phone.do("touch", TOUCH.move, 0, 7, 250, 900);
  await until("the player walks", async () => (await phone.game()).stats.distance > 0);
  const fingers = [7, 250, 900, 2, ...(await phone.locate("Pause"))];
  await phone.do("touch", TOUCH.anotherDown, 1, ...fingers);
  await phone.do("touch", TOUCH.anotherUp, 1, ...fingers);
  await phone.reaches("pause");
});

test("in the background the app is silent and still, and then goes on", async (t) => {
  const phone = await openPhone(t);
  await phone.follow(ERA);
  await until("there is sound", () => phone.tape().endsWith("#"));
  assert.ok((await phone.load()) > 2);
  await phone.do("pause");
  const game = await phone.game();
  const tape = await untilSteady("the sound device stops", () => phone.tape());
  await assertSleeps(phone);
  await phone.do("hide");
  await phone.do("blur");
  await assertSleeps(phone);
  assert.equal(await phone.ask("holds"), "0");

  await phone.comeBack();
  await phone.reaches("pause");
  await phone.screenshot("era-paused");
  assert.deepEqual(await phone.game(), game);
  await phone.follow({ Resume: "play" });
  await plays(phone, 10);
  await until("there is sound again", () => phone.tape().includes("#", tape.length));
  await phone.show(ON_ITS_SIDE);
  await phone.reaches("pause");
  await phone.follow({ Resume: "play" });
  await phone.screenshot("era-turned");
  assert.equal(phone.log, "");
});

test("a new Activity in the same process shows the same game", async (t) => {
  const phone = await openPhone(t);
  await phone.follow({ ...MERGE, Pause: "pause" });
  const [game, picture] = [await phone.game(), await steadyPicture(phone, "before-recreation")];

  await phone.goHome();
  await phone.do("create");
  await phone.comeBack();
  // Android may also take the old Activity's surface only after the new one has its own.
  await phone.do("pause");
  await phone.do("create");
  await phone.comeBack();
  await phone.do("hide-old");

  assert.deepEqual(await phone.game(), game);
  assert.ok(difference(picture, await steadyPicture(phone, "after-recreation")) < 0.01);
  await phone.follow({ Resume: "play" });
  assert.deepEqual([phone.tape().match(/E/g), await phone.ask("holds")], [["E"], "1"]);
  assert.equal(phone.log, "");
});

test("a lost GL context is made anew", async (t) => {
  const phone = await openPhone(t);
  await phone.follow(MERGE);
  const playing = await phone.screenshot("before-loss");
  await phone.do("lose-context");
  await phone.follow({ Pause: "pause" });
  assert.ok(difference(playing, await steadyPicture(phone, "after-loss")) > 0.5);
  assert.match(phone.log, /^logcat 6 Pentacade: EGL cannot show a frame: \w+\n$/);
});

test("a pause has saved by the time it returns, on a slow disk too", async (t) => {
  const phone = await openPhone(t, { flushMilliseconds: 100 });
  await phone.follow(ERA);
  await plays(phone, 60);
  await phone.do("pause");
  const { hash } = await phone.game();
  await phone.kill();

  await phone.start();
  await phone.follow({ "Era.io": "title" });
  await phone.locate("Continue");
  assert.equal((await phone.game()).hash, hash);
});

test("a pause does not wait for a disk that is stuck", { timeout: 120_000 }, async (t) => {
  const phone = await openPhone(t, { flushMilliseconds: 600_000 });
  await phone.follow(MERGE);
  await phone.do("pause");
  await until("logcat says so", () => phone.log.includes("saving is slow"));
});

for (const sdk of [24, 35]) {
  test(`on API ${sdk}, Back pauses, leads out and leaves; volume keys pass`, async (t) => {
    const phone = await openPhone(t, { sdk });
    await phone.do("bars", 0, 0, 0, 0);
    await phone.follow(MERGE);
    await phone.do("key", KEY.escape, 0);
    await phone.reaches("pause");
    await phone.do("key", KEY.enter, 0);
    await phone.reaches("play");
    const passed = [KEY.back, KEY.volumeUp, KEY.volumeDown, KEY.mute];
    for (const code of passed) await phone.do("key", code, 0);
    assert.deepEqual(
      await phone.notes("system key"),
      passed.map((code) => `system key ${code}`),
    );
    assert.deepEqual(await phone.notes("volume"), ["volume keys control stream 3"]);

    for (const screen of ["pause", "title", "launcher"]) {
      await phone.do("back");
      await phone.reaches(screen);
    }
    assert.deepEqual(await phone.notes("leave"), []);
    await phone.do("back");
    assert.deepEqual(await phone.notes("leave"), ["leave"]);
  });
}

test("progress goes out and comes back through the document picker", async (t) => {
  // At any hour, one of these has another date than UTC.
  const timeZone = new Date().getUTCHours() < 11 ? "Etc/GMT+12" : "Etc/GMT-14";
  const phone = await openPhone(t, { timeZone });
  await phone.follow({ ...MERGE, Pause: "pause", Options: "options" });
  const labels = (await phone.status()).widgets.map(({ label }) => label);
  assert.ok(labels.includes("Vibration") && !labels.includes("Fullscreen"));
  await phone.follow({ "Your progress": "progress" });

  const document = join(phone.folder, "my progress.pentacade");
  writeFileSync(document, "x".repeat(1 << 20));
  const date = new Date().toLocaleDateString("sv", { timeZone }).replaceAll("-", "");
  const request = await openPicker(phone, "Export");
  assert.match(request, new RegExp(`CREATE_DOCUMENT .* progress-${date}.pentacade`));
  await phone.goHome();
  await phone.do("create");
  await phone.do("pick", document);
  await phone.comeBack();
  await until("the file is written", () => ![0, 1 << 20].includes(readFileSync(document).length));
  await steadyPicture(phone, "exported");

  assert.match(await openPicker(phone, "Import"), /OPEN_DOCUMENT/);
  await phone.do("pick", document);
  await phone.reaches("import");
  await phone.follow({ Open: "title" });
  await phone.shows("The game is ready to continue.");
  await phone.locate("Continue");
});

test("a transfer that fails or is given up says so", async (t) => {
  const phone = await openPhone(t);
  // A game's own options list only its keys, and so fit the screen.
  await phone.follow({ "Pixel Merge Mania": "title", Options: "options" });
  const nowhere = join(phone.folder, "nowhere/gone.pentacade");
  for (const [button, answer, notice] of [
    ["Export", ["pick-nothing"], "Nothing was exported."],
    ["Export", ["pick", nowhere], "Could not write gone.pentacade."],
    ["Import", ["pick", nowhere], "Could not read gone.pentacade."],
  ]) {
    await phone.follow({ "Your progress": "progress" });
    await openPicker(phone, button);
    // Off that page the outcome is a notice, which the status tells.
    await phone.follow({ Close: "options" });
    await phone.do(...answer);
    await phone.shows(notice);
  }
});

test("a panic reaches logcat", async (t) => {
  const phone = await openPhone(t);
  phone.process.stdin.write("wrong-thread\n");
  assert.deepEqual(await phone.ended, [null, "SIGABRT"]);
  assert.match(phone.log, /logcat 6 Pentacade: panicked at .*border.rs.*\n.*on this thread/);
});

test("a chess position goes to the clipboard and comes back", async (t) => {
  const phone = await openPhone(t);
  const hasPieces = (count) => async () => (await phone.game()).stats.pieces === count;
  await phone.reaches("launcher");
  // Its card is below the fold.
  await phone.do("touch", TOUCH.down, 0, 0, 270, 1000);
  await phone.do("touch", TOUCH.move, 0, 0, 270, 300);
  await sleep(500);
  await phone.do("touch", TOUCH.up, 0, 0, 270, 300);
  await sleep(1000);
  await phone.follow({ ChessChaos: "title" });
  await phone.tap("Mode: Free");
  await phone.follow({ Play: "play" });
  for (const label of ["Editor", "Paste"]) await phone.tap(label);
  await phone.shows("There is no text to paste. Copy a position first.");
  for (const label of ["Copy", "Clear"]) await phone.tap(label);
  await until("only the kings are left", hasPieces(2));
  assert.match((await phone.notes("copy"))[0], / w \S+ - 0 1 \| /);
  await phone.tap("Paste");
  await until("the pieces are back", hasPieces(32));
});
