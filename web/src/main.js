// Loads the lab, and joins it to the page.

import init, { start } from "lab-module";

import "./lettering.js";
import { addressSettings, followAddress, readAddress, setAddress } from "./address.js";
import { announce } from "./announce.js";
import { copy, takePastes } from "./clipboard.js";
import { liftCover, showProgress, showTrouble } from "./cover.js";
import { describeDevice, keep, recall, remember } from "./device.js";
import { openModule } from "./download.js";
import { pickFile, rereadTable, save, takeDrops } from "./files.js";
import { actInGestures, isEcho } from "./gestures.js";
import { forwardKeys } from "./keys.js";
import { guardKiosk } from "./kiosk.js";
import { shown } from "./lab.js";
import { fetchLesson } from "./lesson.js";
import { mirror } from "./mirror.js";
import { keepOffline, keepSettingsInIcon } from "./offline.js";
import { canvas, dress, element, release, root } from "./page.js";
import { recover, recoverFromCrashes } from "./recovery.js";
import { capCanvas, largestCanvas, mendEmulatedPixels, toggleFullScreen } from "./screen.js";
import { shareScrolling } from "./scrolling.js";

/** The lab calls the four methods. The fields are for tests and measurements. */
const host = {
  frames: 0,
  memory: /** @type {WebAssembly.Memory | undefined} */ (undefined),
  get state() {
    return shown.state;
  },

  /** @param {string} json */
  show(json) {
    const state = /** @type {State} */ (JSON.parse(json));
    if (!shown.state) reveal();
    shown.state = state;
    dress(state);
    mirror(state);
    announce(state);
    setAddress(state);
  },

  /** @param {string} json */
  act(json) {
    const effect = /** @type {Effect} */ (JSON.parse(json));
    if (!isEcho(effect)) carryOut(effect);
  },

  keep,

  frame() {
    host.frames += 1;
  },
};

/** @param {Effect} effect */
function carryOut(effect) {
  if (effect.kind === "full-screen") toggleFullScreen();
  else if (effect.kind === "pick-file") pickFile();
  else if (effect.kind === "copy") copy(effect.text);
  else if (effect.kind === "read-table") rereadTable(effect.request);
  else if (effect.kind === "save") save(effect);
  else if (effect.kind === "remember") remember(effect.name, effect.text);
  else if (effect.kind === "render-error") recover();
}

function reveal() {
  performance.mark("usable");
  // The engine makes the canvas focusable and focuses it, which would scroll an outer page. So far it was inert.
  canvas.removeAttribute("tabindex");
  element("stage").inert = false;
  liftCover();
  keepOffline();
  keepSettingsInIcon();
}

async function load() {
  const keptId = addressSettings().get("kept");
  const [lesson, table, download] = [fetchLesson(), keptId ? recall(keptId) : undefined, new AbortController()];
  const wasm = await openModule(release.id, release.lab, { onProgress: showProgress, signal: download.signal });
  // Waking the GPU can take a while. Any earlier, it would hold back the first picture and the download.
  const largest = largestCanvas();
  if (!largest) {
    download.abort();
    return showTrouble("no-webgl");
  }
  capCanvas(largest);
  const [{ memory }, script, kept] = await Promise.all([init({ module_or_path: wasm }), lesson, table]);
  host.memory = memory;
  mendEmulatedPixels();
  start(readAddress(), script, kept, JSON.stringify(describeDevice()));
}

Object.assign(globalThis, { overfitHost: host });
// The lab settles these two later, but the cover must honour them already.
for (const name of ["kiosk", "embed"]) {
  root.classList.toggle(name, /^(|true|on|yes|1)$/i.test(new URLSearchParams(location.search).get(name) ?? "no"));
}
// A finger that rests on the plot would open the browser's menu.
element("stage").addEventListener("contextmenu", (event) => event.target === canvas && event.preventDefault());
actInGestures(carryOut);
followAddress();
forwardKeys();
guardKiosk();
recoverFromCrashes();
shareScrolling();
takeDrops();
takePastes();
load().catch((error) => {
  console.error(error);
  showTrouble("no-start");
});
