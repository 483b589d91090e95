// What a screen reader is told without asking: the status sentence, notices, and what a lesson says.

import { paneOf } from "./mirror.js";
import { element, setText } from "./page.js";

/** @type {string[]} */
let narrated = [];

/** @param {Control[]} controls */
const words = (controls) =>
  controls.filter(({ kind }) => kind === "text" || kind === "heading").map(({ label }) => label);

/** @param {State} state */
export function announce({ status, news: passing, controls, lesson, dialog }) {
  setText(element("news"), passing);
  setText(element("status"), status);
  setText(element("notices"), words(controls.filter(({ id }) => paneOf(id) === "notice")).join(" "));
  if (dialog !== null) return;
  const said = lesson ? words(controls.filter(({ id }) => paneOf(id) === "guide")) : [];
  const news = said.filter((text) => !narrated.includes(text));
  if (news.length > 0 || !lesson) setText(element("narration"), news.join("\n"));
  narrated = said;
}
