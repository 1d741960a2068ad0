// Where a board's cells lie in its picture, as in battles/board/geometry.py.

import { pointIn } from "./viewport.js";

const columnName = (x) => (x < 26 ? "" : columnName(Math.floor(x / 26) - 1)) + String.fromCharCode(65 + (x % 26));

// An address names every cell in this way, whatever the board prints.
export const squareName = ({ x, y }) => columnName(x) + (y + 1);

export const sheetAt = (sheets, { x, y }) =>
  sheets.find(({ corner: [left, top], width, height }) => x >= left && x < left + width && y >= top && y < top + height);

const SQUARES = {
  corners: [[-20, -20], [20, -20], [20, 20], [-20, 20]],
  size: ({ width, height }) => ({ width: width * 40, height: height * 40 }),
  centre: ({ x, y }) => ({ x: x * 40 + 20, y: y * 40 + 20 }),
  steps: () => [[0, -1], [1, 0], [0, 1], [-1, 0]],
  at: ({ x, y }) => ({ x: Math.floor(x / 40), y: Math.floor(y / 40) }),
  name: squareName,
};

const HEXES = {
  corners: [[-14, -24], [14, -24], [28, 0], [14, 24], [-14, 24], [-28, 0]],
  size: ({ width, height }) => ({ width: width * 42 + 14, height: height * 48 + 24 }),
  centre: ({ x, y }) => ({ x: x * 42 + 28, y: y * 48 + (x & 1 ? 48 : 24) }),
  steps: ({ x }) => [[0, -1], [1, (x & 1) - 1], [1, x & 1], [0, 1], [-1, x & 1], [-1, (x & 1) - 1]],

  // Of the two columns that a point may be in, the one whose hex has the nearer centre.
  at(point) {
    const east = Math.floor(point.x / 42);
    const [a, b] = [east - 1, east].map((x) => ({ x, y: Math.floor((point.y - (x & 1) * 24) / 48) }));
    const away = (hex) => Math.hypot(this.centre(hex).x - point.x, this.centre(hex).y - point.y);
    return away(a) < away(b) ? a : b;
  },

  name(hex, sheets = []) {
    const sheet = sheetAt(sheets, hex);
    const [left, top] = sheet?.corner ?? [0, 0];
    const number = [hex.x - left, hex.y - top].map((n) => String(n + 1).padStart(2, "0")).join("");
    return sheet && sheets.length > 1 ? `${sheet.label}-${number}` : number;
  },
};

export const geometryOf = (svg) => (svg.classList.contains("hexes") ? HEXES : SQUARES);

export const squareUnder = (svg, event) => geometryOf(svg).at(pointIn(svg, event));

export const neighbours = (geometry, cell) => geometry.steps(cell).map(([x, y]) => ({ x: cell.x + x, y: cell.y + y }));

export function corners(geometry, cell) {
  const { x, y } = geometry.centre(cell);
  return geometry.corners.map(([right, down]) => `${x + right} ${y + down}`);
}

export function side(geometry, cell, index) {
  const points = corners(geometry, cell);
  return `M${points[index]}L${points[(index + 1) % points.length]}`;
}

// The cells from one corner of a block up to the other, row by row.
export function* block(left, top, right, bottom) {
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) yield { x, y };
  }
}

export function drawn(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}
