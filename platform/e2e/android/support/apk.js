// The APK, and the tools that read it.

import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../support/program.js";

export const APK = join(ROOT, "dist/pentacade.apk");
export const WORK = join(ROOT, "target/android-app");
/** What platform/android/fake/build.sh makes. */
export const FAKE = join(WORK, "fake");
export const ABIS = ["arm64-v8a", "x86_64"];
export const GAMES = readdirSync(join(ROOT, "games")).filter((name) => name !== "arcade");

/** The APK's own library for `abi`. */
export function library(abi) {
  return join(FAKE, "apk/lib", abi, "libpentacade.so");
}

/** What a program prints. It throws if the program fails. */
export function tool(program, args, options = {}) {
  return execFileSync(program, args, { cwd: ROOT, encoding: "utf8", stdio: "pipe", ...options });
}

/** The groups of every match. */
export function groups(text, pattern) {
  return [...text.matchAll(pattern)].map((match) => match.slice(1));
}
