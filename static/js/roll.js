// The roster's keys, and its count of ticked units.

const results = document.getElementById("results");

function neighbour(cell, key) {
  const row = cell.closest("tr");
  if (key === "ArrowLeft" || key === "ArrowRight") {
    const cells = [...row.querySelectorAll(".cell")];
    return cells[cells.indexOf(cell) + (key === "ArrowLeft" ? -1 : 1)];
  }
  const column = [...results.querySelectorAll(`.cell[id^="${cell.id.split("-")[0]}-"]`)];
  return column[column.indexOf(cell) + (key === "ArrowUp" ? -1 : 1)];
}

results.addEventListener("keydown", (event) => {
  const { target, key } = event;
  const editor = target.closest(".cell-editor");
  if (event.isComposing || event.altKey || event.metaKey) return;
  if (editor && key === "Escape") {
    editor.querySelector("[data-cancel]").click();
  } else if (editor && key === "Enter" && !event.shiftKey && target.name === "value") {
    editor.querySelector('[type="submit"]').click();
  } else if (target.matches(".cell") && key.startsWith("Arrow")) {
    neighbour(target, key)?.focus();
  } else {
    return;
  }
  event.preventDefault();
});

results.addEventListener("htmx:afterSettle", ({ target }) => {
  const field = target.matches("tr") && target.querySelector('[name="value"]');
  field?.focus?.();
  field?.select?.();
  countTicks();
});

function countTicks() {
  const label = document.getElementById("ticked");
  if (!label) return;
  const boxes = [...results.querySelectorAll('[name="units"]')];
  const ticked = boxes.filter((box) => box.checked).length;
  const matching = results.querySelector('[name="matching"]');
  if (matching && ticked < boxes.length) matching.checked = false;
  label.textContent = `${matching?.checked ? matching.value : ticked} ticked`;
}

document.addEventListener("change", ({ target }) => {
  if (target.name === "matching") {
    for (const box of results.querySelectorAll(".roll-tick input")) box.checked = target.checked;
  }
  countTicks();
});
countTicks();
