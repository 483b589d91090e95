// Reads cargo's JSON messages, and prints the path of the program or the wasm module that it built.

import { text } from "node:stream/consumers";

const messages = (await text(process.stdin)).split("\n").filter((line) => line.startsWith("{"));
const paths = messages
  .map((line) => JSON.parse(line))
  .map(({ executable, filenames }) => executable ?? filenames?.find((name) => name.endsWith(".wasm")));
const path = paths.findLast(Boolean);
if (path) console.log(path);
else process.exitCode = 1;
