// A drawing may have tick boxes that stand in for a list in the adjustment's form, so that each
// choice is made beside its figures. The form still holds the answer, and works without this.

const battle = document.getElementById("battle");
const original = ({ dataset, value }) => battle.querySelector(`#draft [name="adjust-${dataset.mirrors}"][value="${value}"]`);

function reflect() {
  const mirrored = new Set();
  for (const mirror of battle.querySelectorAll("[data-mirrors]")) {
    const box = original(mirror);
    Object.assign(mirror, { hidden: !box, disabled: !box, checked: box?.checked });
    mirrored.add(box?.closest(".answers > *"));
  }
  for (const answer of battle.querySelectorAll("#draft .answers > *")) answer.hidden = mirrored.has(answer);
}

battle.addEventListener("change", ({ target }) => target.matches("[data-mirrors]") && original(target).click());
battle.addEventListener("htmx:afterSwap", reflect);
battle.addEventListener("htmx:oobAfterSwap", reflect);
reflect();
