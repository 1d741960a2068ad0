// A board being painted, its history, and its picture. A board is as in rules/board.py.

import { SQUARE } from "./squares.js";

const REMEMBERED = 200; // Strokes that can be undone.

export class Drawing {
  #past = [];
  #future = [];
  #stroke; // The board as it was when the stroke began.

  constructor(board) {
    this.board = board;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  get inStroke() {
    return this.#stroke !== undefined;
  }

  beginStroke() {
    this.endStroke();
    this.#stroke = this.board;
    this.board = structuredClone(this.board);
  }

  // `paint` is given a square's value from before the stroke, so crossing it twice changes it once.
  dab({ x, y, size }, layer, paint) {
    const { width, height } = this.board;
    for (let row = Math.max(0, y); row < Math.min(height, y + size); row++) {
      for (let column = Math.max(0, x); column < Math.min(width, x + size); column++) {
        const index = row * width + column;
        this.board[layer][index] = paint(this.#stroke[layer][index]);
      }
    }
  }

  endStroke() {
    if (!this.#stroke) return;
    const painted = this.board;
    this.cancelStroke();
    this.#become(painted);
  }

  cancelStroke() {
    this.board = this.#stroke ?? this.board;
    this.#stroke = undefined;
  }

  // The top left corner stays where it is, and new squares are level and `blank`.
  resize(width, height, blank) {
    const old = this.board;
    const kept = (layer, filling) =>
      Array.from({ length: width * height }, (_, index) => {
        const [x, y] = [index % width, Math.floor(index / width)];
        return x < old.width && y < old.height ? old[layer][y * old.width + x] : filling;
      });
    this.#become({ width, height, terrain: kept("terrain", blank), heights: kept("heights", 0) });
  }

  undo() {
    this.#travel(this.#past, this.#future);
  }

  redo() {
    this.#travel(this.#future, this.#past);
  }

  #travel(from, to) {
    if (this.#stroke || !from.length) return;
    to.push(this.board);
    this.board = from.pop();
  }

  #become(board) {
    if (JSON.stringify(board) === JSON.stringify(this.board)) return;
    this.#past = [...this.#past, this.board].slice(-REMEMBERED);
    this.#future = [];
    this.board = board;
  }
}

// The paths below are those of battles/board/ground.py, which draws the first picture.

function areas(kinds, width) {
  const paths = {};
  let start = 0;
  for (let end = 1; end <= kinds.length; end++) {
    if (end % width && kinds[end] === kinds[start]) continue;
    const [x, y, length] = [start % width, Math.floor(start / width), end - start].map((n) => n * SQUARE);
    paths[kinds[start]] = `${paths[kinds[start]] ?? ""}M${x} ${y}h${length}v${SQUARE}h-${length}z`;
    start = end;
  }
  return paths;
}

function slopes({ heights, width }, steepest) {
  const paths = Array(steepest + 1).fill("");
  heights.forEach((height, index) => {
    const [x, y] = [index % width, Math.floor(index / width)];
    const edge = (behind, stroke) => {
      const rise = Math.min(Math.abs(height - heights[behind]), steepest);
      if (rise) paths[rise] += `M${x * SQUARE} ${y * SQUARE}${stroke}${SQUARE}`;
    };
    if (x) edge(index - 1, "v");
    if (y) edge(index - width, "h");
  });
  return paths;
}

function grid({ width, height }) {
  const lines = (count, line) => Array.from({ length: count - 1 }, (_, n) => line((n + 1) * SQUARE)).join("");
  return lines(width, (x) => `M${x} 0v${height * SQUARE}`) + lines(height, (y) => `M0 ${y}h${width * SQUARE}`);
}

function trace(path, outline = "") {
  if (path.getAttribute("d") !== outline) path.setAttribute("d", outline);
}

export function drawGround(svg, board) {
  for (const [fill, layer] of [["url(#terrain-", board.terrain], ["url(#level", board.heights]]) {
    const outlines = areas(layer, board.width);
    for (const path of svg.querySelectorAll(`path[fill^="${fill}"]`)) {
      trace(path, outlines[path.getAttribute("fill").slice(fill.length, -1)]);
    }
  }
  const edges = svg.querySelectorAll(".slope");
  const outlines = slopes(board, edges.length);
  edges.forEach((path, index) => trace(path, outlines[index + 1]));
  trace(svg.querySelector(".grid"), grid(board));
}
