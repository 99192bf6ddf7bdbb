// A figure as one SVG that stands on its own: title, inputs, views and legends.

import { html, render, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import type { Pacing } from "../engine/slices";
import { arrange, GAP } from "../scene/lineup";
import { FONT } from "../scene/palette";
import { type Scene, summaryOf } from "../scene/scene";
import { paragraph, type Style } from "../views/ink";
import { type Subject, withOffscreen } from "./offscreen";

export const WIDTH = 760;
const MARGIN = 20;

export interface Picture {
  svg: string;
  height: number;
  alt: string;
}

/** Lit needs a document to render into; its marker comments and the screen's animations are dropped. */
function serialised(template: TemplateResult, alt: string): string {
  const holder = document.createElement("div");
  render(template, holder);
  holder.querySelector("title")?.append(alt);
  for (const pulse of holder.querySelectorAll(".pulse")) pulse.remove();
  const text = new XMLSerializer().serializeToString(holder.firstElementChild as Element).replace(/<!--.*?-->/g, "");
  // XML has no way to write control characters or half a surrogate pair.
  return text.replace(/[^\t\n\u{20}-\u{d7ff}\u{e000}-\u{fffd}\u{10000}-\u{10ffff}]/gu, "\ufffd");
}

export function compose(scene: Scene): Picture {
  const { palette, words, game, display, problem, lineup } = scene;
  const width = WIDTH - 2 * MARGIN;
  const parts: SVGTemplateResult[] = [];
  const alts: string[] = [];
  let y = MARGIN - 4;
  const write = (content: string, style: Style): void => {
    if (!content) return;
    const { body, bottom } = paragraph(content, MARGIN, y, width, style);
    parts.push(...body);
    alts.push(`${content.replace(/\.$/, "")}.`);
    y = bottom;
  };
  write(display.caption?.slice(0, 1000) || game.title, { fill: palette.ink, size: 17, bold: true });
  write([display.caption && game.title, summaryOf(scene)].filter(Boolean).join(" · "), { fill: palette.muted });
  const rows = arrange(problem, [...lineup.drawable, ...lineup.opened], width);
  for (const row of rows) {
    y += 10;
    const heights = row.map(({ view, width: own }, i) => {
      const title = view.title(scene);
      const drawing = view.draw(scene, own);
      const heading = paragraph(title, 0, 0, own, { fill: palette.ink, size: 14, bold: true });
      const top = title ? heading.bottom + 4 : 0;
      parts.push(
        svg`<g transform="translate(${MARGIN + i * (own + GAP)} ${y})">${heading.body}
          <g transform="translate(0 ${top})">${drawing.body}</g></g>`,
      );
      alts.push(drawing.alt);
      return top + drawing.height;
    });
    y += Math.max(...heights);
  }
  y += 8;
  if (scene.states.canFinish && rows.flat().some(({ view }) => !view.timeless)) {
    write(`${words.stillInPlay(scene.turn)}: ${scene.numbers.inPlay(scene.turn)?.percent}`, {
      fill: palette.muted,
    });
  }
  const height = Math.ceil(y + MARGIN - 6);
  const alt = alts.join(" ");
  const content = svg`<title></title><rect width="100%" height="100%" fill=${palette.paper}/>${parts}`;
  const whole = html`<svg width=${WIDTH} height=${height} viewBox="0 0 ${WIDTH} ${height}" role="img"
    lang=${scene.language} font-family=${FONT} style="font-variant-numeric:tabular-nums">${content}</svg>`;
  return { height, alt, svg: serialised(whole, alt) };
}

export function drawPicture(subject: Subject, { signal, onProgress }: Pacing = {}): Promise<Picture> {
  return withOffscreen(subject, signal, (figure) => figure.draw(compose, {}, onProgress));
}

export function dataAddress({ svg: text }: Picture): string {
  return `data:image/svg+xml;charset=utf-8,${encodeURIComponent(text)}`;
}
