import { expect, it } from "vitest";
import { openCall } from "../call.ts";
import { compileSelector, matchSelector } from "../selector.ts";
import { answers, selector, table } from "../testing/match-table.ts";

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

const inside = { glob: ["/in/**"] };

answers(
  { where: { "options.path": inside } },
  {
    yes: [{ options: { path: "/in/a" } }, { options: { path: ["/in/a"] }, "options.mode": 1, path: "/out" }],
    no: [{ options: { path: "/out" } }],
    maybe: [
      {},
      { options: null },
      { options: '{"path":"/in/a"}' },
      { options: [{ path: "/in/a" }] },
      { "options.path": "/in/a" },
      { "options.path": "/in/a", options: { path: "/etc/x" } },
      { "options.path": "/etc/x", options: { path: "/in/a" } },
      { "options[path]": "/in/a", options: { path: "/out" } },
      { options: { path: "/in/a", Path: "/etc/x" } },
    ],
  },
);
answers(
  { where: { "files[].path": inside } },
  {
    yes: [{ files: [{ path: "/in/a" }, { path: "/in/b" }] }],
    no: [{ files: [{ path: "/out" }, { path: "/other" }] }],
    maybe: [
      { files: [] },
      { files: { path: "/in/a" } },
      { files: [{ path: "/in/a" }, {}] },
      { files: [{ path: "/in/a" }, null] },
      { files: [{ path: "/in/a" }, { path: "/out" }] },
      { files: [{ path: "/in/a" }], "files.0.path": "/out" },
    ],
  },
);
answers(
  { where: { "from, to, more[].path": inside } },
  {
    yes: [{ from: "/in/a", to: "/in/b" }, { from: "/in/a", to: null, more: [] }, { more: [{ path: "/in/a" }] }],
    no: [{ from: "/out", to: "/other" }],
    maybe: [
      {},
      { from: "/in/a", to: "/out" },
      { from: "/in/a", to: "" },
      { from: "/in/a", TO: "/out" },
      { from: "/in/a", more: [{ name: "/out" }] },
      { from: "/in/a", more: [{ path: null }] },
    ],
  },
);
answers({ where: { "a\\.b\\,c\\[d]": inside } }, { yes: [{ "a.b,c[d]": "/in/a" }] });
answers({ where: { "paths[]": inside } }, { yes: [{ paths: ["/in/a"] }], maybe: [{ "paths[]": "/in/a" }] });
answers(
  { where: { "command, args[]": { shell: ["git push *"] } } },
  { maybe: [{ command: "git", args: ["push"] }, { args: ["git", "push"] }], no: [{ command: "git", args: ["log"] }] },
);

it.each(["files[0].path", "files[*].path", "files.*.path", "files.0", "$.path", "a..b", "to,"])(
  "refuses to store the key %s",
  (key) => {
    const [condition] = compileSelector("a", { where: { [key]: inside } }).conditions;
    expect(condition.misspelling().fix).toContain("files[].path");
  },
);

it("judges a stored key that is no path to the letter", () => {
  const call = openCall("ann", { action: "a", args: { "a[b]": "/in/a" }, nowMs: 0 });
  expect(matchSelector(compileSelector("a", { where: { "a[b]": inside } }), call).answer).toBe("yes");
});

it("judges a list of 10,000 objects", () => {
  const files = Array.from({ length: 10_000 }, (_, i) => ({ path: `/in/${i}`, content: "text" }));
  const call = openCall("ann", { action: "a", args: { files }, nowMs: 0 });
  expect(matchSelector(compileSelector("a", { where: { "files[].path": inside } }), call).answer).toBe("yes");
});
