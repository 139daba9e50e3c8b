// Pixel Merge Mania in a browser.

import assert from "node:assert/strict";
import { openGame } from "./browser.js";

/** Starts a new game by mouse. */
export async function playMerge(t, options) {
  const game = await openGame(t, { query: "?game=merge&mute", ...options });
  await game.click("Play");
  await game.reaches("play");
  return game;
}

/** Whether `act` makes a move, which it does not on a cell that is taken. */
export async function makesMove(game, act) {
  await game.reaches("play");
  const { moves } = await game.stats();
  await act();
  // A press, its release and the command that follows may each take a frame.
  for (let frame = 0; frame < 4; frame += 1) {
    await game.reaches("play");
    if ((await game.stats()).moves > moves) return true;
  }
  return false;
}

/** Places an item on the first free cell, and returns the state's hash. */
export async function place(game, press = (cell) => game.click(cell)) {
  for (let index = 0; index < 25; index += 1) {
    const cell = `Cell ${1 + (index % 5)},${1 + Math.floor(index / 5)}`;
    if (await makesMove(game, () => press(cell))) return (await game.status()).game.hash;
  }
  assert.fail("no cell takes an item");
}

/** Goes on from the title screen, and returns the state's hash. */
export async function resume(game) {
  await game.click("Continue");
  await game.reaches("play");
  return (await game.status()).game.hash;
}
