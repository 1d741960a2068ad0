// Pans and zooms an svg by changing its viewBox.

const CLOSEST = 3; // Pixels to a unit of the picture, unless it asks for more.
const LEGIBLE = 0.9; // The scale that a narrow screen starts at: a square fits a fingertip.
const TINY = 0.5; // Under this scale, a board of hexes starts zoomed in on any screen.
const STEP = 1.4;
const SLOP = 8; // How many pixels a tap may stray.
const WHEEL_REST = 400; // The milliseconds of quiet that end a turn of the wheel.
const NARROW = "(max-width: 575px)";

export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export const pointIn = (svg, { clientX, clientY }) =>
  new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM().inverse());

const clamp = (value, least, most) => Math.min(Math.max(value, least), most);
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

class Viewport {
  #svg;
  #picture;
  #closest;
  #centre = { x: 0, y: 0 };
  #scale = 0; // Anything under the scale that fits means "all of it", whatever the box's size.

  constructor(svg, closest) {
    this.#svg = svg;
    this.#closest = closest;
    const { x, y, width, height } = svg.viewBox.baseVal;
    svg.classList.add("viewport");
    this.frame({ x, y, width, height });
    new ResizeObserver(() => this.#draw()).observe(svg);
  }

  // Show the whole of a picture with these bounds.
  frame(picture) {
    this.#picture = picture;
    this.#svg.style.aspectRatio = `${picture.width} / ${picture.height}`;
    this.#svg.style.setProperty("--legible-height", `${picture.height * LEGIBLE}px`);
    this.fit();
  }

  get #box() {
    return this.#svg.getBoundingClientRect();
  }

  get #fitting() {
    const { width, height } = this.#box;
    return Math.min(width / this.#picture.width, height / this.#picture.height);
  }

  get scale() {
    return Math.max(this.#scale, this.#fitting);
  }

  get isWhole() {
    return this.#scale <= this.#fitting;
  }

  fit() {
    this.#scale = 0;
    this.#draw();
  }

  // Where the view is. Set it to go there.
  get place() {
    return { ...this.#centre, scale: this.#scale };
  }

  set place({ x, y, scale }) {
    this.#centre = { x, y };
    this.#scale = scale;
    this.#draw();
  }

  // Zoom about a place on the screen, which stays where it is.
  zoom(factor, about) {
    const before = this.scale;
    const after = Math.min(before * factor, this.#closest);
    const fixed = about ? pointIn(this.#svg, about) : this.#centre;
    for (const axis of ["x", "y"]) {
      this.#centre[axis] = fixed[axis] + ((this.#centre[axis] - fixed[axis]) * before) / after;
    }
    this.#scale = after > this.#fitting * 1.001 ? after : 0;
    this.#draw();
  }

  // Move the view by so many pixels.
  pan(right, down) {
    this.#centre.x += right / this.scale;
    this.#centre.y += down / this.scale;
    this.#draw();
  }

  shows(element) {
    const [box, it] = [this.#box, element.getBoundingClientRect()];
    return it.left >= box.left && it.right <= box.right && it.top >= box.top && it.bottom <= box.bottom;
  }

  // Pan as little as shows this element, with a margin.
  reveal(element) {
    const [box, it] = [this.#box, element.getBoundingClientRect()];
    const margin = Math.min(it.width, box.height / 4);
    const beyond = (low, high) => Math.min(0, it[low] - margin - box[low]) + Math.max(0, it[high] + margin - box[high]);
    this.pan(beyond("left", "right"), beyond("top", "bottom"));
  }

  // Zoom in on the middle of these elements, or on the one nearest to it if none would show.
  closeIn(elements) {
    this.zoom(Math.max(1, LEGIBLE / this.scale));
    if (!elements.length) return;
    const box = this.#box;
    const offsets = elements.map((element) => {
      const it = element.getBoundingClientRect();
      const x = it.x + it.width / 2 - box.x - box.width / 2;
      return { element, x, y: it.y + it.height / 2 - box.y - box.height / 2 };
    });
    const [x, y] = ["x", "y"].map((axis) => mean(offsets.map((offset) => offset[axis])));
    const distance = (offset) => Math.hypot(offset.x - x, offset.y - y);
    this.pan(x, y);
    this.reveal(offsets.sort((a, b) => distance(a) - distance(b))[0].element);
  }

  #draw() {
    const { scale } = this;
    if (!scale) return; // It is not on show.
    const box = this.#box;
    const [[x, width], [y, height]] = [["x", "width"], ["y", "height"]].map(([axis, side]) => {
      const seen = box[side] / scale;
      const middle = this.#picture[axis] + this.#picture[side] / 2;
      const play = Math.max(0, this.#picture[side] - seen) / 2;
      this.#centre[axis] = clamp(this.#centre[axis], middle - play, middle + play);
      this.#svg.classList.toggle(`pans-${axis}`, play > 0.5);
      return [this.#centre[axis] - seen / 2, seen];
    });
    this.#svg.setAttribute("viewBox", [x, y, width, height].map((value) => +value.toFixed(2)).join(" "));
    this.#svg.dispatchEvent(new Event("viewport:drawn"));
  }
}

function followPointers(svg, view, pans) {
  const pointers = new Map();
  let dragged = false;

  const grip = () => {
    const [a, b = a] = pointers.values();
    const spread = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
    return { clientX: (a.clientX + b.clientX) / 2, clientY: (a.clientY + b.clientY) / 2, spread };
  };

  svg.addEventListener("pointerdown", (event) => {
    if (event.isPrimary) {
      pointers.clear();
      dragged = false;
    }
    if (event.button <= 1) pointers.set(event.pointerId, event);
  });

  svg.addEventListener("pointermove", (event) => {
    const last = pointers.get(event.pointerId);
    if (!last) return;
    if (!dragged && pointers.size === 1) {
      const strayed = Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) > SLOP;
      if (!strayed || !pans(last)) return;
    }
    dragged = true;
    // Captured only now, as capture would take a tap's click away from its target.
    svg.setPointerCapture(event.pointerId);
    const before = grip();
    pointers.set(event.pointerId, event);
    const after = grip();
    view.pan(before.clientX - after.clientX, before.clientY - after.clientY);
    if (before.spread && after.spread) view.zoom(after.spread / before.spread, after);
  });

  for (const ending of ["pointerup", "pointercancel"]) {
    window.addEventListener(ending, ({ pointerId }) => pointers.delete(pointerId));
  }

  svg.addEventListener(
    "click",
    (event) => {
      if (!dragged || !event.detail) return; // A click by keyboard has no detail.
      event.preventDefault();
      event.stopImmediatePropagation();
    },
    true,
  );
  svg.addEventListener("dragstart", (event) => event.preventDefault());
}

// With all of the picture in view, the wheel zooms only if the page has no use for it.
function followWheel(svg, view) {
  let scrolledAt = -Infinity;
  window.addEventListener("wheel", (event) => {
    if (!event.defaultPrevented) scrolledAt = event.timeStamp;
  });
  svg.addEventListener(
    "wheel",
    (event) => {
      const scrolling = event.timeStamp - scrolledAt < WHEEL_REST;
      const couldScroll = event.deltaY >= 0 || window.scrollY > 0;
      if (!event.ctrlKey && (scrolling || (view.isWhole && couldScroll))) return;
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 4 : 1);
      view.zoom(STEP ** clamp(-pixels / 150, -1, 1), event);
    },
    { passive: false },
  );
}

function followControls(svg, view) {
  const zooms = { in: () => view.zoom(STEP), out: () => view.zoom(1 / STEP), fit: () => view.fit() };
  const keys = { "+": zooms.in, "=": zooms.in, "-": zooms.out, 0: zooms.fit };

  svg.parentElement.addEventListener("click", ({ target }) => zooms[target.closest("[data-zoom]")?.dataset.zoom]?.());

  svg.tabIndex = 0;
  svg.addEventListener("keydown", (event) => {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key in keys) keys[event.key]();
    else if (event.key in ARROWS && !view.isWhole) view.pan(...ARROWS[event.key].map((way) => way * 60));
    else return;
    event.preventDefault();
  });

  let focusedId;
  svg.addEventListener("focusin", ({ target, relatedTarget }) => {
    // A redrawn token gets its focus back, which is no reason to move the view.
    const restored = !relatedTarget && target.id === focusedId;
    focusedId = target.id;
    if (target !== svg && !restored && target.matches(":focus-visible")) view.reveal(target);
  });
}

// `pans(pointerdown)` says whether a lone pointer drags the picture. Two fingers always do.
// A picture that is only watched, and so not `tappable`, starts whole on a narrow screen unless it is tiny.
export function panAndZoom(svg, { pans = () => true, closest = CLOSEST, tappable = true } = {}) {
  const view = new Viewport(svg, closest);
  followPointers(svg, view, pans);
  followWheel(svg, view);
  followControls(svg, view);
  const [narrow, tiny] = [matchMedia(NARROW).matches, view.scale < TINY];
  if ((narrow && (tappable || tiny)) || (svg.matches(".hexes") && tiny)) {
    const tokens = [".token.picked", ".token.ready", ".token"].map((mark) => [...svg.querySelectorAll(mark)]);
    const likeliest = tokens.find(({ length }) => length) ?? [];
    // Units on hexes stand so far apart that the middle of them all may show none.
    view.closeIn(svg.matches(".hexes") ? likeliest.slice(0, 1) : likeliest);
  }
  return view;
}
