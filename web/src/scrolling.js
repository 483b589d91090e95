// Decides whether a wheel or a finger is for the lab, or scrolls the page around it.

import { shown } from "./lab.js";
import { canvas } from "./page.js";

/** As `FINGER_REACH` in src/ui/input/plots.rs. */
const REACH = 24;

/**
 * In the stage's pixels, which a very large screen magnifies.
 * @param {{ clientX: number, clientY: number }} pointer
 */
export function locate({ clientX, clientY }) {
  const box = canvas.getBoundingClientRect();
  const scale = canvas.clientWidth / box.width;
  const [x, y] = [(clientX - box.left) * scale, (clientY - box.top) * scale];
  return {
    /** @param {Rect} rect */
    within: ([left, top, width, height]) => x >= left && x < left + width && y >= top && y < top + height,
    /** @param {[number, number]} point */
    near: (point) => Math.hypot(point[0] - x, point[1] - y) <= REACH,
  };
}

/**
 * @param {Touch} touch
 * @param {State} state
 */
function dragsSomething(touch, { controls, plots, scrollers, dialog }) {
  const { within, near } = locate(touch);
  return (
    scrollers.some(within) ||
    controls.some(({ kind, rect }) => kind === "slider" && within(rect)) ||
    (dialog === null && plots.some(({ sketch, rect, points }) => (sketch && within(rect)) || points.some(near)))
  );
}

export function shareScrolling() {
  /** @param {TouchEvent} event */
  const touch = (event) => {
    const { state } = shown;
    const isTaken = state?.embed && [...event.changedTouches].some((finger) => dragsSomething(finger, state));
    if (isTaken && event.cancelable) event.preventDefault();
  };
  /** @param {WheelEvent} event */
  const wheel = (event) => {
    if (!event.ctrlKey && shown.state?.scrollers.some(locate(event).within)) event.preventDefault();
  };
  canvas.addEventListener("touchstart", touch, { passive: false });
  canvas.addEventListener("wheel", wheel, { passive: false });
}
