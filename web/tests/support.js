// What the test files share. Each file has one browser, and each test a fresh profile and host.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";

import { PNG } from "pngjs";

import { Lab, launch } from "../tools/driver.js";
import { startHost } from "../tools/host.js";

export const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
export const MODEL_INK = [0x4f, 0x46, 0xe5];

let running;
after(() => running?.browser.close());

async function browserWith(flags) {
  if (running?.flags !== flags.join()) {
    await running?.browser.close();
    running = { flags: flags.join(), browser: await launch(...flags) };
  }
  return running.browser;
}

/**
 * A test, given `{ lab, page, context, host, open, file }`. It also fails if the page throws or asks another host.
 * `options` has the browser's `flags`, the `host`'s options, and the rest for the browser's context.
 * Motion is reduced unless a test says otherwise, since animating in software takes most of the time.
 */
export function scenario(name, options, body) {
  const { flags = [], host: hostOptions, mayThrow, ...contextOptions } = options;
  test(name, { timeout: 180_000 }, async (t) => {
    const host = await startHost(hostOptions);
    t.after(() => host.close());
    const defaults = { viewport: { width: 1280, height: 720 }, reducedMotion: "reduce", serviceWorkers: "block" };
    const context = await (await browserWith(flags)).newContext({ ...defaults, ...contextOptions });
    t.after(() => context.close());
    const folder = await mkdtemp(join(tmpdir(), "overfit-lab-"));
    t.after(() => rm(folder, { recursive: true }));

    const faults = [];
    context.on("weberror", (event) => mayThrow || faults.push(event.error().stack));
    context.on("request", (request) => {
      if (/^http/.test(request.url()) && !request.url().startsWith(host.url)) faults.push(request.url());
    });
    const page = await context.newPage();
    const lab = new Lab(page);
    const open = (address = "") => lab.goto(host.url + address);
    const file = (fileName, content) => writeFile(join(folder, fileName), content).then(() => join(folder, fileName));
    await body({ lab, page, context, host, open, file });
    assert.deepEqual(faults, []);
  });
}

/** Opens a long course page with the lab in an iframe, away from the corner. */
export async function openFramed({ page, host }, address) {
  host.files["course.html"] = `<!doctype html><meta name="viewport" content="width=device-width">
    <body style="margin:0;height:4000px"><iframe src="./${address}" allow="fullscreen; clipboard-write"
    style="position:absolute;left:70px;top:90px;width:1100px;height:600px;border:0"></iframe>`;
  await page.goto(`${host.url}course.html`);
  const lab = new Lab(page, page.frames()[1], [70, 90]);
  await lab.ready();
  return lab;
}

export const native = (...args) => execFileSync(process.env.OVERFIT_LAB, args, { stdio: "pipe" }).toString();

/** Checks the status sentence against the native program's report for these flags. */
export function assertAgrees({ status }, ...flags) {
  const report = JSON.parse(native("report", "--json", ...flags));
  const [train, validation] = [report.train_rmse, report.validation_rmse].map((error) =>
    error.toFixed(error < 0.1 ? 3 : 2),
  );
  assert.ok(status.includes(`Training error ${train}, validation error ${validation}`), status);
  return report;
}

/** The state's address as flags for the native program. */
export const flagsOf = ({ address }) =>
  [...new URLSearchParams(address.replace("#", "&"))]
    .filter(([name]) => name !== "check")
    .map(([name, value]) => `--${name}=${value}`);

export const dataPlot = (state) => state.plots.find(({ name }) => name === "data");

/** The data plot's points, with those that are farthest from any other first. */
export function lonePoints(state) {
  const { points, rect } = dataPlot(state);
  const room = (point) => Math.min(...points.map((other) => (other === point ? Infinity : distance(point, other))));
  const isInner = ([x]) => x > rect[0] + 20 && x < rect[0] + rect[2] - 20;
  return points.filter(isInner).sort((a, b) => room(b) - room(a));
}

export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
export const hasPointAt = (state, place) => dataPlot(state).points.some((point) => distance(point, place) <= 2.5);

/** A place 30 pixels from `point`, towards the middle of the plot's height. */
export function nudged(state, [x, y]) {
  const [, top, , height] = dataPlot(state).rect;
  return [x, y + (y < top + height / 2 ? 30 : -30)];
}

/** Which pixels of this part of the page have the colour. */
export async function inked(page, [x, y, width, height], colour) {
  const { data } = PNG.sync.read(await page.screenshot({ clip: { x, y, width, height }, scale: "css" }));
  const matches = (pixel) => colour.every((level, channel) => Math.abs(data[4 * pixel + channel] - level) < 16);
  return new Set(Array.from({ length: data.length / 4 }, (_, pixel) => pixel).filter(matches));
}

export async function assertCurveIsDrawn(page, state) {
  const { rect } = dataPlot(state);
  const curve = await inked(page, rect, MODEL_INK);
  assert.ok(curve.size > rect[2], `only ${curve.size} pixels of curve`);
  return curve;
}

export const TABLE = ["dose,gain,noise"]
  .concat(Array.from({ length: 30 }, (_, row) => `${row},${Math.sin(row / 5) + (row % 3) / 4},${(row * 7) % 5}`))
  .join("\n");
