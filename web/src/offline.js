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

const openedAt = location.href;

/** A Home Screen icon opens the manifest's address, so a link with settings needs a manifest of its own. */
export async function keepSettingsInIcon() {
  const link = document.querySelector('link[rel="manifest"]');
  if (!(link instanceof HTMLLinkElement) || !/[?#]/.test(openedAt)) return;
  const manifest = await fetch(link.href)
    .then((response) => response.json())
    .catch(() => undefined);
  if (!manifest) return;
  for (const icon of manifest.icons) icon.src = new URL(icon.src, link.href).href;
  const own = { ...manifest, start_url: openedAt, scope: new URL(".", link.href).href };
  link.href = URL.createObjectURL(new Blob([JSON.stringify(own)], { type: "application/manifest+json" }));
}
