import { defineElement } from "./figure/element";

defineElement();
