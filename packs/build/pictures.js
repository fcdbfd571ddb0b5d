// Turns each picture of the catalogue into what the game draws, and deals them into packs.

import { readArtwork } from "./artwork.js";
import { areAkin, brightness, isGrey, mixed, named } from "./colors.js";
import { whole } from "./heads.js";
import { Silhouette } from "./landmarks.js";
import { bounds, moved, write } from "./outlines.js";

/**
 * @typedef {import("./outlines.js").Point} Point
 * @typedef {import("./catalogue.js").Subject} Subject
 * @typedef {ReturnType<typeof convert>} Picture `Drawing`, in skyforge-art, says what its fields mean.
 * @typedef {Subject & { picture: Picture }} Pictured
 */

/** The length of a picture's longer side. */
const FRAME = 400;
/** The game finds a picture's pack from its name alone, by the same count and hash. */
const PACKS = 64;

/** @param {Subject} subject */
export function convert(subject) {
  const { labels, artwork } = whole(subject.labels, readArtwork(subject));
  const { place, size } = placement(artwork, labels);
  const heightOf = (/** @type {number} */ percent) => Math.round(place([50, percent])[1]);
  const layers = artwork.map(({ color, outlines, below }) => ({
    color,
    path: write(outlines.map((outline) => moved(outline, place))),
    below: below === undefined ? undefined : heightOf(below),
  }));
  const silhouette = new Silhouette(layers.filter(({ below }) => below === undefined), FRAME);
  const cells = silhouette.rows.flat().filter((color) => color !== null);
  const color = labels.paint ? named(labels.paint.split("/")[0]) : mainColor(cells);
  // The stages are dark, and a dark body would be lost on them.
  const lifted = (/** @type {number} */ own) => (brightness(color) < 110 && areAkin(own, color) ? mixed(own, 0xb8c0f0, 0.28) : own);
  const placed = (/** @type {string} */ label) => /** @type {Point} */ (place(pointOf(label)).map(Math.round));

  const eyes = labels.eye?.split("+").map((label) => /** @type {Point} */ (place(snapped(pointOf(label), artwork)).map(Math.round))) ?? [];
  const wanted = /** @type {Point} */ ([size[0] * (labels.plan === "Vehicle" ? 0.68 : 0.52), size[1] * 0.4]);
  const face = eyes.length ? middleOf(eyes) : labels.face ? placed(labels.face) : silhouette.roomiest(wanted);
  const hips = labels.hips && !labels.turn ? heightOf(Number(labels.hips)) : undefined;
  return {
    plan: labels.plan ?? "Upright",
    size,
    color: lifted(color),
    cover: Math.round((100 * cells.length * silhouette.cell ** 2) / FRAME ** 2),
    eyes,
    face,
    crown: eyes.length ? silhouette.above(face) : silhouette.summit(),
    withers: silhouette.top(size[0] * 0.36),
    shoulders: silhouette.sides(Math.min(hips ?? FRAME, Math.max(size[1] * 0.55, face[1] + 50)) - 10),
    seat: seat(silhouette, size),
    hips: hips === undefined ? undefined : [silhouette.betweenLegs(hips), hips],
    gaps: labels.icon ? silhouette.smallGaps() : "",
    layers: layers.map((layer) => ({ ...layer, color: lifted(layer.color), is_main: areAkin(layer.color, color) })),
  };
}

/**
 * Two places on its underside for legs, which stand near its middle however it leans.
 * @param {Silhouette} silhouette
 * @param {number[]} size
 */
function seat(silhouette, [width, height]) {
  const [[back], [front]] = silhouette.sides(height - 24);
  const middle = Math.min(Math.max((back + front) / 2, width / 2 - 80), width / 2 + 80);
  const spread = Math.min((front - back) / 4, 90);
  return [-spread, spread].map((offset) => silhouette.nearest([middle + offset, height]));
}

/** @param {string} label */
const pointOf = (label) => /** @type {Point} */ (label.split(",").map(Number));

/** @param {Point[]} points */
const middleOf = (points) =>
  /** @type {Point} */ ([0, 1].map((axis) => Math.round(points.reduce((sum, point) => sum + point[axis], 0) / points.length)));

/**
 * Levels the artwork, makes it face right, and fits it to the frame's top left corner.
 * @param {import("./artwork.js").Layer[]} artwork
 * @param {Record<string, string>} labels
 */
function placement(artwork, { turn, faces }) {
  const radians = (Number(turn ?? 0) * Math.PI) / 180;
  const [cos, sin, mirror] = [Math.cos(radians), Math.sin(radians), faces === "left" ? -1 : 1];
  const level = (/** @type {Point} */ [x, y]) => /** @type {Point} */ ([mirror * (x * cos - y * sin), x * sin + y * cos]);
  const { left, top, width, height } = bounds(artwork.flatMap(({ outlines }) => outlines.map((outline) => moved(outline, level))));
  const scale = FRAME / Math.max(width, height);
  /** @param {Point} point */
  const place = (point) => /** @type {Point} */ (level(point).map((length, axis) => (length - [left, top][axis]) * scale));
  return { place, size: [width, height].map((length) => Math.round(length * scale)) };
}

/**
 * A labelled eye moves to the small dark spot beside it, so that the game's eye hides the picture's own.
 * @param {Point} eye
 * @param {import("./artwork.js").Layer[]} artwork
 */
function snapped(eye, artwork) {
  const spots = artwork.filter(({ color }) => brightness(color) < 90).flatMap(({ outlines }) => outlines.map((outline) => bounds([outline])));
  const middles = spots.filter(({ width, height }) => Math.max(width, height) < 14).map((spot) => /** @type {Point} */ ([spot.left + spot.width / 2, spot.top + spot.height / 2]));
  const distance = (/** @type {Point} */ [x, y]) => Math.hypot(x - eye[0], y - eye[1]);
  return middles.filter((middle) => distance(middle) < 6).sort((one, other) => distance(one) - distance(other))[0] ?? eye;
}

/**
 * The colour that "blue" would replace: that of the most widespread material, where a hue counts for more than a grey.
 * @param {number[]} cells
 */
function mainColor(cells) {
  /** @type {Map<number, number>} */
  const counts = new Map();
  for (const color of cells) counts.set(color, (counts.get(color) ?? 0) + 1);
  const worth = (/** @type {number} */ color) =>
    [...counts].reduce((sum, [other, count]) => sum + (other === color ? 1.1 * count : areAkin(color, other) ? count : 0), 0) * (isGrey(color) ? 1 : 1.6);
  return [...counts.keys()].reduce((best, color) => (worth(color) > worth(best) ? color : best));
}

/**
 * @param {Pictured[]} pictured
 * @returns {[string, string][]} Each pack's name and text.
 */
export function picturePacks(pictured) {
  const packOf = (/** @type {string} */ name) => [...name].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 65_521, 0) % PACKS;
  return Array.from({ length: PACKS }, (_, number) => {
    const members = pictured.filter(({ name }) => packOf(name) === number);
    return [`pictures-${number}`, JSON.stringify(Object.fromEntries(members.map(({ name, picture }) => [name, picture])))];
  });
}
