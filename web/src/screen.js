// The canvas's size, and full screen.

import { element, root } from "./page.js";

/** Phones crash on a canvas with a longer side. */
const MOST_PIXELS = 4096;

/** The longest side that the canvas may have, or nothing if there is no WebGL2. */
export function largestCanvas() {
  const gl = document.createElement("canvas").getContext("webgl2");
  if (!gl) return undefined;
  const largest = Math.min(MOST_PIXELS, gl.getParameter(gl.MAX_TEXTURE_SIZE));
  gl.getExtension("WEBGL_lose_context")?.loseContext();
  return largest;
}

/** @param {number} largest */
export function capCanvas(largest) {
  const fit = () => {
    const side = Math.max(innerWidth, innerHeight) * devicePixelRatio;
    // The spare pixels allow for rounding.
    element("stage").style.setProperty("--magnified", String(side > largest ? side / (largest - 2) : 1));
  };
  const followRatio = () => {
    fit();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", followRatio, { once: true });
  };
  addEventListener("resize", fit);
  followRatio();
}

/** Device emulation gives this size in CSS pixels, and the engine, which trusts it, would draw at double size. */
export function mendEmulatedPixels() {
  const name = "devicePixelContentBoxSize";
  const told = Object.getOwnPropertyDescriptor(ResizeObserverEntry.prototype, name)?.get;
  if (!told) return;
  Object.defineProperty(ResizeObserverEntry.prototype, name, {
    /** @this {ResizeObserverEntry} */
    get() {
      const [inlineSize, blockSize] = [this.contentRect.width, this.contentRect.height].map((side) =>
        Math.round(side * devicePixelRatio),
      );
      const sizes = told.call(this);
      return Math.abs(sizes[0].inlineSize - inlineSize) <= 1 ? sizes : [{ inlineSize, blockSize }];
    },
  });
}

export function toggleFullScreen() {
  // An iPhone has no full screen, and a frame may not be allowed it.
  (document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen?.())?.catch(() => {});
}
