import coins from "../../../examples/coins.dp";
import craps from "../../../examples/craps.dp";
import island from "../../../examples/island.dp";
import knight from "../../../examples/knight.dp";
import mice from "../../../examples/mice.dp";
import penney from "../../../examples/penney.dp";
import sugoroku from "../../../examples/sugoroku.dp";
import sushi from "../../../examples/sushi.dp";
import type { Settings } from "../../state/settings";
import type { Example } from "../examples";

const MODELS = { sugoroku, coins, sushi, knight, mice, island, craps, penney };

/** An input and a plot that show each model's point. */
const OPENINGS: Record<keyof typeof MODELS, Settings> = {
  sugoroku: { turn: "3" },
  coins: { input: "p=[0.3, 0.6, 0.8, 0.5, 0.4, 0.7, 0.6]", turn: "7" },
  sushi: { input: "a=[2, 2]", turn: "4" },
  knight: { input: "n=8\nk=4\nrow=3\ncol=3", turn: "2", views: "answer grid" },
  mice: { input: "w=2\nb=12", turn: "3", by: "black" },
  island: { turn: "3", by: "ending", views: "answer flow diagram" },
  craps: { turn: "2" },
  penney: { turn: "3", views: "answer flow diagram" },
};

export const GALLERY = (Object.keys(MODELS) as (keyof typeof MODELS)[]).map(
  (name): Example => ({ name, settings: { model: MODELS[name], input: "", ...OPENINGS[name] } }),
) as [Example, ...Example[]];

/** The problem that a gallery model retells, as its comment links it. A user's own text is never linked. */
export function sourceOf(model: string | undefined): string | undefined {
  return Object.values(MODELS)
    .find((it) => it === model)
    ?.match(/https:\S+/)?.[0];
}
