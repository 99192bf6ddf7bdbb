// `&embed=1`: the figure alone, for an iframe. It shrinks to fit, and tells its host the height it would like.

import { html, nothing, render } from "lit";
import { writeAttributes } from "../figure/attributes";
import { bindingOf } from "../figure/element";
import { paint, prefersDark, themeOf } from "../scene/palette";
import { languageOf } from "../words";
import { readAddress } from "./address";
import { PAGE_WORDS } from "./words";

const SMALLEST = 0.2;

export function showFrame(): void {
  const element = document.createElement("prob-dp");
  element.setAttribute("playground", location.href);
  document.body.className = "framed";
  const { figure } = bindingOf(element);
  let fitted = 0;

  const fit = (): void => {
    const height = (): number => Math.ceil(document.body.getBoundingClientRect().height);
    figure.scale = 1;
    figure.draw();
    if (figure.scene) parent.postMessage({ type: "probdp:height", height: height() }, "*");
    while (height() > innerHeight && figure.scale > SMALLEST) {
      figure.scale *= Math.min(0.98, Math.sqrt(innerHeight / height()));
      figure.draw();
    }
    fitted = document.body.offsetHeight;
  };

  const open = async (): Promise<void> => {
    const { params, notice } = await readAddress();
    const language = languageOf(params.lang ?? navigator.language);
    document.documentElement.lang = language;
    writeAttributes(element, params);
    paint(document.documentElement, themeOf(figure.state.theme));
    render(
      html`<main>${notice ? html`<p class="notice" role="alert">${PAGE_WORDS[language].link[notice]}</p>` : nothing}${element}</main>`,
      document.body,
    );
  };

  new ResizeObserver(() => requestAnimationFrame(() => document.body.offsetHeight !== fitted && fit())).observe(
    document.body,
  );
  addEventListener("resize", fit);
  addEventListener("hashchange", () => void open());
  prefersDark.addEventListener("change", () => paint(document.documentElement, themeOf(figure.state.theme)));
  void open();
}
