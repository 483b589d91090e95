// Files in, by Open or a drop, and files out.

import { notify, shown, tell, tellTable } from "./lab.js";
import { MOST_LESSON_BYTES, isLesson } from "./lesson.js";
import { runTool } from "./tools.js";

/** One more than `MAX_BYTES` in src/data/table/mod.rs, which is enough for the reader to refuse a larger file. */
const MOST_TABLE_BYTES = 50_000_001;
const DOWNLOAD_LIFE_MS = 60_000;

/** @type {Record<string, string>} */
const TYPES = {
  svg: "image/svg+xml",
  png: "image/png",
  pdf: "application/pdf",
  gif: "image/gif",
  csv: "text/csv",
  py: "text/x-python",
  html: "text/html",
};

/**
 * The table in the preview. Its bytes are kept, because a browser refuses to read a file again once it has changed.
 * @type {{ file: File, bytes: ArrayBuffer } | undefined}
 */
let table;
/** Counts the tables opened, so that the last one wins. */
let asked = 0;

/**
 * A folder, or a file that has gone, reads as empty. The worker cannot do this: from file://, WebKit's reads no files.
 * @param {File} file
 */
const read = (file) =>
  file
    .slice(0, MOST_TABLE_BYTES)
    .arrayBuffer()
    .catch(() => new ArrayBuffer(0));

/** @param {File | undefined} file */
export async function open(file) {
  if (!file || !shown.state || shown.state.kiosk) return;
  if (!isLesson(file.name)) {
    const turn = ++asked;
    const bytes = await read(file);
    const reading = await runTool({ kind: "read-table", bytes: bytes.slice(0), request: {} });
    if (turn !== asked || typeof reading !== "string") return;
    table = { file, bytes };
    return tellTable(reading, file.name);
  }
  if (file.size > MOST_LESSON_BYTES) return notify("lesson-too-large");
  const text = await runTool({ kind: "decode", bytes: await read(file) });
  if (typeof text === "string") tell({ Lesson: [file.name, text, []] });
}

/** @param {object} request The user's choice of sheet, columns and formats. */
export async function rereadTable(request) {
  const previewed = table;
  if (!previewed) return;
  const reading = await runTool({ kind: "read-table", bytes: previewed.bytes.slice(0), request });
  if (previewed !== table || typeof reading !== "string") return;
  tellTable(reading);
  if (previewed.bytes.byteLength && !(await read(previewed.file)).byteLength) notify("file-changed");
}

// Safari forgets an input that nothing refers to while its dialog is open.
const picker = Object.assign(document.createElement("input"), { type: "file" });
picker.addEventListener("change", () => {
  open(picker.files?.[0]);
  picker.value = "";
});

export function pickFile() {
  picker.click();
}

export function takeDrops() {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    open(event.dataTransfer?.files[0]);
  });
}

/** @param {{ extension: string, name: string, address: string }} wanted */
export async function save({ extension, name, address }) {
  const bytes = await runTool({ kind: "render", extension, address });
  if (bytes === undefined) return;
  const href = URL.createObjectURL(new Blob([bytes], { type: TYPES[extension] }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFE_MS);
}
