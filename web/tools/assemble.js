// Makes web/dist from the compiled modules: node assemble.js MODULES_FOLDER NATIVE_PROGRAM

import { execFileSync } from "node:child_process";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

import * as esbuild from "esbuild";

import { brotli, compressOnce, gzip, hash } from "./compress.js";
import { manifest, png } from "./icons.js";

const FIRST_VISIT_BUDGET = 3_800_000;
const PAGE_BUDGET = 30_000;

const [modules, program] = process.argv.slice(2).map((path) => resolve(path));
const web = fileURLToPath(new URL("..", import.meta.url));
const read = (path) => readFile(join(web, path), "utf8");

/** The site, by file name. */
const files = new Map();

function add(name, content) {
  files.set(name, content);
  return name;
}

const addHashed = (name, content) => add(name.replace(".", `-${hash(content)}.`), content);

async function addModule(name) {
  const wasm = await readFile(join(modules, `${name}_bg.wasm`));
  const file = addHashed(`${name}.wasm`, wasm);
  const { br, gz } = await compressOnce(wasm, join(modules, `${name}-compressed`));
  add(`${file}.br`, br);
  add(`${file}.gz`, gz);
  return { file, size: wasm.length };
}

async function exported(name, ...settings) {
  const path = join(modules, name);
  execFileSync(program, ["export", ...settings, "-o", path], { stdio: ["ignore", "ignore", "inherit"] });
  return readFile(path, "utf8");
}

async function bundle(entry, constants = {}) {
  const { outputFiles } = await esbuild.build({
    entryPoints: [join(web, "src", entry)],
    alias: { "lab-module": join(modules, "lab.js"), "tools-module": join(modules, "tools.js") },
    define: Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)])),
    bundle: true,
    minify: true,
    target: "es2022",
    write: false,
  });
  return outputFiles[0].text;
}

const fill = (template, parts) => template.replace(/<!-- (\w+) -->/g, (_, name) => parts[name]);
const dataUrl = (type, content) => `data:${type};base64,${Buffer.from(content).toString("base64")}`;
const releaseTag = (release) => `<script type="application/json" id="release">${JSON.stringify(release)}</script>`;

const [lab, tools] = await Promise.all(["lab", "tools"].map(addModule));
const script = await bundle("main.js", { TOOLS_WORKER: await bundle("tools-worker.js") });
const scriptFile = addHashed("page.js", script);
const icon = await read("../assets/icon.svg");
const icons = [192, 512].map((side) => [side, addHashed(`icon-${side}.png`, png(icon, side))]);
const manifestFile = add("manifest.webmanifest", manifest(icons));
const fontLicence = await read("../assets/fonts/LICENSE-OFL");
add("LICENSE-font.txt", fontLicence);
add("LICENSE.txt", await read("../LICENSE-MIT"));

for (const lesson of ["overfitting", "interview"]) {
  for (const lang of ["en", "es"]) {
    const name = `handout-${lesson}-${lang}.html`;
    add(name, await exported(name, "--lesson", lesson, "--lang", lang));
  }
}

const template = await read("src/index.html");
const style = (await esbuild.transform(await read("src/style.css"), { loader: "css", minify: true })).code;
const head = `<link rel="icon" href="${dataUrl("image/svg+xml", icon)}"><style>${style}</style>`;
const picture = await exported("first.svg");
const id = hash([template, head, picture, ...[...files.values()].map(hash)].join());

const page = fill(template, {
  head: `${head}<link rel="manifest" href="${manifestFile}"><link rel="apple-touch-icon" href="${icons[0][1]}">
<script defer src="${scriptFile}"></script>`,
  picture,
  scripts: releaseTag({ id, lab, tools }),
});
add("index.html", page);

const small = [scriptFile, manifestFile, ...icons.map(([, name]) => name)];
add("sw.js", await bundle("service-worker.js", { RELEASE: { id, lab, tools }, SMALL_FILES: small }));

const packed = (module) => ({ ...module, packed: files.get(`${module.file}.gz`).toString("base64") });
const alone = fill(template, {
  head: `${head}\n<script type="text/plain" id="font-licence">\n${fontLicence}</script>`,
  picture,
  scripts: `${releaseTag({ id, lab: packed(lab), tools: packed(tools) })}<script>${script}</script>`,
});
const withHandout = (link, name) => `download="${name}" href="${dataUrl("text/html", files.get(name))}"`;
add("overfit-lab.html", alone.replace(/href="(handout-[\w-]+\.html)"/g, withHandout));

for (const name of ["index.html", scriptFile]) {
  add(`${name}.br`, await brotli(files.get(name)));
  add(`${name}.gz`, await gzip(files.get(name)));
}

const dist = join(web, "dist");
await rm(dist, { recursive: true, force: true });
await mkdir(dist);
for (const [name, content] of files) await writeFile(join(dist, name), content);

const size = (name) => Buffer.byteLength(files.get(name));
const firstVisit = (extension) =>
  ["index.html", scriptFile, lab.file].reduce((sum, name) => sum + size(`${name}.${extension}`), size(manifestFile));
const sizes = [
  ["First visit, brotli", firstVisit("br"), FIRST_VISIT_BUDGET],
  ["First visit, gzip", firstVisit("gz")],
  ["The page alone, gzip", size("index.html.gz"), PAGE_BUDGET],
  ["Tools, later, brotli", size(`${tools.file}.br`)],
  ["overfit-lab.html", size("overfit-lab.html")],
];
const megabytes = (bytes) => `${(bytes / 1e6).toFixed(3)} MB`;
for (const [name, bytes, budget] of sizes) {
  const verdict = budget ? `  ${bytes > budget ? "OVER" : "within"} the budget of ${megabytes(budget)}` : "";
  console.log(`${name.padEnd(22)}${megabytes(bytes).padStart(10)}${verdict}`);
  if (bytes > budget) process.exitCode = 1;
}
