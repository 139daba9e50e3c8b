// A static host on loopback, with the faults and habits of real ones.

import { once } from "node:events";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { basename, extname, join } from "node:path";
import { SITE } from "./program.js";

/** Not the root, so that an absolute URL in the page fails. */
const FOLDER = "/some/folder/";
const MEDIA_TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** The files in `folder`, by their paths from it. */
export function readSite(folder = SITE) {
  const paths = readdirSync(folder, { recursive: true });
  const files = paths.filter((path) => statSync(join(folder, path)).isFile());
  return new Map(files.map((path) => [path, readFileSync(join(folder, path))]));
}

/** Serves the site until the test `t` ends, and returns its address. See `Host` for `routes`. */
export async function host(t, routes = {}) {
  return (await Host.open(t, { routes })).address;
}

export class Host {
  /** What is served, which a test may change. */
  files = readSite();
  #server = createServer((request, response) => this.#answer(request, response));
  #port = 0;

  /**
   * `routes` maps a file's name to a function that answers for it, given the response and the file.
   * `headers` go with every file.
   */
  static async open(t, { routes = {}, headers = {} } = {}) {
    const opened = Object.assign(new Host(), { routes, headers });
    await opened.start();
    t.after(() => opened.stop());
    return opened;
  }

  get address() {
    return `http://127.0.0.1:${this.#port}${FOLDER}`;
  }

  /** After `stop`, it comes back at the same address. */
  async start() {
    await once(this.#server.listen(this.#port, "127.0.0.1"), "listening");
    this.#port = this.#server.address().port;
  }

  stop() {
    this.#server.close().closeAllConnections();
  }

  #answer(request, response) {
    const url = request.url.split("?")[0].replace(/\/$/, "/index.html");
    const path = url.startsWith(FOLDER) ? url.slice(FOLDER.length) : "";
    const [route, file] = [this.routes[basename(path)], this.files.get(path)];
    response.setHeader("Content-Type", MEDIA_TYPES[extname(path)] ?? "text/plain");
    if (route) route(response, file);
    else response.writeHead(file ? 200 : 404, this.headers).end(file);
  }
}
