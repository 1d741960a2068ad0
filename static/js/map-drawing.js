// A board being painted, and its history. A board is as in rules/board.py.

const REMEMBERED = 200; // Strokes that can be undone.

export class Drawing {
  #past = [];
  #future = [];
  #stroke; // The board as it was when the stroke began.

  constructor(board) {
    this.board = board;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  get inStroke() {
    return this.#stroke !== undefined;
  }

  beginStroke() {
    this.endStroke();
    this.#stroke = this.board;
    this.board = structuredClone(this.board);
  }

  // `paint` is given a square's value from before the stroke, so crossing it twice changes it once.
  dab({ x, y, size }, layer, paint) {
    const { width, height } = this.board;
    for (let row = Math.max(0, y); row < Math.min(height, y + size); row++) {
      for (let column = Math.max(0, x); column < Math.min(width, x + size); column++) {
        const index = row * width + column;
        this.board[layer][index] = paint(this.#stroke[layer][index]);
      }
    }
    // A feature, such as a building's strength, goes with the terrain that it described.
    const { features, terrain } = this.#stroke;
    if (features) this.board.features = features.filter(([cell]) => this.board.terrain[cell] === terrain[cell]);
  }

  endStroke() {
    if (!this.#stroke) return;
    const painted = this.board;
    this.cancelStroke();
    this.#become(painted);
  }

  cancelStroke() {
    this.board = this.#stroke ?? this.board;
    this.#stroke = undefined;
  }

  // The top left corner stays where it is, and new squares are level and `blank`.
  resize(width, height, blank) {
    const old = this.board;
    const kept = (layer, filling) =>
      Array.from({ length: width * height }, (_, index) => {
        const [x, y] = [index % width, Math.floor(index / width)];
        return x < old.width && y < old.height ? old[layer][y * old.width + x] : filling;
      });
    const features = old.features?.flatMap(([cell, ...rest]) => {
      const [x, y] = [cell % old.width, Math.floor(cell / old.width)];
      return x < width && y < height ? [[y * width + x, ...rest]] : [];
    });
    // A sheet that reached the old edge reaches the new one.
    const fitted = (start, length, was, now) => (start + length === was ? now - start : Math.min(length, now - start));
    const sheets = old.sheets
      ?.map((sheet) => ({
        ...sheet,
        width: fitted(sheet.corner[0], sheet.width, old.width, width),
        height: fitted(sheet.corner[1], sheet.height, old.height, height),
      }))
      .filter((sheet) => sheet.width > 0 && sheet.height > 0);
    this.#become({ ...old, width, height, terrain: kept("terrain", blank), heights: kept("heights", 0), features, sheets });
  }

  undo() {
    this.#travel(this.#past, this.#future);
  }

  redo() {
    this.#travel(this.#future, this.#past);
  }

  #travel(from, to) {
    if (this.#stroke || !from.length) return;
    to.push(this.board);
    this.board = from.pop();
  }

  #become(board) {
    if (JSON.stringify(board) === JSON.stringify(this.board)) return;
    this.#past = [...this.#past, this.board].slice(-REMEMBERED);
    this.#future = [];
    this.board = board;
  }
}
