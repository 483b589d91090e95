// Draws text in scripts that the lab's own font lacks, for src/text/lettering.rs, in the page and in the worker.

/**
 * Gives how much of each pixel the letters cover, row by row.
 * @param {string} text
 * @param {number} size
 * @param {boolean} bold
 * @param {number} height
 * @param {number} baseline
 */
function overfitLettering(text, size, bold, height, baseline) {
  const canvas = globalThis.OffscreenCanvas && new OffscreenCanvas(1, 1);
  const pen = canvas?.getContext("2d");
  if (!pen) return new Uint8Array();
  const font = `${bold ? 600 : 400} ${size}px Inter, system-ui, sans-serif`;
  pen.font = font;
  const width = Math.max(1, Math.ceil(pen.measureText(text).width));
  // A new size also resets the font.
  Object.assign(canvas, { width, height });
  pen.font = font;
  pen.fillText(text, 0, baseline);
  return new Uint8Array(pen.getImageData(0, 0, width, height).data.filter((_, place) => place % 4 === 3));
}

Object.assign(globalThis, { overfitLettering });
