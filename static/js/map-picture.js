// Redraws a board that is being painted. battles/board/ground.py draws the first picture.

import { block, corners, drawn, geometryOf, neighbours, sheetAt, side } from "./geometry.js";

const VOID = "void";
const ROAD = "road";
const CAPTION_DROP = 21;
const CAPTION_LINE = 7;

export const voidsOf = ({ terrain }) => [...terrain.keys()].filter((cell) => terrain[cell] === VOID);

function trace(path, outline = "") {
  if (path.getAttribute("d") !== outline) path.setAttribute("d", outline);
}

// The cells that are part of the map, each with what it holds and the cell beyond each side.
function survey(geometry, board) {
  const cells = [...block(0, 0, board.width, board.height)].map((cell, index) => ({
    ...cell,
    terrain: board.terrain[index],
    height: board.heights[index],
    sheet: sheetAt(board.sheets ?? [], cell),
    features: {},
    index,
  }));
  for (const [index, key, amount] of board.features ?? []) cells[index].features[key] = amount;
  const onMap = (cell) => (cell?.terrain === VOID ? undefined : cell);
  const at = ({ x, y }) => (x >= 0 && x < board.width ? onMap(cells[y * board.width + x]) : undefined);
  for (const cell of cells) cell.beyond = neighbours(geometry, cell).map(at);
  return cells.filter(onMap);
}

function drawAreas(svg, geometry, cells) {
  const outlines = {};
  for (const cell of cells) {
    const outline = `M${corners(geometry, cell).join("L")}z`;
    for (const fill of [`url(#terrain-${cell.terrain})`, `url(#level${cell.height})`]) {
      outlines[fill] = (outlines[fill] ?? "") + outline;
    }
  }
  for (const path of svg.querySelectorAll(".ground > path[fill]")) trace(path, outlines[path.getAttribute("fill")]);
}

function drawLines(svg, geometry, cells, isJoined) {
  const steepest = svg.querySelectorAll(".slope").length;
  const lines = {};
  const add = (kind, line) => (lines[kind] = (lines[kind] ?? "") + line);
  const hasRoad = (cell) => cell.terrain === ROAD || cell.features[ROAD];
  const stretch = (...ends) => `M${ends.map(geometry.centre).map(({ x, y }) => `${x} ${y}`).join("L")}`;
  for (const cell of cells) {
    if (hasRoad(cell)) add("road", stretch(cell, cell));
    cell.beyond.forEach((other, index) => {
      if (other?.index < cell.index) return; // It was drawn from the other side.
      const edge = side(geometry, cell, index);
      add("grid", edge);
      if (!other) return;
      add(`slope-${Math.min(Math.abs(cell.height - other.height), steepest)}`, edge);
      if (isJoined && cell.sheet !== other.sheet) add("seam", edge);
      if (hasRoad(cell) && hasRoad(other)) add("road", stretch(cell, other));
    });
  }
  for (const path of svg.querySelectorAll(".grid, .slope, .seam, .road")) {
    trace(path, lines[[...path.classList].find((kind) => kind in lines)]);
  }
}

function drawCaptions(svg, geometry, cells, measures) {
  const captions = cells.flatMap((cell) =>
    measures[cell.terrain].toReversed().map(({ key, prefix, usual }, line) => {
      const { x, y } = geometry.centre(cell);
      return drawn("text", { x, y: y + CAPTION_DROP - line * CAPTION_LINE }, prefix + (cell.features[key] ?? usual));
    }),
  );
  svg.querySelector(".captions").replaceChildren(...captions);
}

// `measures` has each terrain's, by its key.
export function drawGround(svg, board, measures) {
  const geometry = geometryOf(svg);
  const cells = survey(geometry, board);
  drawAreas(svg, geometry, cells);
  drawLines(svg, geometry, cells, board.sheets?.length > 1);
  drawCaptions(svg, geometry, cells, measures);
}
