import assert from "node:assert/strict";

import axe from "axe-core";

import { setting, words } from "../tools/driver.js";
import { dataPlot, scenario } from "./support.js";

const focused = (page) => page.evaluate(() => document.activeElement.dataset.id ?? document.activeElement.role);

async function tabTo(page, id) {
  for (let presses = 0; (await focused(page)) !== id; presses += 1) {
    assert.ok(presses < 60, `Tab never reaches ${id}`);
    await page.keyboard.press("Tab");
  }
}

async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => globalThis.axe.run());
  const found = violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`);
  assert.deepEqual(found, []);
}

scenario("the keyboard alone works the controls, the dialogs and the points", {}, async ({ lab, page, open }) => {
  const opening = await open();
  await lab.press("ArrowRight");
  await lab.until((state) => setting(state, "degree") === "4");

  await tabTo(page, "header/share");
  await lab.press("Enter");
  await lab.until(({ dialog }) => dialog === "Share");
  assert.equal(await focused(page), "dialog");
  await tabTo(page, "dialog/close");
  await lab.press(" ");
  await lab.until(({ dialog }) => dialog === null);
  assert.equal(await focused(page), "header/share");

  const slider = page.getByRole("slider", { name: "Training points" });
  await lab.rest();
  const clip = await slider.boundingBox().then((box) => ({ ...box, x: box.x - 5 }));
  const unringed = await page.screenshot({ clip });
  await tabTo(page, "panel/points");
  await lab.rest();
  assert.ok(!unringed.equals(await page.screenshot({ clip })), "the focus shows");
  await lab.press("ArrowRight");
  const more = await lab.until((state) => setting(state, "points") === "17");
  assert.equal(setting(more, "degree"), "4", "a focused slider has the arrows to itself");
  assert.equal(await slider.getAttribute("aria-valuetext"), "17");

  await tabTo(page, "panel/more");
  await lab.until(({ controls }) => controls.find(({ id }) => id === "panel/more").rect[3] >= 40);
  await tabTo(page, "panel/reset");
  await lab.press("Enter");
  await lab.until(({ status }) => status === opening.status);

  await lab.press("p", "ArrowUp");
  await lab.until((state) => setting(state, "edits"));
  await lab.press("Delete");
  await lab.until((state) => dataPlot(state).points.length === dataPlot(opening).points.length - 1);
  await lab.press("Control+z");
  await lab.until((state) => dataPlot(state).points.length === dataPlot(opening).points.length);

  await lab.press("?");
  await lab.until((state) => state.dialog !== null && words(state).includes("Ctrl"));
  await lab.press("Escape", "f");
  await page.waitForFunction(() => document.fullscreenElement);
});

scenario("axe finds nothing in any view, a dialog or a lesson", {}, async ({ lab, page, open }) => {
  const { controls } = await open();
  for (const { id } of controls.filter(({ id }) => id.startsWith("header/view="))) {
    await lab.click(id);
    await lab.sees((state) => state.controls.find((tab) => tab.id === id).pressed);
    await assertAccessible(page);
  }
  await lab.click("header/menu");
  await lab.sees(({ dialog }) => dialog !== null);
  await assertAccessible(page);

  await open("?lesson=interview&lang=es&theme=dark&colour=red");
  assert.equal(await page.locator("html").getAttribute("lang"), "es");
  await assertAccessible(page);
});

scenario("without WebGL2 the picture stays, with the handouts", { flags: ["--disable-3d-apis"] }, async (given) => {
  const { lab, page, host } = given;
  await lab.throttle();
  const isDownload = (request) => request.method() === "GET" && request.url().includes(".wasm");
  const stopped = page.waitForEvent("requestfailed", isDownload);
  await page.goto(host.url);
  await page.getByText("needs WebGL2").waitFor();
  assert.ok(await page.getByText("necesita WebGL2").isVisible());
  assert.ok(await page.getByRole("img", { name: /Degree 3/ }).isVisible());
  await stopped;
  await assertAccessible(page);

  const links = await page.getByRole("link").evaluateAll((all) => all.map(({ href }) => href));
  assert.equal(links.length, 4);
  for (const link of links) {
    await page.goto(link);
    assert.ok(link.endsWith(`-${await page.locator("html").getAttribute("lang")}.html`));
    assert.ok((await page.locator("svg").count()) > 0);
  }
});
