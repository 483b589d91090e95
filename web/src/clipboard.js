// Copying out, and pasting a table or a file in.

import { open } from "./files.js";
import { shown, tell } from "./lab.js";
import { isField } from "./page.js";

/**
 * For plain http, and for frames that are not allowed the clipboard.
 * @param {string} text
 */
function copyByCommand(text) {
  /** @param {ClipboardEvent} event */
  const supply = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", supply);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", supply);
  return copied;
}

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // The last resort shows the text, selected, for the user to copy.
    if (!copyByCommand(text)) return void setTimeout(() => prompt("", text));
  }
  tell({ Toast: { id: "copied", args: [] } });
}

export function takePastes() {
  document.addEventListener("paste", ({ clipboardData, target }) => {
    if (isField(target)) return;
    // A spreadsheet offers a picture of its cells too, so text comes first.
    const text = clipboardData?.getData("text/plain");
    const file = clipboardData?.files[0];
    const isCells = text && (!file || file.type.startsWith("image/"));
    open(isCells ? new File([text], shown.state?.pasted ?? "") : file);
  });
}
