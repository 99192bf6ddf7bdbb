// The orders in which a model's states are plotted. Finished mass stands apart in each.
import { range } from "d3-array";
import { BY_BAND, BY_STATE } from "../../engine/quantity";
import type { Facts } from "../../engine/run";
import type { Axis, Band, Section, StateLabel } from "../../scene/game";
import { isTree, stackedOrder } from "./order";
import { shownValue, skipsIn } from "./outline";
import { joinMarks } from "./states";

function inPlay(bands: Band[]): Band {
  return bands.find(({ finished }) => !finished) as Band;
}

/** An ending is one mark, unless a result reads the value that the variable ends with. */
export function byVariable(facts: Facts, bands: Band[], index: number): Axis {
  const { variables, hasLabels, hasMarks } = facts.outline;
  const { name = "", values = [], names = [], shown = false } = variables[index] ?? {};
  const endings = bands.filter(({ finished }) => finished);
  const starts = range(values.length + 1).map((it) => values.slice(0, it).reduce((sum, { length }) => sum + length, 0));
  const sections = bands.map((band): Section => {
    const standing = endings.indexOf(band) + 1;
    const places = { from: starts[standing] ?? 0, to: starts[standing + 1] ?? 0 };
    return band.finished
      ? { ...places, ending: band, whole: shown && places.to - places.from > 1 ? undefined : band.label }
      : places;
  });
  const tick = (place: number): string => {
    const standing = starts.findLastIndex((start) => start <= place);
    const value = values[standing]?.[place - (starts[standing] ?? 0)] ?? "0";
    const state = hasLabels ? facts.stateWith([value]) : undefined;
    const mark = hasMarks ? joinMarks(facts.marks([value])) : "";
    return [(state !== undefined && facts.state(state).label) || shownValue(variables[index], value), mark]
      .filter(Boolean)
      .join(" · ");
  };
  return {
    grouping: { by: "variable", index },
    sections: sections.filter(({ from, to }) => from < to),
    isLine: true,
    readsDown: names.length > 0,
    title: name,
    skips: !hasLabels && skipsIn(values[0] ?? []).size > 0,
    key: name,
    label: (place) => ({ name: tick(place), detail: "" }),
    tick,
    tone: () => inPlay(bands).tone,
  };
}

export function byEnding(bands: Band[], title: string): Axis {
  const tick = (place: number): string => bands[place]?.label ?? "";
  return {
    grouping: BY_BAND,
    sections: bands.map((band, from) => ({
      from,
      to: from + 1,
      ending: band.finished ? band : undefined,
      whole: band.label,
    })),
    isLine: false,
    title,
    label: (place) => ({ name: tick(place), detail: "" }),
    tick,
    tone: () => inPlay(bands).tone,
  };
}

export function byState(facts: Facts, bands: Band[], label: (state: number) => StateLabel): Axis {
  const sections = stackedOrder(facts).map((from): Section => {
    const band = bands[label(from).band];
    return { from, to: from + 1, ending: band?.finished ? band : undefined };
  });
  return {
    grouping: BY_STATE,
    sections,
    isLine: false,
    isTree: isTree(facts),
    title: "",
    label: (state) => {
      const { name, detail, isNamed, mark } = label(state);
      const marked = (text: string): string => (mark ? `${text} ${mark}` : text);
      return detail
        ? { name, detail: marked(`(${detail})`) }
        : { name: marked(isNamed ? name : `(${name})`), detail: "" };
    },
    tick: (state) => label(state).name,
    tone: () => inPlay(bands).tone,
  };
}
