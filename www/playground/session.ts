// What was typed but isn't in the address, kept for as long as the browser tab lives.

const fallback = new Map<string, string>();

export function keepDraft(name: string, text: string): void {
  fallback.set(name, text);
  try {
    sessionStorage.removeItem(`probdp ${name}`);
    if (text.length < 1 << 20) sessionStorage.setItem(`probdp ${name}`, text);
  } catch {
    // A sandbox has no storage, and a draft then lasts until a reload.
  }
}

export function draft(name: string): string | undefined {
  try {
    return fallback.get(name) ?? sessionStorage.getItem(`probdp ${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}
