// Shows what changed whenever the board's pieces are replaced.

import { drawn } from "./geometry.js";

const STRIDE = 110; // The milliseconds that each step of a trail adds.
const GLIDE = { duration: 380, easing: "ease-in-out" };
const FADE = { duration: 700, easing: "ease-in" };
const FLOAT = { duration: 1300, easing: "ease-out" };

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

const tokensOf = (pieces) => new Map([...pieces.querySelectorAll(".token")].map((token) => [token.id, token]));

// A token's transform attribute, in the form that CSS takes.
const placeOf = (token) =>
  [...token.transform.baseVal].reduce((all, { matrix }) => all.multiply(matrix), new DOMMatrix()).toString();

// Something that is drawn at a token's place until its animation ends.
function passing(layer, token, element, keyframes, timing) {
  const holder = drawn("g", { transform: token.getAttribute("transform") }, element);
  layer.append(holder);
  element.animate(keyframes, timing).onfinish = () => holder.remove();
}

// The places between a token's old one and its new one, if either drawing knows the way.
function wayBetween(was, token) {
  const isAt = (place, at) => {
    const { e, f } = new DOMMatrix(placeOf(at));
    return place === `${e},${f}`;
  };
  const trails = [token, was].map(({ dataset }) => dataset.trail.split(" "));
  const trail = trails.find((places) => isAt(places[0], was) && isAt(places.at(-1), token)) ?? [];
  return trail.slice(1, -1).map((place) => `matrix(1,0,0,1,${place})`);
}

function glide(token, was) {
  const [from, to] = [placeOf(was), placeOf(token)];
  if (from === to) return;
  const way = wayBetween(was, token);
  token.animate({ transform: [from, ...way, to] }, { ...GLIDE, duration: GLIDE.duration + STRIDE * way.length });
}

function showChange(layer, token, was) {
  const change = token.dataset.strength - was.dataset.strength;
  if (!change) return;
  const kind = change < 0 ? "loss" : "gain";
  const flash = drawn("circle", { class: `flash ${kind}`, cx: 20, cy: 20, r: 21 });
  passing(layer, token, flash, { opacity: [0.8, 0] }, FADE);
  const figure = drawn("text", { class: `change ${kind}`, x: 20, y: 26 }, `${change < 0 ? "−" : "+"}${Math.abs(change)}`);
  passing(layer, token, figure, { opacity: [1, 1, 1, 0], transform: ["none", "translateY(-16px)"] }, FLOAT);
}

// What fades is only a likeness, which cannot be tapped, focused or counted as a token.
function fade(layer, was) {
  const ghost = drawn("g", { class: was.getAttribute("class") }, ...was.querySelectorAll(":scope > :not(title)"));
  ghost.classList.replace("token", "ghost");
  passing(layer, was, ghost, { opacity: [1, 0] }, FADE);
}

function compare(layer, before, after) {
  for (const [id, token] of after) {
    const was = before.get(id);
    if (was) {
      glide(token, was);
      showChange(layer, token, was);
    } else {
      token.animate({ opacity: 0, offset: 0 }, GLIDE);
    }
  }
  for (const [id, was] of before) {
    if (!after.has(id)) fade(layer, was);
  }
}

export function animate(root) {
  let pieces = root.querySelector("#pieces");
  if (!pieces) return;
  // Beside the pieces, so that a figure floats on through the next change.
  const layer = drawn("g", { class: "motion", "aria-hidden": "true" });
  pieces.after(layer);
  new MutationObserver(() => {
    const before = pieces;
    pieces = root.querySelector("#pieces");
    if (pieces !== before && !stillness.matches) compare(layer, tokensOf(before), tokensOf(pieces));
  }).observe(pieces.parentNode, { childList: true });
}
