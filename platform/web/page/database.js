// IndexedDB as a table of named files, with promises.

const DATABASE = "pentacade";
const STORE = "files";

/** @typedef {Map<string, Bytes | undefined>} Files A file that is absent is `undefined`. */

/** @type {IDBDatabase | undefined} */
let connection;

/** @returns {Promise<IDBDatabase>} */
function connect() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(DATABASE, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onerror = (event) => {
      // Or Firefox would report it as uncaught.
      event.preventDefault();
      reject(request.error);
    };
    request.onsuccess = () => {
      const opened = request.result;
      // The player has cleared the site's data, or a later release wants the database.
      opened.onclose = opened.onversionchange = () => {
        opened.close();
        if (connection === opened) connection = undefined;
      };
      resolve((connection = opened));
    };
  });
}

/**
 * Runs `work` in one transaction, which has begun by the time this returns if there is a
 * connection: a page that is closing gets no later turn.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => T} work
 * @returns {Promise<T>}
 */
async function transact(mode, work) {
  const database = connection ?? (await connect());
  const transaction = database.transaction(STORE, mode, { durability: "strict" });
  return new Promise((resolve, reject) => {
    transaction.onabort = () => reject(transaction.error ?? new Error("it was cancelled"));
    try {
      const result = work(transaction.objectStore(STORE));
      transaction.oncomplete = () => resolve(result);
      // Left to itself, it would wait to hear from this page again.
      transaction.commit();
    } catch (error) {
      reject(error);
      transaction.abort();
    }
  });
}

/**
 * The files of these names, or else all that there are.
 * @param {string[]} [names]
 * @returns {Promise<Files>}
 */
export async function getFiles(names) {
  if (names) {
    const requests = await transact("readonly", (store) => names.map((name) => store.get(name)));
    return new Map(names.map((name, index) => [name, asFile(requests[index]?.result)]));
  }
  const { keys, values } = await transact("readonly", (store) => ({
    keys: store.getAllKeys(),
    values: store.getAll(),
  }));
  return new Map(keys.result.map((key, index) => [String(key), asFile(values.result[index])]));
}

/**
 * Makes all of the changes, or none.
 * @param {Files} files
 */
export function putFiles(files) {
  return transact("readwrite", (store) => {
    for (const [name, bytes] of files) {
      if (bytes) store.put(bytes, name);
      else store.delete(name);
    }
  });
}

/**
 * Given as empty, whatever is not bytes is set aside as damaged.
 * @param {unknown} value
 */
function asFile(value) {
  if (value === undefined) return undefined;
  return value instanceof Uint8Array ? /** @type {Bytes} */ (value) : new Uint8Array();
}
