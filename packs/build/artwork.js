// Reads a picture from its open set, as layers of flat colour.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import svgpath from "svgpath";
import { mixed, named } from "./colors.js";
import { depths, parse, wound } from "./outlines.js";

/**
 * @typedef {object} Layer
 * @property {number} color
 * @property {import("./outlines.js").Outline[]} outlines In per cent of the set's frame.
 * @property {number} [below] It shows only below this height.
 */

const require = createRequire(import.meta.url);
await initWasm(readFileSync(require.resolve("@resvg/resvg-wasm/index_bg.wasm")));

/**
 * @param {import("./catalogue.js").Subject} subject
 * @returns {Layer[]}
 */
export function readArtwork({ name, labels }) {
  const [id, setName = labels.emoji ? "fluent-emoji-flat" : "game-icons"] = (labels.emoji ?? labels.icon).split(":").reverse();
  const set = require(`@iconify-json/${setName}/icons.json`);
  const icon = set.icons[id];
  if (!icon) throw new Error(`${name}: its set has no such picture`);
  const layers = flatLayers(icon.body, Math.max(icon.width ?? set.width ?? 16, icon.height ?? set.height ?? 16));
  return labels.emoji ? layers : painted(layers.flatMap(({ outlines }) => outlines), labels);
}

/**
 * Draws SVG elements in a square.
 * @param {string} body
 * @param {number} frame The side of the square, in the elements' units.
 * @param {number} pixels
 */
export function renderer(body, frame, pixels) {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${pixels}" height="${pixels}" viewBox="0 0 ${frame} ${frame}">`;
  return new Resvg(`${svg}${body}</svg>`, { font: { loadSystemFonts: false }, shapeRendering: 0 });
}

/**
 * The renderer rewrites every shape as a plain path in groups. Sheer shading and strokes are left out.
 * @param {string} body
 * @param {number} frame
 */
function flatLayers(body, frame) {
  const svg = renderer(body, frame, frame).toString();
  const plain = svg.replace(/<defs>.*<\/defs>/s, "");
  const gradients = flatGradients(svg);
  /** @type {Layer[]} */
  const layers = [];
  /** @type {Record<string, string>[]} */
  const groups = [];
  for (const [, tag, rest] of plain.matchAll(/<(g|\/g|path)\b([^>]*)>/g)) {
    const own = Object.fromEntries([...rest.matchAll(/([\w-]+)="([^"]*)"/g)].map(([, key, value]) => [key, value]));
    if (tag === "/g") groups.pop();
    else if (tag === "g" && !rest.endsWith("/")) groups.push(own);
    const lineage = [...groups, own];
    const isSheer = lineage.some((element) => Number(element.opacity ?? element["fill-opacity"] ?? 1) < 0.6);
    const fill = gradients.get(own.fill) ?? own.fill;
    if (tag !== "path" || !fill?.startsWith("#") || isSheer) continue;
    const path = svgpath(own.d).transform(lineage.map(({ transform }) => transform ?? "").join(" "));
    const outlines = parse(path.scale(100 / frame).toString());
    layers.push({ color: parseInt(fill.slice(1), 16), outlines: own["fill-rule"] === "evenodd" ? withHoles(outlines) : outlines });
  }
  return layers.filter(({ outlines }) => outlines.length);
}

/**
 * The middle colour of each gradient that is opaque throughout, by the fill that names it.
 * @param {string} svg
 */
function flatGradients(svg) {
  const gradients = [...svg.matchAll(/Gradient id="([^"]+)"(.*?)<\/\w+Gradient>/gs)].filter(([, , stops]) => !stops.includes("stop-opacity"));
  return new Map(
    gradients.map(([, id, stops]) => {
      const colors = stops.match(/(?<=stop-color=")#\w+/g) ?? [];
      return [`url(#${id})`, colors[colors.length >> 1]];
    }),
  );
}

/**
 * The game fills by the non-zero rule, so a hole must run against what it is cut from.
 * @param {import("./outlines.js").Outline[]} outlines
 */
function withHoles(outlines) {
  return depths(outlines).map((depth, index) => wound(outlines[index], depth % 2 === 0));
}

/**
 * Colours one-colour art. A backing fills its holes, so that the game's outline follows only the outer edge.
 * @param {import("./outlines.js").Outline[]} outlines
 * @param {Record<string, string>} labels
 * @returns {Layer[]}
 */
function painted(outlines, { paint, gaps }) {
  const [upper, lower, below] = paint.split(/[/@]/);
  const backing = depths(outlines).flatMap((depth, index) => (depth ? [] : [wound(outlines[index], true)]));
  return [
    { color: gaps ? named(gaps) : mixed(named(upper), 0x0c0c0c, 0.64), outlines: backing },
    { color: named(upper), outlines },
    ...(lower ? [{ color: named(lower), outlines, below: Number(below) }] : []),
  ];
}
