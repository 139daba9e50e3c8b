// The example game, built as docs/making-a-game.md says, and played in a window and a browser.

import assert from "node:assert/strict";
import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { DESKTOP, openTab, screenshot, visit } from "../support/browser.js";
import { openDesktop } from "../support/desktop.js";
import { Host, readSite } from "../support/host.js";
import { ROOT, temporaryFolder } from "../support/program.js";
import { until } from "../support/wait.js";
import { REPOSITORY, execute, install } from "./support.js";

const crate = temporaryFolder({ after });
const STARFALL = join(crate, "target/debug/starfall");
const starfall = (...args) => execute(crate, STARFALL, args).trimEnd();

const manual = readFileSync(join(ROOT, "docs/making-a-game.md"), "utf8");
const manifest = /```toml\n(.*?)```/s.exec(manual)[1].replaceAll("URL", REPOSITORY);
cpSync(join(ROOT, "examples/starfall"), crate, { recursive: true });
writeFileSync(join(crate, "Cargo.toml"), manifest);
// So that a new release of a dependency cannot change the result.
cpSync(join(ROOT, "Cargo.lock"), join(crate, "Cargo.lock"));
execute(crate, "cargo", ["build", "--quiet"]);

test("in a window it plays, pauses, saves in its own folder and records", async (t) => {
  const desktop = await openDesktop(t);
  const [replay, save] = ["night.replay", ".local/share/starfall/starfall-game.save"].map((path) =>
    join(desktop.folder, path),
  );
  const program = await desktop.launch(["--mute", "--record", replay], STARFALL);
  await desktop.input("key Return");
  await until("the game is saved", () => existsSync(save));
  await desktop.input("key Left key Escape");
  await until("the pause writes the replay", () => existsSync(replay));
  await desktop.closeWindow();
  assert.deepEqual([await program.exited, program.printed], [[0, null], ""]);
  assert.equal(
    starfall("replay", replay, "--verify"),
    starfall("sim", "--load", save, "--ticks=0"),
  );
});

test("in a browser it pauses, resumes after a reload, ends, and agrees with the desktop", async (t) => {
  install(crate, "pentacade-pack");
  const build = ["build", "--quiet", "--release", "--message-format", "json-render-diagnostics"];
  const messages = execute(crate, join(ROOT, ".ci/wasm-cargo"), build);
  execute(crate, join(crate, "bin/pentacade-pack"), ["dist"], messages);
  const host = Object.assign(await Host.open(t), { files: readSite(join(crate, "dist/web")) });
  const page = await openTab(t, DESKTOP);

  let game = await visit(page, host.address);
  assert.equal(await page.title(), "Starfall");
  await screenshot(page, "starfall-title");
  await game.click("Play");
  await game.reaches("play");
  await page.keyboard.press("Escape");
  await game.reaches("pause");
  const { hash } = (await game.status()).game;

  game = await visit(page, host.address);
  assert.equal((await game.status()).game.hash, hash);
  await game.click("Continue");
  // Still held when the game ends, it must not move the focus.
  await page.keyboard.down("ArrowLeft");
  await game.locate("Play again");
  await screenshot(page, "starfall-ending");
  await game.assertNoAllocations();
  await page.keyboard.press("Enter");
  await until("a new game is on", async () => (await game.status()).game.outcome === "playing");

  const line = starfall("sim", "--seed", "7", "--record", "bot.replay");
  const bytes = [...readFileSync(join(crate, "bot.replay"))];
  const verify = (bytes) => window.pentacade.verifyReplay(new Uint8Array(bytes));
  assert.equal(await page.evaluate(verify, bytes), line);
  assert.ok(JSON.parse(line).ticks > 600);
});
