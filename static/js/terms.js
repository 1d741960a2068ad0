// Tapping a rule term shows its meaning. One pop-up is made on demand, so a term costs nothing
// until then, and those that htmx brings in later need no setting up.

// Bootstrap's own has an h3, which would upset the page's outline.
const TEMPLATE = `<div class="popover" role="tooltip"><div class="popover-arrow"></div>
  <div class="popover-header fw-bold"></div><div class="popover-body"></div></div>`;

let shown = null;

function close() {
  shown?.popover.dispose();
  shown?.term.removeAttribute("aria-describedby");
  shown = null;
}

function open(term) {
  const popover = new bootstrap.Popover(term, {
    title: term.dataset.term,
    content: term.dataset.meaning,
    container: "#meaning", // A live region, so that screen readers read it out.
    template: TEMPLATE,
    trigger: "manual",
    animation: false,
    placement: "top",
    fallbackPlacements: ["bottom"],
  });
  popover.show();
  shown = { term, popover };
}

// Both listeners capture, so that a row or a board beneath does not act on the same tap or key.
document.addEventListener(
  "click",
  (event) => {
    if (event.target.closest("#meaning")) return;
    const term = event.target.closest(".term");
    const again = term === shown?.term;
    close();
    if (!term) return;
    event.stopPropagation();
    if (!again) open(term);
  },
  true,
);

document.addEventListener(
  "keydown",
  (event) => {
    if (!shown || event.key !== "Escape") return;
    event.stopPropagation();
    close();
  },
  true,
);

document.addEventListener("focusin", (event) => event.target === shown?.term || close());
document.addEventListener("htmx:afterSettle", () => shown?.term.isConnected || close());
