// A desktop for one test: an X server, its keyboard and mouse, a home folder, and a sound card
// that is a file.

import { execFile } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import x11 from "x11";
import { isDrawn } from "./picture.js";
import { PENTACADE, background, environment, homeAt } from "./program.js";
import { until } from "./wait.js";
import { startXvfb } from "./xvfb.js";

/** The size that the program's window opens at. */
export const SCREEN = { width: 1280, height: 720 };
/** The first words of two kinds of X event. */
const [CLIENT_MESSAGE, SELECTION_NOTIFY] = [33 | (32 << 8), 31];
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
    await until("no earlier window is left", () => !isDrawn(this.screenshot()));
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

  /** Runs xdotool `commands`, and returns what they print. */
  async input(commands) {
    const options = { env: environment(this.env) };
    return (await promisify(execFile)("xdotool", commands.split(" "), options)).stdout;
  }

  /** Does what a window manager does for a click on the close button. */
  closeWindow() {
    return this.sendEvent(async ({ window, atom }) => {
      return [CLIENT_MESSAGE, window, await atom("WM_PROTOCOLS"), await atom("WM_DELETE_WINDOW")];
    });
  }

  /** Does the last step of dragging a file to the window, which is to hand its path over. */
  drop(path) {
    return this.sendEvent(async ({ client, window, atom }) => {
      const [selection, text] = [await atom("XdndSelection"), await atom("UTF8_STRING")];
      client.ChangeProperty(0, window, selection, text, 8, Buffer.from(path));
      return [SELECTION_NOTIFY, 0, window, selection, text, selection];
    });
  }

  /** Sends the window an X event that xdotool has no command for. `build` gives its words. */
  async sendEvent(build) {
    const window = Number(await this.input("search --class pentacade"));
    const { client } = await promisify(x11.createClient)({ display: this.env.DISPLAY });
    const atom = (name) => promisify(client.InternAtom).call(client, false, name);
    const event = new Uint32Array(8);
    event.set(await build({ client, window, atom }));
    client.SendEvent(window, false, 0, Buffer.from(event.buffer));
    await promisify(client.close).call(client);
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
