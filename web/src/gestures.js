// Safari opens a file, the clipboard or a soft keyboard only inside a real gesture, and the lab answers a frame later.

import { shown } from "./lab.js";
import { focusField } from "./mirror.js";
import { canvas } from "./page.js";
import { locate } from "./scrolling.js";

/** A finger that goes further is scrolling. */
const ROLL = 12;
const DOUBLE_TAP_MS = 450;
/** The lab's own request for what has just been done comes within this time. */
const ECHO_MS = 3000;

let done = { json: "", at: -Infinity, isEchoed: true };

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
  /** @param {PointerEvent} event */
  const lift = (event) => {
    const control = controlUnder(event);
    const isTap =
      landed?.pointerId === event.pointerId &&
      Math.hypot(landed.clientX - event.clientX, landed.clientY - event.clientY) < ROLL &&
      controlUnder(landed)?.id === control?.id;
    if (!isTap || control?.kind !== "button" || !control.enabled || !control.effect) return;
    if (performance.now() - done.at < DOUBLE_TAP_MS) return;
    done = { json: JSON.stringify(control.effect), at: performance.now(), isEchoed: false };
    carryOut(control.effect);
  };
  canvas.addEventListener("pointerdown", (event) => (landed = event.button === 0 ? event : undefined));
  canvas.addEventListener("pointerup", lift, { capture: true });
  canvas.addEventListener("click", (event) => {
    const isStill = landed && Math.hypot(landed.clientX - event.clientX, landed.clientY - event.clientY) < ROLL;
    if (isStill) focusField(controlUnder(event)?.id);
  });
}
