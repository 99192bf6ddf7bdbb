// Large inputs. What is checked is that they work and stay bounded; `make bench` has the speed.
import { button, expect, field, slider, test, view } from "./fixtures.mjs";

const idle = (page) => expect(page.locator('[aria-busy="false"]')).toHaveCount(1, { timeout: 60_000 });
const marks = (page) => page.locator("figure").evaluate((figure) => figure.querySelectorAll("*").length);

test("a paste of two million turns is read in slices, and only what is in sight is rendered", async ({
  page,
  open,
}) => {
  await open("problem=mukjjippa");
  await page.getByText("Paste or open a file").click();
  await field(page, "Judge text or a table").evaluate((box) => {
    window.sawProgress = false;
    new MutationObserver(() => {
      window.sawProgress ||= Boolean(document.querySelector(".paste progress"));
    }).observe(document.body, { childList: true, subtree: true });
    box.select();
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", `2000000\n${"1 1 1\n".repeat(3_999_999)}7 8 9\n`);
    box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
  });
  await expect(slider(page)).toHaveAttribute("max", "2000000");
  await idle(page);
  expect(await page.evaluate(() => sawProgress)).toBe(true);
  await expect(page.getByRole("status")).toContainText("A wins ≈ 50.0%");
  await slider(page).press("End");
  await expect(page.locator("tr[aria-current]")).toContainText("< 1e-300");
  await page.locator(".grid-scroller").evaluate((grid) => grid.scrollTo(0, grid.scrollHeight));
  await expect(field(page, "Player B, turn 2000000, paper")).toHaveValue("9");
  expect(await marks(page)).toBeLessThan(1500);
});

test("the largest timeline shows progress and a partial picture, and an edit cancels it", async ({ page, open }) => {
  await open("problem=vampiros&input=499+500+3+1&turns=10000000");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(view(page, "timeline").locator(".drawing path").nth(1)).toHaveAttribute("d", /L/);
  await expect(page.getByRole("progressbar")).toBeVisible();
  await field(page, "D").fill("250");
  await idle(page);
  await expect(page.getByRole("status")).toContainText("= 1/2");
  expect(await marks(page)).toBeLessThan(1500);
});

test("past a limit the refusal names it, and the answer still stands", async ({ page, open }) => {
  await open("problem=vampiros&input=1000000000+3000000+3+1");
  await expect(page.getByRole("alert")).toContainText("limit of 100,000. The answer itself still works");
  await expect(page.getByRole("status")).toContainText("99.7%");
  await open("problem=vampiros&input=7+5+2+4&turns=10000001");
  await expect(page.getByRole("alert")).toContainText("limit of 10,000,000");
  await open("problem=vampiros&input=500+500+2+1&turns=200000&turn=200000&number=exact");
  await expect(page.getByRole("alert")).toContainText("decimals and residues still work");
  await expect(page.locator("tr[aria-current]")).toContainText("≈");
  await open("problem=vampiros&input=7+5+2+4&number=mod&modulus=5");
  await expect(page.getByRole("alert")).toContainText("its denominator is a multiple of 5");
  await open("problem=vampiros&input=7+5+2+4&modulus=6");
  await expect(page.getByRole("alert")).toContainText("6 is not prime");
  await expect(field(page, "Modulus")).toBeVisible();
});

test("a long exact value is shown shortened and copied whole", async ({ page, open, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open("problem=vampiros&input=3+300000+2+1&number=exact");
  await expect(page.getByRole("status")).toContainText(/< 0\.1% \d+\/\d{4}…\d{4}/);
  await button(page, "Copy all digits").click();
  await expect(page.getByText("Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`1/${(2n ** 300003n - 1n) / 7n}`);
});

test("the time axis zooms around the current turn", async ({ page, open }) => {
  await open("problem=vampiros&input=50+50+3+1&turns=16000&turn=8000");
  await button(page, "Zoom in").click();
  await button(page, "Zoom in").click();
  await expect(page).toHaveURL(/zoom=7500-8500/);
  await expect(view(page, "heat")).toContainText("7,600");
  await expect(slider(page)).toHaveAttribute("min", "0");
});
