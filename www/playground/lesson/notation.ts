import { html, type TemplateResult } from "lit";

const MARKS = /([_^]\{[^}]*\}|`[^`]*`)/;

/** Sets a line in which `F_{i,2}` has a subscript, `9^{n}` a superscript, and code stands between backticks. */
export function notation(text: string): (TemplateResult | string)[] {
  return text.split(MARKS).map((part) => {
    if (part.startsWith("_{")) return html`<sub>${part.slice(2, -1)}</sub>`;
    if (part.startsWith("^{")) return html`<sup>${part.slice(2, -1)}</sup>`;
    return part.startsWith("`") ? html`<code>${part.slice(1, -1)}</code>` : part;
  });
}
