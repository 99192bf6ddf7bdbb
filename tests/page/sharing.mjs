// Works the Share dialog.
import { readFileSync } from "node:fs";
import { button, expect, field, test } from "./fixtures.mjs";

/** Something that each of HTML, Markdown, JSX, Liquid and a minifier would like to change. */
export const CAPTION = `</script><b>흡혈 &amp;  "quotes" {{ x }} {% raw %} [a](b) *c* ~d~`;

export const pick = (page, name) => page.getByRole("dialog").getByRole("radio", { name, exact: true }).check();

export const postOn = (page, label) =>
  page.getByRole("combobox", { name: "Where are you posting?" }).selectOption({ label });

export async function share(page, open, params) {
  await open(params);
  await page.getByRole("button", { name: /^(Share|공유)$/ }).click();
}

export async function publishAt(page, address) {
  if (!(await field(page, "Address of your copy").isVisible()))
    await page.getByText("Publish a copy of your own").click();
  await field(page, "Address of your copy").fill(address);
}

/** What the open dialog gives to paste, with `CAPTION` as the caption. */
export async function snippet(page, platform, format) {
  await postOn(page, platform);
  if ((await page.getByRole("radiogroup", { name: "Format" }).count()) > 0) await pick(page, format);
  await field(page, "Caption").fill(CAPTION);
  const box = page.getByRole("textbox", { name: /^(HTML|Markdown)/ });
  await expect(box).toHaveValue(/quotes/);
  return box.inputValue();
}

export async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  const path = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(path);
  return { path, bytes: readFileSync(path), text: readFileSync(path, "utf8") };
}
