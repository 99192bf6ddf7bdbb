// The 3 × 3 grid of hands, whose cells add up to E1, E2 and E3.
import { svg } from "lit";
import type { Scene } from "../../scene/scene";
import type { Drawing, View } from "../../scene/view";
import { box, fitted, inFull, legend, text } from "../../views/ink";

const TOP = 38;
const ROW = 36;
const TONES = ["neutral", "aLight", "bLight"] as const;

function turnOf({ turn }: Scene): number {
  return Math.max(1, turn);
}

function draw(scene: Scene, width: number): Drawing {
  const { palette, words } = scene;
  const say = words.mukjjippa;
  const turn = turnOf(scene);
  const chances = scene.numbers.hands(turn);
  const left = Math.min(92, width * 0.27);
  const step = Math.min(130, (width - left) / 3);
  // F1 has E1 as its only term, and F2 and F3 have E2 and E3 in each of theirs.
  const keys = TONES.map((tone, event) => ({
    colour: palette[tone],
    label: `E${event + 1}: ${say.events[event]}`,
    value: fitted(scene.numbers.terms(turn, event)[0]?.chance, 110),
  }));
  const headings = say.hands.map((hand, i) => {
    const x = left + (i + 0.5) * step;
    const y = TOP + (i + 0.5) * ROW;
    return svg`${text(x, 10, `B ${hand}`, { fill: palette.bText, bold: true, anchor: "middle" })}
      ${text(x, 26, fitted(chances?.b[i], step - 4), { fill: palette.muted, anchor: "middle", size: 11 })}
      ${text(0, y - 7, `A ${hand}`, { fill: palette.aText, bold: true })}
      ${text(0, y + 8, fitted(chances?.a[i], left), { fill: palette.muted, size: 11 })}`;
  });
  const eventOf = (pair: number): number => (pair - Math.floor(pair / 3) + 3) % 3;
  const cells = chances?.pairs.map((chance, pair) => {
    const x = left + (pair % 3) * step;
    const y = TOP + Math.floor(pair / 3) * ROW;
    const style = { fill: palette.ink, anchor: "middle" } as const;
    return svg`${box(x + 1, y + 1, step - 2, ROW - 2, palette[TONES[eventOf(pair)] ?? "neutral"], 3)}
      ${text(x + step / 2, y + 10, `E${eventOf(pair) + 1}`, { ...style, size: 10 })}
      ${text(x + step / 2, y + 24, fitted(chance, step - 10), { ...style, bold: true })}`;
  });
  const key = legend(keys, 0, TOP + 3 * ROW + 6, width, palette.ink, palette.muted);
  return {
    height: key.bottom,
    alt: `${words.hands.title(turn)}: ${keys.map(({ label, value }) => `${label} ${value}`).join(", ")}.`,
    body: svg`${headings}${cells}${key.body}`,
    hit(x, y) {
      const a = Math.floor((y - TOP) / ROW);
      const b = Math.floor((x - left) / step);
      if (!say.hands[a] || !say.hands[b]) return undefined;
      const tip = (now: Scene): string => {
        const shown = now.numbers.hands(turnOf(now));
        const product = `${shown?.a[a]?.text} × ${shown?.b[b]?.text} = ${inFull(shown?.pairs[3 * a + b])}`;
        return `A ${say.hands[a]}, B ${say.hands[b]}\n${shown ? product : "…"}`;
      };
      return { tip };
    },
  };
}

export const hands: View = { half: true, title: (scene) => scene.words.hands.title(turnOf(scene)), draw };
