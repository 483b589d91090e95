import assert from "node:assert/strict";
import { readFile, truncate, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";

import { PNG } from "pngjs";

import { control, setting, words } from "../tools/driver.js";
import { TABLE, assertAgrees, dataPlot, flagsOf, native, scenario } from "./support.js";

const WORKBOOK = fileURLToPath(new URL("../../tests/fixtures/weather.xlsx", import.meta.url));
const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

async function useTable(lab) {
  await lab.click("use-table");
  return lab.until((state) => state.dialog === null && setting(state, "data"));
}

scenario("a dropped table is previewed, used, and travels in a link", CLIPBOARD, async ({ lab, page, open, file }) => {
  const path = await file("trial.csv", TABLE);
  await open();
  await lab.drop(path);
  await lab.until((state) => words(state).includes("x is “dose” and y is “gain”. 30 rows used"));
  await lab.click("y=2");
  await lab.until((state) => words(state).includes("y is “noise”"));
  const used = await useTable(lab);
  assertAgrees(used, `--data=${path}`, "--y=noise");

  await lab.click("Share");
  await lab.click("Copy link");
  await lab.until((state) => state.news === "Copied.");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  assert.doesNotMatch(new URL(link).search, /trial|table/, "the host is never sent the data");
  const opened = await lab.goto(link);
  assert.deepEqual([opened.status, opened.plots], [used.status, used.plots]);
});

scenario("a pasted table, and a workbook by Open", CLIPBOARD, async ({ lab, page, open, file }) => {
  await open();
  await page.evaluate((text) => navigator.clipboard.writeText(text), TABLE.replaceAll(",", "\t").replaceAll(".", ","));
  await lab.press("Control+v");
  const pasted = await useTable(lab);
  assert.equal(setting(pasted, "data"), "pasted table");
  assertAgrees(pasted, `--data=${await file("clean.csv", TABLE)}`);

  await lab.click("pick-data");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), lab.click("open-table")]);
  await chooser.setFiles(WORKBOOK);
  await lab.until((state) => words(state).includes("x is “Day” and y is “Rain”. 3 rows used, 1 left out"));
  await lab.click("Wind");
  await lab.until((state) => /speed.*5o/.test(words(state)));
  await lab.click("Rain");
  assert.equal(dataPlot(await useTable(lab)).points.length, 3);
});

scenario("a table too large for the address outlasts a reload, and its link waits for it", {}, async (given) => {
  const { lab, page, open, file } = given;
  const rows = Array.from({ length: 5000 }, (_, row) => `${row},${row % 7},${Math.sin(row / 900) + (row % 3) / 4}`);
  const path = await file("big.csv", ["a,b,c", ...rows].join("\n"));
  await open();
  await lab.drop(path);
  await lab.click("y=2");
  const used = await useTable(lab);
  assertAgrees(used, `--data=${path}`, "--y=c");
  await lab.click("view=play");
  await lab.until((state) => setting(state, "view") === "play");
  await lab.reload();
  await lab.click("view=fit");
  await lab.until(({ status }) => status === used.status);
  const again = await lab.reload();
  assert.deepEqual([again.status, again.address], [used.status, used.address]);

  await page.goto("about:blank");
  const elsewhere = await open(used.address.replace(/&kept=\w+/, ""));
  assert.match(words(elsewhere, "notice/"), /“big\.csv” is not in this link/);
  await lab.drop(path);
  assert.equal((await useTable(lab)).status, used.status);
});

scenario("a column of a wide table is found by typing", {}, async ({ lab, page, open, file }) => {
  const row = (cell) => Array.from({ length: 300 }, (_, column) => cell(column)).join();
  const rows = Array.from({ length: 20 }, (_, line) => row((column) => (line * (column + 3)) % 101));
  await open();
  await lab.drop(await file("wide.csv", [row((column) => `gene${column}`), ...rows].join("\n")));
  await lab.click("dialog/y");
  await lab.click("dialog/search");
  await page.keyboard.type("e287");
  await lab.until((state) => words(state).includes("Showing 1 of 300"));
  await lab.click("gene287");
  await lab.until((state) => words(state).includes("y is “gene287”"));
});

scenario("a bad file gets a message, and the work stays", {}, async ({ lab, open, file }) => {
  const opening = await open("?degree=5");
  await lab.drop(await file("bad.csv", TABLE.replace("\n12,", "\ntwelve,")));
  const refused = await lab.until((state) => /Line 14.*dose.*twelve/.test(words(state)));
  assert.equal(control(refused, "use-table").enabled, false);

  const huge = await file("huge.csv", TABLE);
  await truncate(huge, 3e9);
  await lab.drop(huge);
  await lab.until((state) => words(state).includes("the limit is 50 MB"));
  await lab.press("Escape");
  assert.equal((await lab.until(({ dialog }) => dialog === null)).address, opening.address);
});

scenario("on a large file the last of several quick choices wins", {}, async ({ lab, open, file }) => {
  const rows = Array.from(
    { length: 150_000 },
    (_, row) => `${row},${row % 7},${row % 11},${(row % 11) * 2 + (row % 3)}`,
  );
  const path = await file("frame.csv", [",0,1,2", ...rows].join("\n"));
  await open();
  await lab.drop(path);
  await lab.until((state) => words(state).includes("x is “0” and y is “1”"));
  const places = await Promise.all(["y=3", "x=2", "use-table"].map((name) => lab.placeOf(name)));
  for (const place of places) await lab.page.mouse.click(...place);
  const used = await lab.until((state) => state.dialog === null && setting(state, "data"));
  assertAgrees(used, `--data=${path}`, "--x=1", "--y=2");
});

scenario("a file that changes under its preview says so, and opens again", {}, async ({ lab, open, file }) => {
  const path = await file("trial.csv", TABLE.replace("\n12,", "\ntwelve,"));
  await open();
  await lab.drop(path);
  await lab.until((state) => words(state).includes("twelve"));
  await writeFile(path, TABLE);
  await lab.click("y=2");
  await lab.until((state) => words(state, "notice/").includes("The file has changed") && /twelve/.test(words(state)));
  await lab.drop(path);
  await lab.until((state) => words(state).includes("30 rows used"));
});

scenario("Play's address holds no table, yet a reload keeps it", {}, async ({ lab, page, open, file }) => {
  const path = await file("trial.csv", TABLE);
  await open();
  await lab.drop(path);
  await useTable(lab);
  await lab.click("view=play");
  await page.waitForURL(/view=play/);
  assert.doesNotMatch(page.url(), /table|trial/);
  await lab.reload();
  await lab.click("view=fit");
  const back = await lab.until((state) => setting(state, "data"));
  assertAgrees(back, `--data=${path}`, `--seed=${setting(back, "seed")}`);
});

scenario("names in other scripts show on the canvas and in a PNG", {}, async ({ lab, page, open, file }) => {
  const pictures = [];
  // A font that lacked both names would draw the same two boxes.
  for (const name of ["温度", "時間"]) {
    await open();
    await lab.drop(await file("trial.csv", TABLE.replace("dose", name)));
    await useTable(lab);
    await lab.rest();
    const canvas = await page.screenshot();
    await lab.click("Share");
    pictures.push([canvas, await readFile((await lab.download("save-png")).path)]);
  }
  for (const kind of [0, 1]) assert.ok(!pictures[0][kind].equals(pictures[1][kind]));
});

scenario("tools that cannot be loaded are told of, and tried again", {}, async ({ lab, host, open, file }) => {
  const path = await file("trial.csv", TABLE);
  await open();
  assert.ok(!host.log.some(({ name }) => name.startsWith("tools")), "they wait to be needed");
  host.isDown = true;
  await lab.drop(path);
  await lab.until((state) => words(state, "notice/").includes("could not be loaded"));
  host.isDown = false;
  await lab.drop(path);
  await lab.until((state) => words(state).includes("30 rows used"));
});

scenario("each download is what the native program exports", {}, async ({ lab, open, file }) => {
  const state = await open("?degree=9&lambda=0.001");
  await lab.click("Share");
  for (const extension of ["svg", "csv", "html", "png", "gif", "py"]) {
    if (extension === "py") await lab.click("dialog/python");
    const { name, path } = await lab.download(`save-${extension}`);
    assert.equal(name, `overfit-lab-fit.${extension}`);
    const bytes = await readFile(path);
    // The two processors may round a pixel differently.
    if (extension === "png") {
      assert.equal(PNG.sync.read(bytes).width, 1920);
    } else if (extension === "gif") {
      assert.ok(bytes.toString("latin1", 0, 6) === "GIF89a" && bytes.length > 50_000 && bytes.at(-1) === 0x3b);
    } else {
      const expected = await file(name, "");
      native("export", ...flagsOf(state), "-o", expected);
      assert.equal(bytes.toString(), await readFile(expected, "utf8"));
    }
  }
});
