import { background } from "./program.js";
import { until } from "./wait.js";

/** Starts an X server that lasts as long as the test `t`, and returns its DISPLAY. */
export async function startXvfb(t, flags = []) {
  const options = { stdio: ["ignore", "pipe", "ignore"] };
  const server = background(t, "Xvfb", ["-displayfd", "1", "-noreset", ...flags], options);
  let number = "";
  server.stdout.on("data", (text) => (number += text));
  await until("Xvfb starts", () => number.endsWith("\n"));
  return `:${number.trim()}`;
}
