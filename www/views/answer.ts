// The headline: the answer, and the figures that go with it.

import { html, nothing, svg, type TemplateResult } from "lit";
import { resultNamed } from "../engine/quantity";
import type { Headline } from "../scene/game";
import type { Scene } from "../scene/scene";
import type { Value } from "../scene/value";
import type { Actions, Drawing, View } from "../scene/view";
import { iconButton } from "../ui/widgets";
import { legend, measure, text } from "./ink";

/** The answer in the chosen number system. In decimals, a short fraction says more than digits do. */
function precisely(scene: Scene, { result, exactIsCheap, figure }: Headline): { value?: Value; phrase: string } {
  const { numbers, number, about } = scene;
  const exact = number === "float" && exactIsCheap ? numbers.result(result, "exact") : undefined;
  const isShort = exact?.status === "ready" && !exact.shortened;
  const value = isShort ? exact : numbers.result(result);
  if (!value || value.status === "hidden" || value.status === "refused") return { phrase: "" };
  if (value.text === figure) return { value, phrase: "" };
  if (value.status === "standIn" || (number === "float" && !isShort)) {
    return { value, phrase: value.tiny ? value.decimal : `≈ ${value.decimal}` };
  }
  return { value, phrase: number === "mod" ? `≡ ${value.text} (mod ${about.modulus})` : `= ${value.text}` };
}

function asHtml(scene: Scene, { copy }: Actions): TemplateResult {
  const headline = scene.game.headline(scene);
  const { value, phrase } = precisely(scene, headline);
  const copyWhole = (): void => copy(resultNamed(headline.result));
  // Beside an error, a remark on the earlier input would be read as one on this.
  const others = scene.stale ? [] : headline.others;
  return html`<div class="answer" role="status">
    <p class="headline">
      <span>${headline.label}</span> <strong>${headline.figure ?? "…"}</strong> <span class="precise">${phrase}</span>
      ${value?.shortened ? iconButton("copy", scene.words.copyWhole, copyWhole) : nothing}
    </p>
    <p class="others">${others.map((other) => html`<span>${other.label} <b>${other.text ?? "…"}</b></span> `)}</p>
  </div>`;
}

function draw(scene: Scene, width: number): Drawing {
  const { palette } = scene;
  const headline = scene.game.headline(scene);
  const { label, figure = "" } = headline;
  const { phrase } = precisely(scene, headline);
  const figureAt = measure(label, 15) + 10;
  const others = legend(
    headline.others.map((it) => ({ label: it.label, value: it.text })),
    0,
    34,
    width,
    palette.ink,
    palette.muted,
  );
  return {
    height: others.bottom,
    alt: `${label} ${figure} ${phrase}.`,
    body: svg`${text(0, 19, label, { fill: palette.ink, size: 15 })}
      ${text(figureAt, 15, figure, { fill: palette.aText, size: 26, bold: true })}
      ${text(figureAt + measure(figure, 26, true) + 10, 19, phrase, { fill: palette.ink, size: 15 })}${others.body}`,
  };
}

export const answer: View = { timeless: true, title: () => "", draw, html: asHtml };
