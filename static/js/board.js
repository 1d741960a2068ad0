// Turns taps on the board into requests. The server works out what each tap means.

import "./board-scroll.js";
import { squareName, squareUnder } from "./geometry.js";
import { nameHexes } from "./hex-names.js";
import { animate } from "./motion.js";
import { panAndZoom } from "./viewport.js";

const battle = document.getElementById("battle");
const board = document.getElementById("board");

export const selection = () => new URLSearchParams(document.getElementById("panel")?.dataset.selection);
export const groundHeader = () => ({ Ground: document.getElementById("ground")?.dataset.digest ?? "" });

// The view goes to each unit that comes to act, and to each order that is aimed, if it is out of sight.
function follow(view) {
  let followed;
  battle.addEventListener("htmx:oobAfterSwap", ({ target }) => {
    if (target.id !== "pieces") return;
    const marks = [".arrow.chosen", ".token.targeted", "a:has(> .reach.chosen)", ".token.picked", ".token.ready"];
    const found = marks.map((mark) => [...board.querySelectorAll(mark)]).find(({ length }) => length) ?? [];
    const subject = found.map((each) => each.id + each.getAttribute("transform")).join();
    if (subject !== followed && found.length && !found.some((each) => view.shows(each))) view.reveal(found[0]);
    followed = subject;
  });
}

if (board) {
  const printNames = nameHexes(board, () => JSON.parse(document.getElementById("ground").dataset.layout));
  battle.addEventListener("htmx:oobAfterSwap", ({ target }) => target.id === "ground" && printNames());
  const view = board.closest("[inert]") ? null : panAndZoom(board, { tappable: !document.getElementById("scrubber") });
  if (view) follow(view);
}
animate(battle);

battle.addEventListener("htmx:configRequest", ({ detail }) => {
  Object.assign(detail.headers, groundHeader());
  // A tool opens on the unit and the square that were tapped last.
  if (detail.elt.matches("[data-tool]")) detail.path += `?${selection()}`;
});

// Ask for the page as it would be with this selection. A replay keeps its place.
export function show(query) {
  const step = document.getElementById("scrubber")?.value;
  if (step) query.set("step", step);
  return htmx.ajax("GET", `${location.pathname}?${query}`, { source: battle, swap: "none" });
}

battle.addEventListener("click", (event) => {
  const link = event.target.closest("#board a, a[data-tap]");
  if (link) {
    event.preventDefault();
    show(new URLSearchParams(link.getAttribute("href")));
  } else if (event.target.closest("#board")) {
    const query = selection();
    // A stray tap must not throw away a roll or a form that is half typed.
    if (!query.size && battle.querySelector("#panel form")) return;
    const square = squareUnder(board, event);
    if (Math.min(square.x, square.y) < 0) return;
    query.set("square", squareName(square));
    query.delete("variant");
    show(query);
  } else if (event.target.closest("[data-close-tool]")) {
    event.preventDefault();
    document.getElementById("tool").replaceChildren();
  }
});

battle.addEventListener("submit", (event) => {
  if (!event.target.matches("[data-tap]")) return;
  event.preventDefault();
  show(new URLSearchParams(new FormData(event.target)));
});

// What the reader has unfolded stays so from round to round.
let unfolded = [];
battle.addEventListener("htmx:oobBeforeSwap", ({ target }) => {
  if (target.id === "face-off") unfolded = [...target.querySelectorAll("details[open]")].map(({ id }) => id);
});
battle.addEventListener("htmx:oobAfterSwap", ({ target }) => {
  if (target.id !== "face-off") return;
  for (const fold of target.querySelectorAll("details")) fold.open = unfolded.includes(fold.id);
});
