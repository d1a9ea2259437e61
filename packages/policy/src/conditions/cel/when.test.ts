import { evaluate as evaluateByLibrary } from "@marcbachmann/cel-js";
import fc from "fast-check";
import { expect, it } from "vitest";
import { openCall } from "../../call.ts";
import { compileSelector, matchSelector } from "../../selector.ts";

function match(when, args) {
  const selector = compileSelector("a", { when });
  expect(selector.conditions[0].fault).toBeUndefined();
  return matchSelector(selector, openCall("ann", { action: "a", args, nowMs: 0 }));
}

it.each([
  ["args.n > 100", { yes: [101, 100.5], no: [100, -1], maybe: ["101", null, true, [101], {}, undefined] }],
  ["args.n == 5", { yes: [5], no: [5.5], maybe: ["5", null, [5]] }],
  ["args.n != 'prod'", { yes: ["dev"], no: ["prod"], maybe: [["prod"], 1, null] }],
  ["!(args.n == true)", { yes: [false], no: [true], maybe: ["true", 1] }],
  ["args.n + 1 == 2.5", { yes: [1.5], no: [1], maybe: ["1"] }],
  ["args.n * 1.5 == 3 && args.n % 2 == 0", { yes: [2], no: [4] }],
  ["1 / args.n > 0.25", { yes: [2], no: [4], maybe: [0] }],
  ["args.n * 2 > 0", { yes: [1], maybe: [2 ** 53 - 1] }],
  ["-args.n < 0 && args.n < 5u", { yes: [1], no: [5] }],
  ["args.n in ['a', 'b']", { yes: ["a"], no: ["c"], maybe: [1, ["a"]] }],
  [
    "'root' in args.n",
    { yes: [["root"], { root: 1 }, [1, "root"]], no: [[], ["a"], {}], maybe: ["root", [["root"]], null] },
  ],
  [
    "args.n == [1, {'a': 'b'}]",
    {
      yes: [[1, { a: "b" }]],
      no: [[1], [1, { c: "b" }]],
      maybe: [
        ["1", { a: "b" }],
        [1, { a: 2 }],
      ],
    },
  ],
  ["args.n", { yes: [true], no: [false], maybe: ["true", 1] }],
  ["args.n == 1 || true", { yes: [1, 2, undefined], maybe: ["1"] }],
  ["args.n > 1 && false", { no: [2, undefined], maybe: ["2"] }],
  ["!has(args.n) || args.n < 3", { yes: [undefined, 2], no: [3], maybe: [null] }],
  ["has(args.n.m)", { yes: [{ m: null }], no: [{}], maybe: ["m", undefined] }],
  ["args.n[0].m == 1", { yes: [[{ m: 1, constructor: "x" }]], maybe: [[], "a", [{}]] }],
  ["args.n.length == 1 || args.n.constructor == 1", { maybe: [[1], "a", {}] }],
  ["args.n > 0 ? args.n < 5 : false", { yes: [1], no: [0], maybe: ["1"] }],
  [
    "args.n.all(x, x.endsWith('@a.test'))",
    {
      yes: [[], ["b@a.test"]],
      no: [
        ["b@a.test", "c"],
        [1, "c"],
      ],
      maybe: [[1], "b@a.test"],
    },
  ],
  ["args.n.exists(x, x > 5)", { yes: [[1, 6]], no: [[1]], maybe: [["6"]] }],
  ["args.n.exists_one(k, k.startsWith('a'))", { yes: [{ a: 1, b: 1 }], no: [{ a: 1, ab: 1 }] }],
  ["args.n.filter(x, x > 1).map(x, x * 2) == [4] && args.n.map(x, x < 2, x + 1) == [2]", { yes: [[1, 2]], no: [[2]] }],
  ["cel.bind(m, args.n + 1, [1, 2].all(x, [x].all(y, m > y)))", { yes: [2], no: [1] }],
  ["size(args.n) == 2 && args.n.size() == 2", { yes: ["😀a", [1, 2], { a: 1, b: 2 }], no: ["a"], maybe: [12] }],
  [
    "args.n.matches('(?i)^drop\\\\s') || matches(args.n, 'x$')",
    { yes: ["DROP table", "x"], no: ["a drop ", "x\n"], maybe: [1] },
  ],
  ["args.n.trim().lowerAscii().split(',')[1].substring(1) + '!' == 'b!'", { yes: [" x,AB "], maybe: ["x", 1] }],
  [
    "args.n.join('-').indexOf('b') == 2",
    {
      yes: [["a", "b"]],
      no: [["b"]],
      maybe: [
        ["a", 1],
        ["a", {}],
      ],
    },
  ],
  ["double(args.n) > 100", { yes: ["101", 101], no: ["1"], maybe: ["NaN", "inf", "", "1,000"] }],
  ["int(args.n) == 0 && string(args.n) != ''", { yes: ["0", 0.5], maybe: ["a"] }],
  ["int(args.n) > 0", { maybe: ["", "9007199254740993"] }],
  ["type(args.n) == string", { yes: ["a"], no: [1, null] }],
  [
    "timestamp(args.n) + duration('1h') < timestamp('2027-01-01T00:00:00Z')",
    { yes: ["2027-01-01T00:00:00+02:00"], no: ["2026-12-31T23:00:00Z"], maybe: ["2026-01-01T00:00:00.000", "soon"] },
  ],
  ["timestamp(args.n).getHours() == 9 && duration('1m') == duration('60s')", { yes: ["2027-01-01T09:00:00Z"] }],
])("judges %s", (when, answers) => {
  for (const [answer, values] of Object.entries(answers)) {
    for (const n of values) {
      const result = match(when, n === undefined ? {} : { n });
      expect({ n, answer: result.answer }).toEqual({ n, answer });
      expect(result.why).not.toMatch(/could not be checked/);
    }
  }
});

it.each([
  ["args.n >", /does not compile/],
  ["amount > 1", /Unknown variable/],
  ["args.n.nothing()", /does not compile/],
  ["size(args.n)", /not true or false/],
  ["args.n.matches('(?=a)')", /regexp/],
  ["args.n.matches(args.m)", /from the call/],
  ["args.n == 9007199254740993", /rounded/],
  ["type(args.n) == int", /not available/],
  ["timestamp(args.n).getHours('Asia/Tokio') > 1", /not a time zone/],
  ["bytes(args.n).json().a == 1", /another machine/],
])("refuses %s", (when, cause) => {
  expect(compileSelector("a", { when }).conditions[0].fault.cause).toMatch(cause);
});

it("names the doubt, and no value", () => {
  expect(match("args.n > 1", { n: "hunter2" }).why).toBe(
    "in its condition, `args.n > 1` compares values of different types",
  );
  expect(match("args.n > 1", {}).why).toBe("in its condition, `args.n` is missing");
  for (const when of ["bool(args.n)", "args[args.n] == 1", "duration(args.n) > duration('1s')"]) {
    expect(match(when, { n: "hunter2" })).toEqual({ answer: "maybe", why: expect.not.stringContaining("hunter2") });
  }
});

it("reads only the arguments that it needs", () => {
  const read = [];
  const args = new Proxy({ a: 1, b: 2, c: 3 }, { get: (target, name) => read.push(name) && target[name] });
  expect(match("args.a == 1 || args.b == 2", args).answer).toBe("yes");
  expect(read).toEqual(["a"]);
});

it("judges a megabyte of text and a long list", () => {
  const text = "The quick brown fox, 42 times. ".repeat(33_000);
  expect(match("args.text.matches('(?i)pass(word|phrase)|\\\\b\\\\d{16}\\\\b')", { text }).answer).toBe("no");
  expect(match("args.text.contains('secret') || size(args.text) > 1000000", { text }).answer).toBe("yes");
  const words = Array.from({ length: 20 }, (_, i) => `args.text.contains('token${i}')`);
  expect(match(words.join(" || "), { text }).answer).toBe("no");
  expect(match("args.text.matches('^(.+)+!$')", { text }).answer).toBe("no");
  expect(
    match("args.n.all(x, x >= 0 && x < 1000000)", { n: Array.from({ length: 100_000 }, (_, i) => i) }).answer,
  ).toBe("yes");
});

it.each([
  'args.x.substring(1) != ""',
  'args.x.trim() != ""',
  'args.x.indexOf("a") > 0',
  'args.x.split("") != []',
  "args.x <= args.x",
])("charges %s for the length of its text", (when) => {
  const x = `${"😀 ".repeat(100_000)}a`;
  expect(match(when, { x }).answer).toBe("yes");
  expect(match(`args.n.all(i, ${when})`, { x, n: Array(100).fill(0) }).why).toMatch(/too large/);
});

it("gives up at the same place however often it has run", () => {
  const n = Array.from({ length: 5000 }, (_, i) => i);
  expect(match("args.n.all(x, args.n.all(y, x + y >= 0)) || true", { n }).why).toMatch(/too large/);
  const selector = compileSelector("a", { when: "args.text.matches('a[ab]{20}[cd]')" });
  const text = Array.from({ length: 2000 }, (_, i) => (i * 2654435761).toString(2))
    .join("")
    .replaceAll("0", "a")
    .replaceAll("1", "b");
  const [first, second] = [1, 2].map(() => {
    const subject = openCall("ann", { action: "a", args: { text }, nowMs: 0 });
    return { ...matchSelector(selector, subject), left: subject.workBudget.left };
  });
  expect(first.why).toMatch(/too large/);
  expect(second).toEqual(first);
});

it("agrees with the library's evaluator on well-typed conditions", () => {
  const { condition } = fc.letrec((tie) => {
    const spell = (...parts) =>
      fc
        .tuple(...parts.map((part) => (typeof part === "string" ? fc.constant(part) : part)))
        .map((all) => `(${all.join("")})`);
    const some = (...choices) => fc.oneof({ maxDepth: 3 }, ...choices);
    return {
      number: some(
        fc.constantFrom("args.a", "args.b", "args.gone", "2.0"),
        spell(tie("number"), fc.constantFrom(" + ", " - ", " * "), tie("number")),
      ),
      condition: some(
        spell(tie("number"), fc.constantFrom("<", "<=", "==", "!=", ">", ">="), tie("number")),
        spell(tie("number"), " in args.list"),
        spell("!", tie("condition")),
        spell(tie("condition"), fc.constantFrom("&&", "||"), tie("condition")),
        spell(tie("condition"), "?", tie("condition"), ":", tie("condition")),
        spell("args.list.", fc.constantFrom("all", "exists", "exists_one"), "(x, x > ", tie("number"), ")"),
      ),
    };
  });
  const small = fc.integer({ min: -2, max: 2 });
  fc.assert(
    fc.property(condition, fc.record({ a: small, b: small, list: fc.array(small, { maxLength: 3 }) }), (when, args) => {
      let expected = "maybe";
      try {
        expected = evaluateByLibrary(when, { args }) ? "yes" : "no";
      } catch {}
      expect(match(when, args).answer).toBe(expected);
    }),
    { numRuns: 500 },
  );
});

it.each([
  ['args.x.lowerAscii() == "kÉ"', "KÉ", "yes"],
  ['args.x.lowerAscii() == "k"', "\u212a", "no"],
  ['args.x.upperAscii() == "S"', "ſ", "no"],
  ['timestamp(args.x) > timestamp("2027-03-01T00:00:00Z")', "2027-02-31T00:00:00Z", "maybe"],
  ['duration(args.x) < duration("1h")', "s", "maybe"],
  ['duration(args.x) < duration("1h")', "1m0.5s20ms", "yes"],
  ["double(args.x) < 5", "0b1", "maybe"],
  ["int(args.x) < 5", "0b1", "maybe"],
  ['args.x.substring(size(args.x) - 4) == ".exe"', "😀a.exe", "yes"],
  ['args.x.substring(1, 2) == "😀" && args.x.substring(3) == ""', "😀😀a", "yes"],
  ['args.x.substring(3) == ""', "😀a", "maybe"],
  ['args.x.indexOf("a") == 1 && args.x.indexOf("a", 2) == 3 && args.x.lastIndexOf("😀", 1) == 0', "😀a😀a", "yes"],
  ['args.x.split("") == ["😀", "a"] && args.x.split("", 1) == ["😀a"]', "😀a", "yes"],
  ['args.x > "\\uFFFD"', "😀", "yes"],
  ['args.x.trim() == "a b"', "\u0085 a b\u3000\n", "yes"],
  ['args.x.trim() == "a"', "\ufeffa", "no"],
  ['bytes(args.x) == b"é😀" && size(b"é\\xff") == 3', "é😀", "yes"],
  ['string(bytes(args.x) + b"\\xff") != ""', "a", "maybe"],
  ['timestamp(args.x) > timestamp("2027-01-01T00:00:00Z")', "2027-01-01T01:00:00.000000001+01:00", "yes"],
  ['timestamp(args.x) - timestamp(0) == duration("-1ns")', "1969-12-31T23:59:59.999999999Z", "yes"],
  ["timestamp(args.x).getFullYear() == 1969", "1969-12-31T23:59:59.999999999Z", "yes"],
  ['duration(args.x) > duration("8760h")', "8760h1ns", "yes"],
  ['duration("1s") - duration(args.x) == duration("-.5s")', "1.5s", "yes"],
  ["duration(args.x).getMilliseconds() < 1000", "1.5s", "maybe"],
])("reads text as CEL does, where JavaScript would not: %s with %j is %s", (when, x, answer) => {
  expect(match(when, { x }).answer).toBe(answer);
});

it.each([
  ["args.a < 5 and args.b == 'or'", "write && for and, such"],
  ["not args.a OR args.b = 1", "write || for or, ! for not, == for =, such"],
])("advises on %s", (when, advice) => {
  expect(compileSelector("a", { when }).conditions[0].fault.fix).toContain(advice);
});
