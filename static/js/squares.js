// The squares of a board's picture.

import { pointIn } from "./viewport.js";

export const SQUARE = 40;

const columnName = (x) => (x < 26 ? "" : columnName(Math.floor(x / 26) - 1)) + String.fromCharCode(65 + (x % 26));

export const squareName = ({ x, y }) => columnName(x) + (y + 1);

export function squareUnder(svg, event) {
  const { x, y } = pointIn(svg, event);
  return { x: Math.floor(x / SQUARE), y: Math.floor(y / SQUARE) };
}
