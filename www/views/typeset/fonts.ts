// KaTeX's style sheet and the fonts that our formulas use. They are in the script, so that a page makes no request for them.
import mainItalic from "katex/dist/fonts/KaTeX_Main-Italic.woff2";
import mainRegular from "katex/dist/fonts/KaTeX_Main-Regular.woff2";
import mathItalic from "katex/dist/fonts/KaTeX_Math-Italic.woff2";
import size1 from "katex/dist/fonts/KaTeX_Size1-Regular.woff2";
import size2 from "katex/dist/fonts/KaTeX_Size2-Regular.woff2";
import size3 from "katex/dist/fonts/KaTeX_Size3-Regular.woff2";
import size4 from "katex/dist/fonts/KaTeX_Size4-Regular.woff2";
import rules from "katex/dist/katex.min.css";
import { fromBase64 } from "../../engine/base64";

const FACES = [
  { family: "KaTeX_Main", style: "normal", base64: mainRegular },
  { family: "KaTeX_Main", style: "italic", base64: mainItalic },
  { family: "KaTeX_Math", style: "italic", base64: mathItalic },
  ...[size1, size2, size3, size4].map((base64, i) => ({ family: `KaTeX_Size${i + 1}`, style: "normal", base64 })),
];

let loading: Promise<unknown> | undefined;
let sheet: CSSStyleSheet | undefined;

/** Formulas are measured as they are drawn, so this comes first. */
export function loadFonts(): Promise<unknown> {
  loading ??= Promise.allSettled(
    FACES.map(({ family, style, base64 }) => {
      const face = new FontFace(family, fromBase64(base64), { style });
      document.fonts.add(face);
      return face.load();
    }),
  );
  return loading;
}

/** Without its rules that would fetch the fonts. */
export function styleSheet(): CSSStyleSheet {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(rules.replace(/@font-face\{.*?\}/g, ""));
  }
  return sheet;
}

/** The rules that let a picture stand on its own, for the families that it uses. */
export function fontRules(uses: (family: string) => boolean): string {
  return FACES.filter(({ family }) => uses(family))
    .map(
      ({ family, style, base64 }) =>
        `@font-face{font-family:${family};font-style:${style};src:url(data:font/woff2;base64,${base64})}`,
    )
    .join("");
}
