import type { Description } from "../../engine/run";
import type { Band, Game, Headline, Node, Problem, StateLabel } from "../../figure/game";
import type { Scene } from "../../figure/scene";
import { clamp, wholeNumber } from "../../figure/settings";
import { answer } from "../../views/answer";
import { bars } from "../../views/bars";
import { diagram } from "../../views/diagram";
import { ending } from "../../views/ending";
import { heat } from "../../views/heat";
import { table } from "../../views/table";
import { timeline } from "../../views/timeline";
import type { Words } from "../../words";
import { count } from "../../words/count";
import { FightFields } from "./fields";
import { fightOf, hpOf } from "./fight";

const TONES = ["a", "aLight", "neutral", "bLight", "b"] as const;

function headline(scene: Scene): Headline {
  const say = scene.words.vampiros;
  const judged = scene.ask("row", "judge", (run) => run.judge());
  return {
    label: say.wins,
    result: "answer",
    figure: judged && `${judged}%`,
    small: scene.about.states <= 60,
    others: [{ label: say.length, text: scene.value({ result: "expectedTurns" })?.text }],
  };
}

/** As many neighbours as fit, around the selected state or else the start. */
function chain({ about, settings }: Scene, width: number): { nodes: Node[]; height: number } {
  const shown = Math.min(about.states, clamp(Math.floor(width / 62), 3, 13));
  const first = clamp((wholeNumber(settings.state) ?? about.start) - Math.floor(shown / 2), 0, about.states - shown);
  return {
    nodes: Array.from({ length: shown }, (_, i) => ({ state: first + i, x: (i + 0.5) / shown, y: 0.38 })),
    height: 166,
  };
}

function present(about: Description, words: Words): Game {
  const say = words.vampiros;
  const fight = fightOf(about);
  const last = about.states - 1;
  const state = (a: number): StateLabel => ({
    name: hpOf(fight, a).map(count).join(" : "),
    detail: `(${a}, ${last - a})`,
    band: a === last ? 0 : a === 0 ? 4 : 2 - Math.sign(2 * a - last),
  });
  return {
    title: say.name,
    summary: say.summary(fight.ev1, fight.ev2, fight.at, fight.sides, fight.d),
    bands: TONES.map((tone, band): Band => ({ label: say.bands[band] ?? "", tone, finished: band % 4 === 0 })),
    axis: {
      from: 0,
      to: about.states,
      sections: [
        { from: last, to: last + 1, finished: true },
        { from: 1, to: last, finished: false },
        { from: 0, to: 1, finished: true },
      ],
      rising: true,
      title: say.hpAxis,
      key: say.hpPair,
      label: state,
      tick: (a) => count(hpOf(fight, a)[0]),
    },
    state,
    headline,
    limit: "answer",
    diagram: chain,
    move: (from, to) => ({ name: to > from ? "w" : "l", meaning: say.moves[to > from ? 0 : 1] ?? "" }),
    winning: last,
  };
}

export const vampiros: Problem = {
  sample: "7 5 2 4",
  views: { answer, timeline, bars, heat, diagram, ending, table },
  usualViews: ["answer", "timeline", "bars", "heat"],
  present,
  createFields: () => new FightFields(),
};
