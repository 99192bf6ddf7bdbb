// Formulas in the page's own text. KaTeX sets them, with MathML for a screen reader.
import { guard } from "lit/directives/guard.js";
import { html } from "lit/html.js";
import { HIDDEN } from "../scene/value";
import { styleSheet } from "../views/typeset/fonts";
import { render } from "../views/typeset/layout";

/** It breaks into lines after its operators. */
export function math(tex: string): unknown {
  return guard([tex], () => {
    if (!document.adoptedStyleSheets.includes(styleSheet())) {
      document.adoptedStyleSheets = [...document.adoptedStyleSheets, styleSheet()];
    }
    return render(tex, "htmlAndMathml");
  });
}

/**
 * A text of ours in which LaTeX stands between dollar signs, and code between backticks.
 * What gives the answer away stands in `[[…]]`, and is withheld while that is `hidden`.
 */
export function prose(text: string, hidden = false): unknown[] {
  const told = text.replace(/\[\[(.*?)\]\]/g, hidden ? HIDDEN.text : "$1");
  return told.split(/(\$[^$]*\$|`[^`]*`)/).map((part) => {
    if (part.startsWith("$")) return math(part.slice(1, -1));
    return part.startsWith("`") ? html`<code>${part.slice(1, -1)}</code>` : part;
  });
}
