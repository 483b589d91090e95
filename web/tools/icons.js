// The icons and the manifest that make the site installable.

import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";

import { Resvg, initWasm } from "@resvg/resvg-wasm";

await initWasm(readFile(createRequire(import.meta.url).resolve("@resvg/resvg-wasm/index_bg.wasm")));

export const png = (svg, side) => new Resvg(svg, { fitTo: { mode: "width", value: side } }).render().asPng();

/** `icons` lists pairs of a side and a file name. */
export const manifest = (icons) =>
  JSON.stringify({
    name: "Overfit Lab",
    start_url: ".",
    display: "standalone",
    background_color: "#f3f4f8",
    theme_color: "#f3f4f8",
    icons: icons.map(([side, src]) => ({ src, sizes: `${side}x${side}`, type: "image/png" })),
  });
