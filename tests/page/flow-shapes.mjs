// The flow's geometry, from its marks or from its elements.

/** The columns from left to right. `groups` has the attributes of each column's shapes, in the order of drawing. */
export function columnsIn(groups) {
  const node = ({ y, height }) => ({ top: Number(y), height: Number(height) });
  const ribbon = (it) => {
    // Four points along the upper edge, and four back along the lower.
    const ys = it.d
      .match(/-?[\d.]+/g)
      .map(Number)
      .filter((_, i) => i % 2);
    return { leaves: [ys[0], ys[7]], arrives: [ys[3], ys[4]], opacity: Number(it["fill-opacity"]) };
  };
  return groups.toReversed().map((shapes) => ({
    nodes: shapes.filter((it) => it.class === "node").map(node),
    ribbons: shapes.filter((it) => it.class === "ribbon").map(ribbon),
  }));
}

/** D only shrinks a fight of the judge's to one of these. Each has an early turn and a late one. */
export const FIGHTS = Array.from({ length: 500 }, (_, i) => ({
  input: `${1 + (i % 10)} ${1 + (Math.floor(i / 10) % 10)} ${1 + Math.floor(i / 100)} 1`,
  turns: [1 + (i % 7), 20 + (i % 91)],
}));

export function faultsOfFight(input, columns) {
  const touch = ({ nodes }) => nodes.some(({ top }, i) => i > 0 && top < nodes[i - 1].top + nodes[i - 1].height);
  const moving = columns
    .flatMap(({ ribbons }) => ribbons)
    .filter(({ leaves, arrives }) => Math.abs(leaves[0] - arrives[0]) > 3);
  const thickest = Math.max(...moving.map(({ leaves: [upper, lower] }) => lower - upper));
  const isOver = input.startsWith("1 1 ");
  return [columns.some(touch) && "nodes touch", !isOver && thickest < 3 && "only hairlines move"].filter(Boolean);
}
