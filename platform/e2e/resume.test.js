// The native program's progress, across a closed window, a kill and a folder that takes nothing.

import assert from "node:assert/strict";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { SCREEN, openDesktop } from "./support/desktop.js";
import { difference, save } from "./support/picture.js";
import { outputPath, recorded, report, reportLine, roomySeed, run } from "./support/program.js";
import { until } from "./support/wait.js";

const CLASSIC = ["--set", "mode=classic"];
const PEACE = [...CLASSIC, "--set", "rivals=1", "--set", "aggression=passive"];
const SEED = await roomySeed(...PEACE);
const SAVES = { era: "era-classic.save", merge: "merge-garden.save" };
/** What presses the title screen's main button, which is Play or Continue. */
const START = { era: "key Return", merge: "mousemove 480 442 click 1 mousemove 2 2" };

/** Waits until the report of the game saved in `folder` is `wanted`, and returns it. */
function saved(folder, game, wanted = () => true) {
  return until(`${game} is saved`, async () => {
    // The file is away for an instant during each write, and for good after a kill just then.
    const path = [join(folder, SAVES[game]), join(folder, `${SAVES[game]}.previous`)].find(
      existsSync,
    );
    if (!path) return false;
    const { status, stdout } = await run(["sim", game, "--ticks", "0", "--load", path]);
    return status === 0 && wanted(JSON.parse(stdout)) && JSON.parse(stdout);
  });
}

async function play(desktop, game, ...flags) {
  const program = await desktop.launch([game, "--mute", ...flags]);
  await desktop.input(START[game]);
  return program;
}

/** The report of the game that a new run of the program goes on with. */
async function resumed(desktop, game, ...flags) {
  const path = outputPath(`resumed-${game}.replay`);
  const program = await play(desktop, game, "--record", path, ...flags);
  await desktop.input("key Escape");
  const result = await recorded(path);
  assert.equal(program.printed, "");
  return result;
}

/** Whether there is a wide card of one colour at the foot of the screen, and only there. */
function showsNotice({ data }) {
  const at = (x, y) => data.readUInt32LE(4 * (y * SCREEN.width + x));
  const [middle, y] = [SCREEN.width / 2, SCREEN.height - 20];
  const card = at(middle, y);
  const inside = Array.from({ length: 400 }, (_, step) => at(middle - 200 + step, y));
  const outside = [at(middle - 260, y), at(middle + 260, y), at(middle, y + 10)];
  return inside.every((pixel) => pixel === card) && !outside.includes(card);
}

const ENDINGS = {
  closed: async (desktop, program) => {
    await desktop.closeWindow();
    assert.deepEqual(await program.exited, [0, null]);
  },
  killed: async (_, program) => {
    process.kill(program.pid, "SIGKILL");
    await program.exited;
  },
};

for (const [how, end] of Object.entries(ENDINGS)) {
  test(`Merge's board is there after the program is ${how}`, async (t) => {
    const desktop = await openDesktop(t);
    const folder = join(desktop.folder, "new/folder");
    const program = await play(desktop, "merge", "--data-dir", folder);
    // Three cells are taken at the start, so two of these five are not.
    await desktop.input("key Left Return Up Return Right Return Right Return Down Return");
    await saved(folder, "merge", ({ stats }) => stats.moves >= 2);
    await end(desktop, program);
    const { hash } = await saved(folder, "merge");
    assert.equal((await resumed(desktop, "merge", "--data-dir", folder)).hash, hash);
    assert.ok(!existsSync(desktop.dataFolder));
  });

  test(`Era.io goes on after the program is ${how}`, async (t) => {
    const desktop = await openDesktop(t);
    const program = await play(desktop, "era", "--seed", `${SEED}`, ...PEACE);
    await desktop.input("keydown Right");
    const autosaved = await saved(desktop.dataFolder, "era", ({ stats }) => stats.distance > 100);
    await desktop.input("keyup Right keydown Left");
    const before = desktop.screenshot();
    assert.ok(!showsNotice(before));
    await until("the game has moved on", () => difference(before, desktop.screenshot()) > 0.05);
    await end(desktop, program);
    await desktop.input("keyup Left");

    const last = await saved(desktop.dataFolder, "era");
    assert.ok(how === "killed" || last.ticks > autosaved.ticks, "closing saves");
    const { seed, ticks, stats } = await resumed(desktop, "era", ...CLASSIC);
    assert.deepEqual([seed, stats.rivals], [SEED, 1]);
    assert.ok(ticks >= last.ticks && stats.distance >= last.stats.distance);
  });
}

test("a folder that cannot be written gives a notice, and play goes on", async (t) => {
  const desktop = await openDesktop(t);
  // Not even root can make a folder inside a file.
  writeFileSync(join(desktop.folder, "file"), "");
  const path = outputPath("unsaved.replay");
  const flags = ["--data-dir", join(desktop.folder, "file/data"), "--record", path];
  const program = await play(desktop, "era", "--seed", `${SEED}`, ...PEACE, ...flags);
  await until("the notice is shown", () => showsNotice(desktop.screenshot()));
  save("window-not-saving", desktop.screenshot());
  await desktop.input("keydown Right");
  await recorded(path, ({ stats }) => stats.distance > 100);
  await ENDINGS.closed(desktop, program);
  assert.match(program.printed, /^pentacade: progress could not be saved: .*\n$/);
});

test("a progress file dropped on the window is imported", async (t) => {
  const desktop = await openDesktop(t);
  const path = join(desktop.folder, "théirs.pentacade");
  const { hash } = await report(
    "sim",
    "era",
    ...CLASSIC,
    "--ticks",
    "99",
    "--save",
    join(desktop.folder, SAVES.era),
  );
  await reportLine("export", path, "--data-dir", desktop.folder);

  await desktop.launch(["--mute"]);
  await desktop.drop(path);
  await until("the question is answered", async () => {
    // Where its Import is.
    await desktop.input("mousemove 732 450 click 1");
    return existsSync(desktop.dataFolder);
  });
  assert.equal((await saved(desktop.dataFolder, "era")).hash, hash);
});

test("the daily game is that of the local date, and shot keeps nothing", async (t) => {
  const desktop = await openDesktop(t);
  const shot = ["shot", "merge", "--out", outputPath("shot-merge.png")];
  assert.equal((await run(shot, desktop.env)).status, 0);
  assert.ok(!existsSync(desktop.dataFolder));

  // These two are never on the same day.
  for (const [zone, hours] of Object.entries({ "AAA-14": 14, "BBB+12": -12 })) {
    const today = () => new Date(Date.now() + hours * 3_600_000).toISOString().slice(0, 10);
    const [path, days] = [outputPath("daily.replay"), [today()]];
    desktop.env.TZ = zone;
    const flags = [
      "--set",
      "mode=daily",
      "--record",
      path,
      "--data-dir",
      join(desktop.folder, zone),
    ];
    const program = await play(desktop, "merge", ...flags);
    await desktop.input("key Escape");
    const { seed } = await recorded(path);
    assert.ok(
      [...days, today()].some((day) => day.replaceAll("-", "") === `${seed}`),
      `${seed}`,
    );
    await ENDINGS.closed(desktop, program);
  }
});
