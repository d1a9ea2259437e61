import { BundleDamage, formatFrame, NoBundle, readBundle } from "@gatehouse/ledger/bundle";
import fc from "fast-check";
import { expect, it } from "vitest";
import { verifier } from "./verify/verify.ts";
import { walk } from "./walk.ts";

const bundle = Buffer.from(
  formatFrame({ type: "start", format: 1, size: 2 }) +
    formatFrame({ type: "checkpoint", size: 2, note: "origin\n2\nroot\n\n— a b\n" }) +
    formatFrame({ type: "segment", first: 0, count: 2, summary: "{}", parts: {} }) +
    formatFrame({ type: "block", first: 0, count: 2, marks: "" }, '{"é":"😀"}\n{}', "\npayload") +
    formatFrame({ type: "end" }),
);

async function framesOf(...chunks) {
  const frames = [];
  await readBundle(chunks, (frame) => frames.push(frame));
  return frames;
}

it("reads the same frames wherever the bytes are cut", async () => {
  const whole = await framesOf(bundle);
  expect(whole[3]).toMatchObject({ type: "block", entries: '{"é":"😀"}\n{}', payloads: "\npayload" });
  expect(await framesOf(...Array.from(bundle, (byte) => Buffer.of(byte)))).toEqual(whole);
});

it("refuses a bundle that is cut short anywhere", async () => {
  for (let length = 60; length < bundle.length; length++) {
    await expect(framesOf(bundle.subarray(0, length))).rejects.toThrow(BundleDamage);
  }
});

it("says how to make a bundle when it is given an export of lines, or nothing", async () => {
  await expect(framesOf(Buffer.from('{"v":1,"kind":"event"}\n'))).rejects.toThrow(/--format bundle/);
  await expect(framesOf()).rejects.toThrow(NoBundle);
});

it("ends every damaged bundle with problems or with its own refusal", async () => {
  const inserts = fc.oneof(fc.string(), fc.constantFrom("\x1e", "\n", "9e99", "-1", "null"));
  await fc.assert(
    fc.asyncProperty(fc.nat(bundle.length), fc.nat(5), inserts, async (at, cut, insert) => {
      const checking = verifier({ keys: [], saved: [] });
      const chunks = [bundle.subarray(0, at), Buffer.from(insert), bundle.subarray(at + cut)];
      const refusal = await walk(chunks, [checking]).catch((error) => error);
      if (refusal === undefined) expect(checking.finish().ok).toBe(false);
      else expect([BundleDamage, NoBundle]).toContain(refusal.constructor);
    }),
    { numRuns: 500 },
  );
});
