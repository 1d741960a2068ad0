// Chooses which marks of the world map have room on the screen. Towns come in order of
// importance, and regiments in the reverse, so that the greater are drawn over the lesser.

const SQUARE = 8; // Room is handed out in squares of this many pixels.
const BEYOND = 120; // Marks are drawn this far outside the view, ready for a pan.
const BOX = { width: 64, height: 24 };
const STACKED = [0, 24, -24]; // Given room, a box may stand this far from its spot.
const NUDGED = [0, -18, 18, -36, 36]; // And a state's name, this far.
const TABLE = 950; // Closeness is how many times wider than this the map is drawn.
const TOWNS_FROM = 1.5; // The closeness at which towns appear, and at which unnamed ones do.
const SIGNS_FROM = 3;
const FEW = 40; // So few towns can be named from the start.
const ELBOW_ROOM = 6000; // With fewer square pixels than this each, boxes keep their distance.

export function spotOf(mark) {
  const { e: x, f: y } = mark.transform.baseVal.getItem(0).matrix;
  return { x, y };
}

const marks = (svg, selector, text) =>
  [...svg.querySelectorAll(selector)].map((mark) => ({ mark, ...spotOf(mark), letters: mark.querySelector(text).textContent.length }));

class Room {
  #taken = new Set();

  *#squares(x, y, width, height) {
    for (let column = Math.round((x - width / 2) / SQUARE); column < Math.round((x + width / 2) / SQUARE); column++) {
      for (let row = Math.round((y - height / 2) / SQUARE); row < Math.round((y + height / 2) / SQUARE); row++) yield column * 65536 + row;
    }
  }

  // Take the room for a box about a point, if it is free with so much air round it.
  take(x, y, width, height, air = 0) {
    for (const square of this.#squares(x, y, width + 2 * air, height + 2 * air)) if (this.#taken.has(square)) return false;
    for (const square of this.#squares(x, y, width, height)) this.#taken.add(square);
    return true;
  }
}

const nudge = (mark, shift = 0) => mark.style.setProperty("--shift", `${shift}px`);

function give(mark, room) {
  if (!room) delete mark.dataset.room;
  else if (mark.dataset.room !== room) mark.dataset.room = room;
}

// Returns the function that lays the map out for a scale.
export function crowding(svg, picture) {
  const states = marks(svg, ".state-name", "text");
  const capitals = marks(svg, ".town.capital", "text");
  const towns = marks(svg, ".town:not(.capital)", "text");
  const layer = document.getElementById("towns");
  for (const { mark } of towns) mark.remove();

  return (scale) => {
    const closeness = (scale * picture.width) / TABLE;
    const room = new Room();
    const view = svg.viewBox.baseVal;
    const margin = BEYOND / scale;
    const inView = ({ x, y }) => x > view.x - margin && x < view.x + view.width + margin && y > view.y - margin && y < view.y + view.height + margin;
    const place = (list, choose) => {
      for (const each of list) give(each.mark, inView(each) && choose(each.x * scale, each.y * scale, each));
    };
    const counters = svg.classList.contains("shows-forces") ? marks(svg, ".counter", ".name").reverse() : [];
    const named = svg.classList.contains("shows-names");
    const crush = (counters.length * ELBOW_ROOM) / (picture.width * picture.height * scale ** 2);
    const roomy = crush <= 1;

    const box = (x, y, { mark, letters }) => {
      const titled = named || mark.hasAttribute("aria-current");
      const [width, above] = titled ? [Math.max(BOX.width, letters * 6), 16] : [BOX.width, 0];
      const fits = (shift) => room.take(x, y + shift - above / 2, width, BOX.height + above, roomy ? 0 : Math.min(3 * (crush - 1), 14));
      const shift = (roomy ? STACKED : [0]).find(fits);
      nudge(mark, shift);
      mark.tabIndex = shift === undefined ? -1 : 0;
      return shift === undefined ? "pip" : "box";
    };
    const stateName = (x, y, { mark, letters }) => {
      const shift = NUDGED.find((down) => room.take(x, y + down, letters * 11.5, 16));
      nudge(mark, shift);
      return shift !== undefined && "name";
    };
    const townName = (x, y, letters, air) => room.take(x + 4 + letters * 3.2, y, 16 + letters * 6.4, 14, air);
    const selected = ({ mark }) => mark.hasAttribute("aria-current");

    for (const counter of counters.filter(selected)) give(counter.mark, box(counter.x * scale, counter.y * scale, counter));
    for (const banner of svg.querySelectorAll(".camp, .battlefield, #base")) {
      const { x, y, width, height } = banner.getBBox();
      const from = spotOf(banner);
      room.take((from.x + x + width / 2) * scale, (from.y + y + height / 2) * scale, width * scale, height * scale - 12);
    }
    if (!roomy) place(states, stateName);
    place(counters.filter((counter) => !selected(counter)), box);
    if (roomy) place(states, stateName);
    place(capitals, (x, y, { letters }) => (townName(x, y, letters, 0) ? "name" : "sign"));
    place(towns, (x, y, { letters }) => {
      if (closeness < TOWNS_FROM && towns.length > FEW) return false;
      if (townName(x, y, letters, Math.max(4, 60 / closeness - 4))) return "name";
      return closeness >= SIGNS_FROM && room.take(x, y, 8, 8, 8) && "sign";
    });
    // Even a hidden town slows a pan, and there may be thousands.
    for (const { mark } of towns) {
      if (!mark.dataset.room) mark.remove();
      else if (!mark.isConnected) layer.append(mark);
    }
  };
}
