// Runs the second module's jobs in a worker, one after another.

import { openModule } from "./download.js";
import { notify, tell } from "./lab.js";
import { element, release } from "./page.js";

/** Wasm never gives memory back, so a worker that is left alone for this long is ended. */
const IDLE_MS = 60_000;

/** @type {Worker | undefined} */
let worker;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let timer = 0;

async function startWorker() {
  const wasm = await (await openModule(release.id, release.tools)).arrayBuffer();
  // A worker made from text also runs from file://.
  const started = new Worker(URL.createObjectURL(new Blob([TOOLS_WORKER], { type: "text/javascript" })));
  started.postMessage(wasm, [wasm]);
  return started;
}

function endWorker() {
  worker?.terminate();
  worker = undefined;
}

/**
 * @param {Job} job
 * @returns {Promise<Outcome>}
 */
async function ask(job) {
  const asked = (worker ??= await startWorker());
  return new Promise((resolve, reject) => {
    asked.onmessage = ({ data }) => resolve(data);
    asked.onerror = reject;
    asked.postMessage(job, "bytes" in job ? [job.bytes] : []);
  });
}

/** @param {Job} job */
async function run(job) {
  clearTimeout(timer);
  element("working").hidden = false;
  const { result, refusal } = await ask(job).catch(() => /** @type {Outcome} */ ({}));
  element("working").hidden = true;
  timer = window.setTimeout(endWorker, IDLE_MS);
  if (refusal) {
    tell({ Notice: JSON.parse(refusal) });
  } else if (result === undefined) {
    endWorker();
    notify("tools-unavailable");
  }
  return result;
}

/**
 * Gives nothing if the job failed, in which case the user has been told why.
 * @param {Job} job
 */
export function runTool(job) {
  const result = queue.then(() => run(job));
  queue = result;
  return result;
}
