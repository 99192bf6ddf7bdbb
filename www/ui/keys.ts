/** Whether a key belongs to a syllable that is being composed. Safari ends the composition first, and tells only by the code. */
export function isComposing({ isComposing: composes, keyCode }: KeyboardEvent): boolean {
  return composes || keyCode === 229;
}
