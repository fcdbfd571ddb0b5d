// Finds where a picture's face, hat and limbs go, from a coarse grid of what it covers.

import { renderer } from "./artwork.js";

/** @typedef {import("./outlines.js").Point} Point */

/** Cells along each side. */
const CELLS = 50;
const EVERY = [...Array(CELLS).keys()];
const SIDES = [[1, 0], [-1, 0], [0, 1], [0, -1]];
/** In cells. A larger hole, such as a ring's, is seen through. */
const LARGEST_GAP = 30;

export class Silhouette {
  /**
   * @param {{ color: number, path: string }[]} layers
   * @param {number} frame The side of a square that holds them.
   */
  constructor(layers, frame) {
    const body = layers.map(({ color, path }) => `<path fill="#${color.toString(16).padStart(6, "0")}" d="${path}"/>`);
    const { pixels } = renderer(body.join(""), frame, CELLS).render();
    const colorAt = (/** @type {number} */ at) => (pixels[at + 3] ? (pixels[at] << 16) | (pixels[at + 1] << 8) | pixels[at + 2] : null);
    /** Each cell's colour, or null where it is clear. */
    this.rows = EVERY.map((y) => EVERY.map((x) => colorAt(4 * (y * CELLS + x))));
    this.cell = frame / CELLS;
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  covers(x, y) {
    return (this.rows[y]?.[x] ?? null) !== null;
  }

  /**
   * @param {number} x
   * @param {number} y
   * @returns {Point}
   */
  point(x, y) {
    return [Math.round((x + 0.5) * this.cell), Math.round((y + 0.5) * this.cell)];
  }

  /** @param {number} length */
  cells(length) {
    return Math.min(CELLS - 1, Math.floor(length / this.cell));
  }

  /**
   * The first and last cell of each unbroken stretch of a row.
   * @param {number} y
   */
  stretches(y) {
    const starts = EVERY.filter((x) => this.covers(x, y) && !this.covers(x - 1, y));
    const ends = EVERY.filter((x) => this.covers(x, y) && !this.covers(x + 1, y));
    return starts.map((start, index) => [start, ends[index]]);
  }

  /** A path over every small clear region that the outside cannot reach, even once the outline has closed any crack. */
  smallGaps() {
    const isOpen = (/** @type {number} */ x, /** @type {number} */ y) =>
      x >= -2 && y >= -2 && x < CELLS + 2 && y < CELLS + 2 && !this.covers(x, y) && SIDES.every(([right, down]) => !this.covers(x + right, y + down));
    const seen = new Set();
    const flood = (/** @type {number[]} */ start) => {
      const region = [];
      for (const waiting = [start]; waiting.length; ) {
        const [x, y] = waiting.pop() ?? start;
        if (seen.has(y * 2 * CELLS + x) || !isOpen(x, y)) continue;
        seen.add(y * 2 * CELLS + x);
        region.push([x, y]);
        waiting.push(...SIDES.map(([right, down]) => [x + right, y + down]));
      }
      return region;
    };
    flood([-2, -2]);
    const regions = EVERY.flatMap((y) => EVERY.filter((x) => !this.covers(x, y)).map((x) => flood([x, y])));
    const side = 3 * this.cell;
    const square = (/** @type {number[]} */ [x, y]) => `M${(x - 1) * this.cell} ${(y - 1) * this.cell}h${side}v${side}h-${side}z`;
    return regions.filter(({ length }) => length < LARGEST_GAP).flat().map(square).join("");
  }

  /** How far each cell is from the edge. A hairline between two parts is not an edge. */
  thickness() {
    const isSolid = (/** @type {number} */ x, /** @type {number} */ y) =>
      this.covers(x, y) || (this.covers(x - 1, y) && this.covers(x + 1, y)) || (this.covers(x, y - 1) && this.covers(x, y + 1));
    /** @type {number[][]} */
    const depth = EVERY.map((y) => EVERY.map((x) => (isSolid(x, y) ? CELLS : 0)));
    for (const [order, back] of /** @type {const} */ ([[EVERY, -1], [[...EVERY].reverse(), 1]])) {
      for (const y of order) {
        for (const x of order) {
          const via = (/** @type {number} */ right, /** @type {number} */ down) => (depth[y + down]?.[x + right] ?? 0) + Math.hypot(right, down);
          depth[y][x] = Math.min(depth[y][x], via(back, 0), via(0, back), via(-1, back), via(1, back));
        }
      }
    }
    return depth;
  }

  /**
   * The roomiest place near `wanted`.
   * @param {Point} wanted
   */
  roomiest(wanted) {
    const depth = this.thickness();
    const [wantedX, wantedY] = wanted.map((length) => length / this.cell - 0.5);
    // A face needs only so much room, and beyond that it goes where it is wanted.
    const worth = (/** @type {number[]} */ [x, y]) => Math.min(depth[y][x], 9) - 0.16 * Math.hypot(x - wantedX, y - wantedY);
    const cells = EVERY.flatMap((y) => EVERY.filter((x) => depth[y][x]).map((x) => [x, y]));
    const [x, y] = cells.reduce((best, cell) => (worth(cell) > worth(best) ? cell : best));
    return this.point(x, y);
  }

  /**
   * The edge that is met by going straight up from a point.
   * @param {Point} from
   */
  above(from) {
    const [x, start] = from.map((length) => this.cells(length));
    let y = start;
    while (this.covers(x, y - 1) || this.covers(x, y - 2)) y -= 1;
    return this.point(x, y);
  }

  /**
   * The top of the covered column that is nearest to `from`.
   * @param {number} from
   */
  top(from) {
    const wanted = this.cells(from);
    const columns = EVERY.filter((x) => EVERY.some((y) => this.covers(x, y)));
    const [x] = columns.sort((one, other) => Math.abs(one - wanted) - Math.abs(other - wanted));
    return this.point(x, EVERY.findIndex((y) => this.covers(x, y)));
  }

  /**
   * The covered place that is nearest to a point.
   * @param {Point} point
   */
  nearest(point) {
    const [wantedX, wantedY] = point.map((length) => this.cells(length));
    const distance = (/** @type {number[]} */ [x, y]) => (x - wantedX) ** 2 + (y - wantedY) ** 2;
    const cells = EVERY.flatMap((y) => this.stretches(y).map(([first, last]) => [Math.min(Math.max(wantedX, first), last), y]));
    const [x, y] = cells.reduce((best, cell) => (distance(cell) < distance(best) ? cell : best));
    return this.point(x, y);
  }

  /** The middle of the highest part that is broad enough to wear a hat. */
  summit() {
    for (const least of [9, 4, 0]) {
      for (const y of EVERY) {
        const broad = this.stretches(y).find(([first, last]) => last - first >= least);
        if (broad) return this.point((broad[0] + broad[1]) / 2, y);
      }
    }
    throw new Error("the picture is blank");
  }

  /**
   * The left and right edge of the covered row that is nearest to a height.
   * @param {number} height
   */
  sides(height) {
    const wanted = this.cells(height);
    const [y] = EVERY.filter((row) => this.stretches(row).length).sort((one, other) => Math.abs(one - wanted) - Math.abs(other - wanted));
    const ends = this.stretches(y).flat();
    return [this.point(ends[0], y), this.point(ends[ends.length - 1], y)];
  }

  /**
   * Where an upright line best parts the legs below a height: near their middle, and through as little as it can.
   * @param {number} hips
   */
  betweenLegs(hips) {
    const counts = EVERY.map((x) => EVERY.filter((y) => y > this.cells(hips) && this.covers(x, y)).length);
    const middle = counts.reduce((sum, count, x) => sum + count * x, 0) / Math.max(1, counts.reduce((sum, count) => sum + count));
    const cost = (/** @type {number} */ x) => counts[x] + 0.8 * Math.abs(x - middle);
    return this.point(EVERY.reduce((best, x) => (cost(x) < cost(best) ? x : best)), 0)[0];
  }
}
