import { expect, it } from "vitest";
import { openCall } from "../call.ts";
import { compileSelector, matchSelector } from "../selector.ts";
import { selector, table } from "../testing/match-table.ts";

table(
  { glob: ["/in/**"] },
  {
    yes: ["/in/a", ["/in/a", "/in/b"]],
    maybe: [
      "",
      [],
      null,
      7,
      true,
      { path: "/in/a" },
      [["/in/a"]],
      ["/in/a", "/out"],
      ["/out", "/in/a"],
      ["/out", 7],
      ["/in/a", ""],
    ],
    no: ["/out", ["/out", "/other"]],
  },
);

it.each([undefined, {}, Object.create({ x: "/in/a" })])("is maybe when the argument is missing", (args) => {
  const result = matchSelector(selector({ glob: ["/in/**"] }), openCall("ann", { action: "a", args, nowMs: 0 }));
  expect(result).toEqual({ answer: "maybe", why: "the argument x is missing" });
});

it("lets a no in one part beat a maybe in another", () => {
  const both = compileSelector("A", { where: { x: { glob: ["/in/**"] }, y: { host: ["a.test"] } } });
  const answer = (args) => matchSelector(both, openCall("ann", { action: "a", args, nowMs: 0 })).answer;
  expect(answer({ y: "https://b.test" })).toBe("no");
  expect(answer({ x: "/in/a", y: "https://a.test" })).toBe("maybe");
});
