// The headline: the answer, and the figures that go with it.

import { html, nothing, type TemplateResult } from "lit/html.js";
import { resultNamed } from "../engine/quantity";
import type { Headline } from "../scene/game";
import { flatten } from "../scene/marks";
import type { Scene } from "../scene/scene";
import type { Value } from "../scene/value";
import type { Actions, Drawing, View } from "../scene/view";
import { iconButton } from "../ui/widgets";
import { shifted } from "./ink";
import { legend } from "./legend";
import { joinRemarks } from "./remarks";
import { resultBars } from "./result-bars";
import { measure, paragraph, shortened, span, text } from "./text";

/** Whether a decimal or a percentage is this fraction to the last digit. */
function isExactly(figure: string, fraction: string): boolean {
  const [, whole, places = "", percent] = /^(-?\d+)(?:\.(\d+))?(%?)$/.exec(figure) ?? [];
  const [over = "", under = "1"] = fraction.split("/");
  const scale = 10n ** BigInt(places.length + (percent ? 2 : 0));
  return whole !== undefined && BigInt(whole + places) * BigInt(under) === BigInt(over) * scale;
}

interface Stated {
  /** Before a figure that is rounded. `=` follows only one that is not. */
  sign: string;
  value?: Value;
  /** After the figure: the answer in the chosen number system. In decimals, a short fraction says more than digits do. */
  phrase: string;
}

function stated({ numbers, number, about }: Scene, { result, exactIsCheap, figure = "" }: Headline): Stated {
  const fraction = number === "exact" || exactIsCheap ? numbers.result(result, "exact") : undefined;
  const exact = fraction?.status === "ready" ? fraction : undefined;
  const value = (number !== "mod" && exact) || numbers.result(result);
  const isExact = value?.zero || (exact && isExactly(figure, exact.text));
  const sign = /^-?\d/.test(figure) && !isExact ? "≈" : "";
  if (!value || value.status === "hidden" || value.status === "refused") return { sign, phrase: "" };
  if (value.status === "ready" && number === "mod")
    return { sign, value, phrase: `≡ ${value.text} (mod ${about.modulus})` };
  const written = value.digits ?? (value === exact ? value.text : undefined);
  if (written) return { sign, value, phrase: written === figure ? "" : `${isExact ? "= " : ""}${written}` };
  return {
    sign,
    value,
    phrase: value.precise === figure ? "" : value.tiny || sign ? value.decimal : `≈ ${value.decimal}`,
  };
}

function other({ label, text: written, whole }: Headline["others"][number]): TemplateResult {
  const line = html`${label} <b>${written ?? "…"}</b>`;
  if (whole === undefined) return html`<span>${line}</span> `;
  return html`<details><summary>${line}</summary><textarea readonly rows="4" aria-label=${label} .value=${whole}></textarea></details>`;
}

function asHtml(scene: Scene, { copy }: Actions): TemplateResult {
  const headline = scene.game.headline(scene);
  const { sign, value, phrase } = stated(scene, headline);
  const copyWhole = (): void => copy(resultNamed(headline.result));
  // Beside an error, a remark on the earlier input would be read as one on this.
  const others = scene.stale ? [] : headline.others;
  return html`<div class="answer" role="status">
    <p class="headline">
      <span>${headline.label}${sign && ` ${sign}`}</span> <strong>${headline.figure ?? "…"}</strong> <span class="precise">${phrase}</span>
      ${value?.shortened ? iconButton("copy", scene.words.copyWhole, copyWhole) : nothing}
    </p>
    <div class="others">${others.map(other)}</div>
    ${headline.note && !scene.stale ? html`<p class="note">${headline.note}</p>` : nothing}
  </div>`;
}

function draw(scene: Scene, width: number): Drawing {
  const { palette } = scene;
  const headline = scene.game.headline(scene);
  const { figure = "" } = headline;
  const { sign, phrase } = stated(scene, headline);
  const label = `${shortened(headline.label, width / 2, 15)} ${sign}`.trim();
  const wraps = measure(`${label} ${phrase}`, 15) + measure(` ${figure}`, 26, true) + 5 > width;
  // One run of text: in a reader's wider font, pieces that were placed apart would run into each other.
  const line = [
    span(label),
    span(` ${figure}`, { fill: palette.aText, "font-size": 26, "font-weight": 600 }),
    !wraps && span(` ${phrase}`, { dx: 5 }),
  ];
  const keys = headline.others.map((it) => ({ label: it.label, value: it.text }));
  const others = legend(keys, 0, wraps ? 56 : 34, width, palette);
  const note = paragraph(headline.note ?? "", 0, others.bottom, width, { fill: palette.muted });
  const lists = resultBars(scene, width);
  return {
    height: note.bottom + lists.height,
    alt: joinRemarks(`${[headline.label, sign, figure, phrase].filter(Boolean).join(" ")}.`, headline.note, lists.alt),
    marks: [
      text(0, 19, flatten(line), { fill: palette.ink, size: 15 }),
      wraps && text(0, 43, phrase, { fill: palette.ink, size: 15 }),
      others.marks,
      note.marks,
      lists.height > 0 && shifted(0, note.bottom, lists.marks),
    ],
  };
}

export const answer: View = {
  timeless: true,
  withoutRules: () => true,
  title: () => "",
  draw,
  html: asHtml,
  chart: resultBars,
};
