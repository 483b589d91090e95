// The parts of index.html.

/** @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

export const root = document.documentElement;
export const canvas = element("lab");

/** @type {Release} */
export const release = JSON.parse(element("release").textContent ?? "");
element("release").remove();

/**
 * Leaves equal text alone, so that a screen reader does not repeat it.
 * @param {Element} target
 * @param {string} text
 */
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/** @param {EventTarget | null} target */
export const isField = (target) => target instanceof HTMLInputElement && target.type !== "range";

/** @param {State} state */
export function dress({ lang, background, card, ink, kiosk, embed }) {
  root.style.setProperty("--card", card);
  root.style.setProperty("--ink", ink);
  if (root.lang !== lang) root.lang = lang;
  root.style.background = background;
  root.classList.toggle("kiosk", kiosk);
  root.classList.toggle("embed", embed);
  document.querySelector('meta[name="theme-color"]')?.setAttribute("content", background);
}
