// Gets a wasm module by the cheapest way that the browser and the host allow. The service worker uses this too.

/** @typedef {{ onProgress?: (share: number) => void, signal?: AbortSignal }} Watch */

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
  // Plain http has no caches, and some private windows refuse them.
  const kept = await globalThis.caches?.match(module.file).catch(() => undefined);
  if (kept) return kept;
  const response = asWasm(await download(module.file), module, watch);
  const cache = await globalThis.caches?.open(cachePrefix() + releaseId).catch(() => undefined);
  if (cache) storing.push(cache.put(module.file, response.clone()).catch(() => {}));
  return response;
}

/** @param {string} file */
async function download(file) {
  const packed =
    (await fetchPacked(`${file}.br`, "brotli")) ??
    ((await servesBrotli(file)) ? undefined : await fetchPacked(`${file}.gz`, "gzip"));
  if (packed) return packed;
  const response = await fetch(file);
  if (!response.ok || !response.body) throw new Error(`${file}: HTTP ${response.status}`);
  return response.body;
}

/** @param {string} file */
async function servesBrotli(file) {
  const response = await fetch(file, { method: "HEAD" }).catch(() => undefined);
  return response?.headers.get("Content-Encoding") === "br";
}

/**
 * Gives nothing if the browser cannot unpack the format, or the host will not serve the file.
 * @param {string} file
 * @param {string} format
 */
async function fetchPacked(file, format) {
  try {
    unpacked(new Blob().stream(), format).cancel();
  } catch {
    return undefined;
  }
  const response = await fetch(file);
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
