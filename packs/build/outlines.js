// Paths as lists of closed outlines, which can be measured, nested and turned round.

import svgpath from "svgpath";

/**
 * @typedef {[number, number]} Point
 * @typedef {{ start: Point, steps: Point[][] }} Outline Each step is a line or a curve, and ends at its last point.
 * @typedef {{ left: number, top: number, width: number, height: number }} Box
 */

/** Where a curve is sampled to measure it. */
const SAMPLES = [0.2, 0.4, 0.6, 0.8, 1];

/**
 * @param {string} path It has no arcs.
 * @returns {Outline[]}
 */
export function parse(path) {
  /** @type {Outline[]} */
  const outlines = [];
  svgpath(path).abs().unshort().iterate(([command, ...given], _, fromX, fromY) => {
    const numbers = command === "H" ? [given[0], fromY] : command === "V" ? [fromX, given[0]] : given;
    const points = numbers.flatMap((x, index) => (index % 2 ? [] : [/** @type {Point} */ ([x, numbers[index + 1]])]));
    if (command === "M") outlines.push({ start: points[0], steps: [] });
    else if (points.length) outlines[outlines.length - 1].steps.push(points);
  });
  return outlines.filter(({ steps }) => steps.length);
}

/**
 * In whole units, and as short as it can be.
 * @param {Outline[]} outlines
 */
export function write(outlines) {
  const step = (/** @type {Point[]} */ points) => "LQC"[points.length - 1] + points.join(" ");
  const path = outlines.map(({ start, steps }) => `M${start}${steps.map(step).join("")}Z`).join("");
  return svgpath(path).round(0).rel().toString();
}

/**
 * @param {Outline} outline
 * @param {(point: Point) => Point} move
 * @returns {Outline}
 */
export const moved = ({ start, steps }, move) => ({ start: move(start), steps: steps.map((points) => points.map(move)) });

/**
 * @param {Point[]} controls
 * @param {number} along
 * @returns {Point}
 */
function onCurve(controls, along) {
  if (controls.length === 1) return controls[0];
  const between = (/** @type {Point} */ [x, y], /** @type {number} */ index) =>
    /** @type {Point} */ ([0, 1].map((axis) => controls[index][axis] * (1 - along) + [x, y][axis] * along));
  return onCurve(controls.slice(1).map(between), along);
}

/** @param {Outline} outline */
function corners({ start, steps }) {
  const points = [start];
  for (const step of steps) {
    const controls = [points[points.length - 1], ...step];
    points.push(...(step.length === 1 ? step : SAMPLES.map((along) => onCurve(controls, along))));
  }
  return points;
}

/**
 * @param {Outline[]} outlines
 * @returns {Box}
 */
export function bounds(outlines) {
  const points = outlines.flatMap(corners);
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return { left, top, width: Math.max(...xs) - left, height: Math.max(...ys) - top };
}

/** @param {Point[]} polygon */
const edges = (polygon) => polygon.map((point, index) => [point, polygon[(index + 1) % polygon.length]]);

/** @param {Point[]} polygon */
const signedArea = (polygon) => edges(polygon).reduce((sum, [[x, y], [toX, toY]]) => sum + x * toY - toX * y, 0) / 2;

/**
 * @param {Point[]} polygon
 * @param {Point} point
 */
function contains(polygon, [x, y]) {
  const crosses = (/** @type {Point[]} */ [[fromX, fromY], [toX, toY]]) =>
    fromY > y !== toY > y && x < fromX + ((toX - fromX) * (y - fromY)) / (toY - fromY);
  return edges(polygon).filter(crosses).length % 2 === 1;
}

/**
 * How many of the others each outline lies within.
 * @param {Outline[]} outlines
 */
export function depths(outlines) {
  const polygons = outlines.map(corners);
  const areas = polygons.map((polygon) => Math.abs(signedArea(polygon)));
  const middles = polygons.map((polygon) => polygon[polygon.length >> 1]);
  return middles.map((point, inner) => polygons.filter((outer, index) => areas[index] > areas[inner] && contains(outer, point)).length);
}

/**
 * @param {Outline} outline
 * @param {boolean} isClockwise
 * @returns {Outline}
 */
export function wound(outline, isClockwise) {
  if (signedArea(corners(outline)) > 0 === isClockwise) return outline;
  const [start, ...rest] = [outline.start, ...outline.steps.flat()].reverse();
  return { start, steps: outline.steps.map(({ length }) => length).reverse().map((length) => rest.splice(0, length)) };
}
