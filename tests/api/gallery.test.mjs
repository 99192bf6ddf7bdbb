// Each problem of the gallery is the same in both languages, and all Korean in one.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { init, model } from "../../build/site/pkg/probdp.js";
import { inner } from "./inner.mjs";

test.beforeAll(() => init());

test("every problem of the gallery has a Korean version with the same results, values and fields", async () => {
  const { GALLERY, translated, declaredParameters } = await inner(["playground/model/gallery", "engine/source"]);
  const ofLesson = "sugoroku3-rules.dp";
  expect([...GALLERY.map(({ name }) => `${name}.dp`), ofLesson].sort()).toEqual(readdirSync("examples/ko").sort());
  for (const { name, settings } of GALLERY) {
    const korean = translated(settings.model, "ko");
    expect(korean).toBe(readFileSync(`examples/ko/${name}.dp`, "utf8"));
    expect(declaredParameters(korean), name).toEqual(declaredParameters(settings.model));
    const [en, ko] = [settings.model, korean].map((source) => model(source));
    expect(ko.results("exact"), name).toEqual(en.results("exact"));
    expect(ko.valuesAt(0, "exact"), name).toEqual(en.valuesAt(0, "exact"));
    const texts = [korean.split("\n")[0], ...korean.match(/"[^"{]*"/g)];
    expect(texts.filter((it) => !/[가-힣]/.test(it))).toEqual([]);
  }
});
