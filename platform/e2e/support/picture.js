// Screenshots, as pngjs holds them: a width, a height and RGBA data.

import { writeFileSync } from "node:fs";
import { PNG } from "pngjs";
import { outputPath } from "./program.js";

/** Smooth edges and gradients give any real screen more colours than this. */
const FEWEST_COLOURS = 300;

export function decode(file) {
  return PNG.sync.read(file);
}

export function save(name, picture) {
  writeFileSync(outputPath(`${name}.png`), PNG.sync.write(picture));
}

export function isDrawn({ data }) {
  const colours = new Set();
  for (let at = 0; at < data.length; at += 4) colours.add(data.readUInt32LE(at));
  return colours.size > FEWEST_COLOURS;
}

/** The share of pixels that differ plainly, from 0 to 1. */
export function difference(a, b) {
  let differing = 0;
  for (let at = 0; at < a.data.length; at += 4) {
    const gap = (channel) => Math.abs(a.data[at + channel] - b.data[at + channel]);
    if (gap(0) + gap(1) + gap(2) > 30) differing += 1;
  }
  return differing / (a.width * a.height);
}
