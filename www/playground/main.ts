import { defineElement } from "../figure/element";
import { App } from "./app";

defineElement();
void new App().start();
