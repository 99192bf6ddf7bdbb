import { defineElement } from "./figure/element";

// A script that is still in its pkg/ folder has the playground just above it.
const script = document.currentScript?.getAttribute("src") ? (document.currentScript as HTMLScriptElement).src : "";
defineElement(/\/pkg\/embed\.js($|[?#])/.test(script) ? new URL("../index.html", script).href : "");
