import { defineElement } from "../figure/element";
import { PROBLEMS } from "../games";
import { App } from "./app";
import { showFrame } from "./frame";

const isFramed = (): boolean => /[#&;]embed=(1|true)(&|$)/.test(location.hash);
const framed = isFramed();

defineElement({ problems: PROBLEMS });
if (framed) showFrame();
else void new App().start();
addEventListener("hashchange", () => isFramed() !== framed && location.reload());
