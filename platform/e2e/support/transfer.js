// Exporting and importing in a browser, from any screen that has an Options button.

import assert from "node:assert/strict";
import { outputPath } from "./program.js";

async function openProgress(game) {
  await game.click("Options");
  await game.reaches("options");
  await game.scrollTo("Your progress");
  await game.click("Your progress");
  await game.reaches("progress");
}

/** Downloads an export as `name`, and returns its path. */
export async function exportFrom(game, name) {
  await openProgress(game);
  const [download] = await Promise.all([game.page.waitForEvent("download"), game.click("Export")]);
  assert.match(download.suggestedFilename(), /\.pentacade$/);
  const path = outputPath(name);
  await download.saveAs(path);
  return path;
}

/** Picks the file at `path` to import. */
export async function choose(game, path) {
  await openProgress(game);
  const [picker] = await Promise.all([game.page.waitForEvent("filechooser"), game.click("Import")]);
  await picker.setFiles(path);
}
