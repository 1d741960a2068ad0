// The world map: its view, its layers and its keys. The view and the layers outlast a reload.

import { panAndZoom } from "./viewport.js";
import { crowding, spotOf } from "./world-crowding.js";
import { followDrags, followTaps, handleAt } from "./world-editing.js";

const WIDEST = 24000; // How many pixels wide the map is at its closest.
const REST = 90; // The milliseconds of stillness after which the marks are laid out again.
const EDGE = 30; // A selection within so many pixels of the frame is brought to the middle.
const LONGEST_BAR = 130; // Pixels.

const svg = document.getElementById("world-map");
const { width, height } = svg.viewBox.baseVal;
const storageKey = `world-map-${svg.dataset.world}`;
const kept = JSON.parse(sessionStorage.getItem(storageKey)) ?? { layers: { forces: true, names: false } };
const view = panAndZoom(svg, { closest: WIDEST / width, pans: (event) => !handleAt(event) });
const arrange = crowding(svg, { width, height });
let resting;
let drawnScale;
let shown;

function drawScaleBar() {
  const bar = document.getElementById("scale-bar");
  const perPixel = bar.dataset.distance / view.scale;
  const power = 10 ** Math.floor(Math.log10(LONGEST_BAR * perPixel));
  const length = power * [5, 2, 1].find((times) => times * power <= LONGEST_BAR * perPixel);
  bar.style.width = `${length / perPixel}px`;
  bar.textContent = `${length.toLocaleString("en-GB")} ${bar.dataset.unit}`;
}

function layOut() {
  if (view.scale !== drawnScale) {
    drawnScale = view.scale;
    svg.style.setProperty("--px", 1 / drawnScale);
    drawScaleBar();
  }
  arrange(drawnScale);
  sessionStorage.setItem(storageKey, JSON.stringify({ ...kept, place: view.place }));
}

function showLayer(layer, on) {
  kept.layers[layer] = on;
  svg.classList.toggle(`shows-${layer}`, on);
  document.querySelector(`[data-layer=${layer}]`).ariaPressed = on;
}

function toggleLayer(layer) {
  showLayer(layer, !kept.layers[layer]);
  layOut();
}

// Bring a newly selected regiment or army into view, and draw it over its neighbours.
function showSelection() {
  const selected = svg.querySelector("a[aria-current]");
  const address = selected?.getAttribute("href");
  selected?.parentNode.append(selected);
  if (selected && address !== shown) {
    const { x, y } = spotOf(selected);
    const seen = svg.viewBox.baseVal;
    const inset = EDGE / view.scale;
    const hidden = x < seen.x + inset || x > seen.x + seen.width - inset || y < seen.y + inset || y > seen.y + seen.height - inset;
    if (hidden) view.place = { ...view.place, x, y };
    showLayer("forces", true);
  }
  shown = address;
  const sheet = getComputedStyle(document.getElementById("map-panel")).position === "fixed";
  if (sheet) svg.parentElement.scrollIntoView({ block: "start" });
  layOut();
}

// A phone starts close enough to fill the frame, at the regiment that matters most to its viewer.
function startingPlace() {
  const first = svg.querySelector(".counter[aria-current]") ?? svg.querySelector(".counter:last-child");
  const centre = first ? spotOf(first) : { x: width / 2, y: height / 2 };
  return { ...centre, scale: svg.clientWidth < svg.clientHeight * 1.1 ? (1.5 * svg.clientHeight) / height : 0 };
}

svg.addEventListener("viewport:drawn", () => {
  clearTimeout(resting);
  resting = setTimeout(layOut, REST);
});
document.addEventListener("world:updated", showSelection);

for (const button of document.querySelectorAll("[data-layer]")) {
  showLayer(button.dataset.layer, kept.layers[button.dataset.layer]);
  button.addEventListener("click", () => toggleLayer(button.dataset.layer));
}

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.closest("input, select, textarea")) return;
  if (event.key === "Escape") document.querySelector("[data-cancel]")?.click();
  if (event.key.toLowerCase() !== "m") return;
  if (event.shiftKey) location.assign(svg.dataset.overview);
  else toggleLayer("forces");
});

followTaps(svg);
followDrags(svg, { width, height });
view.place = kept.place ?? startingPlace();
showSelection();
