import { html, type TemplateResult } from "lit/html.js";
import { HIDDEN } from "../../scene/value";

const MARKS = /([_^]\{[^}]*\}|`[^`]*`)/;
/** Spaces at which a line must not break: inside a pair such as (a, b), and around the tighter operators. */
const TIGHT = /\([^()]{1,13}\)| [=−×] | \+ (?=B)/g;

/**
 * Sets a line in which `F_{i,2}` has a subscript, `9^{n}` a superscript, and code stands between backticks.
 * What gives the answer away stands in `[[…]]`, and is withheld while that is `hidden`.
 */
export function notation(text: string, hidden: boolean): (TemplateResult | string)[] {
  const told = text.replace(/\[\[(.*?)\]\]/g, hidden ? HIDDEN.text : "$1");
  const bound = told.replace(TIGHT, (it) => it.replaceAll(" ", "\u00a0"));
  return bound.split(MARKS).map((part) => {
    if (part.startsWith("_{")) return html`<sub>${part.slice(2, -1)}</sub>`;
    if (part.startsWith("^{")) return html`<sup>${part.slice(2, -1)}</sup>`;
    return part.startsWith("`") ? html`<code>${part.slice(1, -1)}</code>` : part;
  });
}
