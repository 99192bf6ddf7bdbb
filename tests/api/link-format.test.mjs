import { expect, test } from "@playwright/test";
import { build } from "esbuild";
import fc from "fast-check";

const { outputFiles } = await build({ entryPoints: ["www/link/format.ts"], bundle: true, format: "esm", write: false });
const { LinkError, readLink, writeLink } = await import(
  `data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`
);
const seeded = { seed: 13686, numRuns: 300 };
const anyText = fc.oneof(
  fc.string({ unit: "grapheme" }),
  fc.string({ unit: fc.constantFrom(..."&=+%#;amp \n"), maxLength: 900, size: "max" }),
);

test("whatever is written in a link is read back", async () => {
  const roundTrip = async (params) => expect(await readLink(`#${await writeLink(params)}`)).toEqual({ ...params });
  await fc.assert(fc.asyncProperty(fc.record({ input: anyText, caption: anyText }), roundTrip), seeded);
});

test("any fragment gives parameters or a link error", async () => {
  const packed = fc.uint8Array({ maxLength: 40 }).map((bytes) => `v=1&z=eJ${Buffer.from(bytes).toString("base64url")}`);
  const survives = (fragment) =>
    readLink(fragment).then(
      (params) => typeof params === "object",
      (error) => error instanceof LinkError,
    );
  await fc.assert(
    fc.asyncProperty(
      fc.oneof(
        anyText,
        anyText.map((it) => `#v=1&${it}`),
        packed,
      ),
      survives,
    ),
    seeded,
  );
});
