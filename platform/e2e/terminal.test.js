// Long commands on a terminal, which `script` provides.

import { test } from "node:test";
import { openDesktop } from "./support/desktop.js";
import { PENTACADE, background, environment, outputPath } from "./support/program.js";
import { until } from "./support/wait.js";

const FOR_EVER = "--ticks 1000000000";

for (const [command, progress] of [
  [`sim era ${FOR_EVER}`, /0% {2}\d+ ticks in \d+ s *\r/],
  [`shot era ${FOR_EVER} --out '${outputPath("never.png")}'`, /0% {2}\d+ ticks in \d+ s *\r/],
  ["perft startpos 12", /0% {2}\d+ nodes in \d+ s *\r/],
]) {
  test(`${command.split(" ")[0]} shows its progress`, async (t) => {
    const env = environment((await openDesktop(t)).env);
    const line = `exec '${PENTACADE}' ${command}`;
    const terminal = background(t, "script", ["--quiet", "--command", line, "/dev/null"], { env });
    let screen = "";
    terminal.stdout.on("data", (text) => (screen += text));
    await until("the progress is shown", () => progress.test(screen));
    terminal.stdin.write("\x03");
    await until("Ctrl+C ends it", () => terminal.exitCode !== null);
  });
}
