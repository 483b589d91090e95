import assert from "node:assert/strict";

import { control, inside, setting, words } from "../tools/driver.js";
import { PHONE, dataPlot, hasPointAt, inked, lonePoints, nudged, openFramed, scenario } from "./support.js";

const TOUCH = { hasTouch: true };
const POINT_INK = [0x1e, 0x29, 0x3b];

async function useFingers(lab) {
  const opening = await lab.state();
  const [first, second] = lonePoints(opening);
  const [firstMoved, secondMoved] = [first, second].map((point) => nudged(opening, point));
  const undo = async () => {
    await lab.tap("header/undo");
    await lab.until(({ address }) => address === opening.address);
  };

  await lab.swipe([first], [firstMoved]);
  await lab.until((state) => hasPointAt(state, firstMoved) && !hasPointAt(state, first));
  await undo();

  await lab.swipe([first, second], [firstMoved, secondMoved]);
  await lab.until((state) => hasPointAt(state, firstMoved) && hasPointAt(state, secondMoved));
  await undo();

  await lab.touch("touchStart", [first]);
  await lab.slide([first], [firstMoved]);
  await lab.rest();
  await lab.touch("touchCancel");
  assert.equal((await lab.rest()).address, opening.address, "a cancelled drag puts the point back");

  const empty = inside(dataPlot(opening).rect, 0.2, 0.1);
  await lab.tap(empty);
  await lab.until((state) => hasPointAt(state, empty));
  const [x, y] = lab.inPage(empty);
  const near = await inked(lab.page, [x - 12, y - 12, 24, 24], POINT_INK);
  assert.ok(near.size > 30, "the point is drawn under the finger");
}

scenario("one finger, two fingers and a cancelled touch", TOUCH, async ({ lab, open }) => {
  await open();
  await useFingers(lab);
});

scenario("the same in an iframe, away from the page's corner", TOUCH, async (given) => {
  await useFingers(await openFramed(given, ""));
});

scenario("a resting palm does not block a slider", TOUCH, async ({ lab, open }) => {
  const opening = await open();
  const palm = inside(dataPlot(opening).rect, 0.2, 0.1);
  const [from, to] = [0.27, 0.99].map((share) => inside(control(opening, "degree").rect, share, 0.5));
  await lab.touch("touchStart", [palm]);
  await lab.touch("touchStart", [palm, from]);
  await lab.slide([palm, from], [palm, to]);
  await lab.touch("touchEnd", { 1: to });
  await lab.until((state) => setting(state, "degree") === "12");
  await lab.touch("touchCancel");
  assert.equal(setting(await lab.rest(), "edits"), null);
});

scenario("embedded, the page scrolls except where the lab drags", TOUCH, async (given) => {
  const { page } = given;
  const lab = await openFramed(given, "?embed");
  const opening = await lab.state();
  const scrolled = () => page.evaluate(() => scrollY);
  const up = ([x, y]) => [x, y - 60];
  assert.equal(await page.evaluate(() => document.activeElement.localName), "body", "loading takes no focus");
  assert.equal(control(opening, "Lessons"), undefined);

  const [point] = lonePoints(opening);
  await lab.swipe([point], [nudged(opening, point)]);
  await lab.until((state) => hasPointAt(state, nudged(opening, point)));
  const slider = control(opening, "degree").rect;
  await lab.swipe([inside(slider, 0.27, 0.5)], [inside(slider, 0.99, 0.2)]);
  await lab.until((state) => setting(state, "degree") === "12");

  const panel = inside(opening.scrollers[0], 0.5, 0.2);
  const sliderTop = (state) => control(state, "points").rect[1];
  await page.mouse.move(...lab.inPage(panel));
  await page.mouse.wheel(0, 40);
  const wheeled = await lab.until((state) => sliderTop(state) < sliderTop(opening)).then(() => lab.rest());
  await lab.swipe([panel], [up(panel)]);
  const before = await lab.until((state) => sliderTop(state) < sliderTop(wheeled));
  assert.equal(await scrolled(), 0);

  const empty = inside(dataPlot(opening).rect, 0.6, 0.95);
  await page.mouse.move(...lab.inPage(empty));
  await page.mouse.wheel(0, 40);
  await page.waitForFunction(() => scrollY === 40);
  lab.offset = [70, 50];
  await lab.swipe([empty], [up(empty)]);
  await page.waitForFunction(() => scrollY > 40);
  assert.equal((await lab.rest()).address, before.address, "scrolling adds no point");
});

scenario("a whole game by touch, on a phone", PHONE, async ({ lab, open }) => {
  await open("?view=play&seed=7");
  for (let round = 1; round <= 5; round += 1) {
    const state = await lab.until((state) => control(state, "Check it!"));
    assert.match(words(state), new RegExp(`Round: ${round}\\D+5`));
    const { rect, sketch } = dataPlot(state);
    if (sketch) await lab.swipe([inside(rect, 0.03, 0.55)], [inside(rect, 0.97, 0.45)], 6);
    else await lab.tap("degree+1");
    await lab.tap("Check it!");
    const onward = round < 5 ? "Next round" : "Play again";
    const result = await lab.until((state) => control(state, onward) && /\d+ points?/.test(state.status));
    if (round === 5) assert.match(words(result), /You won \d+ of 500 points/);
    await lab.tap(onward);
  }
  await lab.until((state) => /Round: 1\D+5/.test(words(state)));
});

scenario("a long touch opens no menu", PHONE, async ({ page, open }) => {
  await open();
  const event = { bubbles: true, cancelable: true };
  const opens = (canvas, event) => canvas.dispatchEvent(new MouseEvent("contextmenu", event));
  assert.equal(await page.locator("#lab").evaluate(opens, event), false);
});

const DENSE = { ...PHONE, deviceScaleFactor: 2 };

for (const flags of [[], ["--force-device-scale-factor=2"]]) {
  const kind = flags.length > 0 ? "a real" : "an emulated";
  scenario(`the same fingers at ${kind} pixel ratio of 2`, { ...DENSE, flags }, async ({ lab, page, open }) => {
    await open();
    assert.equal(await page.locator("#lab").evaluate((canvas) => canvas.width), 780);
    await useFingers(lab);
  });
}
