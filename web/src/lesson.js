// Fetches the lesson file that the address names.

import { addressSettings } from "./address.js";
import { keep, recall } from "./device.js";
import { QUIET_MS } from "./download.js";

export const MOST_LESSON_BYTES = 1_000_000;
/** A network that is slower to answer counts as absent, if there is a copy to use. */
const PATIENCE_MS = 3000;

/** @param {string} name */
export const isLesson = (name) => /\.toml$/i.test(name);

/** Gives nothing for a file that is absent or on another host. The lab then says that it knows no such lesson. */
export async function fetchLesson() {
  const settings = addressSettings();
  const name = settings.getAll("lesson").at(-1) ?? "";
  if (!isLesson(name) || settings.has("script")) return undefined;
  const url = new URL(".", location.href).href + name;
  const copy = await recall(url);
  try {
    const signal = AbortSignal.timeout(copy === undefined ? QUIET_MS : PATIENCE_MS);
    const response = await fetch(name, { mode: "same-origin", cache: "no-cache", signal });
    const file = await response.blob();
    if (!response.ok || file.size > MOST_LESSON_BYTES) return response.status >= 500 ? copy : undefined;
    const text = await file.text();
    keep(url, text);
    return text;
  } catch {
    return copy;
  }
}
