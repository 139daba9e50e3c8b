/**
 * Fetches a file, telling how much of it has arrived.
 *
 * The size comes from the build. `Content-Length` can be missing, and where the server
 * compresses it counts other bytes than those read here.
 * @param {URL} url
 * @param {number} size In bytes.
 * @param {(share: number) => void} onProgress
 */
export async function download(url, size, onProgress) {
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  const reader = response.body.getReader();
  const chunks = [];
  let received = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    chunks.push(part.value);
    received += part.value.length;
    onProgress(Math.min(received / size, 1));
  }
  return new Blob(chunks).arrayBuffer();
}
