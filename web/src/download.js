// Gets a wasm module by the cheapest way that the browser and the host allow. The service worker uses this too.

/** @typedef {{ onProgress?: (share: number) => void, signal?: AbortSignal }} Watch */

/** A download from which nothing has come for this long has hung. */
export const QUIET_MS = 20_000;

/** Several copies of the site can share an origin, and so its caches. */
export const cachePrefix = () => `overfit-lab ${new URL(".", location.href).pathname} `;

/** @type {Promise<unknown>[]} */
const storing = [];

/** Resolves when what has been downloaded is in the cache, or could not be put there. */
export const stored = () => Promise.allSettled(storing);

/**
 * @param {string} releaseId
 * @param {WasmFile} module
 * @param {Watch} [watch]
 */
export async function openModule(releaseId, module, watch = {}) {
  if (module.packed) return asWasm(unpacked(fromBase64(module.packed), "gzip"), module, watch);
  const kept = await withCaches((caches) => caches.match(module.file));
  if (kept) return kept;
  const { signal, keepAlive } = watchdog();
  /** @param {number} share */
  const onProgress = (share) => {
    keepAlive(share < 1);
    watch.onProgress?.(share);
  };
  const response = asWasm(await download(module.file, signal), module, { ...watch, onProgress });
  const cache = await withCaches((caches) => caches.open(cachePrefix() + releaseId));
  if (cache) storing.push(cache.put(module.file, response.clone()).catch(() => {}));
  return response;
}

/**
 * Plain http has no caches, and sandboxed frames and some private windows refuse them.
 * @template T
 * @param {(caches: CacheStorage) => Promise<T>} use
 */
const withCaches = (use) => (async () => use(caches))().catch(() => undefined);

/** Aborts a download that has gone quiet, so that the user is told and not left waiting. */
function watchdog() {
  const control = new AbortController();
  let timer = setTimeout(() => control.abort(), QUIET_MS);
  /** @param {boolean} wantsMore */
  const keepAlive = (wantsMore) => {
    clearTimeout(timer);
    if (wantsMore) timer = setTimeout(() => control.abort(), QUIET_MS);
  };
  return { signal: control.signal, keepAlive };
}

/**
 * @param {string} file
 * @param {AbortSignal} signal
 */
async function download(file, signal) {
  const packed =
    (await fetchPacked(`${file}.br`, "brotli", signal)) ??
    ((await servesBrotli(file, signal)) ? undefined : await fetchPacked(`${file}.gz`, "gzip", signal));
  if (packed) return packed;
  const response = await fetch(file, { signal });
  if (!response.ok || !response.body) throw new Error(`${file}: HTTP ${response.status}`);
  return response.body;
}

/**
 * @param {string} file
 * @param {AbortSignal} signal
 */
async function servesBrotli(file, signal) {
  const response = await fetch(file, { method: "HEAD", signal }).catch(() => undefined);
  return response?.headers.get("Content-Encoding") === "br";
}

/**
 * Gives nothing if the browser cannot unpack the format, or the host will not serve the file.
 * @param {string} file
 * @param {string} format
 * @param {AbortSignal} signal
 */
async function fetchPacked(file, format, signal) {
  try {
    unpacked(new Blob().stream(), format).cancel();
  } catch {
    return undefined;
  }
  const response = await fetch(file, { signal });
  if (!response.ok || !response.body) return undefined;
  // Some hosts label such a file so that the browser has unpacked it already. Only wasm starts with a zero.
  const [head, body] = response.body.tee();
  const reader = head.getReader();
  const { value } = await reader.read();
  reader.cancel().catch(() => {});
  return value?.[0] === 0 ? body : unpacked(body, format);
}

/**
 * @param {ReadableStream} stream
 * @param {string} format
 */
function unpacked(stream, format) {
  return stream.pipeThrough(new DecompressionStream(/** @type {CompressionFormat} */ (format)));
}

/** @param {string} text */
function fromBase64(text) {
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let place = 0; place < bytes.length; place += 1) bytes[place] = characters.charCodeAt(place);
  return new Blob([bytes]).stream();
}

/**
 * Counts the bytes as they pass. A body of the wrong length fails, and so is never cached.
 * @param {ReadableStream<Uint8Array>} stream
 * @param {WasmFile} module
 * @param {Watch} watch
 */
function asWasm(stream, { file, size }, { onProgress, signal }) {
  let count = 0;
  const counter = new TransformStream({
    transform(chunk, output) {
      count += chunk.length;
      onProgress?.(count / size);
      output.enqueue(chunk);
    },
    flush() {
      if (count !== size) throw new Error(`${file}: ${count} bytes of ${size}`);
    },
  });
  return new Response(stream.pipeThrough(counter, { signal }), { headers: { "Content-Type": "application/wasm" } });
}
