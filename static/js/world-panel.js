// Follows links and forms marked data-in-place without reloading the land.
// It uses fetch, which follows a form's redirect as a browser would, so each form still acts once.

import { OFFLINE, failure, report } from "./muster.js";

const PARTS = ["map-meetings", "map-forces", "map-panel"];
const panel = document.getElementById("map-panel");
let latest;

function swap(page) {
  const focused = document.activeElement;
  for (const id of PARTS) {
    const part = document.getElementById(id);
    part.replaceChildren(...page.getElementById(id).childNodes);
    htmx.process(part);
  }
  document.title = page.title;
  panel.scrollTop = 0;
  panel.dispatchEvent(new Event("world:updated", { bubbles: true }));
  if (!focused.isConnected) (panel.querySelector(`[id="${CSS.escape(focused.id)}"]`) ?? panel).focus({ preventScroll: true });
}

// Resolves to whether the map was updated.
export async function visit(address, body) {
  const request = (latest = fetch(address, { method: body ? "POST" : "GET", body, headers: { "Map-In-Place": "1" } }));
  panel.ariaBusy = "true";
  try {
    const response = await request;
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    if (request !== latest) return false;
    report(response.ok ? "" : failure(response.status));
    if (!response.ok) return false;
    if (!page.getElementById("map-panel")) {
      location.assign(response.url);
      return false;
    }
    history.replaceState(null, "", response.url);
    swap(page);
    return true;
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    report(OFFLINE);
    return false;
  } finally {
    if (request === latest) panel.ariaBusy = "false";
  }
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-in-place]");
  if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  visit(link.getAttribute("href"));
});

document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (!form.hasAttribute("data-in-place") || event.defaultPrevented) return;
  event.preventDefault();
  const address = submitter?.getAttribute("formaction") ?? form.action;
  const fields = new URLSearchParams(new FormData(form, submitter));
  if (form.method === "post") visit(address, fields);
  else visit(`${address}?${fields}`);
});
