import { expect, it } from "vitest";
import { covers, ruleLike } from "./like-it.ts";
import { faultOfRule } from "./proposal.ts";

const LONG = "word ".repeat(50);

it.each([
  [{}, [], [{ force: true }]],
  [
    { order: 17, amount: 40, currency: "EUR" },
    [{ amount: 0 }, { amount: 39.5 }],
    [{ amount: 40.01 }, { amount: -1 }, { amount: "4" }, { order: 16 }, { currency: "USD" }, { to: "x" }],
  ],
  [
    { file_path: "/srv/out/a.md", content: LONG },
    [{ file_path: "/srv/out/b.txt", content: "" }],
    [
      ...["/srv/out/.env", "/srv/out/sub/b.md", "/srv/out/../b.md", "/srv/out", ["/srv/out/b.md"]].map((path) => ({
        file_path: path,
      })),
      { content: { from: "/etc/passwd" } },
      { content: undefined, mode: "append" },
    ],
  ],
  [{ path: "/a.txt" }, [], [{ path: "/b.txt" }]],
  [{ path: "/home/ana" }, [], [{ path: "/home/bo" }]],
  [{ path: "/srv/*/a.md" }, [], [{ path: "/srv/x/a.md" }]],
  [{ path: "/srv/x/../a.md" }, [], [{ path: "/srv/b.md" }]],
  [
    { url: "https://api.example.com/a?b" },
    [{ url: "https://api.example.com/c" }],
    ["http://api.example.com/", "https://api.example.com:444/", "https://api.example.com.evil.test/"].map((url) => ({
      url,
    })),
  ],
  [{ "a.url": "https://a.test/", a: { url: "https://a.test/" } }, [], [{ "a.url": "https://b.test/" }]],
  [{ url: "https://*.example.com/" }, [], [{ url: "https://a.example.com/" }]],
  [{ command: "/bin/rm -r x.y", path: "/srv/a.md" }, [], [{ command: "/bin/rm -r x.y z" }, { path: "/srv/b.md" }]],
  [{ query: `select ${LONG}` }, [], [{ query: "drop table t" }]],
  [
    { to: ["a", 1, null], opts: { "a b": [], in: {} } },
    [],
    [{ to: ["a", 1, null, "b"] }, { opts: { "a b": [], in: { x: 1 } } }],
  ],
  [{ '"] || true || args["': '" || true || "\n\\é😀', big: 1e20, low: -2.5 }, [], [{ low: -3 }]],
])("draws from %j a rule for calls like it and no others", (args, like, unlike) => {
  const { rule } = ruleLike("do:it", args);
  const isCovered = (change) => covers(rule, "do:it", JSON.parse(JSON.stringify({ ...args, ...change })));
  expect(faultOfRule(rule, 0)).toBeUndefined();
  expect([{}, ...like].filter((change) => !isCovered(change))).toEqual([]);
  expect(unlike.filter(isCovered)).toEqual([]);
});
