// The help's topics in their order, each with its sample. A comment gives each result, which a test checks.

import type { Settings } from "../../../state/settings";
import blocks from "./blocks.dp";
import choices from "./choices.dp";
import endings from "./endings.dp";
import expressions from "./expressions.dp";
import judge from "./judge.dp";
import labels from "./labels.dp";
import listStates from "./list-states.dp";
import lists from "./lists.dp";
import moves from "./moves.dp";
import options from "./options.dp";
import results from "./results.dp";
import sums from "./sums.dp";
import totals from "./totals.dp";

type Sample = Settings & { model: string };

function forwards(model: string): Sample {
  return { model, input: "", turn: "3", views: "answer flow" };
}

function backwards(model: string): Sample {
  return { model, input: "", views: "answer values" };
}

export const TOPIC_SAMPLES = {
  moves: forwards(moves),
  endings: forwards(endings),
  blocks: forwards(blocks),
  results: backwards(results),
  expressions: forwards(expressions),
  lists: forwards(lists),
  totals: backwards(totals),
  choices: backwards(choices),
  options: backwards(options),
  sums: forwards(sums),
  listStates: backwards(listStates),
  labels: forwards(labels),
  judge: forwards(judge),
};

export type Topic = keyof typeof TOPIC_SAMPLES;
