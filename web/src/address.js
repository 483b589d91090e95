// Keeps the address in step with the lab.

/** Safari allows 100 writes in 30 seconds. A burst goes through at once, and then one in each gap. */
const GAP_MS = 400;
const BURST = 20;

/** @type {string | null} */
let wanted = null;
/** What a reload opens instead, with what is not on screen. It stays in this tab's history. @type {string | null} */
let unseen = null;
let timer = 0;
/** When the writes so far would have ended, had they been evenly spaced. */
let spent = -Infinity;

const isCurrent = () => wanted === null || (wanted === location.search + location.hash && unseen === history.state);

export const readAddress = () => (typeof history.state === "string" ? history.state : location.search + location.hash);

export const addressSettings = () => new URLSearchParams(readAddress().replace("#", "&"));

export function writeAddress() {
  clearTimeout(timer);
  timer = 0;
  if (isCurrent()) return;
  spent = Math.max(spent, performance.now() - BURST * GAP_MS) + GAP_MS;
  try {
    history.replaceState(unseen, "", wanted);
  } catch {
    // Some frames have no address of their own to write.
  }
}

/** @param {State} state A kiosk has no address: it always reopens as its operator set it. */
export function setAddress(state) {
  [wanted, unseen] = [state.address, state.unseen];
  if (timer || isCurrent()) return;
  const wait = spent - performance.now();
  if (wait > 0) timer = window.setTimeout(writeAddress, wait);
  else writeAddress();
}

export function followAddress() {
  addEventListener("pagehide", writeAddress);
  // Reaching for the reload button or the address bar comes before either is used.
  addEventListener("blur", writeAddress);
  document.addEventListener("visibilitychange", writeAddress);
  // A link that differs only after the # does not load the page anew by itself.
  addEventListener("hashchange", () => {
    wanted = null;
    location.reload();
  });
}
