// The worker around src/export/worker.rs. Its first message is the module, and each later one a job.

import init, { decode, read_table as readTable, render } from "tools-module";

import "./lettering.js";

/** @type {Promise<unknown> | undefined} */
let ready;

/** @param {Job} job */
async function run(job) {
  await ready;
  if (job.kind === "render") return render(job.extension, job.address);
  const bytes = new Uint8Array(job.bytes);
  return job.kind === "decode" ? decode(bytes) : readTable(bytes, JSON.stringify(job.request));
}

/** @param {MessageEvent<ArrayBuffer | Job>} message */
onmessage = async ({ data }) => {
  if (data instanceof ArrayBuffer) {
    ready = init({ module_or_path: data });
    return;
  }
  try {
    postMessage({ result: await run(data) });
  } catch (error) {
    if (typeof error !== "string") console.error(error);
    postMessage(typeof error === "string" ? { refusal: error } : {});
  }
};
