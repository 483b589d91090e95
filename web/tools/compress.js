// Compression at the highest levels. That takes a minute for the lab, so results are kept by content.

import { createHash } from "node:crypto";
import { mkdir, readFile, readdir, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import zlib from "node:zlib";

export const hash = (content) => createHash("sha256").update(content).digest("hex").slice(0, 12);

export const brotli = (content) =>
  promisify(zlib.brotliCompress)(content, { params: { [zlib.constants.BROTLI_PARAM_LGWIN]: 24 } });

export const gzip = (content) => promisify(zlib.gzip)(content, { level: 9, memLevel: 9 });

/** Gives `{ br, gz }`. `folder` remembers them for one content. */
export async function compressOnce(content, folder) {
  const id = hash(content);
  await mkdir(folder, { recursive: true });
  for (const name of await readdir(folder)) if (!name.startsWith(id)) await rm(join(folder, name));
  const remembered = async (extension, compress) => {
    const path = join(folder, `${id}.${extension}`);
    return readFile(path).catch(async () => {
      await writeFile(`${path}.part`, await compress(content));
      await rename(`${path}.part`, path);
      return readFile(path);
    });
  };
  const [br, gz] = await Promise.all([remembered("br", brotli), remembered("gz", gzip)]);
  return { br, gz };
}
