// Java and Rust find each other by name, which no compiler checks.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../support/program.js";
import { ABIS, APK, groups, library, tool } from "./support/apk.js";

const RUST = join(ROOT, "platform/src/android");

/** The three sides, as text: the APK's classes, its library's symbols, and our Rust. */
function sides(abi) {
  return {
    dex: tool("dexdump", [APK]),
    symbols: tool("readelf", ["--wide", "--dyn-syms", library(abi)]),
    rust: readdirSync(RUST)
      .map((file) => readFileSync(join(RUST, file), "utf8"))
      .join("\n"),
  };
}

/** Every name that one side expects of the other in vain. */
function unresolved({ dex, symbols, rust }) {
  const member = /\(in L(.*);\)\s+name +: '(.*)'\s+type +: '(.*)'\s+access +: (.*)/g;
  const members = groups(dex, member);
  const natives = members
    .filter(([, , , access]) => access.includes("NATIVE"))
    .map(([owner, name]) => `Java_${owner.replaceAll("/", "_")}_${name}`);
  const exported = groups(symbols, / \d+ (Java_org_pentacade_\w+)$/gm).flat();
  const offered = members
    .filter(([owner]) => owner === "org/pentacade/Engine$Host")
    .map(([, name, type]) => name + type);
  const calls = groups(rust, /call_method\(\s*host,\s*"(.*?)",\s*"(.*?)"/g);
  const lookedUp = calls.map((call) => call.join(""));
  const lacking = (wanted, present) => wanted.filter((name) => !present.includes(name));
  return [
    ...lacking(natives, exported),
    ...lacking(exported, natives),
    ...lacking(lookedUp, offered),
    ...lacking(offered, lookedUp),
  ];
}

test("every native method and every look-up resolves", () => {
  for (const abi of ABIS) assert.deepEqual(unresolved(sides(abi)), []);
});

test("a renamed method or a changed signature is noticed", () => {
  const real = sides("arm64-v8a");
  const after = (side, from, to) =>
    unresolved({ ...real, [side]: real[side].replaceAll(from, to) });
  assert.deepEqual(after("symbols", "Engine_pause", "Engine_rest"), [
    "Java_org_pentacade_Engine_pause",
    "Java_org_pentacade_Engine_rest",
  ]);
  assert.deepEqual(after("dex", "'vibrate'", "'buzz'"), ["vibrate(J)V", "buzz(J)V"]);
  assert.deepEqual(after("rust", '"(J)V"', '"(I)V"'), ["vibrate(I)V", "vibrate(J)V"]);
});
