// The headline: the answer, and the figures that go with it.
import { html, nothing, svg, type TemplateResult } from "lit";
import type { Shown } from "../engine/run";
import type { Headline } from "../figure/game";
import type { Scene } from "../figure/scene";
import type { Actions, Drawing, View } from "../figure/view";
import { iconButton } from "../figure/widgets";
import { legend, measure, text } from "./ink";

/** The answer in the chosen number system. In decimals, a short fraction says more than digits do. */
function precisely(scene: Scene, { result, small, figure }: Headline): { shown?: Shown; phrase: string } {
  const exact = scene.number === "float" && small ? scene.value({ result }, "exact") : undefined;
  const isShort = exact !== undefined && !exact.shortened && !exact.text.startsWith("≈");
  const shown = isShort ? exact : scene.value({ result });
  if (scene.hidden) return { phrase: "" };
  if (shown?.text === figure) return { shown, phrase: "" };
  if (!shown || /^[≈<]/.test(shown.text)) return { shown, phrase: shown?.text.replace("≈", "≈ ") ?? "" };
  const sign = scene.number === "mod" ? "≡" : isShort || scene.number === "exact" ? "=" : "≈";
  return {
    shown,
    phrase: `${sign} ${shown.text}${sign === "≡" ? ` (mod ${scene.settings.modulus ?? 998244353})` : ""}`,
  };
}

function asHtml(scene: Scene, { copy }: Actions): TemplateResult {
  const headline = scene.game.headline(scene);
  const { shown, phrase } = precisely(scene, headline);
  return html`<div class="answer" role="status">
    <p class="headline"><span>${headline.label}</span> <strong>${headline.figure ?? "…"}</strong> <span class="precise">${phrase}</span>
      ${shown?.shortened ? iconButton("copy", scene.words.copyWhole, () => copy({ result: headline.result })) : nothing}</p>
    <p class="others">${headline.others.map(({ label, text: value }) => html`<span>${label} <b>${value ?? "…"}</b></span> `)}</p>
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
    body: svg`${text(0, 19, label, { fill: palette.ink, size: 15 })}${text(figureAt, 15, figure, { fill: palette.aText, size: 26, bold: true })}
      ${text(figureAt + measure(figure, 26, true) + 10, 19, phrase, { fill: palette.ink, size: 15 })}${others.body}`,
  };
}

export const answer: View = { timeless: true, title: () => "", draw, html: asHtml };
