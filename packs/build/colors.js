// Colours as 0xRRGGBB: those that the catalogue names, and which of a picture's belong together.

/** Released pictures are painted in these, so none may change. */
const NAMED = new Map(
  Object.entries({
    Red: 0xf04a45, Orange: 0xff9238, Gold: 0xf5be3d, Yellow: 0xffe14d, Lime: 0xa5e043, Green: 0x45b862, Mint: 0x9fe3b4,
    Teal: 0x2bb3a8, Cyan: 0x3ee0f5, Sky: 0x7cc4ff, Blue: 0x4583f0, Purple: 0x9d5fe8, Magenta: 0xe84fc0, Pink: 0xff9fcb,
    Ice: 0xb5eeff, White: 0xf3f5fc, Cream: 0xf5e9cc, Silver: 0xc3cce0, Grey: 0x969db3, Tan: 0xddb07a, Copper: 0xcf7f45,
    Olive: 0x7f9448, Brown: 0x9a6540, Maroon: 0xa32e48, Navy: 0x3a509e, Indigo: 0x5f48b0, Slate: 0x66739c, Black: 0x474863,
  }),
);
/** A colour with less between its strongest and weakest channel, out of 255, counts as a grey. */
const LEAST_CHROMA = 44;

/** @param {string} name */
export function named(name) {
  const color = NAMED.get(name);
  if (color === undefined) throw new Error(`${name} is not a colour of the catalogue`);
  return color;
}

/** @param {number} color */
const channels = (color) => [color >> 16, (color >> 8) & 255, color & 255];

/**
 * @param {number} from
 * @param {number} to
 * @param {number} amount
 */
export const mixed = (from, to, amount) =>
  channels(from).reduce((sum, channel, index) => (sum << 8) | Math.round(channel + (channels(to)[index] - channel) * amount), 0);

/** @param {number} color */
export const brightness = (color) => Math.max(...channels(color));

/** @param {number} color */
export const isGrey = (color) => brightness(color) - Math.min(...channels(color)) < LEAST_CHROMA;

/** @param {number} color */
function hueDegrees(color) {
  const [red, green, blue] = channels(color);
  return (Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI;
}

/**
 * Whether two colours are the light and shade of one material.
 * @param {number} one
 * @param {number} other
 */
export function areAkin(one, other) {
  if (isGrey(one) || isGrey(other)) return isGrey(one) && isGrey(other) && Math.abs(brightness(one) - brightness(other)) < 80;
  return Math.abs(((hueDegrees(one) - hueDegrees(other) + 540) % 360) - 180) < 18;
}
