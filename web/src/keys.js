// Sends the lab its keys, wherever in the page the focus is.

import { writeAddress } from "./address.js";
import { shown, tell } from "./lab.js";
import { isField } from "./page.js";

const BUTTON_KEYS = /^(Enter| )$/;
const SLIDER_KEYS = /^(Arrow\w+|Home|End)$/;
/** The keys of src/lab/keys.rs with which a browser would do something of its own. */
const CLAIMED = /^(Arrow\w+|Page(Up|Down)|Backspace|.)$/;
const CLAIMED_WITH_CTRL = /^[zyo]$/i;

/** @param {KeyboardEvent} event */
function forward(event) {
  const { key, target, shiftKey: shift } = event;
  const ctrl = event.ctrlKey || event.metaKey;
  if (!shown.state || key === "Tab" || /^(Control|Shift|Alt|Meta)$/.test(key) || event.isComposing) return;
  if (key === "F5" || (ctrl && key === "r")) {
    writeAddress();
    // A clicker's "start the show" button sends F5.
    if (key === "F5" && !ctrl && shown.state.lesson) event.preventDefault();
    return;
  }
  if (event.altKey || isField(target)) return;
  if (target instanceof HTMLButtonElement && BUTTON_KEYS.test(key)) return;
  // A selected point has the arrows, wherever the focus is.
  const isForPoint = shown.state.selection && shown.state.dialog === null && key.startsWith("Arrow");
  if (target instanceof HTMLInputElement && SLIDER_KEYS.test(key) && !isForPoint) return;
  if (shown.state.kiosk || (ctrl ? CLAIMED_WITH_CTRL : CLAIMED).test(key)) event.preventDefault();
  tell({ Key: { key, ctrl, shift } });
}

export function forwardKeys() {
  document.addEventListener("keydown", forward);
}
