// Gives a body to a picture that shows only a head.

import { mixed } from "./colors.js";
import { Silhouette } from "./landmarks.js";
import { bounds, moved, parse, write } from "./outlines.js";

/**
 * @typedef {import("./artwork.js").Layer} Layer
 * @typedef {import("./outlines.js").Point} Point
 * @typedef {Record<string, string>} Labels
 */

/** Each faces right, in per cent. Its shapes are in the colour of the head's fur, mixed with black (below 0) or white. */
const BEAST = {
  head: { middle: [74, 34], length: 56 },
  hips: 75,
  shapes: /** @type {const} */ ([
    [-0.15, "M16 50Q2 48 1 30 12 32 20 44z"],
    [-0.3, "M27 66h11v23q5 1 4 5H28zM66 62h11v27q5 1 4 5H67z"],
    [0, "M10 58Q10 38 34 38H62Q80 38 80 58 80 70 64 74V90q6 1 5 6H52V76H27L25 90q6 1 5 6H13z"],
    [0.55, "M29 75Q40 64 52 75z"],
  ]),
};
const BIPED = {
  head: { middle: [50, 29], length: 60 },
  hips: 83,
  shapes: /** @type {const} */ ([
    [-0.25, "M34 76h13v22H31q0-4 3-5zM53 76h13v17q6 1 6 5H53z"],
    [-0.15, "M36 52Q18 60 19 73q6 5 13-4zM64 52Q82 60 81 73q-6 5-13-4z"],
    [0, "M50 44Q72 44 72 68T50 86 28 68 50 44z"],
    [0.55, "M52 58Q64 58 64 70T52 81 40 70 52 58z"],
  ]),
};

/**
 * The artwork and its labels, as they would be if the set had drawn all of the creature.
 * @param {Labels} labels
 * @param {Layer[]} artwork
 * @returns {{ labels: Labels, artwork: Layer[] }}
 */
export function whole(labels, artwork) {
  if (labels.shows !== "Head") return { labels, artwork };
  const { head, hips, shapes } = labels.plan === "FourLegged" ? BEAST : BIPED;
  const { left, top, width, height } = bounds(artwork.flatMap(({ outlines }) => outlines));
  const [scale, mirror] = [head.length / Math.max(width, height), labels.faces === "left" ? -1 : 1];
  /** @type {(point: Point) => Point} */
  const place = ([x, y]) => [head.middle[0] + mirror * scale * (x - left - width / 2), head.middle[1] + scale * (y - top - height / 2)];

  const eyes = labels.eye.split("+").map((eye) => /** @type {Point} */ (eye.split(",").map(Number)));
  const fur = furColor(artwork, eyes);
  const body = shapes.map(([shade, path]) => ({
    color: mixed(fur, shade < 0 ? 0 : 0xffffff, Math.abs(shade)),
    outlines: parse(path),
  }));
  const placed = artwork.map((layer) => ({
    ...layer,
    outlines: layer.outlines.map((outline) => moved(outline, place)),
    below: layer.below === undefined ? undefined : place([0, layer.below])[1],
  }));
  return { labels: { ...labels, faces: "", hips: String(hips), eye: eyes.map(place).join("+") }, artwork: [...body, ...placed] };
}

/**
 * The commonest colour on the forehead.
 * @param {Layer[]} artwork
 * @param {Point[]} eyes
 */
function furColor(artwork, eyes) {
  const head = new Silhouette(artwork.map(({ color, outlines }) => ({ color, path: write(outlines) })), 100);
  const [x, y] = [head.cells((eyes[0][0] + eyes[eyes.length - 1][0]) / 2), head.cells(eyes[0][1])];
  const colors = head.rows.slice(Math.max(0, y - 8), y + 1).flatMap((row) => row.slice(Math.max(0, x - 6), x + 7)).filter((color) => color !== null);
  const count = (/** @type {number} */ color) => colors.filter((other) => other === color).length;
  return colors.reduce((best, color) => (count(color) > count(best) ? color : best));
}
