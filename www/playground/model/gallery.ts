import coins from "../../../examples/coins.dp";
import craps from "../../../examples/craps.dp";
import island from "../../../examples/island.dp";
import knight from "../../../examples/knight.dp";
import mice from "../../../examples/mice.dp";
import penney from "../../../examples/penney.dp";
import sugoroku from "../../../examples/sugoroku.dp";
import sushi from "../../../examples/sushi.dp";
import type { Example } from "../examples";

const TURNS = { sugoroku: 3, coins: 3, sushi: 4, knight: 1, mice: 1, island: 3, craps: 2, penney: 3 };
const MODELS = { sugoroku, coins, sushi, knight, mice, island, craps, penney };

export const GALLERY = (Object.keys(MODELS) as (keyof typeof MODELS)[]).map(
  (name): Example => ({ name, settings: { model: MODELS[name], input: "", turn: String(TURNS[name]) } }),
) as [Example, ...Example[]];

/** The problem that a gallery model retells, as its comment links it. A user's own text is never linked. */
export function sourceOf(model: string | undefined): string | undefined {
  return Object.values(MODELS)
    .find((it) => it === model)
    ?.match(/https:\S+/)?.[0];
}
