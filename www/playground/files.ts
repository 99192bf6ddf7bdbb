// Files into the page, and out of it.
import { html, nothing, type TemplateResult } from "lit";
import { describe, InputError } from "../engine/error";
import { checkSize, decode } from "../engine/source";
import type { Context } from "./context";

/** A text area takes seconds to lay out much more than this. */
export const MOST_SHOWN = 100_000;

export type FileFailure = InputError | "unreadable";

/** A button that opens a file. It forgets the file, so that the same one can be opened again. */
export function filePicker(label: string, open: (file: File) => void): TemplateResult {
  const choose = (event: Event): void => {
    const picker = event.target as HTMLInputElement;
    if (picker.files?.[0]) open(picker.files[0]);
    picker.value = "";
  };
  return html`<label class="button">${label}<input type="file" @change=${choose}></label>`;
}

/** Hands a file to the browser to save. */
export function download(name: string, content: Blob | string): void {
  const href = URL.createObjectURL(
    typeof content === "string" ? new Blob([content], { type: "application/octet-stream" }) : content,
  );
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A file's text in any encoding, with plain line breaks, or why there is none. */
export async function readFile(file: File): Promise<{ text?: string; failure?: FileFailure }> {
  try {
    checkSize(file.size);
    return {
      text: decode(new Uint8Array(await file.arrayBuffer()))
        .replace(/^\ufeff/, "")
        .replace(/\r\n?/g, "\n"),
    };
  } catch (error) {
    return { failure: error instanceof InputError ? error : "unreadable" };
  }
}

export function fileAlert(
  failure: FileFailure | undefined,
  { say, language }: Context,
): TemplateResult | typeof nothing {
  return failure
    ? html`<p role="alert">${failure === "unreadable" ? say.paste.unreadable : describe(failure, language)}</p>`
    : nothing;
}

/** A paste handler that keeps a large text out of its text area, and hands it to `take` instead. */
export function divertLargePaste(take: (text: string) => void): (event: ClipboardEvent) => void {
  return (event) => {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (pasted.length <= MOST_SHOWN) return;
    event.preventDefault();
    take(pasted);
  };
}
