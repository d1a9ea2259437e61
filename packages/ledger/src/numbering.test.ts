import fc from "fast-check";
import { expect, it } from "vitest";
import { covers, gapsOf, include, rangesOf } from "./numbering.ts";

const upTo = (last, first = 1) => Array.from({ length: last - first + 1 }, (_, at) => first + at);

it("agrees with a set of numbers, in whatever order and overlap they come", () => {
  const ranges = fc.array(fc.tuple(fc.integer({ min: 1, max: 40 }), fc.nat(4)), { minLength: 1 });
  fc.assert(
    fc.property(ranges, (ranges) => {
      const numbering = new Map();
      for (const [first, more] of ranges) include(numbering, "run", first, first + more);
      const seen = new Set(ranges.flatMap(([first, more]) => upTo(first + more, first)));
      expect(numbering.get("run")).toEqual(rangesOf(upTo(50).filter((number) => seen.has(number))));
      expect(upTo(50).filter((number) => covers(numbering.get("run"), number))).toHaveLength(seen.size);
      const missing = upTo(Math.max(...seen)).filter((number) => !seen.has(number));
      expect(gapsOf(numbering, []).map((gap) => gap.numbers)).toEqual(rangesOf(missing));
    }),
  );
});

it("leaves out only the gaps that are accounted for", () => {
  const numbering = new Map([["run", rangesOf([3, 9])]]);
  expect(gapsOf(numbering, [{ run: "run", numbers: [1, 6] }])).toEqual([{ run: "run", numbers: [7, 8] }]);
});
