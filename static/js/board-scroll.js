// Scrolls the page, where what answers a tap would otherwise be out of sight.

const battle = document.getElementById("battle");

function bringIntoSight(element) {
  const { top } = element.getBoundingClientRect();
  if (top < 0 || top > innerHeight / 2) element.scrollIntoView();
}

// On a small screen, a tool's form is far from the menu that opens it.
battle.addEventListener("htmx:afterSettle", ({ target }) => target.matches("#tool:not(:empty)") && bringIntoSight(target));

// A long form leaves the page scrolled past the top of the panel that answers it.
let answered = false;
battle.addEventListener("submit", ({ target }) => (answered = target.matches("#panel form[hx-post]")), true);
battle.addEventListener("htmx:oobAfterSwap", ({ target }) => {
  if (target.id !== "panel" || !answered) return;
  answered = false;
  if (target.getBoundingClientRect().top < 0) target.scrollIntoView();
});

// With no board, a long rank of cards can leave the panel that answers a tap out of sight.
let carded = false;
battle.addEventListener("click", ({ target }) => (carded = Boolean(document.getElementById("ranks") && target.closest(".token-card, #confirm, #heading [data-tap]"))), true);
battle.addEventListener("htmx:afterSettle", () => {
  if (carded) bringIntoSight(document.getElementById("panel"));
  carded = false;
});
