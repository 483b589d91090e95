// The first picture, which covers the lab until that is drawn, and stays if it cannot be.

import { element, root } from "./page.js";

const FADE_MS = 400;
const KIOSK_RETRY_MS = 15_000;

const cover = element("cover");
const progress = element("progress");

/** @param {number} share */
export function showProgress(share) {
  progress.setAttribute("value", share.toFixed(2));
}

export function liftCover() {
  cover.inert = true;
  cover.classList.add("lifted");
  setTimeout(() => cover.dataset.trouble || cover.remove(), FADE_MS);
}

/** @param {"no-webgl" | "no-start"} trouble */
export function showTrouble(trouble) {
  cover.dataset.trouble = trouble;
  cover.inert = false;
  cover.classList.remove("lifted");
  element("stage").after(cover);
  // Nobody is there to reload a kiosk, whose network or graphics may yet come up.
  if (root.classList.contains("kiosk")) setTimeout(() => location.reload(), KIOSK_RETRY_MS);
}
