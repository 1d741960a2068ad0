// The small habits of every page. Most are switched on by a data attribute.

// data-confirm="Question?" on a form or its button asks before sending.
document.addEventListener(
  "submit",
  (event) => {
    const question = event.submitter?.dataset.confirm ?? event.target.dataset.confirm;
    if (question && !confirm(question)) {
      event.preventDefault();
      event.stopPropagation();
    }
  },
  true,
);

// data-select-all="name" on a checkbox ticks every box of that name in its table or form.
document.addEventListener("change", ({ target }) => {
  const name = target.dataset.selectAll;
  if (!name) return;
  for (const box of target.closest("table, form").querySelectorAll(`input[name="${name}"]`)) {
    if (!box.disabled) box.checked = target.checked;
  }
});

// data-copy="#field" on a button copies that field's text.
document.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-copy]");
  if (!button) return;
  const field = document.querySelector(button.dataset.copy);
  field.select();
  // The clipboard API is withheld from plain HTTP, which is what a local network has.
  await (navigator.clipboard?.writeText(field.value) ?? document.execCommand("copy"));
  const label = button.innerHTML;
  button.textContent = "Copied";
  setTimeout(() => (button.innerHTML = label), 1500);
});

// A row of tabs too long for the screen opens with the current one in sight.
for (const tab of document.querySelectorAll(".tabs-scroll [aria-current]")) {
  const row = tab.parentElement;
  row.scrollLeft = tab.offsetLeft - row.offsetLeft - (row.clientWidth - tab.offsetWidth) / 2;
}

// htmx swaps nothing when a request fails, so say that it did.
const trouble = document.getElementById("trouble");
export const OFFLINE = "Offline. Muster cannot be reached.";
const FAILURES = {
  413: "That upload is too large. Nothing has changed.",
  507: "That was not saved: the disk is full. Free some space on the computer that runs Muster, and try again.",
};
export const failure = (status) => FAILURES[status] ?? "That failed. Reload the page.";
export const report = (text) => {
  trouble.textContent = text;
  trouble.hidden = !text;
};
document.addEventListener("htmx:sendError", () => report(OFFLINE));
document.addEventListener("htmx:responseError", ({ detail }) => report(failure(detail.xhr.status)));
document.addEventListener("htmx:afterRequest", ({ detail }) => detail.successful && report(""));
