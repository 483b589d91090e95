// Keeps texts on this device for a reload or for use offline: tables too large for the address, and lesson files.

/** The oldest go first. */
const MOST_KEPT = 8;
const STORE = "texts";

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const outcome = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {IDBTransactionMode} mode */
async function openStore(mode) {
  const opening = indexedDB.open("overfit-lab");
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE).createIndex("time", "time");
  return (await outcome(opening)).transaction(STORE, mode).objectStore(STORE);
}

/**
 * A private window may refuse. The lab then asks for the file after a reload.
 * @param {string} name
 * @param {string} text
 */
export async function keep(name, text) {
  try {
    const store = await openStore("readwrite");
    store.put({ text, time: Date.now() }, name);
    const names = await outcome(store.index("time").getAllKeys());
    names.slice(0, -MOST_KEPT).forEach((old) => store.delete(old));
  } catch {
    // See above.
  }
}

/**
 * @param {string} name
 * @returns {Promise<string | undefined>}
 */
export const recall = (name) =>
  openStore("readonly")
    .then((store) => outcome(store.get(name)))
    .then((kept) => kept?.text)
    .catch(() => undefined);
