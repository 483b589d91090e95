import assert from "node:assert/strict";

import { control, words } from "../tools/driver.js";
import { TABLE, scenario } from "./support.js";

const TOUCH = { hasTouch: true };
const isAttracting = (state) => control(state, "Touch to try it yourself");

scenario("a kiosk wakes, counts down when left alone, and forgets the visit", TOUCH, async ({ lab, page, open }) => {
  await open("?kiosk&idle=4");
  await lab.sees(isAttracting);
  await lab.tap([400, 300]);
  const fresh = await lab.sees((state) => !isAttracting(state));
  assert.match(fresh.status, /^Degree 3\./);
  await page.waitForFunction(() => document.fullscreenElement);
  await lab.tap("degree+1");
  await lab.sees(({ status }) => status.startsWith("Degree 4."));
  await lab.sees(({ dialog }) => dialog === "Still there?");
  await lab.sees(isAttracting);
  await lab.tap([400, 300]);
  assert.equal((await lab.sees((state) => !isAttracting(state))).status, fresh.status);
  assert.match(page.url(), /\?kiosk&idle=4$/);
});

scenario("a visitor has no way out, and staff have one", TOUCH, async ({ lab, page, host, open, file }) => {
  host.files["loop.toml"] = 'title = "Loop"\n[[step]]\ntext = "Our own words."\n';
  assert.match(words(await open("?kiosk&lesson=loop.toml")), /Our own words/);
  await lab.tap([400, 300]);
  await lab.until((state) => !isAttracting(state));

  const unblocked = () =>
    page.locator("#lab").evaluate((canvas) => {
      const init = { bubbles: true, cancelable: true, ctrlKey: true };
      const events = [
        new MouseEvent("contextmenu", init),
        new WheelEvent("wheel", init),
        new KeyboardEvent("keydown", { ...init, key: "+" }),
        new Event("selectstart", init),
      ];
      return events.filter((event) => canvas.dispatchEvent(event)).length;
    });
  assert.equal(await unblocked(), 0);
  await lab.drop(await file("trial.csv", TABLE));
  await lab.press("?");
  assert.equal((await lab.rest()).dialog, null);
  assert.ok(!host.log.some(({ name }) => name.startsWith("tools")));
  assert.equal(await page.getByRole("link").count(), 0);

  await lab.press("Control+Shift+K");
  await lab.until(({ kiosk }) => !kiosk);
  assert.equal(await unblocked(), 3, "all but the menu of a long touch");
});
