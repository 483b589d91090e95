// Times the built site, and watches its memory. See web/measure for the arguments.

import { execFileSync } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";

import { Lab, control, inside, launch, setting, words } from "./driver.js";
import { startHost } from "./host.js";

/** These make the page's clock finer. */
const ISOLATED = { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" };
const ROWS = 200_000;

const { values: options, positionals } = parseArgs({ allowPositionals: true, options: { soak: { type: "string" } } });

const print = (name, ...cells) => console.log(name.padEnd(44) + cells.map((cell) => `${cell}`.padStart(12)).join(""));
const heading = (name, ...cells) => print(`\n${name}`.padEnd(45), ...cells);
const megabytes = (bytes) => (bytes / 1e6).toFixed(1);
const seconds = (milliseconds) => (milliseconds / 1000).toFixed(2);
const wasmBytes = (lab) => lab.page.evaluate(() => overfitHost.memory.buffer.byteLength);
const tabs = (state) => state.controls.filter(({ id }) => id.startsWith("header/view="));

/** Runs `job` as a first visit, in a fresh profile. */
async function visit(job, hostOptions = { headers: () => ISOLATED }) {
  const host = await startHost(hostOptions);
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, serviceWorkers: "block" });
  try {
    await job(Object.assign(new Lab(await context.newPage()), { isTimed: true }), host);
  } finally {
    await context.close();
    host.close();
  }
}

async function scratch(name, text) {
  await writeFile(join(folder, name), text);
  return join(folder, name);
}

function table(rows) {
  const row = (_, place) => `${place},${(Math.sin((6 * place) / rows) + Math.sin(place ** 2) / 3).toFixed(5)}`;
  return scratch("table.csv", ["x,y", ...Array.from({ length: rows }, row)].join("\n"));
}

async function timed(job) {
  const start = performance.now();
  await job();
  return seconds(performance.now() - start);
}

async function preview(lab, path) {
  await lab.drop(path);
  await lab.sees((state) => words(state).includes("rows used"));
}

async function useTable(lab) {
  await lab.click("use-table");
  await lab.sees(({ dialog }) => dialog === null);
}

async function loading() {
  // A visitor's browser is already running.
  await visit((lab, host) => lab.page.goto(`${host.url}handout-interview-en.html`).then(() => lab.page.screenshot()));
  heading("First visit at 10 Mbit/s", "picture s", "usable s", "sent MB");
  for (const brotli of [true, false]) {
    const job = async (lab, host) => {
      await lab.throttle();
      await lab.goto(host.url);
      const marks = ["first-contentful-paint", "usable"];
      const when = (names) => names.map((name) => performance.getEntriesByName(name)[0].startTime);
      const [times, sent] = [await lab.page.evaluate(when, marks), host.log.reduce((sum, { bytes }) => sum + bytes, 0)];
      print(brotli ? "host serves brotli" : "host does not compress", ...times.map(seconds), megabytes(sent));
    };
    await visit(job, { brotli });
  }
}

/** Drags there and back, one move to a frame. */
async function sweep(lab, from, to) {
  await lab.page.mouse.move(...from);
  await lab.page.mouse.down();
  for (let move = 1; move <= 36; move += 1) {
    const share = Math.abs(((move + 9) % 18) - 9) / 9;
    await lab.page.mouse.move(...from.map((at, axis) => at + share * (to[axis] - at)));
    await lab.paints(1);
  }
  await lab.page.mouse.up();
}

async function repeat(lab, key, count) {
  for (let press = 0; press < count; press += 1) {
    await lab.press(key);
    await lab.paints(8);
  }
}

/** Each starts and ends in the Fit view, but for the last. */
const INTERACTIONS = {
  async "slider drag"(lab) {
    const rect = await lab.rectOf("degree");
    await sweep(lab, inside(rect, 0.99, 0.5), inside(rect, 0.01, 0.5));
  },
  async "point drag"(lab) {
    const { points, rect } = (await lab.state()).plots[0];
    if (points.length > 0) await sweep(lab, points[points.length >> 2], inside(rect, 0.5, 0.1));
  },
  "New data": (lab) => repeat(lab, "n", 5),
  async "view switch"(lab) {
    const [fit, ...others] = tabs(await lab.state());
    // Play has data of its own.
    for (const { id } of [...others.filter(({ id }) => !id.endsWith("play")), fit]) {
      await lab.click(id);
      await lab.paints(12);
    }
  },
  async "lesson step"(lab, settings) {
    const step = (degree) => `[[step]]\n${settings}\ndegree = ${degree}\ntext = "{train} and {validation}."\n`;
    await lab.drop(await scratch("steps.toml", `title = "Steps"\n${[1, 12, 3, 9, 5, 12].map(step).join("")}`));
    await lab.until(({ lesson }) => lesson);
    await repeat(lab, "PageDown", 5);
  },
};

async function frames() {
  heading("The lab's own work in a frame", "median ms", "99th ms", "frames");
  for (const size of [14, 140, 10_000, ROWS]) {
    for (const penalty of ["ridge", "lasso"]) {
      await visit(async (lab, host) => {
        const points = size === ROWS ? 14 : size;
        await lab.goto(`${host.url}?degree=12&lambda=0.001&penalty=${penalty}&points=${points}`);
        if (size === ROWS) await preview(lab, await table(ROWS)).then(() => useTable(lab));
        await lab.page.evaluate(() => {
          const { frame } = overfitHost;
          overfitHost.frame = (milliseconds) => frame(overfitHost.times?.push(milliseconds));
        });
        for (const [name, interact] of Object.entries(INTERACTIONS)) {
          await lab.rest();
          await lab.page.evaluate(() => (overfitHost.times = []));
          await interact(lab, `points = ${points}\npenalty = "${penalty}"\nlambda = 0.001`);
          const times = (await lab.page.evaluate(() => overfitHost.times)).sort((a, b) => a - b);
          const percentile = (share) => times[Math.ceil(share * times.length) - 1]?.toFixed(2) ?? "not offered";
          print(`${size} points, ${penalty}, ${name}`, percentile(0.5), percentile(0.99), times.length);
        }
        if (size === ROWS && !setting(await lab.state(), "data")) throw new Error("The table was lost on the way.");
      });
    }
  }
}

async function files() {
  heading("Files, from the input to the result", "s");
  for (const rows of [140, ROWS]) {
    const path = await table(rows);
    await visit(async (lab, host) => {
      await lab.goto(host.url);
      print(`${rows} rows, load the tools and preview`, await timed(() => preview(lab, path)));
      print(`${rows} rows, use`, await timed(() => useTable(lab)));
      await lab.click("Share");
      for (const extension of ["svg", "png", "pdf", "gif", "csv", "html", "py"]) {
        if (extension === "py") {
          // It is the last thing in Share, below the fold of this window.
          await lab.page.mouse.wheel(0, 1000);
          await lab.rest();
          await lab.click("dialog/python");
        }
        await lab.rest();
        print(`${rows} rows, export ${extension}`, await timed(() => lab.download(`save-${extension}`)));
      }
    });
  }
}

function memory() {
  heading("Wasm memory, after each view in turn", "MB");
  return visit(async (lab, host) => {
    for (const { id, label } of tabs(await lab.goto(host.url))) {
      await lab.click(id);
      await lab.until((state) => control(state, id).pressed);
      print(label, megabytes(await wasmBytes(lab)));
    }
  });
}

/** A visitor edits and plays, and leaves. The countdown and the attract loop fill the rest of each minute. */
async function useKiosk(lab) {
  await lab.click([400, 300]);
  const { points, rect } = (await lab.until((state) => control(state, "degree"))).plots[0];
  await lab.drag(points[0], inside(rect, 0.3, 0.1), 10);
  for (const name of ["degree+1", "new-data", "view=play"]) await lab.click(name);
  const board = (await lab.until(({ plots }) => plots[0].sketch)).plots[0].rect;
  await lab.drag(inside(board, 0.05, 0.6), inside(board, 0.95, 0.4), 10);
  await lab.click("advance");
}

async function residentBytes() {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const sizes = execFileSync("ps", ["-o", "rss=", "-p", processInfo.map(({ id }) => id).join()]).toString();
  return sizes.split("\n").reduce((sum, kibibytes) => sum + 1024 * Number(kibibytes), 0);
}

function soak(minutes) {
  heading("A kiosk, with a visit each minute", "wasm MB", "script MB", "DOM nodes", "browser MB");
  return visit(async (lab, host) => {
    await lab.goto(`${host.url}?kiosk&idle=10`);
    lab.page.on("load", () => console.log("The page reloaded itself."));
    await lab.cdp("Performance.enable");
    for (let minute = 1; minute <= minutes; minute += 1) {
      await Promise.all([useKiosk(lab), sleep(60_000)]);
      await lab.cdp("HeapProfiler.collectGarbage");
      const { metrics } = await lab.cdp("Performance.getMetrics");
      const [heap, nodes] = ["JSHeapUsedSize", "Nodes"].map((key) => metrics.find(({ name }) => name === key).value);
      const [wasm, resident] = [await wasmBytes(lab), await residentBytes()];
      print(`minute ${minute}`, megabytes(wasm), megabytes(heap), nodes, megabytes(resident));
    }
  });
}

const parts = { loading, frames, files, memory };
if (positionals.some((name) => !(name in parts)) || (options.soak !== undefined && !(options.soak >= 1))) {
  console.error(`Usage: web/measure [${Object.keys(parts).join("] [")}], or web/measure --soak MINUTES`);
  process.exit(2);
}
const [browser, folder] = [await launch(), await mkdtemp(join(tmpdir(), "overfit-lab-"))];
try {
  if (options.soak) await soak(Number(options.soak));
  else for (const name of positionals.length > 0 ? positionals : Object.keys(parts)) await parts[name]();
} finally {
  await browser.close();
  await rm(folder, { recursive: true });
}
