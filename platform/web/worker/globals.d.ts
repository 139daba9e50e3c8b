/** What platform/web/pack knows of the build. Paths are from the site's root. */
declare const BUILD: {
  /** Also the name of its folder. */
  name: string;
  pages: string[];
  /** The SHA-256 of every other file, in hexadecimal. */
  hashes: Record<string, string>;
};

// TypeScript gives `self` the type of a plain worker.
interface WorkerGlobalScope extends Pick<
  ServiceWorkerGlobalScope,
  "registration" | "skipWaiting"
> {}
interface WorkerGlobalScopeEventMap extends Pick<
  ServiceWorkerGlobalScopeEventMap,
  "install" | "fetch"
> {}
