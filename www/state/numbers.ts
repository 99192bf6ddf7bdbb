export function wholeNumber(text: string | undefined): number | undefined {
  return text !== undefined && /^\s*\d{1,15}\s*$/.test(text) ? Number(text) : undefined;
}

/** A whole number as people type it, with or without commas between its digits. */
export function typedCount(text: string): number | undefined {
  return wholeNumber(text.normalize("NFKC").replaceAll(",", ""));
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}
