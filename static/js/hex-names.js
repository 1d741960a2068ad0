// Prints the names of the hexes that are in view, once they are large enough to read.

import { block, drawn, geometryOf, squareUnder } from "./geometry.js";

const READABLE = 0.78; // Pixels to a unit of the picture.
const RISE = 16; // Above a hex's centre.

// `board()` gives the width, the height, the sheets and the void cells. Returns a function that prints afresh.
export function nameHexes(svg, board) {
  const geometry = geometryOf(svg);

  function inView({ width, height }) {
    if (svg.getScreenCTM().a < READABLE) return [0, 0, 0, 0];
    const box = svg.getBoundingClientRect();
    const first = squareUnder(svg, { clientX: box.left, clientY: box.top });
    const last = squareUnder(svg, { clientX: box.right, clientY: box.bottom });
    return [Math.max(first.x - 1, 0), Math.max(first.y - 1, 0), Math.min(last.x + 2, width), Math.min(last.y + 2, height)];
  }

  function print() {
    const layer = svg.querySelector(".hex-names");
    const { sheets = [], voids, ...size } = board();
    const bounds = inView(size);
    const shown = JSON.stringify([bounds, sheets, voids]);
    if (layer.dataset.shown === shown) return;
    layer.dataset.shown = shown;
    const blank = new Set(voids);
    const hexes = [...block(...bounds)].filter(({ x, y }) => !blank.has(y * size.width + x));
    layer.replaceChildren(
      ...hexes.map((hex) => {
        const { x, y } = geometry.centre(hex);
        return drawn("text", { x, y: y - RISE }, geometry.name(hex, sheets));
      }),
    );
  }

  if (!svg.classList.contains("hexes")) return () => {};
  svg.addEventListener("viewport:drawn", print);
  new ResizeObserver(print).observe(svg);
  return print;
}
