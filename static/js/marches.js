// While a march or placing form is open, taps on the world map fill it in.

const openForm = () => document.querySelector(".march-form");
const tapsOf = (form) => form.elements.waypoints.value.split(" ").filter(Boolean);

function draw(points) {
  document.getElementById("march-draft")?.setAttribute("points", points);
}

function setTaps(form, taps) {
  form.elements.waypoints.value = taps.join(" ");
  form.dispatchEvent(new Event("input"));
  const back = form.querySelector("[data-march-back]");
  if (back) back.disabled = !taps.length;
}

function closeForm() {
  const panel = openForm()?.closest(".march-panel");
  if (!panel) return false;
  openForm().remove();
  draw("");
  panel.querySelector("[data-march-open]")?.focus({ preventScroll: true });
  return true;
}

document.addEventListener("world:tap", (event) => {
  const form = openForm();
  if (!form) return;
  event.preventDefault();
  const place = `${event.detail.x},${event.detail.y}`;
  if (form.dataset.taps === "route") {
    setTaps(form, [...tapsOf(form), place]);
  } else {
    form.elements.destination.value = "";
    setTaps(form, [place]);
    draw(`${place} ${place}`);
  }
});

document.addEventListener("click", (event) => {
  if (event.target.closest("[data-march-back]")) setTaps(openForm(), tapsOf(openForm()).slice(0, -1));
  if (event.target.closest("[data-march-cancel]") && closeForm()) event.preventDefault();
});

document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape") closeForm();
});

document.addEventListener("change", ({ target }) => {
  if (target.form?.dataset.taps === "place" && target.value) draw("");
});

window.addEventListener("load", () => {
  if (location.hash !== "#march") return;
  history.replaceState(null, "", location.pathname + location.search);
  document.querySelector("[id^=march-panel] [data-march-open]")?.click();
});

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (detail.target.matches(".march-panel")) closeForm();
});

document.addEventListener("htmx:afterSettle", ({ detail }) => {
  const form = openForm();
  if (!form) return draw("");
  if (detail.target.matches(".march-quote")) draw(form.querySelector("[data-route]").dataset.route);
  if (detail.target.matches(".march-panel")) {
    const overMap = getComputedStyle(form).position === "fixed";
    if (overMap) document.getElementById("world-map")?.scrollIntoView({ block: "start" });
    else form.elements.destination.focus({ preventScroll: true });
  }
});
