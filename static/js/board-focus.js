// Every answer replaces most of the page. This keeps the focus where it was, or, for someone who
// plays by keyboard, puts it on whatever comes next.

import { PLACES, aimedAt, goTo, makeTabStop, readyUnits } from "./board-keys.js";

const FOCUSABLE = "a[href], button, summary, input:not([type=hidden]), select, textarea";
const STEPS = `${PLACES}, [data-tap], #panel *, #heading [id^=action], #shortcut, #resume-bot`;

const battle = document.getElementById("battle");
const find = (selector) => battle.querySelector(selector);
const usable = (element) => element && !element.disabled && element.getClientRects().length > 0;

let byKeyboard = false;
let held; // The focused element, and a way to find its like once it has been replaced.
document.addEventListener("keydown", () => (byKeyboard = true), true);
document.addEventListener("pointerdown", () => ([byKeyboard, held] = [false, undefined]), true);
document.addEventListener("focusin", ({ target }) => {
  const holder = target.closest("#battle [id]");
  if (!holder) return (held = undefined);
  const within = () => [...(document.getElementById(holder.id)?.querySelectorAll(FOCUSABLE) ?? [])];
  const index = within().indexOf(target);
  held = { element: target, like: () => (holder === target ? document.getElementById(target.id) : within()[index]) };
});

function whatComesNext(was) {
  const [confirm, grouping] = [find("#confirm"), find("#panel[data-selection*=group]")];
  return [
    find("#panel :is(#dice, #by-faces[open]) input:not([type=hidden])"),
    was?.matches(PLACES) && (!confirm || (grouping && was.matches(".token"))) && was,
    confirm,
    aimedAt(),
    readyUnits()[0],
    find("#heading .btn-primary"),
    find("#resume-bot"),
    find("#panel"),
  ].find(usable);
}

// Whether the answer now awaited is to a step of an order, after which the focus moves on.
let stepping = false;
battle.addEventListener("htmx:beforeSend", ({ detail }) => {
  if (detail.elt.closest(".odds-here, .answers")) return;
  stepping = document.activeElement.matches(STEPS);
  detail.xhr.addEventListener("loadend", () => (stepping = false));
});

let [panel, tool] = [find("#panel"), null];
new MutationObserver(() => {
  const [redrawn, opened] = [panel !== find("#panel"), tool !== find("#tool form")];
  [panel, tool] = [find("#panel"), find("#tool form")];
  if (redrawn) makeTabStop();
  if (!held) return;
  const replaced = !held.element.isConnected;
  const like = replaced ? held.like() : held.element;
  const waiting = like === panel;
  if (byKeyboard && opened) {
    goTo(tool?.querySelector(FOCUSABLE) ?? whatComesNext());
  } else if (byKeyboard && ((redrawn && (stepping || waiting)) || (replaced && !usable(like)))) {
    goTo(whatComesNext(like));
  } else if (replaced) {
    like?.focus({ preventScroll: true });
  }
  if (document.activeElement.matches(PLACES)) makeTabStop(document.activeElement);
}).observe(battle, { childList: true, subtree: true });

document.getElementById("to-the-battle").addEventListener("click", (event) => {
  event.preventDefault();
  goTo(whatComesNext());
});
