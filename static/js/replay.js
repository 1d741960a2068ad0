// The replay's controls. The scrubber holds the step, and the server draws it.

import { selection, show } from "./board.js";

const PACE = 800;
const scrubber = document.getElementById("scrubber");
const play = document.getElementById("play");
const turns = document.getElementById("turns");
const last = Number(scrubber.max);
let timer = null;

function markTurn() {
  turns.value = [...turns.options].findLast(({ value }) => value <= scrubber.valueAsNumber).value;
}

function goTo(step) {
  scrubber.value = step;
  markTurn();
  history.replaceState(null, "", `?step=${scrubber.value}`);
  show(selection());
}

function pause() {
  clearInterval(timer);
  timer = null;
  play.textContent = "Play";
}

function playOn() {
  goTo(scrubber.valueAsNumber + 1);
  if (scrubber.valueAsNumber === last) pause();
}

function jump(step) {
  pause();
  goTo(step);
}

play.addEventListener("click", () => {
  if (timer) return pause();
  if (scrubber.valueAsNumber === last) scrubber.value = 0;
  play.textContent = "Pause";
  timer = setInterval(playOn, PACE);
  playOn();
});

scrubber.addEventListener("input", () => jump(scrubber.value));
turns.addEventListener("change", () => jump(turns.value));

for (const button of document.querySelectorAll("[data-move]")) {
  button.addEventListener("click", () => {
    const now = scrubber.valueAsNumber;
    jump({ first: 0, back: now - 1, on: now + 1, last }[button.dataset.move]);
  });
}

markTurn();
