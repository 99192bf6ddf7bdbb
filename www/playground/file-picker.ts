import { html, type TemplateResult } from "lit";

/** A button that opens a file. It forgets the file, so that the same one can be opened again. */
export function filePicker(label: string, open: (file: File) => void): TemplateResult {
  const choose = (event: Event): void => {
    const picker = event.target as HTMLInputElement;
    if (picker.files?.[0]) open(picker.files[0]);
    picker.value = "";
  };
  return html`<label class="button">${label}<input type="file" @change=${choose}></label>`;
}
