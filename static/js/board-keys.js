// The arrow keys and Escape. The board, or the ranks of cards, is one stop for Tab.

import { selection, show } from "./board.js";
import { drawn, geometryOf, squareName } from "./geometry.js";
import { ARROWS } from "./viewport.js";

export const PLACES = "#pieces a:not(.arrow), .token-card";
const SAME_PLACE = 3; // Pixels.

const battle = document.getElementById("battle");
const all = (selector) => [...battle.querySelectorAll(selector)];
const first = (...selectors) => selectors.map((selector) => battle.querySelector(selector)).find(Boolean);

export const aimedAt = () => first("a:has(> .reach.chosen)", "a.targeted", "a.picked");

export function readyUnits() {
  const units = document.getElementById("panel").dataset.ready?.split(" ") ?? [];
  return units.map((unit) => document.getElementById(`token-${unit}`)).filter(Boolean);
}

export function makeTabStop(place = aimedAt() ?? readyUnits()[0] ?? first(PLACES)) {
  for (const each of all(PLACES)) each.tabIndex = each === place ? 0 : -1;
}

export function goTo(element) {
  const board = element.closest("#board");
  element.focus({ preventScroll: true });
  (board ?? element).scrollIntoView({ block: "nearest" });
}

function centreOf(place) {
  // A token's box would take in its facing and its badge.
  const { x, y, width = 0, height = 0 } = place.matches(".token")
    ? new DOMPoint(20, 20).matrixTransform(place.getScreenCTM())
    : place.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

// A wide reach comes as one path, which is quicker to send. The keys need a link for each cell.
function linkWideReach() {
  const reach = first("#pieces > .reach.wide:not([data-linked])");
  if (!reach) return;
  reach.dataset.linked = "";
  const geometry = geometryOf(reach.closest("#board"));
  const { sheets } = JSON.parse(document.getElementById("ground").dataset.layout);
  for (const [d, x, y] of reach.getAttribute("d").matchAll(/M(\d+) (\d+)[^M]*/g)) {
    const cell = geometry.at({ x: Number(x) + 10, y: Number(y) + 10 });
    const query = selection();
    const chosen = query.get("square") === squareName(cell) ? "chosen" : "";
    query.set("square", squareName(cell));
    query.delete("variant");
    const name = geometry.name(cell, sheets);
    const link = { id: `square-${name}`, href: `?${query}`, "aria-label": name, tabindex: -1 };
    reach.before(drawn("a", link, drawn("path", { class: `reach unshaded ${chosen}`, d })));
  }
}

// Where a unit stands on a marked square, an enemy is the thing to pick, and a friend's square is.
function stops() {
  const places = all(PLACES).map((place) => ({ place, ...centreOf(place) }));
  const rank = ({ place }) => (place.matches(".picked") ? 3 : place.matches(".token") ? 1 : place.matches(":has(.hostile)") ? 0 : 2);
  const tokens = places.filter(({ place }) => place.matches(".token"));
  const hides = (a, b) => Math.hypot(a.x - b.x, a.y - b.y) < SAME_PLACE && rank(a) > rank(b);
  return places.filter((each) => !(tokens.includes(each) ? places : tokens).some((other) => hides(other, each)));
}

// The line that a run of one key keeps to, so that it does not drift along a zigzag of hexes.
let lane = {};

// The nearest place in the quarter that the key points to, or else anywhere on that side.
function nextFrom(place, key) {
  const [right, down] = ARROWS[key];
  const from = centreOf(place);
  const drift = lane.key === key && lane.place === place ? lane.drift : 0;
  const ahead = stops()
    .map(({ place, x, y }) => {
      const along = (x - from.x) * right + (y - from.y) * down;
      const aside = right ? y - from.y : x - from.x;
      const wide = Math.abs(aside) > along + SAME_PLACE;
      return { place, along, wide, drift: drift + aside, away: along + Math.abs(drift + aside) / 2 };
    })
    .filter(({ along }) => along > SAME_PLACE);
  const [next = { place, drift }] = ahead.sort((a, b) => a.wide - b.wide || a.away - b.away);
  lane = { key, place: next.place, drift: next.wide ? 0 : next.drift };
  return next.place;
}

function turn(headings, way) {
  const now = headings.findIndex((heading) => heading.matches(".active"));
  headings.at((now + way) % headings.length).click();
}

function arrow({ key, target }) {
  const headings = all(".headings a");
  const onBoard = target.matches(PLACES);
  // Whoever has moved off the aimed hex by keyboard is looking for another.
  const roaming = onBoard && lane.place === target;
  if (headings.length && ARROWS[key][0] && !roaming) {
    turn(headings, ARROWS[key][0]);
    return true;
  }
  if (!onBoard && !target.matches("#confirm:focus-visible")) return false;
  linkWideReach();
  const from = onBoard ? target : aimedAt();
  if (from) goTo(nextFrom(from, key));
  return Boolean(from);
}

// From a tool, from a roll, from the square, and then from the unit.
function stepBack() {
  const cancel = first("#tool [data-close-tool]", "#cancel-roll");
  const query = selection();
  if (cancel) {
    cancel.click();
  } else if (query.has("square")) {
    for (const name of ["square", "variant"]) query.delete(name);
    show(query);
  } else if (query.size) {
    show(new URLSearchParams());
  }
}

// From a picked unit, Tab passes over its figures to its orders.
function tab({ target, shiftKey }) {
  const orders = !shiftKey && target.matches(PLACES) && first("#panel :is(.actions a, #typed-square, #confirm)");
  if (orders) goTo(orders);
  return Boolean(orders);
}

function answer(event) {
  const { key, target } = event;
  if (event.altKey || event.ctrlKey || event.metaKey || first(".dropdown-menu.show")) return false;
  if (key === "Tab") return tab(event);
  if (target.matches("input, select, textarea")) return false;
  if (key in ARROWS) return arrow(event);
  // The focus moves on to the next order's button, which a held key would press unseen.
  if (event.repeat && ["Enter", " "].includes(key)) return battle.contains(target) && target.matches("a, button");
  if (key !== " " || !target.matches(`${PLACES}, a[data-tap]`)) return false;
  target.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
  return true;
}

// Caught on the way down, before the viewport would pan with the arrows.
document.addEventListener("keydown", (event) => answer(event) && event.preventDefault(), true);
document.addEventListener("keydown", ({ key }) => key === "Escape" && stepBack());
battle.addEventListener("focusin", ({ target }) => target.matches(PLACES) && makeTabStop(target));
document.getElementById("board")?.setAttribute("tabindex", -1);
makeTabStop();
