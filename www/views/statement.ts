// The problem in words: a game's rules, or a model's leading comment.

import { html } from "lit/html.js";
import type { Scene } from "../scene/scene";
import type { Drawing, View } from "../scene/view";
import { paragraph } from "./text";

function draw({ game, palette }: Scene, width: number): Drawing {
  let height = 0;
  const marks = game.statement.split("\n").map((content) => {
    const block = paragraph(content, 0, height, width, { fill: palette.ink, size: 13 });
    height = block.bottom;
    return block.marks;
  });
  return { height, marks, alt: game.statement };
}

export const statement: View = {
  timeless: true,
  withoutRules: () => true,
  title: () => "",
  draw,
  html: ({ game }) => html`<p class="statement">${game.statement}</p>`,
};
