// Drives the lab in Chromium with real input, for tests and measurements.

import { chromium } from "playwright-core";

const PATIENCE_MS = 60_000;
/** Longer than the gap in a double tap. */
const PAUSE_MS = 400;
const PRESS_MS = 100;
const TEN_MBIT = { offline: false, latency: 20, downloadThroughput: 1_250_000, uploadThroughput: 1_250_000 };

/** Only WebGL uses the emulated GPU, since painting the page with it would delay the first picture. */
export function launch(...args) {
  return chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: ["--use-angle=swiftshader-webgl", "--enable-unsafe-swiftshader", ...args],
  });
}

export const centre = ([left, top, width, height]) => [left + width / 2, top + height / 2];

/** The place at these shares of a rect's width and height. */
export const inside = ([left, top, width, height], across, down) => [left + across * width, top + down * height];

/** A setting in the state's address. */
export const setting = (state, name) => new URLSearchParams(state.address.replace("#", "&")).get(name);

/** The text of the controls whose ids start with `prefix`. */
export const words = (state, prefix = "") =>
  state.controls
    .filter(({ id }) => id.startsWith(prefix))
    .map(({ label }) => label)
    .join("\n");

/** Finds a control by its label, or by its id with or without the pane. */
export const control = (state, name) =>
  state.controls.find(
    ({ id, kind, label }) => id === name || id.endsWith(`/${name}`) || (kind === "button" && label === name),
  );

export class Lab {
  /** Clicks then take no time of their own. */
  isTimed = false;

  /** `frame` and `offset` say where in the page the lab is, if it is in an iframe. */
  constructor(page, frame = page.mainFrame(), offset = [0, 0]) {
    Object.assign(this, { page, frame, offset });
    page.setDefaultTimeout(PATIENCE_MS);
  }

  async goto(url) {
    await this.page.goto("about:blank");
    await this.page.goto(url);
    return this.ready();
  }

  async reload() {
    await this.page.reload();
    return this.ready();
  }

  async ready() {
    await this.frame.waitForFunction(() => globalThis.overfitHost?.state && !document.getElementById("cover"));
    return this.state();
  }

  state() {
    return this.frame.evaluate(() => overfitHost.state);
  }

  /** Waits for a state that passes `check`, even in the middle of an animation. */
  async sees(check) {
    const deadline = Date.now() + PATIENCE_MS;
    for (;;) {
      const state = await this.state();
      if (check(state)) return state;
      if (Date.now() > deadline) throw new Error(`Never true: ${check}\n${state.address}\n${words(state)}`);
      await this.paints(1);
    }
  }

  /** Waits for a state at rest that passes `check`. */
  until(check = () => true) {
    const atRest = (state) => !state.busy && check(state);
    return this.sees(Object.assign(atRest, { toString: () => String(check) }));
  }

  /** Lets the browser paint this many times. */
  paints(count) {
    return this.frame.evaluate(async (left) => {
      while (left--) await new Promise(requestAnimationFrame);
    }, count);
  }

  /** Waits until the lab has stopped drawing, which means that it has taken all its input. */
  async rest() {
    const frames = () => this.frame.evaluate(() => overfitHost.frames);
    const deadline = Date.now() + PATIENCE_MS;
    for (let before; before !== (before = await frames()); await this.paints(4)) {
      if (Date.now() > deadline) throw new Error("The lab never stops drawing.");
    }
    return this.state();
  }

  inPage([x, y]) {
    return [x + this.offset[0], y + this.offset[1]];
  }

  async rectOf(name) {
    const usable = (found) => found && found.enabled !== false;
    return control(await this.sees((state) => usable(control(state, name))), name).rect;
  }

  /** `target` is a place, or a control's name. */
  async placeOf(target) {
    return typeof target === "string" ? centre(await this.rectOf(target)) : target;
  }

  async click(target) {
    if (!this.isTimed) await this.page.waitForTimeout(PAUSE_MS);
    await this.page.mouse.click(...this.inPage(await this.placeOf(target)), { delay: this.isTimed ? 0 : PRESS_MS });
  }

  async drag(from, to, steps = 4) {
    await this.page.mouse.move(...this.inPage(from));
    await this.page.mouse.down();
    await this.page.mouse.move(...this.inPage(to), { steps });
    await this.page.mouse.up();
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async cdp(method, parameters) {
    this.session ??= this.page.context().newCDPSession(this.page);
    return (await this.session).send(method, parameters);
  }

  async throttle() {
    await this.cdp("Network.enable");
    await this.cdp("Network.emulateNetworkConditions", TEN_MBIT);
  }

  /** `fingers` has a place for each finger's number: those that are down, or for "touchEnd" those that lift. */
  async touch(type, fingers = {}) {
    const touchPoints = Object.entries(fingers).map(([id, place]) => {
      const [x, y] = this.inPage(place);
      return { id: Number(id), x, y };
    });
    await this.cdp("Input.dispatchTouchEvent", { type, touchPoints });
  }

  /** As a finger does it: after a pause, and staying down for a moment. */
  async tap(target) {
    await this.page.waitForTimeout(PAUSE_MS);
    await this.touch("touchStart", [await this.placeOf(target)]);
    await this.page.waitForTimeout(PRESS_MS);
    await this.touch("touchEnd");
  }

  /** Moves fingers that are down, along straight lines. */
  async slide(from, to, steps = 4) {
    for (let step = 1; step <= steps; step += 1) {
      const between = (start, finger) => start.map((at, axis) => at + ((to[finger][axis] - at) * step) / steps);
      await this.touch("touchMove", from.map(between));
    }
  }

  async swipe(from, to, steps) {
    await this.touch("touchStart", from);
    await this.slide(from, to, steps);
    await this.touch("touchEnd");
  }

  /** Drops a file from the disk, as the desktop does. */
  async drop(path) {
    const data = { items: [], files: [path], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await this.cdp("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
    }
  }

  async download(name) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.click(name)]);
    return { name: download.suggestedFilename(), path: await download.path() };
  }
}
