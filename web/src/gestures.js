// Safari opens a file, the clipboard or a soft keyboard only inside a real gesture, and the lab answers a frame later.

import { shown } from "./lab.js";
import { focusField, idOf } from "./mirror.js";
import { canvas, element } from "./page.js";
import { locate } from "./scrolling.js";

/** A finger that goes further is scrolling. */
const ROLL = 12;
/** As `DOUBLE_TAP` in src/ui/input/mod.rs. */
const DOUBLE_TAP = { milliseconds: 350, pixels: 32 };
/** The lab's own request for what has just been done comes within this time. */
const ECHO_MS = 3000;

let done = { json: "", at: -Infinity, isEchoed: true };

/** @type {(a: MouseEvent, b: MouseEvent) => number} */
const apart = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

/** @param {MouseEvent} event */
const controlUnder = (event) => shown.state?.controls.findLast(({ rect }) => locate(event).within(rect));

/**
 * Whether the lab is asking for what its button's press has already done.
 * @param {Effect} effect
 */
export function isEcho(effect) {
  const is = !done.isEchoed && done.json === JSON.stringify(effect) && performance.now() - done.at < ECHO_MS;
  done.isEchoed ||= is;
  return is;
}

/** @param {(effect: Effect) => void} carryOut */
export function actInGestures(carryOut) {
  /** @type {PointerEvent | undefined} */
  let landed;
  /** @type {PointerEvent | undefined} */
  let lifted;
  /** @param {Control | undefined} control */
  const press = (control) => {
    if (control?.kind !== "button" || !control.enabled || !control.effect) return;
    done = { json: JSON.stringify(control.effect), at: performance.now(), isEchoed: false };
    carryOut(control.effect);
  };
  /** @param {MouseEvent} event */
  const tapped = (event) => {
    const control = controlUnder(event);
    return landed && apart(landed, event) < ROLL && controlUnder(landed)?.id === control?.id ? control : undefined;
  };
  canvas.addEventListener("pointerdown", (event) => {
    const isSecond =
      lifted &&
      event.timeStamp - lifted.timeStamp < DOUBLE_TAP.milliseconds &&
      apart(lifted, event) < DOUBLE_TAP.pixels;
    landed = event.button === 0 && !isSecond ? event : undefined;
  });
  canvas.addEventListener("pointerup", (event) => press(tapped((lifted = event))), { capture: true });
  canvas.addEventListener("click", (event) => focusField(tapped(event)?.id));
  // A key or a screen reader presses the unseen button.
  element("controls").addEventListener(
    "click",
    ({ target }) => press(shown.state?.controls.find(({ id }) => id === idOf(target))),
    { capture: true },
  );
}
