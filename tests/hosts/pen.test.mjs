// The pen for velog. A stand-in takes the request for CodePen, so nothing leaves the machine.
import { button, expect, FIGHT, test } from "../page/fixtures.mjs";
import { postOn, publishAt, share } from "../page/sharing.mjs";

/** The list of what has been sent, which grows. */
async function standIn(context) {
  const sent = [];
  await context.route("https://codepen.io/**", (route) => {
    const request = route.request();
    sent.push({ to: `${request.method()} ${request.url()}`, pen: JSON.parse(request.postDataJSON().data) });
    return route.fulfill({ contentType: "text/html", body: "Saved" });
  });
  return sent;
}

async function send(page, sent) {
  await button(page, "Open on codepen.io").click();
  await expect.poll(() => sent.map(({ to }) => to)).toEqual(["POST https://codepen.io/pen/define"]);
  return sent[0].pen;
}

for (const params of [FIGHT, "problem=mukjjippa&lang=en", "problem=model"]) {
  test(`with no host, a pen of ${params} holds its script and fits velog's frame`, async ({
    page,
    open,
    context,
    blog,
  }) => {
    const sent = await standIn(context);
    await share(page, open, params);
    await postOn(page, "velog");
    const answer = page.getByRole("dialog").getByRole("status");
    await expect(answer).toContainText("%");
    const expected = await answer.locator("strong").textContent();
    expect(sent).toEqual([]);
    const { html, css, js } = await send(page, sent);
    expect(html).not.toContain("127.0.0.1");
    expect(html).toContain("==== dlmalloc ====");
    await page.goto(
      blog.publish(`<!doctype html><meta charset="utf-8"><style>${css}</style>${html}<script>${js}</script>`),
    );
    for (const height of [430, 350]) {
      await page.setViewportSize({ width: 768, height });
      await expect(page.getByRole("status")).toContainText(expected);
      const sizes = (it) => [it.offsetHeight, it.scrollHeight - it.clientHeight];
      await expect.poll(() => page.locator("figure").evaluate(sizes)).toEqual([height, 0]);
    }
  });
}

test("with a published copy, a pen loads the script from there", async ({ page, open, context }) => {
  const sent = await standIn(context);
  await share(page, open, FIGHT);
  await publishAt(page, "https://unpkg.com/@name/dp@1.2.3");
  await postOn(page, "velog");
  const { html } = await send(page, sent);
  expect(html).toContain('<script async src="https://unpkg.com/@name/dp@1.2.3/pkg/embed.js">');
  expect(html.length).toBeLessThan(500);
});
