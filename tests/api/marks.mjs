// A view's marks in Node, for tests of geometry. Text has estimated widths here, so its legibility needs a browser.
import { inner } from "./inner.mjs";

const MODULES = ["games", "scene/loader", "scene/marks", "scene/scene", "scene/work", "state/settings"];
let loading;

/** The marks of one view of a figure with these attributes, once nothing is left to compute. */
export async function marksOf(name, attributes, width = 1250) {
  loading ??= inner(MODULES);
  const { Loader, PROBLEMS, Work, flatten, readSettings, sceneOf } = await loading;
  const figure = readSettings({ ...attributes, views: name }, PROBLEMS);
  const problem = PROBLEMS[figure.input.problem];
  const [loader, work] = [new Loader(), new Work()];
  try {
    for (;;) {
      work.begin();
      loader.update(figure, work, problem);
      if (loader.error) throw new Error(`The input is refused: ${JSON.stringify(loader.error)}`);
      const scene = sceneOf(problem, figure, loader, work, { language: "en", theme: "light" });
      const drawing = scene && problem.views[name].draw(scene, width);
      if (!work.busy) return flatten(drawing.marks);
    }
  } finally {
    loader.free();
  }
}

export const childrenOf = ({ content }) => (Array.isArray(content) ? content : []);

/** These marks and all within them, in the order of drawing. */
export const everyMark = (marks) => marks.flatMap((mark) => [mark, ...everyMark(childrenOf(mark))]);
