// Unpacks the module, which the build compresses with LZMA: deflate would leave an embed a fifth larger,
// and the libraries that read LZMA cost a third of that saving. It reads the build's own output alone.

/** Where each table of bit probabilities starts. A length takes 514 of them. */
const [IS_MATCH, IS_REPEAT, REPEAT_0, REPEAT_1, REPEAT_2, IS_LONG] = [0, 192, 204, 216, 228, 240];
const [SLOTS, NEAR, ALIGN, MATCH_LENGTH, REPEAT_LENGTH, LITERALS] = [432, 688, 816, 832, 1346, 1860];

class RangeDecoder {
  readonly probabilities: Uint16Array;
  /** Both are unsigned, kept in signed 32-bit integers. */
  range = -1;
  code: number;
  at = 18;

  constructor(
    readonly input: Uint8Array,
    contextBits: number,
  ) {
    this.probabilities = new Uint16Array(LITERALS + (0x300 << contextBits)).fill(1024);
    this.code = new DataView(input.buffer, input.byteOffset).getInt32(14);
  }

  /** Takes the part of the range below `bound` for a 0, and the rest for a 1. */
  split(bound: number, rest: number): number {
    const bit = (this.code ^ -0x80000000) < (bound ^ -0x80000000) ? 0 : 1;
    this.range = bit ? rest : bound;
    this.code = (this.code - (bit ? bound : 0)) | 0;
    if (this.range >>> 24 === 0) {
      this.range <<= 8;
      this.code = (this.code << 8) | (this.input[this.at++] as number);
    }
    return bit;
  }

  bit(index: number): number {
    const probability = this.probabilities[index] as number;
    const bound = Math.imul(this.range >>> 11, probability);
    const bit = this.split(bound, (this.range - bound) | 0);
    this.probabilities[index] = bit ? probability - (probability >> 5) : probability + ((2048 - probability) >> 5);
    return bit;
  }

  tree(table: number, bits: number): number {
    let node = 1;
    while (node >> bits === 0) node = (node << 1) | this.bit(table + node);
    return node - (1 << bits);
  }

  reversedTree(table: number, bits: number): number {
    const forward = this.tree(table, bits);
    let value = 0;
    for (let i = 0; i < bits; i++) value = (value << 1) | ((forward >> i) & 1);
    return value;
  }

  /** A literal after a match is coded against the byte that the match would have gone on with. */
  literal(table: number, expected: number): number {
    let node = 1;
    for (let shift = 7, agrees = expected >= 0; node < 256; shift--) {
      const guess: number = (expected >> shift) & 1;
      const bit = this.bit(table + node + (agrees ? (1 + guess) << 8 : 0));
      node = (node << 1) | bit;
      agrees &&= bit === guess;
    }
    return node & 255;
  }

  length(table: number, phase: number): number {
    if (!this.bit(table)) return 2 + this.tree(table + 2 + 8 * phase, 3);
    return this.bit(table + 1) ? 18 + this.tree(table + 258, 8) : 10 + this.tree(table + 130 + 8 * phase, 3);
  }

  distance(length: number): number {
    const slot = this.tree(SLOTS + 64 * Math.min(length - 2, 3), 6);
    if (slot < 4) return slot;
    const bits = (slot >> 1) - 1;
    let distance = (2 | (slot & 1)) << bits;
    if (slot < 14) return distance + this.reversedTree(NEAR + distance - slot, bits);
    for (let i = bits - 1; i >= 4; i--) distance += this.split(this.range >>> 1, this.range >>> 1) << i;
    return distance + this.reversedTree(ALIGN, 4);
  }
}

/** A slice of the work is done for each value taken; the last returns the bytes. */
export function* unpack(input: Uint8Array): Generator<number, Uint8Array<ArrayBuffer>> {
  const header = new DataView(input.buffer, input.byteOffset);
  const [contextBits, phases] = [header.getUint8(0) % 9, 1 << Math.floor(header.getUint8(0) / 45)];
  const [out, coder, recent] = [
    new Uint8Array(header.getUint32(5, true)),
    new RangeDecoder(input, contextBits),
    [0, 0, 0, 0],
  ];
  for (let at = 0, state = 0, symbols = 1; at < out.length; symbols++) {
    if (symbols % 2048 === 0) yield at / out.length;
    const phase = at % phases;
    if (!coder.bit(IS_MATCH + 16 * state + phase)) {
      const table = LITERALS + 0x300 * ((at ? (out[at - 1] as number) : 0) >> (8 - contextBits));
      out[at] = coder.literal(table, state < 7 ? -1 : (out[at - (recent[0] as number) - 1] as number));
      at++;
      state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
      continue;
    }
    const repeats = coder.bit(IS_REPEAT + state);
    const which = !repeats
      ? 3
      : !coder.bit(REPEAT_0 + state)
        ? 0
        : !coder.bit(REPEAT_1 + state)
          ? 1
          : 2 + coder.bit(REPEAT_2 + state);
    const oneByte = which === 0 && !coder.bit(IS_LONG + 16 * state + phase);
    const length = oneByte ? 1 : coder.length(repeats ? REPEAT_LENGTH : MATCH_LENGTH, phase);
    const distance = repeats ? (recent[which] as number) : coder.distance(length);
    for (let i = which; i > 0; i--) recent[i] = recent[i - 1] as number;
    recent[0] = distance;
    state = state >= 7 ? 10 + repeats : oneByte ? 9 : 7 + repeats;
    for (const end = at + length; at < end; at++) out[at] = out[at - distance - 1] as number;
  }
  return out;
}
