// Undoes `crates/xtask/src/pack.rs`, which describes the layout.

/** Where a packed file has its section's name, its unpacked length and its LZMA. */
const [NAME_AT, LENGTH_AT, LZMA_AT] = [14, 20, 24];
/** More than LZMA reads for any one symbol. */
const LOOKAHEAD = 64;

/**
 * The game's wasm, whether or not it comes packed. It is unpacked as it arrives.
 * @param {Response} response
 */
export async function unpack(response) {
  const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
  let bytes = new Uint8Array();
  const readMore = async () => {
    const { value } = await reader.read();
    if (value) bytes = joined(bytes, value);
    return Boolean(value);
  };
  const has = (/** @type {string} */ text, at = 0) => new TextDecoder().decode(bytes.subarray(at, at + text.length)) === text;
  while (bytes.length < LZMA_AT + LOOKAHEAD && (await readMore()));
  // Some hosts answer a missing file with a page.
  if (!has("\0asm")) throw new Error(`${response.url} is not WebAssembly`);
  if (!has("packed", NAME_AT)) {
    while (await readMore());
    return bytes;
  }
  const lzma = new Lzma(bytes, new DataView(bytes.buffer).getUint32(LENGTH_AT, true));
  do lzma.decode(bytes, bytes.length - LOOKAHEAD);
  while (await readMore());
  lzma.decode(bytes, bytes.length);
  if (lzma.at < lzma.output.length) throw new Error(`${response.url} was cut short`);
  return interleave(lzma.output);
}

/**
 * @param {Uint8Array} first
 * @param {Uint8Array} second
 */
function joined(first, second) {
  const both = new Uint8Array(first.length + second.length);
  both.set(first);
  both.set(second, first.length);
  return both;
}

/**
 * Puts each opcode's operands back after it.
 * @param {Uint8Array<ArrayBuffer>} plain
 */
function interleave(plain) {
  const RULES_BYTES = 256 * 4;
  const count = plain[RULES_BYTES];
  const lengths = new DataView(plain.buffer, RULES_BYTES + 1);
  const cursors = Int32Array.from({ length: count + 1 }, () => RULES_BYTES + 1 + 4 * count);
  for (let stream = 0; stream < count; stream++) {
    cursors[stream + 1] = cursors[stream] + lengths.getUint32(4 * stream, true);
  }
  const wasm = new Uint8Array(plain.length - cursors[0]);
  const opcodesEnd = cursors[1];
  let written = 0;
  const copyNumbers = (/** @type {number} */ stream, /** @type {number} */ numbers) => {
    while (numbers > 0) if ((wasm[written++] = plain[cursors[stream]++]) < 0x80) numbers--;
  };
  while (cursors[0] < opcodesEnd) {
    const rule = 4 * (wasm[written++] = plain[cursors[0]++]);
    const stream = plain[rule];
    copyNumbers(0, plain[rule + 1]);
    copyNumbers(stream, plain[rule + 2]);
    for (let bytes = plain[rule + 3]; bytes > 0; bytes--) wasm[written++] = plain[cursors[stream]++];
  }
  wasm.set(plain.subarray(cursors[count]), written);
  return wasm;
}

// Where each of LZMA's models keeps its probabilities.
const IS_MATCH = 0;
const IS_REPEAT = 12;
const IS_OLDER = [24, 36, 48];
const IS_LONG_REPEAT = 60;
const DISTANCE_SLOT = 72;
const NEAR_DISTANCE = DISTANCE_SLOT + 4 * 64;
const ALIGNMENT = NEAR_DISTANCE + 128;
const MATCH_LENGTH = ALIGNMENT + 16;
const REPEAT_LENGTH = MATCH_LENGTH + 274;
const LITERAL = REPEAT_LENGTH + 274;
/** In lower states, the last thing decoded was a literal. */
const FIRST_MATCH_STATE = 7;

/** Raw LZMA with lc = 3, lp = 0 and pb = 0. */
class Lzma {
  /**
   * @param {Uint8Array} input
   * @param {number} length
   */
  constructor(input, length) {
    this.bits = new RangeDecoder(input);
    this.output = new Uint8Array(length);
    /** The last four distances, less one, the newest first. */
    this.recent = new Int32Array(4);
    this.at = 0;
    this.state = 0;
  }

  /**
   * Goes on until it has read past `limit`.
   * @param {Uint8Array} input All that has arrived.
   * @param {number} limit
   */
  decode(input, limit) {
    const { bits, output, recent } = this;
    let { at, state } = this;
    bits.input = input;
    while (at < output.length && bits.read <= limit) {
      const afterLiteral = state < FIRST_MATCH_STATE;
      if (!bits.bit(IS_MATCH + state)) {
        const model = LITERAL + 0x300 * (at && output[at - 1] >> 5);
        output[at] = afterLiteral ? bits.tree(model, 8) : bits.literalUnlike(model, output[at - recent[0] - 1]);
        state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
        at++;
        continue;
      }
      let [count, age] = [1, 0];
      let distance;
      if (bits.bit(IS_REPEAT + state)) {
        while (age < 3 && bits.bit(IS_OLDER[age] + state)) age++;
        const isLong = age > 0 || bits.bit(IS_LONG_REPEAT + state);
        if (isLong) count = bits.length(REPEAT_LENGTH);
        distance = recent[age];
        state = afterLiteral ? (isLong ? 8 : 9) : 11;
      } else {
        count = bits.length(MATCH_LENGTH);
        distance = bits.distance(count);
        age = 3;
        state = afterLiteral ? 7 : 10;
      }
      for (; age > 0; age--) recent[age] = recent[age - 1];
      recent[0] = distance;
      for (; count > 0; count--, at++) output[at] = output[at - distance - 1];
    }
    Object.assign(this, { at, state });
  }
}

/** The range and the code are unsigned 32-bit numbers, held as signed ones so that they stay integers. */
class RangeDecoder {
  /** @param {Uint8Array} input */
  constructor(input) {
    this.input = input;
    this.read = LZMA_AT + 5;
    this.range = -1;
    this.code = new DataView(input.buffer).getInt32(LZMA_AT + 1);
    this.probabilities = new Uint16Array(LITERAL + 8 * 0x300).fill(1024);
  }

  /**
   * Whether the code lies beyond `bound`, which splits the range.
   * @param {number} bound
   * @param {number} rest
   */
  choose(bound, rest) {
    const bit = this.code >>> 0 >= bound >>> 0 ? 1 : 0;
    this.range = bit ? rest : bound;
    if (bit) this.code = (this.code - bound) | 0;
    if (this.range >>> 24 === 0) {
      this.range <<= 8;
      this.code = (this.code << 8) | this.input[this.read++];
    }
    return bit;
  }

  /** @param {number} model */
  bit(model) {
    const probability = this.probabilities[model];
    const bound = Math.imul(this.range >>> 11, probability);
    const bit = this.choose(bound, (this.range - bound) | 0);
    this.probabilities[model] = probability + (bit ? -(probability >> 5) : (2048 - probability) >> 5);
    return bit;
  }

  /**
   * @param {number} model
   * @param {number} width
   */
  tree(model, width) {
    let node = 1;
    while (node < 1 << width) node = (node << 1) | this.bit(model + node);
    return node - (1 << width);
  }

  /**
   * A tree whose lowest bit comes first.
   * @param {number} model
   * @param {number} width
   */
  reversed(model, width) {
    let value = 0;
    for (let place = 0, node = 1; place < width; place++) {
      node = (node << 1) | this.bit(model + node);
      value |= (node & 1) << place;
    }
    return value;
  }

  /**
   * A literal that ended a match, and so is unlikely to be the byte that would have continued it.
   * @param {number} model
   * @param {number} unlikely
   */
  literalUnlike(model, unlikely) {
    let node = 1;
    for (let place = 7; place >= 0; place--) {
      const isAlike = node === (0x100 | unlikely) >> (place + 1);
      node = (node << 1) | this.bit(model + node + (isAlike ? (1 + ((unlikely >> place) & 1)) << 8 : 0));
    }
    return node & 0xff;
  }

  /** @param {number} model */
  length(model) {
    if (!this.bit(model)) return 2 + this.tree(model + 2, 3);
    return this.bit(model + 1) ? 18 + this.tree(model + 18, 8) : 10 + this.tree(model + 10, 3);
  }

  /** @param {number} length */
  distance(length) {
    const slot = this.tree(DISTANCE_SLOT + 64 * Math.min(length - 2, 3), 6);
    if (slot < 4) return slot;
    const width = (slot >> 1) - 1;
    let distance = (2 | (slot & 1)) << width;
    if (slot < 14) return distance + this.reversed(NEAR_DISTANCE + distance - slot, width);
    for (let place = width - 1; place >= 4; place--) distance |= this.choose(this.range >>> 1, this.range >>> 1) << place;
    return distance + this.reversed(ALIGNMENT, 4);
  }
}
