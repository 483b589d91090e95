import assert from "node:assert/strict";

import { control, setting, words } from "../tools/driver.js";
import { PHONE, scenario } from "./support.js";

const OWN = 'title = "Mine"\n[[step]]\ndegree = 7\ntext = "Degree {degree} here."\n[[step]]\ntext = "The end."\n';
const BAD = 'title = "Mine"\n[[step]]\ntext = "Fine."\ndegree = 77\n';

const lessonWords = (state) => /Step \d+ of[^]*/.exec(words(state))[0];
const stepText = (state) => lessonWords(state).split("\n")[2];
const atStep = (step) => (state) => words(state).includes(`Step ${step} of`);

scenario("a clicker steps through a lesson, and F5 or a reload loses nothing", {}, async ({ lab, page, open }) => {
  await open("?lesson=overfitting");
  await lab.press("PageDown", "ArrowRight");
  await lab.until(atStep(3));
  await lab.press("PageUp");
  const second = await lab.until(atStep(2));
  assert.ok((await page.locator("#narration").textContent()).includes(stepText(second)));

  await page.getByRole("slider").first().focus();
  let state = second;
  while (!control(state, "answer=0")) {
    await lab.press("PageDown");
    state = await lab.rest();
  }
  await lab.click("answer=0");
  const answered = await lab.until((state) => setting(state, "replies")?.length && /[✓✗] /.test(words(state)));
  await page.evaluate(() => addEventListener("keydown", (event) => (globalThis.lastKey = event)));
  await lab.press("F5");
  assert.ok(await page.evaluate(() => globalThis.lastKey.defaultPrevented));
  assert.equal(words(await lab.rest()), words(answered));
  const again = await lab.reload();
  assert.deepEqual([again.status, lessonWords(again)], [answered.status, lessonWords(answered)]);
});

scenario("a teacher's lesson opens from the host, and then lives in the link", PHONE, async (given) => {
  const { lab, page, host, open } = given;
  host.files["mine.toml"] = OWN;
  assert.match(words(await open("?lesson=mine.toml")), /Degree 7 here/);
  assert.match(await page.locator("#narration").textContent(), /Degree 7 here/);
  delete host.files["mine.toml"];
  assert.match(words(await lab.reload()), /Degree 7 here/);
});

scenario("a mistake in a lesson file is told with its line", {}, async ({ lab, host, open, file }) => {
  host.files["bad.toml"] = BAD;
  assert.match(words(await open("?lesson=bad.toml"), "notice/"), /bad\.toml: line 4.*77/);

  await lab.drop(await file("dropped.toml", BAD));
  await lab.until((state) => /dropped\.toml: line 4/.test(words(state, "notice/")));
  await lab.drop(await file("long.toml", "#".repeat(1_000_001)));
  await lab.until((state) => words(state, "notice/").includes("at most 1 MB"));
  await lab.drop(await file("notepad.toml", Buffer.from(`\ufeff${OWN}`, "utf16le")));
  await lab.until((state) => state.lesson && words(state).includes("Degree 7 here"));

  assert.match(words(await open("?lesson=absent.toml"), "notice/"), /no lesson “absent\.toml”/);
});
