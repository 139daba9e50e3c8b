// The native program in a real window, played by a real keyboard and mouse.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { SCREEN, openDesktop } from "./support/desktop.js";
import { decode, difference, isDrawn, save } from "./support/picture.js";
import { ERA_ALONE, outputPath, recorded, report, roomySeed, run } from "./support/program.js";
import { until, untilSteady } from "./support/wait.js";

/** One peaceful rival, so that nothing but the test moves the player. */
const PEACE = ["--set", "mode=classic", "--set", "rivals=1", "--set", "aggression=passive"];
const SEED = await roomySeed(...PEACE);
const CALM = ["--seed", `${SEED}`, ...PEACE];

/** Waits until most of the screen differs from `before`, and saves the picture. */
async function changed(desktop, before, name) {
  const picture = await until(`the screen shows ${name}`, () => {
    const now = desktop.screenshot();
    return isDrawn(now) && difference(before, now) > 0.5 && now;
  });
  save(name, picture);
  return picture;
}

/** The processor time that a process has had, in the kernel's clock ticks. */
function processorTime(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(" ");
  return Number(fields[13]) + Number(fields[14]);
}

test("from the launcher, a player starts Era.io, walks, pauses and starts again", async (t) => {
  const desktop = await openDesktop(t);
  const [first, second] = [outputPath("walk.replay"), outputPath("walk-2.replay")];
  const start = (await report("sim", "era", "--ticks", "0", ...CALM)).stats;
  const program = await desktop.launch(["era", "--mute", "--record", first, ...CALM]);
  const opening = desktop.screenshot();
  await desktop.input("key Escape");
  const launcher = await changed(desktop, opening, "window-launcher");

  await desktop.input(`mousemove ${SCREEN.width / 4} ${SCREEN.height / 2} click 1`);
  const title = await changed(desktop, launcher, "window-title");
  await desktop.input("key Return keydown Right");
  await recorded(first, ({ stats }) => stats.distance > 100);
  const playing = await changed(desktop, title, "window-play");

  await desktop.input("keyup Right key Escape");
  await changed(desktop, playing, "window-pause");
  await untilSteady("the paused program sleeps", () => processorTime(program.pid));
  const { stats, seed } = await recorded(first);
  assert.deepEqual([seed, stats.rivals], [SEED, 1]);
  assert.ok(stats.x > start.x + 100, `walked from ${start.x} to ${stats.x}`);
  assert.ok(Math.abs(stats.y - start.y) < 50, `strayed from ${start.y} to ${stats.y}`);

  // Restart, then New game, then pause to have it written.
  await desktop.input("key Tab Return Tab Return Escape");
  assert.equal((await recorded(second)).stats.distance, 0);
  assert.deepEqual((await recorded(first)).stats, stats);
  assert.equal(program.printed, "");
});

test("a chess position goes to the clipboard and comes back", async (t) => {
  const desktop = await openDesktop(t);
  const path = outputPath("clipboard.replay");
  const program = await desktop.launch(["chess", "--set", "mode=free", "--mute", "--record", path]);
  const title = desktop.screenshot();
  await desktop.input("key Return");
  await changed(desktop, title, "window-chess");
  // Copy, then Editor and Clear, which are where the lobby's buttons are at this size.
  await desktop.input("key ctrl+c mousemove 985 608 click 1 sleep 0.5 mousemove 830 676 click 1");
  // Pausing has the recording written.
  await desktop.input("sleep 0.5 key Escape");
  await recorded(path, ({ stats }) => stats.pieces === 2);
  await desktop.input("key Escape sleep 0.5 key ctrl+v sleep 2 key Escape");
  await recorded(path, ({ stats }) => stats.pieces === 32);
  assert.equal(program.printed, "");
});

test("a game built alone opens without the launcher, and Quit ends it", async (t) => {
  const desktop = await openDesktop(t);
  const program = await desktop.launch(["--mute"], ERA_ALONE);
  // Where the title screen's Quit is. On the launcher there is nothing there.
  await desktop.input("mousemove 36 36 click 1");
  await until("the program ends", () => !existsSync(`/proc/${program.pid}`));
  assert.deepEqual(await program.exited, [0, null]);
  assert.equal(program.printed, "");
});

test("sound comes out", async (t) => {
  const desktop = await openDesktop(t);
  desktop.plugInSoundCard();
  const program = await desktop.launch(["era", "--bot"]);
  const audible = () => desktop.samples()?.filter((sample) => Math.abs(sample) > 0.01).length;
  await until("a second of sound has come out", () => audible() > 2 * 44_100);
  assert.ok(desktop.samples().every((sample) => Math.abs(sample) <= 1));
  assert.equal(program.printed, "");
});

test("--mute opens no sound device", async (t) => {
  const desktop = await openDesktop(t);
  desktop.plugInSoundCard();
  const path = outputPath("muted.replay");
  await desktop.launch(["era", "--bot", "--mute", "--record", path]);
  await recorded(path);
  assert.equal(desktop.samples(), null);
});

test("with no sound device it plays on and prints nothing", async (t) => {
  const desktop = await openDesktop(t);
  const path = outputPath("silent.replay");
  const program = await desktop.launch(["--bot", "era", "--seed", "3", "--record", path]);
  const { ticks, hash } = await recorded(path);
  assert.equal(hash, (await report("sim", "era", "--seed", "3", "--ticks", `${ticks}`)).hash);
  assert.equal(program.printed, "");
});

test("a replay is shown", async (t) => {
  const desktop = await openDesktop(t);
  const path = outputPath("shown.replay");
  await report("sim", "era", "--record", path);
  const program = await desktop.launch(["replay", path, "--mute"]);
  const opening = desktop.screenshot();
  await until("the replay moves", () => difference(opening, desktop.screenshot()) > 0.2);
  save("window-replay", desktop.screenshot());
  assert.equal(program.printed, "");
});

test("a display that is not there gives one line", async () => {
  for (const env of [{ DISPLAY: "nonsense" }, { WAYLAND_DISPLAY: outputPath("no-socket") }]) {
    const { status, stdout, stderr } = await run([], env);
    assert.deepEqual([status, stdout], [1, ""]);
    assert.match(stderr, /^pentacade: .*display.*\n$/);
  }
});

test("shot writes the same picture each time, at the size asked for", async (t) => {
  const desktop = await openDesktop(t);
  const shoot = async (name, flags) => {
    const path = outputPath(`${name}.png`);
    const result = await run(["shot", "era", "--out", path, ...flags.split(" ")], desktop.env);
    assert.deepEqual(result, { status: 0, stdout: "", stderr: "" });
    return decode(readFileSync(path));
  };
  const phone = await shoot("shot-phone", "--ticks 900 --size 390x844 --scale 3");
  assert.deepEqual([phone.width, phone.height, isDrawn(phone)], [1170, 2532, true]);

  const early = await shoot("shot-early", "--ticks 60 --size 641x361");
  assert.deepEqual([early.width, early.height], [641, 361]);
  assert.equal(difference(early, await shoot("shot-again", "--ticks 60 --size 641x361")), 0);
  assert.ok(difference(early, await shoot("shot-late", "--ticks 900 --size 641x361")) > 0.1);
});
