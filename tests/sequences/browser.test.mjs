// The sequences in Chromium, with keys and clicks, judged by what is in the page.
import fc from "fast-check";
import { button, expect, test } from "../page/fixtures.mjs";
import { actions, PASTES, runSequence, TABS } from "./model.mjs";

/** Runs in the page, once that is at rest. */
async function whatIsShown() {
  const frame = () => new Promise(requestAnimationFrame);
  do await frame();
  while (!document.querySelector("prob-dp")?.shadowRoot.querySelector('[aria-busy="false"]'));
  const element = document.querySelector("prob-dp");
  const root = element.shadowRoot;
  const drawn = root.querySelector(".drawn:not(.stale)");
  const text = (selector) => drawn?.querySelector(selector)?.textContent.trim();
  const number = (it) => it && Number(/[\d.]+/.exec(it.replaceAll(",", ""))?.[0]) / (it.includes("%") ? 100 : 1);
  const slider = drawn?.querySelector(".scrubber");
  const titles = [
    ...(drawn?.querySelectorAll('[data-view="bars"] .title, tr[aria-current] th, .current-turn text') ?? []),
  ];
  const [cursor, plot] = [".cursor", 'rect[fill="transparent"]'].map((part) =>
    drawn?.querySelector(`[data-view="timeline"] ${part}`)?.getBoundingClientRect(),
  );
  const cursorAt = cursor && cursor.x + cursor.width / 2;
  const cells = [...root.querySelectorAll(".weight input, .field input:not([type]), .parameters input")].map(
    (it) => it.value,
  );
  // A lesson's prose may state a result, and a weight's share is part of the input.
  const words = (node) => {
    if (node.matches?.(".lesson, .weight, .editor")) return [];
    const labels = ["aria-label", "title", "alt"].map((name) => node.getAttribute?.(name));
    return [node.nodeType === Node.TEXT_NODE && node.data, ...labels, ...[...node.childNodes].flatMap(words)];
  };
  const tab = element.getAttribute("problem");
  // The editor draws only the lines that are near the screen.
  const lines = [...document.querySelectorAll(".cm-line")].map((it) => it.textContent).join("\n");
  const inputsShown = root.querySelector(".inputs") !== null;
  return {
    tab,
    text: document.querySelector(".paste textarea")?.value ?? element.getAttribute("input"),
    source:
      (element.getAttribute("model")?.includes(lines) ? lines && element.getAttribute("model") : lines) || undefined,
    sides: element.getAttribute("sides") ?? undefined,
    chosenCase: number(root.querySelector(".case")?.textContent) ?? element.getAttribute("case") ?? undefined,
    cells: tab === "model" ? undefined : cells,
    firstField: cells[0],
    inputsShown,
    refused: root.querySelector('[role="alert"]:not(.notice)') !== null,
    answer: number(text(".headline strong")),
    turn: slider ? Number(slider.value) : undefined,
    otherTurns: slider
      ? [drawn.querySelector(".position input").value, ...titles.map((it) => it.textContent)].map(
          (it) => number(it) || 0,
        )
      : [],
    reach: slider ? [slider.min, slider.max] : undefined,
    cursorInSight: !drawn?.querySelector('[data-view="timeline"]') || (plot.left < cursorAt && cursorAt < plot.right),
    inPlay: number(text(".in-play b")),
    lesson: number(document.querySelector(".lesson .note")?.textContent),
    presenting: document.body.matches(".presenting"),
    hidden: element.hasAttribute("reveal"),
    reveal: Number(element.getAttribute("reveal")),
    everything: [...words(document.body), ...words(root)].filter(Boolean).join(" "),
  };
}

class BrowserDriver {
  constructor(page) {
    this.page = page;
  }

  async observe() {
    const shown = await this.page.evaluate(whatIsShown);
    // Some lessons' steps have no headline, and so nothing to be wrong.
    return { ...shown, noHeadline: shown.answer === undefined && shown.lesson !== undefined };
  }

  async pressOnFigure(key) {
    await this.page.locator("figure").focus();
    await this.page.keyboard.press(key);
  }

  async afterUndo() {
    await this.pressOnFigure("Control+z");
    const shown = await this.observe();
    await this.pressOnFigure("Control+y");
    return shown;
  }

  async type({ value }, { firstField }) {
    if (firstField === undefined) return false;
    await this.page.locator(".weight input, .field input, .parameters input").first().fill(value);
  }

  async paste({ which }, { tab, inputsShown }) {
    if (!inputsShown) return false;
    const box = this.page.locator(tab === "model" ? ".cm-content" : ".paste textarea");
    if (!(await box.isVisible())) await this.page.locator(".paste summary").click();
    await box.press("Control+a");
    // The system's clipboard is shared with the other worker.
    await box.evaluate((it, text) => {
      if (it.isContentEditable) {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", text);
        it.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
      } else {
        it.setRangeText(text);
        it.dispatchEvent(new InputEvent("input", { inputType: "insertFromPaste" }));
      }
    }, PASTES[tab][which]);
  }

  async example({ which }, { inputsShown }) {
    if (!inputsShown) return false;
    await this.page.locator(".examples button").nth(which).press("Enter");
  }

  tab({ tab }) {
    return button(this.page, TABS[tab]).click();
  }

  zoom({ key }) {
    return this.pressOnFigure(key);
  }

  step({ key }) {
    return this.pressOnFigure(key);
  }

  hide() {
    return button(this.page, "Hide the answer").press("Enter");
  }

  async lesson(_, { tab }) {
    if (tab === "model") return false;
    await button(this.page, "Lesson").click();
  }

  async nextStep(_, { lesson }) {
    if (!lesson) return false;
    await button(this.page, "Next").click();
  }

  present() {
    return this.page.locator("button.present").click();
  }

  async share(_, { presenting }) {
    if (presenting) return false;
    const dialog = this.page.getByRole("dialog");
    await button(this.page, "Share").click();
    await dialog.getByRole("radio", { name: "Single file" }).check();
    await dialog.locator("figure").press("End");
    await this.page.keyboard.press("Escape");
    await expect(dialog).toHaveCount(0);
  }

  undo() {
    return this.pressOnFigure("Control+z");
  }

  async back() {
    if ((await this.page.evaluate(() => navigation.currentEntry.index)) === 0) return false;
    await this.page.goBack();
  }

  async reload() {
    await this.page.reload();
  }
}

for (const seed of [1, 2]) {
  test(`a dozen sequences from seed ${seed} keep the page's promises`, async ({ context, site }) => {
    test.setTimeout(600_000);
    const done = {};
    const holds = async (sequence, tab, reloadsAlways) => {
      const page = await context.newPage();
      const errors = [];
      page.on("pageerror", (error) => errors.push(error.stack));
      await page.goto(`${site.url}#v=1&problem=${tab}`);
      await runSequence(new BrowserDriver(page), sequence, reloadsAlways, done).finally(() => page.close());
      expect(errors).toEqual([]);
    };
    const sequences = fc.array(actions, { minLength: 12, maxLength: 12 });
    const tabs = fc.constantFrom("mukjjippa", "vampiros", "vampiros", "model");
    const sometimes = fc.constantFrom(false, false, true);
    // Shrinking would take minutes here, and twelve actions are few enough to read.
    await fc.assert(fc.asyncProperty(sequences, tabs, sometimes, holds), { seed, numRuns: 12, endOnFailure: true });
    expect(Object.keys(done).length).toBeGreaterThanOrEqual(13);
  });
}
