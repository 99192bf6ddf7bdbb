// The picture that shows a model's point, going by what the model is like.

import { greatest } from "d3-array";
import type { Facts } from "../../engine/run";
import type { Opening } from "../../scene/game";
import { canStack } from "./order";
import { resultsOf } from "./results";

const USUAL_TURN = 3;
/** A game with no endings is about its last turn, and opens there if that is no further. */
const MOST_TO_LAST = 12;

function pictureFor(facts: Facts): "flow" | "values" | "grid" | "recurrence" {
  const { outline, about } = facts;
  if (about.hasTables) return "values";
  if (!outline.hasRules) return "recurrence";
  if (outline.objective || ["mean", "sum"].includes(resultsOf(outline)[0].kind)) return "values";
  if (outline.variables.length < 2 || canStack(facts)) return "flow";
  // The flow has a lane for each value of one variable, and would lose the states' names.
  if (outline.hasLabels) return "values";
  return about.finite && outline.variables.length === 2 ? "grid" : "flow";
}

/** Many variables race to their endings. Otherwise the one that varies most tells most. */
function groupingFor(facts: Facts): string[] {
  const { variables, endings } = facts.outline;
  if (variables.length < 2 || canStack(facts) || pictureFor(facts) !== "flow") return [];
  if (variables.length > 2 && endings.length > 1) return ["ending"];
  return [greatest(variables, ({ values }) => values[0]?.length ?? 0)?.name ?? ""];
}

export function opening(facts: Facts): Opening {
  const { finite, turns } = facts.about;
  const isAboutLast = facts.outline.endings.length === 0 && turns <= MOST_TO_LAST;
  return {
    views: ["statement", "answer", pictureFor(facts)],
    by: groupingFor(facts),
    turn: !finite ? USUAL_TURN : isAboutLast ? turns : Math.min(USUAL_TURN, Math.ceil(turns / 2)),
  };
}
