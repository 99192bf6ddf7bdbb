// A figure as a pen on CodePen, for a blog that admits CodePen's frames and no others.

import { writeSettings } from "../state/settings";
import type { Subject } from "./offscreen";
import { inlineScript, pageColours } from "./single-file";
import { elementMarkup, scriptTag } from "./snippets";

/** What velog's frame of 430 px leaves between CodePen's own bars. The pen then measures what it really has. */
export const PEN_HEIGHT = 350;

const FOLLOW_HEIGHT = `const fit = () => document.querySelector("prob-dp").setAttribute("height", innerHeight);
addEventListener("resize", fit);
fit();
`;

/** The fields of CodePen's prefill API. */
interface Pen {
  title: string;
  html: string;
  css: string;
  js: string;
}

/** Without a `playground` to load the script from, the pen holds it. That goes in the HTML, since CodePen rewrites the loops in a pen's JS. */
export async function penOf({ state }: Subject, title: string, playground?: string): Promise<Pen> {
  const script = playground ? scriptTag(playground) : await inlineScript();
  return {
    title,
    html: `${elementMarkup(writeSettings(state), { playground: "", height: PEN_HEIGHT })}\n${script}\n`,
    css: `body { margin: 0; overflow: hidden }\n${pageColours(state.theme)}\n`,
    js: FOLLOW_HEIGHT,
  };
}

/** Sends the pen to CodePen, which opens it in a new tab. */
export function openPen(pen: Pen): void {
  const form = Object.assign(document.createElement("form"), {
    method: "post",
    action: "https://codepen.io/pen/define",
    target: "_blank",
    rel: "noreferrer",
  });
  form.append(
    Object.assign(document.createElement("input"), { type: "hidden", name: "data", value: JSON.stringify(pen) }),
  );
  document.body.append(form);
  form.submit();
  form.remove();
}
