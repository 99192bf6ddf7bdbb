// The help's topics in their order, each with its sample. A comment gives each result, which a test checks.

import blocks from "./blocks.dp";
import cases from "./cases.dp";
import chains from "./chains.dp";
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
import starts from "./starts.dp";
import sums from "./sums.dp";
import tables from "./tables.dp";
import totals from "./totals.dp";

export const TOPIC_SAMPLES = {
  moves,
  endings,
  blocks,
  results,
  expressions,
  lists,
  totals,
  choices,
  options,
  sums,
  tables,
  listStates,
  labels,
  starts,
  chains,
  judge,
  cases,
};

export type Topic = keyof typeof TOPIC_SAMPLES;
