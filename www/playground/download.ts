/** Hands a file to the browser to save. */
export function download(name: string, content: Blob | string): void {
  const href = URL.createObjectURL(
    typeof content === "string" ? new Blob([content], { type: "application/octet-stream" }) : content,
  );
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
