// Installs the service worker once the lab is running, so that it takes nothing from the first download.

import { stored } from "./download.js";
import { release } from "./page.js";

const LONGEST_WAIT_MS = 2000;

export async function keepOffline() {
  if (release.lab.packed) return;
  await stored();
  await new Promise((resume) =>
    "requestIdleCallback" in globalThis
      ? requestIdleCallback(resume, { timeout: LONGEST_WAIT_MS })
      : setTimeout(resume, LONGEST_WAIT_MS),
  );
  try {
    await navigator.serviceWorker.register("sw.js");
  } catch {
    // Plain http, a private window or a sandboxed frame: the lab works, but only online.
  }
}
