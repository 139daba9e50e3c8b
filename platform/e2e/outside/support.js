// Tools run as a stranger would run them: in another folder, on the repository's last commit.

import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { ROOT, environment } from "../support/program.js";

export const REPOSITORY = pathToFileURL(ROOT).href.replace(/\/$/, "");

/** Runs `program` in the folder `cwd`, and returns what it prints. It must succeed. */
export function execute(cwd, program, args, input = "") {
  const env = environment({ CARGO_TARGET_DIR: undefined });
  const stdio = ["pipe", "pipe", "inherit"];
  return execFileSync(program, args, { cwd, env, input, stdio, encoding: "utf8", maxBuffer: 1e8 });
}

/** Installs a package's program in `folder`/bin. */
export function install(folder, name) {
  const source = ["--locked", "--git", REPOSITORY, name];
  execute(folder, "cargo", ["install", "--quiet", "--root", folder, ...source]);
}
