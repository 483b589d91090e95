import assert from "node:assert/strict";

import { control, inside, setting, words } from "../tools/driver.js";
import {
  MODEL_INK,
  assertAgrees,
  assertCurveIsDrawn,
  flagsOf,
  hasPointAt,
  inked,
  lonePoints,
  nudged,
  scenario,
} from "./support.js";

const MOVING = { reducedMotion: "no-preference" };

/** How many frames the lab draws for a key. */
async function framesFor(lab, key) {
  const frames = () => lab.page.evaluate(() => overfitHost.frames);
  await lab.rest();
  const before = await frames();
  await lab.press(key);
  await lab.rest();
  return (await frames()) - before;
}

scenario("the mouse moves the degree, and the picture and the numbers follow", MOVING, async ({ lab, page, open }) => {
  const opening = await open();
  assert.equal(assertAgrees(opening).verdict, "good");
  const before = await assertCurveIsDrawn(page, opening);

  const { rect } = control(opening, "degree");
  await lab.drag(inside(rect, 0.27, 0.5), inside(rect, 0.99, 0.5));
  const state = await lab.until((state) => setting(state, "degree") === "12");
  assert.equal(assertAgrees(state, "--degree=12").verdict, "overfit");
  assert.match(await page.getByRole("status").textContent(), /^Degree 12\..*overfit/);
  const after = await assertCurveIsDrawn(page, state);
  assert.ok([...after].filter((pixel) => !before.has(pixel)).length > after.size / 2);

  await lab.rest();
  const frames = await page.evaluate(() => overfitHost.frames);
  await lab.paints(90);
  assert.equal(await page.evaluate(() => overfitHost.frames), frames, "no frames at rest");
});

scenario("a number is typed in a real field, where letters are no shortcuts", {}, async ({ lab, page, open }) => {
  await open();
  await lab.click("lambda:typed");
  await page.keyboard.type("n");
  await lab.press("Backspace");
  await page.keyboard.type("0,037\n");
  await lab.until((state) => setting(state, "lambda") === "0.037");
  assertAgrees(await lab.rest(), "--lambda=0.037");

  await lab.click("degree:typed");
  await page.keyboard.type("40\n");
  await lab.sees(({ news }) => news.includes("from 0 to 12"));
  assert.equal(await page.getByRole("textbox", { name: "Degree" }).inputValue(), "3");
});

const SPANISH_AND_DARK = { locale: "es-MX", colorScheme: "dark" };

scenario("language and theme follow the system, then the user, but not in a kiosk", SPANISH_AND_DARK, async (given) => {
  const { lab, open } = given;
  const look = ({ lang, background }) => `${lang} ${background}`;
  assert.equal(look(await open()), "es #0d1120");
  await lab.click("header/menu");
  await lab.click("theme=contrast");
  await lab.until(({ background }) => background === "#000000");
  assert.equal(look(await open()), "es #000000");
  assert.equal(look(await open("?kiosk")), "en #f3f4f8");
});

scenario("graphics that keep failing are told of", {}, async ({ lab, page, open }) => {
  await open();
  const fail = () => page.evaluate(() => overfitHost.act('{"kind":"render-error"}'));
  await Promise.all([page.waitForEvent("load"), fail()]);
  await lab.ready();
  await page.evaluate(() => sessionStorage.setItem("overfit-lab failures", JSON.stringify(Array(3).fill(Date.now()))));
  await fail();
  await page.getByText("The lab could not start").waitFor();
});

scenario("a download that hangs is told of", {}, async ({ page, host }) => {
  await page.clock.install();
  await page.route(/\.wasm/, () => {});
  await Promise.all([page.waitForRequest(/\.wasm/), page.goto(host.url)]);
  await page.clock.fastForward(21_000);
  await page.getByText("The lab could not start").waitFor();
});

scenario("another seed and the lasso agree with the native program", {}, async ({ open }) => {
  const state = await open("?seed=4000000000&degree=9&lambda=0.01&penalty=lasso&points=42&curve=runge");
  assertAgrees(state, ...flagsOf(state));
});

scenario("reduced motion is honoured, and the address overrules it", {}, async ({ lab, open }) => {
  await open();
  const reduced = await framesFor(lab, "n");
  await open("?reduce-motion=false");
  const full = await framesFor(lab, "n");
  assert.ok(reduced <= 3 && full >= 7, `${reduced} frames against ${full}`);
});

scenario("the lab opens with bad settings, and says what it ignored", {}, async ({ lab, page, open }) => {
  const state = await open("?degree=99&lamda=1&utm_source=mail&noise=0.5");
  assertAgrees(state, "--noise=0.5");
  assert.match(words(state, "notice/"), /“lamda” is not a setting[^]*“99” for degree.*0 to 12/);
  assert.doesNotMatch(words(state, "notice/"), /utm_source/);
  assert.match(await page.getByRole("alert").textContent(), /lamda/);
  await lab.click("dismiss");
  await lab.until((state) => words(state, "notice/") === "");
});

scenario("the address holds the state, edits included", {}, async ({ lab, page, open }) => {
  const opening = await open("?degree=7");
  assert.match(page.url(), /seed=\d+/);
  const [point] = lonePoints(opening);
  await lab.drag(point, nudged(opening, point));
  const edited = await lab.until((state) => hasPointAt(state, nudged(opening, point)));
  assert.match(page.url(), /#check=\w+&edits=/);
  assertAgrees(edited, ...flagsOf(edited));
  const again = await lab.reload();
  assert.deepEqual([again.status, again.plots], [edited.status, edited.plots]);

  await Promise.all([page.waitForEvent("load"), page.evaluate(() => (location.hash = ""))]);
  assert.equal((await lab.ready()).status, opening.status, "a change after the # alone opens anew");
});

scenario("the address is written at a rate that Safari allows, and at once on leaving", {}, async ({ page, open }) => {
  await open();
  const { writes, last } = await page.evaluate(() => {
    let writes = 0;
    const replace = history.replaceState.bind(history);
    history.replaceState = (...args) => replace(...args, (writes += 1));
    const { state } = overfitHost;
    for (let seed = 1; seed <= 200; seed += 1) overfitHost.show(JSON.stringify({ ...state, address: `?seed=${seed}` }));
    dispatchEvent(new Event("pagehide"));
    return { writes, last: location.search };
  });
  assert.ok(writes < 30, `${writes} writes`);
  assert.equal(last, "?seed=200");
});

scenario("the lab follows the window, up to a canvas of 4096 pixels", {}, async ({ lab, page, open }) => {
  await open();
  await page.setViewportSize({ width: 390, height: 700 });
  const narrow = await lab.until(({ plots }) => plots.length === 1 && plots[0].rect[2] < 390);
  await lab.rest();
  assert.ok((await inked(page, control(narrow, "views").rect, MODEL_INK)).size > 1000, "the controls are drawn");

  await page.setViewportSize({ width: 5000, height: 800 });
  await lab.until(({ plots }) => plots[0].rect[2] > 1000);
  const width = await page.locator("#lab").evaluate((canvas) => canvas.width);
  assert.ok(width > 4000 && width <= 4096, `${width} pixels`);
  const box = await page.getByRole("button", { name: "New data" }).boundingBox();
  await lab.click([box.x + box.width / 2, box.y + box.height / 2]);
  await lab.until((state) => setting(state, "seed") === "26331");
});

scenario("while a view plays its animation, the page still follows the user", MOVING, async ({ lab, open }) => {
  await open("?speed=0.1");
  await lab.click("view=bias-variance");
  await lab.sees((state) => control(state, "Pause"));
  await lab.click(inside(await lab.rectOf("degree"), 0.72, 0.5));
  await lab.sees((state) => setting(state, "degree") === "9" && control(state, "Pause"));
});
