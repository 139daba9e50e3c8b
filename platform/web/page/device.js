// The device's calendar and vibrator.

/** The local date as the number YYYYMMDD. */
export function today() {
  const now = new Date();
  return now.getFullYear() * 10_000 + (now.getMonth() + 1) * 100 + now.getDate();
}

export function canVibrate() {
  // Desktop browsers have the function too, and nothing for it to move.
  return "vibrate" in navigator && navigator.maxTouchPoints > 0;
}

/** @param {number} milliseconds */
export function vibrate(milliseconds) {
  // Browsers warn of a try before the player's first tap.
  if (canVibrate() && navigator.userActivation?.hasBeenActive) navigator.vibrate(milliseconds);
}
