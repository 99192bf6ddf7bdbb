const format = new Intl.NumberFormat("en-US");

/** A whole number for reading. English and Korean group digits alike. */
export function count(n: number): string {
  return format.format(n).replace("-", "−");
}
