/** Resolves a page's address, without its fragment, and refuses any scheme that could run code. */
export function pageAddress(address: string, base: string): string | undefined {
  try {
    const url = new URL(address, base);
    url.hash = "";
    return address && /^(https?|file):$/.test(url.protocol) ? url.href : undefined;
  } catch {
    return undefined;
  }
}
