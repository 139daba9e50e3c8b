// A desktop for one test: an X server, its keyboard and mouse, a home folder, and a sound card
// that is a file.

import { execFile } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { isDrawn } from "./picture.js";
import { PENTACADE, background, environment, homeAt } from "./program.js";
import { until } from "./wait.js";
import { startXvfb } from "./xvfb.js";

/** The size that the program's window opens at. */
export const SCREEN = { width: 1280, height: 720 };
const SOUND_CARD = fileURLToPath(new URL("sound-card.js", import.meta.url));

export async function openDesktop(t) {
  const folder = mkdtempSync(join(tmpdir(), "pentacade-"));
  const screen = `${SCREEN.width}x${SCREEN.height}x24`;
  const display = await startXvfb(t, ["-screen", "0", screen, "-fbdir", folder]);
  t.after(() => rmSync(folder, { recursive: true, force: true }));
  return new Desktop(t, folder, display);
}

class Desktop {
  constructor(t, folder, display) {
    this.t = t;
    this.folder = folder;
    this.env = { DISPLAY: display, ALSA_CONFIG_PATH: join(folder, "alsa.conf"), ...homeAt(folder) };
    this.dataFolder = join(folder, ".local/share/pentacade");
    this.samplesPath = join(folder, "samples.raw");
    // An empty configuration is a machine with no sound device.
    writeFileSync(this.env.ALSA_CONFIG_PATH, "");
  }

  plugInSoundCard() {
    const pipe = `|'${process.execPath}' '${SOUND_CARD}' '${this.samplesPath}'`;
    const device = `type file slave.pcm { type null } format raw file "${pipe}"`;
    writeFileSync(this.env.ALSA_CONFIG_PATH, `pcm.!default { ${device} }\n`);
  }

  /** Starts the program and waits for its first picture. */
  async launch(args, program = PENTACADE) {
    const child = background(this.t, program, args, { env: environment(this.env) });
    const running = { pid: child.pid, printed: "", exited: once(child, "exit") };
    child.stdout.on("data", (text) => (running.printed += text));
    child.stderr.on("data", (text) => (running.printed += text));
    await until("the window is drawn", () => {
      if (child.exitCode !== null) throw new Error(`the program ended: ${running.printed}`);
      return isDrawn(this.screenshot());
    });
    // With no window manager, keys go to whatever is under the mouse.
    await this.input("mousemove 2 2");
    return running;
  }

  /** Runs xdotool `commands`. */
  async input(commands) {
    await promisify(execFile)("xdotool", commands.split(" "), { env: environment(this.env) });
  }

  screenshot() {
    // Xvfb keeps the screen in an XWD file, which ends with its BGRX pixels.
    const file = readFileSync(join(this.folder, "Xvfb_screen0"));
    const data = file.subarray(-4 * SCREEN.width * SCREEN.height);
    for (let at = 0; at < data.length; at += 4) {
      [data[at], data[at + 2], data[at + 3]] = [data[at + 2], data[at], 255];
    }
    return { ...SCREEN, data };
  }

  /** What the sound card has been sent, or null if nothing has opened it. */
  samples() {
    if (!existsSync(this.samplesPath)) return null;
    const bytes = new Uint8Array(readFileSync(this.samplesPath));
    return new Float32Array(bytes.buffer, 0, Math.floor(bytes.length / 4));
  }
}
