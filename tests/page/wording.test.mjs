// `=` is exact, a number tells its size, and what is cut short can be read in full.
import { answer, button, expect, test, view } from "./fixtures.mjs";

const linkTo = (source) => `model=${encodeURIComponent(source)}`;

for (const [input, stated] of [
  ["7 5 2 4", "wins 20.0% = 1/5"],
  ["4 3 3 1", "wins ≈ 57.1% 4/7"],
  ["10 10 1 1", "wins < 0.1% 1/9765626"],
  ["10 10 5 1", "wins > 99.9% 9765625/9765626"],
]) {
  test(`the headline of ${input} reads "${stated}"`, async ({ page, open }) => {
    await open(`problem=vampiros&input=${input}`);
    await expect(answer(page)).toContainText(stated);
  });
}

test("a fraction too long for its cell gives way to its decimal", async ({ page, open }) => {
  await open("problem=vampiros&input=7+9+3+1&turn=100&number=exact&views=table");
  await expect(page.locator("tr[aria-current]")).toContainText(/≈0\.\d+/);
  await expect(view(page, "table").locator("tbody")).not.toContainText("…");
});

test("a long judge's output and a long equation can be read in full", async ({ page, open }) => {
  const model = `param n = 1\ninput n in 1..99\nstate x = 0\nturns 1\nstep\n for i in 1..n: 1/n -> x = i
show answer = E(x), at[i in 1..n] = P(x == i)\noutput at with 3 decimals`;
  await open(`${linkTo(model)}&input=20&views=answer+values&state=0`);
  await page.locator(".others summary").click();
  await expect(page.locator(".others textarea")).toHaveValue(Array(20).fill("0.050").join(" "));
  await button(page, "Show 8 more terms").click();
  await expect(view(page, "explain").getByRole("button", { name: /^Go on to/ })).toHaveCount(20);
});

test("the advice for a semicolon works", async ({ page, open }) => {
  await open(linkTo("param n = 3;\nstate x = 0\nturns n\nstep\n 1 -> x = x + 1\nshow answer = E(x)"));
  await expect(page.getByRole("alert")).toContainText("remove the semicolon");
  await button(page, "Go to the error in line 1").click();
  await page.keyboard.press("Delete");
  await expect(answer(page)).toContainText("E(x) 3");
});

test("while the answer is hidden, no lesson's text states it", async ({ page, open }) => {
  const secrets = [
    ["problem=mukjjippa&lesson=8", /1\/9|443664157/],
    ["problem=mukjjippa&lesson=9", /6\/55|326698152/],
    ["problem=vampiros&lesson=5", /43\.75|43\.8/],
    ["problem=vampiros&lesson=7", /1\/5|3\/15/],
    ["problem=vampiros&lesson=8", /20\.0/],
    ["lesson=backwards-3", /1\/5/],
  ];
  for (const [step, secret] of secrets) {
    await open(step);
    await expect(page.locator(".lesson")).toContainText(secret);
    await button(page, "Hide the answer").click();
    await expect(page.locator(".lesson")).not.toContainText(secret);
  }
});
