import { SERVER, background } from "./program.js";
import { until } from "./wait.js";

/** Serves `folder` as `make serve` does until the test `t` ends, and returns its address. */
export async function serve(t, folder) {
  let printed = "";
  background(t, SERVER, [folder, "0"]).stdout.on("data", (text) => (printed += text));
  return until("the server starts", () => printed.match(/http:\S+\/(?= )/)?.[0]);
}
