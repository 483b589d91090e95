// What a screen reader is told without asking: the status sentence, notices, and what a lesson says.

import { paneOf } from "./mirror.js";
import { element, setText } from "./page.js";

/** @type {string[]} */
let narrated = [];

/** @param {Control[]} controls */
const words = (controls) =>
  controls.filter(({ kind }) => kind === "text" || kind === "heading").map(({ label }) => label);

/**
 * On a small screen the lesson has no pane of its own, and heads the panel.
 * @param {Control[]} controls
 */
function lessonPart(controls) {
  const own = controls.filter(({ id }) => paneOf(id) === "lesson");
  if (own.length > 0) return own;
  const panel = controls.filter(({ id }) => paneOf(id) === "panel");
  const end = panel.findIndex(({ kind }) => kind === "slider");
  return end < 0 ? panel : panel.slice(0, end);
}

/** @param {State} state */
export function announce({ status, controls, lesson, dialog }) {
  setText(element("status"), status);
  setText(element("notices"), words(controls.filter(({ id }) => paneOf(id) === "notice")).join(" "));
  if (dialog !== null) return;
  const said = lesson ? words(lessonPart(controls)) : [];
  const news = said.filter((text) => !narrated.includes(text));
  if (news.length > 0 || !lesson) setText(element("narration"), news.join("\n"));
  narrated = said;
}
