// Closes the browser's own ways out of a kiosk, and keeps its screen full and lit.

import { root } from "./page.js";

const BLOCKED = ["contextmenu", "selectstart", "dragstart", "gesturestart", "wheel", "auxclick", "paste", "drop"];

const isKiosk = () => root.classList.contains("kiosk");

/** @param {Event} event */
function block(event) {
  if (isKiosk()) event.preventDefault();
}

/** @type {WakeLockSentinel | undefined} */
let lock;

async function keepLit() {
  if (!isKiosk() || document.hidden || lock?.released === false) return;
  lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
}

export function guardKiosk() {
  for (const type of BLOCKED) addEventListener(type, block, { capture: true, passive: false });
  addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey || /^(F\d+|Browser\w+)$/.test(event.key)) block(event);
  });
  // Only the end of a touch counts as the user's consent.
  addEventListener("pointerup", () => {
    if (isKiosk() && !document.fullscreenElement) root.requestFullscreen?.().catch(() => {});
    keepLit();
  });
  document.addEventListener("visibilitychange", keepLit);
  keepLit();
}
