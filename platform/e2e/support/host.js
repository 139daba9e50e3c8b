// A static host on loopback, with the faults and habits of real ones.

import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { SITE } from "./program.js";

/** Not the root, so that an absolute URL in the page fails. */
const FOLDER = "/some/folder/";
const MEDIA_TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/**
 * Serves the site until the test `t` ends, and returns its address.
 * `routes` maps a file's name to a function that answers for it, given the response and the file.
 */
export async function host(t, routes = {}) {
  const files = new Map(readdirSync(SITE).map((name) => [name, readFileSync(join(SITE, name))]));
  const server = createServer((request, response) => {
    const path = request.url.split("?")[0];
    const name = path.startsWith(FOLDER) ? path.slice(FOLDER.length) || "index.html" : "";
    response.setHeader("Content-Type", MEDIA_TYPES[extname(name)] ?? "text/plain");
    if (routes[name]) routes[name](response, files.get(name));
    else response.writeHead(files.has(name) ? 200 : 404).end(files.get(name));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}${FOLDER}`;
}
