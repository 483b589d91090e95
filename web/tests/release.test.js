import assert from "node:assert/strict";
import { readdir } from "node:fs/promises";

import { Lab, setting, words } from "../tools/driver.js";
import { DIST, readDist } from "../tools/host.js";
import { TABLE, assertAgrees, assertCurveIsDrawn, scenario } from "./support.js";

const KEPT = { serviceWorkers: "allow", host: { path: "/courses/ml/" } };

const names = await readdir(DIST);
const LAB = names.find((name) => /^lab-\w+\.wasm$/.test(name));
const SCRIPT = names.find((name) => /^page-\w+\.js$/.test(name));
const ID = /"id":"(\w+)"/.exec(await readDist("index.html"))[1];

const bytesOfLab = ({ log }) => log.reduce((sum, { name, bytes }) => sum + (name.startsWith(LAB) ? bytes : 0), 0);
const sizeOf = async (name) => (await readDist(name)).length;
const installed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

async function assertReadsTables(lab, file) {
  await lab.drop(await file("trial.csv", TABLE));
  await lab.until((state) => words(state).includes("30 rows used"));
}

/** Puts a release with another script on the host, in place of the built one. */
async function publishNext(host) {
  const renamed = async (name) => `${await readDist(name)}`.replaceAll(ID, "next").replaceAll(SCRIPT, "page-next.js");
  host.files["index.html"] = await renamed("index.html");
  host.files["sw.js"] = await renamed("sw.js");
  host.files["page-next.js"] = `globalThis.isNext = true;${await readDist(SCRIPT)}`;
  host.files[SCRIPT] = null;
}

/** Resolves with the state in which the newest worker ends its installation. */
const update = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker.state === "installing") await new Promise((changed) => (worker.onstatechange = changed));
    return worker.state;
  });

scenario("the picture comes first, with the download's progress", {}, async ({ lab, page, host }) => {
  await lab.throttle();
  await page.goto(host.url);
  await page.waitForFunction(() => document.getElementById("progress").value > 0);
  assert.ok((await page.locator("#progress").evaluate(({ value }) => value)) < 1);
  assert.ok(await page.getByRole("img", { name: /Degree 3/ }).isVisible());
  await lab.ready();
  assert.ok(bytesOfLab(host) <= (await sizeOf(`${LAB}.gz`)), "a host that does not compress costs gzip's size");
});

scenario("a host that serves brotli costs that", { host: { brotli: true } }, async ({ host, open }) => {
  await open();
  assert.equal(bytesOfLab(host), await sizeOf(`${LAB}.br`));
});

scenario("hosts that label or refuse the packed files work too", {}, async ({ page, host, open }) => {
  const encodings = { gz: "gzip", br: "br" };
  host.headers = (name) => (/\.(gz|br)$/.test(name) ? { "Content-Encoding": encodings[name.slice(-2)] } : {});
  await open();
  host.headers = () => ({});
  Object.assign(host.files, { [`${LAB}.gz`]: null, [`${LAB}.br`]: null });
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await open();
});

scenario("a broken download is told, and not kept", {}, async ({ lab, page, host }) => {
  host.files = { [`${LAB}.gz`]: null, [`${LAB}.br`]: null, [LAB]: (await readDist(LAB)).subarray(0, 100_000) };
  await page.goto(host.url);
  await page.getByText("could not start").waitFor();
  host.files = {};
  await lab.reload();
});

scenario("from a sub-path, one visit is enough to install and to work offline", KEPT, async (given) => {
  const { lab, page, host, open, file } = given;
  host.files["week3.toml"] = '[[step]]\ntext = "Our third week."\n';
  await open("?lesson=week3.toml");
  await installed(page);
  assert.ok(bytesOfLab(host) <= (await sizeOf(`${LAB}.gz`)), "the lab is downloaded once");
  const missing = host.log.filter(({ found }) => !found);
  assert.deepEqual(missing, []);
  const { installabilityErrors } = await lab.cdp("Page.getInstallabilityErrors");
  const obstacles = installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito");
  assert.deepEqual(obstacles, []);
  const { data } = await lab.cdp("Page.getAppManifest");
  assert.equal(JSON.parse(data).start_url, `${host.url}?lesson=week3.toml`, "an icon keeps the link's settings");

  host.isDown = true;
  assert.match(words(await open("?lesson=week3.toml")), /Our third week/);
  assertAgrees(await open("?degree=12"), "--degree=12");
  await assertReadsTables(lab, file);
});

scenario("an update is picked up whole, and leaves an open tab its files", KEPT, async (given) => {
  const { lab, page, context, host, open, file } = given;
  const isNext = (tab) => tab.page.evaluate(() => "isNext" in globalThis);
  await open();
  await installed(page);
  await publishNext(host);

  const script = host.files["page-next.js"];
  host.files["page-next.js"] = null;
  assert.equal(await update(page), "redundant");
  host.isDown = true;
  await lab.reload();
  assert.equal(await isNext(lab), false, "half an upload leaves the old release as it was");

  host.isDown = false;
  host.files["page-next.js"] = script;
  const second = new Lab(await context.newPage());
  await second.goto(host.url);
  assert.equal(await isNext(second), true);
  assert.equal(await update(second.page), "installed");
  await second.page.close();

  host.isDown = true;
  await assertReadsTables(lab, file);
  await open();
  assert.equal(await isNext(lab), true);
  // The new worker takes over once the browser has seen the old one's last tab go.
  while ((await page.evaluate(() => caches.keys())).length > 1) await open();
  assert.deepEqual(await page.evaluate(() => caches.keys()), ["overfit-lab /courses/ml/ next"]);
});

scenario("a lost context reloads the page as it was", { mayThrow: true }, async ({ lab, page, open }) => {
  await open();
  await lab.press("n", "ArrowRight");
  const before = await lab.until((state) => setting(state, "degree") === "4");
  const lose = (canvas) => canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext();
  await Promise.all([page.waitForEvent("load"), page.locator("#lab").evaluate(lose)]);
  const after = await lab.ready();
  assert.equal(after.status, before.status);
  await assertCurveIsDrawn(page, after);
});

scenario("the single file runs alone from file://, with its tools", { offline: true }, async ({ lab, page, file }) => {
  const path = await file("alone.html", await readDist("overfit-lab.html"));
  await assertCurveIsDrawn(page, await lab.goto(`file://${path}?degree=11`));
  await lab.press("ArrowRight");
  await lab.until((state) => setting(state, "degree") === "12");
  assertAgrees(await lab.reload(), "--degree=12");
  await lab.click("Share");
  assert.equal((await lab.download("SVG")).name, "overfit-lab-fit.svg");
  await assertReadsTables(lab, file);
});
