// Why a table's cell has its value: the case that holds, and then the same with this cell's numbers.
import type { CellName, Shown, Stretch, Tex, Worked } from "../../engine/contract";
import { describe } from "../../engine/error";
import type { Scene } from "../../scene/scene";
import { stretchHolds } from "../../scene/tables";
import type { Drawing } from "../../scene/view";
import { writtenCell } from "../../state/cells";
import { paragraph } from "../text";
import { spokenTiles, type Tile, tiled } from "../tiles";
import { joined, spokenTex, typeset, valueTex, withValues } from "../typeset";
import { drawEquations, spokenEquations } from "../typeset/equations";
import { relation } from "../value-text";

const MOST_TILES = 8;
const SIGNS: Record<string, string> = { "=": "=", "≈": "\\approx", "≡": "\\equiv" };

/** A cell's name, its case with the cells that it reads, the same with their values, and its own. No step repeats the last. */
export function working(
  worked: Worked,
  operands: (Pick<Shown, "text"> | undefined)[],
  value: Pick<Shown, "text"> | undefined,
  sign: string,
): Tex {
  const steps = [worked.withCells, withValues(worked.withValues, operands), joined(valueTex(value))];
  const shapeOf = (it?: Tex): string | undefined => it?.plain.replace("\\dfrac", "\\tfrac");
  const distinct = steps.filter((it, i) => shapeOf(it) !== shapeOf(steps[i + 1]));
  return joined(worked.cell, ...distinct.flatMap((it) => [it === steps[0] ? "=" : (SIGNS[sign] ?? "="), it]));
}

function tileOf({ numbers, words }: Scene, { first, length }: Stretch, place: number): Tile {
  const last = {
    ...first,
    indices: first.indices.with(-1, String(BigInt(first.indices.at(-1) ?? 0) + BigInt(length - 1))),
  };
  const name = length > 1 ? `${writtenCell(first)} … ${writtenCell(last)}` : writtenCell(first);
  return {
    sign: place === 0 ? "←" : " ",
    name,
    numbers: length > 1 ? words.tables.cells(length) : (numbers.cell(first)?.text ?? "…"),
    meaning: "",
    leads: { cell: first, label: words.values.goOn(writtenCell(first)) },
  };
}

export function explainCell(scene: Scene, cell: CellName, width: number): Drawing {
  const { numbers, palette, words, language, pointer, about } = scene;
  const [value, derivation, error] = [numbers.cell(cell), numbers.derivation(cell), numbers.cellError(cell)];
  if (error || !derivation) {
    const said = error ? describe(error, language) : "";
    const { marks, bottom } = paragraph(said, 0, 0, width, { fill: palette.ink });
    return { height: bottom, marks, alt: said, waiting: !error };
  }
  const { worked, operands, reads } = derivation;
  const lit = reads.filter((it) => pointer?.cell && stretchHolds(it, pointer.cell)).map(({ term }) => term);
  const definition = drawEquations([worked.case], 0, width, palette, lit);
  const values = operands.map((it) => numbers.cell(it));
  const isRounded = [value, ...values].some((it) => it?.status === "standIn");
  const sign = value?.status === "hidden" ? "=" : isRounded ? "≈" : relation(scene, value);
  const chain = joined(working(worked, values, value, sign), sign === "≡" ? `\\pmod{${about.modulus}}` : "");
  const set = typeset(chain, width - 6);
  const baseline = definition.bottom + 8 + set.ascent;
  const distinct = [...new Map(reads.map((it) => [`${writtenCell(it.first)} ${it.length}`, it])).values()];
  const own: Tile = { sign: "", name: writtenCell(cell), numbers: value?.text ?? "…", meaning: "" };
  const tiles = tiled(
    [own, ...distinct.slice(0, MOST_TILES).map((it, i) => tileOf(scene, it, i))],
    baseline + set.descent + 12,
    width,
    palette,
  );
  const remark = distinct.length > MOST_TILES ? words.tables.moreReads : "";
  const note = paragraph(remark, 0, tiles.bottom + 4, width, { fill: palette.muted });
  return {
    height: note.bottom,
    alt: [spokenEquations([worked.case]), spokenTex(chain), spokenTiles([own]), remark].filter(Boolean).join(". "),
    marks: [
      definition.marks,
      set.draw(3, baseline, { fill: palette.ink, lit: { terms: lit, fill: palette.mark } }),
      tiles.marks,
      note.marks,
    ],
    buttons: tiles.buttons,
  };
}
