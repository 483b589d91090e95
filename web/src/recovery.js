// After a lost WebGL context or a crash, the page loads again. The address holds the state.

import { writeAddress } from "./address.js";
import { showTrouble } from "./cover.js";
import { unlessRefused } from "./device.js";
import { shown } from "./lab.js";
import { canvas } from "./page.js";

/** A lab that fails soon after it opens must not reload in a tight loop. */
const SHORTEST_LIFE_MS = 3000;

/** So many failures within so long mean that reloading does not help. */
const MOST_RELOADS = 3;
const WHILE_MS = 60_000;
const FAILURES = "overfit-lab failures";

/** Notes this failure, and counts the recent ones in this tab. */
function countFailures() {
  const earlier = /** @type {number[]} */ (JSON.parse(sessionStorage.getItem(FAILURES) ?? "[]"));
  const recent = [...earlier.filter((then) => Date.now() - then < WHILE_MS), Date.now()];
  sessionStorage.setItem(FAILURES, JSON.stringify(recent));
  return recent.length;
}

let isRecovering = false;

function reloadWhenSeen() {
  // Phones take the context from a hidden page to save memory, and would take it again.
  if (document.hidden) document.addEventListener("visibilitychange", reloadWhenSeen, { once: true });
  else location.reload();
}

export function recover() {
  if (isRecovering) return;
  isRecovering = true;
  if (!shown.state) return showTrouble("no-start");
  writeAddress();
  if ((unlessRefused(countFailures) ?? Infinity) > MOST_RELOADS) return showTrouble("no-start");
  setTimeout(reloadWhenSeen, SHORTEST_LIFE_MS - performance.now());
}

export function recoverFromCrashes() {
  /** @param {unknown} error */
  const check = (error) => error instanceof WebAssembly.RuntimeError && recover();
  canvas.addEventListener("webglcontextlost", recover);
  addEventListener("error", ({ error }) => check(error));
  addEventListener("unhandledrejection", ({ reason }) => check(reason));
}
