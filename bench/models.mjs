// The interpreter, in doubles, beside DPs written by hand for each problem.
import { readFileSync } from "node:fs";
import { init, model } from "../build/site/pkg/probdp.js";
import { coins, sushi } from "./baselines.mjs";
import { ms, race, report } from "./measure.mjs";

await init();
const p = Array.from({ length: 2999 }, (_, i) => (1 + ((i * 37) % 99)) / 100);
const works = [
  ["sushi, 100 dishes of 3 (176,851 states)", "sushi", { a: Array(100).fill(3) }, () => sushi(100)],
  ["coins, 2,999 coins", "coins", { p }, () => coins(p)],
];
const rows = works.map(([label, file, params, byHand]) => {
  const source = readFileSync(`examples/${file}.dp`, "utf8");
  const [ours, theirs] = race([() => model(source, params).answer(), byHand], 3);
  return [label, ms(ours), ms(theirs), `${(ours / theirs).toFixed(0)}× as long`, "under 2,000 ms"];
});
report(["Model", "probdp", "By hand, JavaScript", "Ratio", "Target"], rows);
