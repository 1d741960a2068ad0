// Follows a battle as others change it. This polls with fetch, not with an htmx trigger, so that a
// reply which a tap has overtaken can be dropped, and so that being offline is a state, not an error.

import { groundHeader, selection } from "./board.js";
import { OFFLINE, report } from "./muster.js";

const EVERY = 750;
const PATIENCE = 5000;
const STOP = 286;

const battle = document.getElementById("battle");
const address = document.querySelector("[data-watch]").dataset.watch;

let taps = 0; // How many requests this page has started itself,
let busy = 0; // and how many of those are unanswered.
battle.addEventListener("htmx:beforeSend", ({ detail }) => {
  if (detail.elt.closest(".odds-here")) return;
  taps += 1;
  busy += 1;
  detail.xhr.addEventListener("loadend", () => (busy -= 1));
});

battle.addEventListener("input", ({ target }) => target.closest("#draft")?.toggleAttribute("data-touched", true));

// A form's subject is the order or the roll that it asks about. What was typed for one is not
// carried over to the next.
const fields = () =>
  [...battle.querySelectorAll("#panel :is(input, select)[id]")].map((field) => [`${field.form?.dataset.subject} ${field.id}`, field]);

// Redraw without losing what is open, typed or scrolled to.
function redraw(html) {
  const ids = (selector) => [...battle.querySelectorAll(selector)].map(({ id }) => id);
  const each = (list, restore) => list.map((id) => document.getElementById(id)).filter(Boolean).forEach(restore);
  const [folds, workings, menus] = ["details[id][open]", ".collapse.show", ".dropdown-toggle.show"].map(ids);
  const typed = new Map(fields().map(([key, { value, checked }]) => [key, { value, checked }]));
  const scrolled = document.getElementById("log-window").scrollTop;

  htmx.swap(battle, html, { swapStyle: "none" });

  each(folds, (fold) => (fold.open = true));
  each(workings, (working) => working.classList.add("show"));
  each(menus, (menu) => bootstrap.Dropdown.getOrCreateInstance(menu).show());
  for (const [key, field] of fields()) Object.assign(field, typed.get(key));
  document.getElementById("log-window").scrollTop = scrolled;
}

// Returns whether to go on.
async function poll() {
  const query = selection();
  // An adjustment that has been touched goes along, so that its forecast comes back to match.
  const draft = battle.querySelector("#draft[data-touched]");
  for (const [name, value] of draft ? new FormData(draft) : []) {
    if (name.startsWith("adjust")) query.append(name, value);
  }
  query.set("revision", document.getElementById("revision").value);
  const tapsBefore = taps;
  const reply = await fetch(`${address}?${query}`, { headers: groundHeader(), signal: AbortSignal.timeout(PATIENCE) });
  if (reply.status === STOP) {
    report("This battle is no longer open to you, so the page has stopped following it.");
    return false;
  }
  if (!reply.ok) throw new Error(reply.statusText);
  const html = await reply.text();
  if (html && taps === tapsBefore) redraw(html);
  return true;
}

let offline = false;
function setOffline(now) {
  if (now !== offline) report(now ? `${OFFLINE} This page will catch up by itself.` : "");
  offline = now;
}

function nap(milliseconds) {
  return new Promise((wake) => {
    setTimeout(wake, milliseconds);
    document.onvisibilitychange = window.ononline = wake;
  });
}

for (let following = true; following; ) {
  const next = nap(EVERY);
  if (!busy && !document.hidden) {
    try {
      following = await poll();
      if (following) setOffline(false);
    } catch {
      setOffline(true);
    }
  }
  await next;
}
