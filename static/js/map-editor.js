// The map editor's controls: the brush, the palette, undo, resizing and saving.

import { block, geometryOf, neighbours, side, squareUnder } from "./geometry.js";
import { nameHexes } from "./hex-names.js";
import { Drawing } from "./map-drawing.js";
import { drawGround, voidsOf } from "./map-picture.js";
import { ARROWS, panAndZoom } from "./viewport.js";

const [canvas, brush, form, tools, sizeForm, undo, redo] = "canvas brush map-form tools resize undo redo"
  .split(" ")
  .map((id) => document.getElementById(id));
const swatches = [...tools.querySelectorAll("[data-terrain]")];
const heights = [...tools.elements.level.options].map((option) => Number(option.value));
const drawing = new Drawing(JSON.parse(form.elements.board.value));
const geometry = geometryOf(canvas);
const measures = Object.fromEntries(swatches.map(({ dataset }) => [dataset.terrain, JSON.parse(dataset.measures)]));
const printNames = nameHexes(canvas, () => ({ ...drawing.board, voids: voidsOf(drawing.board) }));

const tool = () => tools.querySelector("[name=tool]:checked");
const isMoving = () => tool().value === "move";
const view = panAndZoom(canvas, { pans: ({ button }) => button === 1 || isMoving() });

let square = { x: 0, y: 0 };
let painter; // The pointer that is making a stroke.
let framed = drawing.board;
let frame;

const onBoard = ({ x, y }) => ({
  x: Math.max(0, Math.min(x, drawing.board.width - 1)),
  y: Math.max(0, Math.min(y, drawing.board.height - 1)),
});

function brushAt({ x, y }) {
  const size = Number(tools.elements.size.value);
  const reach = Math.floor((size - 1) / 2);
  return { x: x - reach, y: y - reach, size };
}

function showBrush() {
  const { x, y, size } = brushAt(square);
  const isOutside = (cell) => cell.x < x || cell.x >= x + size || cell.y < y || cell.y >= y + size;
  const rim = [...block(x, y, x + size, y + size)].flatMap((cell) =>
    neighbours(geometry, cell).map((beyond, index) => (isOutside(beyond) ? side(geometry, cell, index) : "")),
  );
  brush.setAttribute("d", rim.join(""));
  const at = onBoard(square);
  const index = at.y * drawing.board.width + at.x;
  const { name } = swatches.find((swatch) => swatch.dataset.terrain === drawing.board.terrain[index]).dataset;
  const height = heights.length > 1 ? `, height ${drawing.board.heights[index]}` : "";
  document.getElementById("square").value = `${geometry.name(at, drawing.board.sheets)}: ${name}${height}`;
}

function showTool() {
  canvas.classList.toggle("moving", isMoving());
  tools.elements.level.hidden = tool().value !== "level";
  tools.elements.effect.value = tool().dataset.effect;
  showBrush();
}

function showDrawing() {
  const { board } = drawing;
  if (board.width !== framed.width || board.height !== framed.height) {
    framed = board;
    view.frame({ x: 0, y: 0, ...geometry.size(board) });
    sizeForm.elements.width.value = board.width;
    sizeForm.elements.height.value = board.height;
  }
  undo.disabled = !drawing.canUndo;
  redo.disabled = !drawing.canRedo;
  drawGround(canvas, board, measures);
  printNames();
  showBrush();
}

function redraw() {
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(showDrawing);
}

// Painting

const PAINTS = {
  terrain: ["terrain", () => tool().dataset.terrain],
  raise: ["heights", (height) => Math.min(height + 1, heights.at(-1))],
  lower: ["heights", (height) => Math.max(height - 1, heights[0])],
  level: ["heights", () => Number(tools.elements.level.value)],
};

// Paints all the way there, since a quick hand skips squares.
function paintTo(end) {
  const steps = Math.max(1, Math.abs(end.x - square.x), Math.abs(end.y - square.y));
  for (let step = 0; step <= steps; step++) {
    const along = (axis) => Math.round(square[axis] + ((end[axis] - square[axis]) * step) / steps);
    drawing.dab(brushAt({ x: along("x"), y: along("y") }), ...PAINTS[tool().value]);
  }
  square = end;
  redraw();
}

canvas.addEventListener("pointerdown", (event) => {
  if (!event.isPrimary) {
    // A second finger means that the first was the start of a pinch.
    painter = undefined;
    drawing.cancelStroke();
    redraw();
  } else if (event.button === 0 && !isMoving()) {
    painter = event.pointerId;
    canvas.setPointerCapture(painter);
    square = squareUnder(canvas, event);
    drawing.beginStroke();
    paintTo(square);
  }
});

canvas.addEventListener("pointermove", (event) => {
  const under = squareUnder(canvas, event);
  if (!event.isPrimary || (under.x === square.x && under.y === square.y)) return;
  if (event.pointerId === painter) {
    paintTo(under);
  } else {
    square = under;
    showBrush();
  }
});

canvas.addEventListener("lostpointercapture", () => {
  painter = undefined;
  drawing.endStroke();
  redraw();
});

// Caught on the way down, before the viewport would pan with the arrows.
canvas.addEventListener(
  "keydown",
  (event) => {
    const dabs = event.key === " " || event.key === "Enter";
    if (isMoving() || painter !== undefined || event.altKey || !(dabs || event.key in ARROWS)) return;
    event.preventDefault();
    const [right, down] = ARROWS[event.key] ?? [0, 0];
    square = onBoard(square);
    const next = onBoard({ x: square.x + right, y: square.y + down });
    if (dabs || event.shiftKey) {
      // Holding Shift makes one stroke, which ends when it is let go.
      if (!drawing.inStroke) drawing.beginStroke();
      paintTo(next);
    }
    square = next;
    showBrush();
    view.reveal(brush);
  },
  true,
);

for (const ending of ["keyup", "blur"]) {
  canvas.addEventListener(ending, (event) => {
    if (event.shiftKey || painter !== undefined) return;
    drawing.endStroke();
    redraw();
  });
}

// The controls

function travel(direction) {
  drawing[direction]();
  redraw();
}

undo.addEventListener("click", () => travel("undo"));
redo.addEventListener("click", () => travel("redo"));
document.addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.target.matches("input:not([type=radio])")) return;
  const direction = { z: event.shiftKey ? "redo" : "undo", y: "redo" }[event.key.toLowerCase()];
  if (!direction) return;
  event.preventDefault();
  travel(direction);
});

tools.addEventListener("change", showTool);
tools.addEventListener("submit", (event) => event.preventDefault());

sizeForm.addEventListener("submit", (event) => {
  event.preventDefault();
  const { width, height } = sizeForm.elements;
  drawing.resize(width.valueAsNumber, height.valueAsNumber, swatches[0].dataset.terrain);
  redraw();
});

// Saving

const work = () => JSON.stringify([drawing.board, form.elements.name.value, form.elements.description.value]);
let safeWork = work();

form.addEventListener("htmx:configRequest", ({ detail }) => (detail.parameters.board = JSON.stringify(drawing.board)));
form.addEventListener("htmx:beforeOnLoad", ({ detail }) => {
  // Any other redirect, such as to sign in again, would lose the drawing.
  if (detail.xhr.getResponseHeader("HX-Redirect") === form.dataset.savedUrl) safeWork = work();
});
window.addEventListener("beforeunload", (event) => {
  if (work() !== safeWork) event.preventDefault();
});

view.fit();
showTool();
