// The way in to the lab.

import { tell as tellJson } from "lab-module";

/** The last thing that the lab showed. Until it has, it cannot be told anything. */
export const shown = { state: /** @type {State | undefined} */ (undefined) };

/** @param {Sent} sent */
export function tell(sent) {
  if (shown.state) tellJson(JSON.stringify(sent));
}

/**
 * A reading can be many megabytes, so it stays the JSON that it came as.
 * @param {string} reading
 * @param {string} [name] The file's name, unless this is the last table again, with other choices.
 */
export function tellTable(reading, name) {
  tellJson(name === undefined ? `{"Reread":${reading}}` : `{"Table":[${JSON.stringify(name)},${reading}]}`);
}

/** @param {string} id A message in assets/text. */
export function notify(id) {
  tell({ Notice: { id, args: [] } });
}
