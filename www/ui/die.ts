/** Each pip's place on a 3 × 3 face. */
const PIPS = ["4", "08", "048", "0268", "02468", "023568"];

/** The pips of a die's face in a box of 24 by 24. A face past six has none. */
export function pips(face: number): [x: number, y: number][] {
  return [...(PIPS[face - 1] ?? "")].map((pip) => [6 + (Number(pip) % 3) * 6, 6 + Math.floor(Number(pip) / 3) * 6]);
}
