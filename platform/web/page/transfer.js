// Files on their way to and from the player.

/** Some browsers fetch a download only after asking the player. */
const DOWNLOAD_LIFE_MILLISECONDS = 10 * 60 * 1000;

/** Kept for good: Safari never answers an element that has been collected. */
const picker = Object.assign(document.createElement("input"), { type: "file" });

/** @param {string} name @param {Bytes} bytes */
export function offerDownload(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFE_MILLISECONDS);
}

/**
 * Opens the file picker, and says whether it could. Any file can be chosen, since phones grey out
 * every file when asked for an extension that they do not know.
 * @param {(file: File) => void} onChosen
 */
export function chooseFile(onChosen) {
  if (navigator.userActivation?.isActive === false) return false;
  // Otherwise choosing the same file again would be no change.
  picker.value = "";
  picker.onchange = () => picker.files?.[0] && onChosen(picker.files[0]);
  picker.click();
  return true;
}

/** @param {(file: File) => void} onDropped */
export function listenToDrops(onDropped) {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (file) onDropped(file);
  });
}
