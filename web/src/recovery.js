// After a lost WebGL context or a crash, the page loads again. The address holds the state.

import { writeAddress } from "./address.js";
import { showTrouble } from "./cover.js";
import { shown } from "./lab.js";
import { canvas } from "./page.js";

/** A lab that fails soon after it opens must not reload in a tight loop. */
const SHORTEST_LIFE_MS = 3000;

let isRecovering = false;

function reloadWhenSeen() {
  // Phones take the context from a hidden page to save memory, and would take it again.
  if (document.hidden) document.addEventListener("visibilitychange", reloadWhenSeen, { once: true });
  else location.reload();
}

function recover() {
  if (isRecovering) return;
  isRecovering = true;
  if (!shown.state) return showTrouble("no-start");
  writeAddress();
  setTimeout(reloadWhenSeen, SHORTEST_LIFE_MS - performance.now());
}

export function recoverFromCrashes() {
  /** @param {unknown} error */
  const check = (error) => error instanceof WebAssembly.RuntimeError && recover();
  canvas.addEventListener("webglcontextlost", recover);
  addEventListener("error", ({ error }) => check(error));
  addEventListener("unhandledrejection", ({ reason }) => check(reason));
}
