// The service worker, which keeps one whole build and answers from it.
// The build puts a line before this one, which defines BUILD.

const ROOT = self.registration.scope;
/** Every site on an origin shares its caches. No URL has a space in it. */
const CACHE_PREFIX = `pentacade ${ROOT} `;
const CACHE = CACHE_PREFIX + BUILD.name;
/** The path of a file that belongs to a build, this one or another. */
const IN_A_BUILD = /^build-\w+\/[^/]+$/;

// Taking over at once disturbs no game: a page fetches all that it needs as it loads.
self.addEventListener("install", (event) => event.waitUntil(keep().then(() => self.skipWaiting())));

self.addEventListener("fetch", (event) => {
  const { origin, pathname, search } = new URL(event.request.url);
  const url = origin + pathname;
  if (event.request.method !== "GET" || !url.startsWith(ROOT)) return;
  const path = url.replace(/\/$/, "/index.html").slice(ROOT.length);

  if (BUILD.pages.includes(path)) {
    event.respondWith(answer(path, event.request));
    event.waitUntil(tidy());
  } else if (BUILD.pages.includes(`${path}/index.html`)) {
    event.respondWith(Response.redirect(`${url}/${search}`));
  } else if (Object.hasOwn(BUILD.hashes, path) || IN_A_BUILD.test(path)) {
    event.respondWith(answer(path, event.request));
  }
});

/** @param {string} path @param {Request} request */
async function answer(path, request) {
  // A page that was loading when this worker took over still asks for the build before.
  const where = IN_A_BUILD.test(path) ? {} : { cacheName: CACHE };
  const kept = await caches.match(ROOT + path, where).catch(() => undefined);
  return kept ?? fetch(request);
}

/** Stores all of the build, or else fails and stores none. The browser tries again next visit. */
async function keep() {
  const paths = [...BUILD.pages, ...Object.keys(BUILD.hashes)];
  const files = await Promise.all(paths.map(async (path) => ({ path, file: await obtain(path) })));
  // If this build was here before, its cache must now count as the newest.
  await caches.delete(CACHE);
  const cache = await caches.open(CACHE);
  try {
    await Promise.all(files.map(({ path, file }) => cache.put(ROOT + path, file)));
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
}

/** Drops the builds before this one, or fetches this one again if something has dropped it. */
async function tidy() {
  const names = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
  // They are listed oldest first. One after ours is the next build, on its way in.
  const older = names.indexOf(CACHE);
  // If the host has moved on, so will the browser, to the worker that it has now.
  if (older < 0) await keep().catch(() => {});
  else await Promise.all(names.slice(0, older).map((name) => caches.delete(name)));
}

/**
 * Fetches a file of this very build.
 * @param {string} path
 */
async function obtain(path) {
  // The HTTP cache saves downloading the program twice, but it may hold anything.
  for (const cache of /** @type {const} */ (["force-cache", "reload"])) {
    const response = await fetch(ROOT + path, { cache });
    const body = await response.arrayBuffer();
    // Made anew, since a page cannot be answered with a response that was redirected.
    if (response.ok && (await isGenuine(path, body))) return new Response(body, response);
  }
  throw new Error(`the host does not have the ${path} of ${BUILD.name}`);
}

/** @param {string} path @param {ArrayBuffer} body */
async function isGenuine(path, body) {
  // Hosts add to pages, so those have no hash. They name their build as the last thing they do.
  if (BUILD.pages.includes(path)) {
    return new TextDecoder().decode(body).includes(`${BUILD.name}/main.js"></script>`);
  }
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  const digits = Array.from(hash, (byte) => byte.toString(16).padStart(2, "0"));
  return digits.join("") === BUILD.hashes[path];
}
