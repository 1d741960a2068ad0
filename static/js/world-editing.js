// What a finger or a mouse does on the world map: tapping, picking for a form, and dragging.

import { report } from "./muster.js";
import { pointIn } from "./viewport.js";
import { spotOf } from "./world-crowding.js";
import { visit } from "./world-panel.js";

const SLOP = 6; // How many pixels a tap may stray.
const REACH = 16; // A tap this near to a regiment's dot is meant for it.

const tidy = ({ x, y }) => ({ x: +x.toFixed(2), y: +y.toFixed(2) });

// Only the selected regiment and its base can be dragged, so that a pan never moves an army.
export const handleAt = ({ target }) => document.getElementById("drag") && target.closest("#base, .counter[aria-current]");

function forceAt(svg, point, target) {
  if (target.closest("a, #base") || !svg.classList.contains("shows-forces")) return target.closest("[data-force]");
  const away = (counter) => Math.hypot(spotOf(counter).x - point.x, spotOf(counter).y - point.y) * svg.getScreenCTM().a;
  return [...svg.querySelectorAll(".counter")].filter((counter) => away(counter) < REACH).sort((a, b) => away(a) - away(b))[0];
}

// A box or a name can cover many days' march, so a tap on one means the very spot that it marks.
function placeMeant(point, force, target) {
  const mark = target.closest(".town") ?? force;
  return mark && !mark.hasAttribute("aria-current") ? tidy(spotOf(mark)) : point;
}

function pick(form, point, force) {
  if (form.dataset.picks === "point") {
    [form.elements.x.value, form.elements.y.value] = [point.x, point.y];
  } else {
    if (!force) return;
    form.elements.target.value = force.dataset.force;
    if (!form.elements.target.value) return report("That force cannot be chosen. Tap another, or use the list.");
  }
  report("");
  form.requestSubmit();
}

export function followTaps(svg) {
  svg.addEventListener("click", (event) => {
    // A click by keyboard has no place of its own.
    const byKeyboard = !event.detail && event.target.closest("[data-force]");
    const point = tidy(byKeyboard ? spotOf(byKeyboard) : pointIn(svg, event));
    const force = forceAt(svg, point, event.target);
    const detail = placeMeant(point, force, event.target);
    if (!svg.dispatchEvent(new CustomEvent("world:tap", { bubbles: true, cancelable: true, detail }))) return event.preventDefault();
    const form = document.querySelector("form[data-picks]");
    if (form) {
      event.preventDefault();
      pick(form, point, force);
    } else if (force && !force.contains(event.target)) {
      visit(force.getAttribute("href"));
    }
  });
}

export function followDrags(svg, { width, height }) {
  let drag;

  const put = (handle, { x, y }) => {
    const end = handle.id === "base" ? 2 : 1;
    const tether = document.getElementById("tether");
    handle.setAttribute("transform", `translate(${x} ${y})`);
    tether.setAttribute(`x${end}`, x);
    tether.setAttribute(`y${end}`, y);
  };
  const abandon = () => {
    if (drag) put(drag.handle, drag.from);
    drag = null;
  };

  svg.addEventListener("pointerdown", (event) => {
    abandon(); // A second finger makes it a pinch.
    const handle = event.isPrimary && event.button === 0 && handleAt(event);
    if (handle) drag = { handle, from: spotOf(handle), grip: pointIn(svg, event), start: event };
  });

  svg.addEventListener("pointermove", (event) => {
    if (!drag || (!drag.to && Math.hypot(event.x - drag.start.x, event.y - drag.start.y) < SLOP)) return;
    svg.setPointerCapture(event.pointerId);
    const now = pointIn(svg, event);
    const along = (axis, most) => Math.min(Math.max(drag.from[axis] + now[axis] - drag.grip[axis], 0), most);
    drag.to = tidy({ x: along("x", width), y: along("y", height) });
    put(drag.handle, drag.to);
  });

  window.addEventListener("pointerup", async () => {
    const { handle, from, to } = drag ?? {};
    drag = null;
    if (!to) return;
    // The click that ends a drag is no tap.
    const swallow = (event) => event.stopPropagation();
    window.addEventListener("click", swallow, true);
    setTimeout(() => window.removeEventListener("click", swallow, true));

    const form = document.getElementById("drag");
    const fields = new URLSearchParams(new FormData(form));
    for (const axis of ["x", "y"]) fields.set(handle.id === "base" ? `base_${axis}` : axis, to[axis]);
    if (!(await visit(form.action, fields)) && handle.isConnected) put(handle, from);
  });

  window.addEventListener("pointercancel", abandon);
  window.addEventListener("keydown", ({ key }) => key === "Escape" && abandon());
}
