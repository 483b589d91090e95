// A static host on this machine, for tests and measurements.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";

export const DIST = new URL("../dist/", import.meta.url);

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

export const readDist = (name) => readFile(new URL(name, DIST)).catch(() => undefined);

/**
 * Serves web/dist under `path`. With `brotli` it serves each `.br` file in place of its original.
 * `host.files` overrides files by name (null removes one), and `host.headers` gives a name's extra headers.
 */
export async function startHost({ path = "/", brotli = false, files = {}, headers = () => ({}) } = {}) {
  const find = (name) => (name in host.files ? host.files[name] : readDist(name));
  const server = createServer(async (request, response) => {
    if (host.isDown) return request.socket.destroy();
    const { pathname } = new URL(request.url, host.url);
    const name = pathname.slice(path.length) || "index.html";
    const plain = pathname.startsWith(path) && !name.includes("/") && (await find(name));
    const packed = plain && brotli && (await find(`${name}.br`));
    const body = packed || plain || "";
    host.log.push({ name, found: Boolean(plain), bytes: request.method === "HEAD" ? 0 : Buffer.byteLength(body) });
    response.writeHead(plain ? 200 : 404, {
      "Content-Type": TYPES[extname(name)] ?? "application/octet-stream",
      "Content-Length": Buffer.byteLength(body),
      "Cache-Control": "no-store",
      ...(packed && { "Content-Encoding": "br" }),
      ...host.headers(name),
    });
    response.end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = {
    url: `http://127.0.0.1:${server.address().port}${path}`,
    files,
    headers,
    isDown: false,
    log: [],
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
  return host;
}
