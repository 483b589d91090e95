// Real HTML controls, unseen, over the drawn ones: for keyboards, hard and soft, and for screen readers.

import { tell } from "./lab.js";
import { canvas, element, isField, setText } from "./page.js";

/** @typedef {Control | { kind: "plot", id: string, label: string, rect: Rect }} Part */

const TAGS = { button: "button", slider: "input", field: "input", text: "p", heading: "h2", plot: "div" };

const layer = element("controls");
/** @type {Map<string, HTMLElement>} */
let elements = new Map();
/** @type {string | null} */
let openDialog = null;
/** The control that had the keyboard when the dialog opened. @type {string | undefined} */
let opener;
/** @type {string | null} */
let labsFocus = null;
/** The field that has been typed in. Any other goes on showing its setting. @type {EventTarget | null} */
let edited = null;

/** @param {string} id */
export const paneOf = (id) => id.split("/")[0];

/** @param {EventTarget | null} target */
export const idOf = (target) => (target instanceof HTMLElement ? target.dataset.id : undefined);

/**
 * @param {HTMLElement} target
 * @param {Record<string, string | number | boolean | null>} attributes Null removes one.
 */
function setAttributes(target, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null) target.removeAttribute(name);
    else if (target.getAttribute(name) !== String(value)) target.setAttribute(name, String(value));
  }
}

/**
 * @param {HTMLElement} target
 * @param {Part} part
 */
function describe(target, part) {
  const [left, top, width, height] = part.rect;
  // What is scrolled out of sight has no size, but must stay reachable.
  const style = `left:${left}px;top:${top}px;width:${width || 1}px;height:${height || 1}px`;
  setAttributes(target, { "data-id": part.id, style });
  if (part.kind === "slider") {
    const max = part.steps - 1;
    setAttributes(target, { type: "range", max, "aria-label": part.label, "aria-valuetext": part.value });
    /** @type {HTMLInputElement} */ (target).valueAsNumber = part.place;
  } else if (part.kind === "field") {
    const [type, inputmode] = part.search ? ["search", null] : ["text", "decimal"];
    setAttributes(target, { type, inputmode, "aria-label": part.label, autocomplete: "off" });
    const input = /** @type {HTMLInputElement} */ (target);
    if (input !== edited && input.value !== part.value) input.value = part.value;
  } else if (part.kind === "plot") {
    setAttributes(target, { role: "img", "aria-label": part.label });
  } else {
    setText(target, part.label);
  }
  if (part.kind === "button") {
    // A button that was really disabled would drop the focus when its own press disables it.
    const [disabled, tabindex] = part.enabled ? [null, null] : [true, -1];
    setAttributes(target, { "aria-pressed": part.pressed, "aria-disabled": disabled, tabindex });
  }
}

/**
 * Moves as little as it can, since moving an element takes its focus.
 * @param {HTMLElement} parent
 * @param {HTMLElement[]} children
 */
function arrange(parent, children) {
  const wanted = new Set(/** @type {Element[]} */ (children));
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  children.forEach((child, place) => {
    if (parent.children[place] !== child) parent.insertBefore(child, parent.children[place] ?? null);
  });
}

/** @param {State} state */
function rebuild({ controls, plots, dialog }) {
  const before = elements;
  elements = new Map();
  /** @type {(id: string, tag: string) => HTMLElement} */
  const keep = (id, tag) => {
    const old = before.get(id);
    const kept = old?.localName === tag ? old : document.createElement(tag);
    elements.set(id, kept);
    return kept;
  };
  /** @type {Part[]} */
  const pictures = plots.map(({ name, title, rect }) => ({ kind: "plot", id: `plots/${name}`, label: title, rect }));
  /** @type {Map<string, HTMLElement[]>} */
  const panes = new Map();
  for (const part of [...controls, ...(dialog === null ? pictures : [])].filter(({ label }) => label)) {
    const target = keep(part.id, TAGS[part.kind]);
    describe(target, part);
    panes.set(paneOf(part.id), [...(panes.get(paneOf(part.id)) ?? []), target]);
  }
  const groups = [...panes].map(([name, children]) => {
    const group = keep(name, "div");
    setAttributes(group, { tabindex: -1 });
    if (name === "dialog") setAttributes(group, { role: "dialog", "aria-label": dialog });
    arrange(group, children);
    return group;
  });
  arrange(layer, groups);
}

/** @param {string | null | undefined} id */
export function focusField(id) {
  const target = elements.get(id ?? "") ?? null;
  if (isField(target)) target?.focus({ preventScroll: true });
}

/** @param {State} state */
export function mirror(state) {
  const focused = idOf(document.activeElement);
  const hasKeyboard = document.hasFocus();
  rebuild(state);
  // If the focused control has gone, Tab carries on from its pane.
  let wanted = focused;
  if (state.dialog !== openDialog) {
    if (openDialog === null) opener = focused;
    openDialog = state.dialog;
    wanted = openDialog === null ? opener : "dialog";
  }
  const target = wanted === undefined ? undefined : (elements.get(wanted) ?? elements.get(paneOf(wanted)));
  if (hasKeyboard && target !== document.activeElement) target?.focus({ preventScroll: true });
  if (state.focus !== labsFocus) focusField(state.focus);
  labsFocus = state.focus;
}

// The lab may be in the middle of a frame when the focus moves, and hears of it after that.
const tellFocus = () => queueMicrotask(() => tell({ Focus: idOf(document.activeElement) ?? null }));
layer.addEventListener("focusin", tellFocus);
layer.addEventListener("focusout", tellFocus);

layer.addEventListener("click", ({ target }) => {
  if (target instanceof HTMLButtonElement) tell({ Press: idOf(target) ?? "" });
});

layer.addEventListener("input", ({ target }) => {
  const [input, id] = [/** @type {HTMLInputElement} */ (target), idOf(target) ?? ""];
  if (input.type === "range") tell({ Slide: [id, input.valueAsNumber] });
  else edited = input;
  if (input.type === "search") tell({ Fill: [id, input.value] });
});

layer.addEventListener("focusin", ({ target }) => isField(target) && /** @type {HTMLInputElement} */ (target).select());

layer.addEventListener("focusout", ({ target }) => {
  const input = /** @type {HTMLInputElement} */ (target);
  const typed = /** @type {[string, string]} */ ([idOf(target), input.value]);
  if (input.type === "text" && input === edited) queueMicrotask(() => tell({ Fill: typed }));
  edited = null;
});

layer.addEventListener("keydown", ({ target, key }) => {
  const input = /** @type {HTMLInputElement} */ (target);
  if (!isField(input) || !["Enter", "Escape"].includes(key)) return;
  if (key === "Escape") edited = null;
  input.blur();
});

// A finger or the mouse takes the keyboard from a control, and brings it to this frame.
canvas.addEventListener("pointerdown", () => {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
});
canvas.addEventListener("pointerup", () => window.focus());
