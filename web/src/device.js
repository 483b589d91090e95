// What this device is like, and what it keeps: preferences, tables too large for the address, and lesson files.

/** The oldest go first. */
const MOST_KEPT = 8;
const STORE = "texts";
const PREFIX = "overfit-lab ";

/** As `Device` in src/platform/web.rs. */
export const describeDevice = () => ({
  site: location.protocol.startsWith("http") ? location.origin + location.pathname : "",
  entropy: crypto.getRandomValues(new Uint32Array(1))[0],
  reduceMotion: matchMedia("(prefers-reduced-motion: reduce)").matches,
  isDark: matchMedia("(prefers-color-scheme: dark)").matches,
  languages: navigator.languages,
  remembered: ["lang", "theme"].map((name) => [name, unlessRefused(() => localStorage.getItem(PREFIX + name))]),
  canFillScreen: Boolean(document.fullscreenEnabled),
  canDropFiles: matchMedia("(any-pointer: fine)").matches,
});

/** @type {(name: string, text: string) => void} */
export const remember = (name, text) => unlessRefused(() => localStorage.setItem(PREFIX + name, text));

/**
 * Some frames and private windows have no storage.
 * @template T
 * @param {() => T} use
 */
export function unlessRefused(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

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
