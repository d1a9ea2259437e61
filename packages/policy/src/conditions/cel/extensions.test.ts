import moment from "moment-timezone";
import { expect, it } from "vitest";
import { openCall } from "../../call.ts";
import { answers } from "../../testing/match-table.ts";
import { compileConditions } from "../compile.ts";

const judge = (when, args) => compileConditions({ when })[0].test(openCall("ann", { action: "a", args, nowMs: 0 }));

/** Each value is given as `args.x`. */
function withX(when, values) {
  const calls = Object.entries(values).map(([answer, all]) => [answer, all.map((x) => (x === undefined ? {} : { x }))]);
  answers({ when }, Object.fromEntries(calls));
}

const noTask = { x: "bo" };
const forBo = { ...noTask, $task: { user: "bo" } };
const noVars = { ...noTask, $task: {} };

answers({ when: "args.x == task.user" }, { yes: [forBo], no: [{ ...forBo, x: "al" }], maybe: [noTask, noVars] });
answers({ when: "task.user != 'al' && task.user != null" }, { yes: [forBo], maybe: [noTask, noVars] });
for (const when of ["has(task.user)", "'user' in task", "task.?user.hasValue()", "task.exists(k, k == 'user')"]) {
  answers({ when }, { yes: [forBo], no: [noVars], maybe: [noTask] });
  answers({ when: `!(${when})` }, { no: [forBo], yes: [noVars], maybe: [noTask] });
}
withX("agent == args.x", { yes: ["ann"], no: ["bo"] });
withX("timestamp(args.x) > now - duration('1h')", { yes: ["2027-07-01T11:00:01Z"], no: ["2027-07-01T11:00:00Z"] });

withX("args.x != null", { yes: ["", 0, false, [], {}], no: [null], maybe: [undefined] });
withX("dyn(args.?x) != null", { maybe: [1, undefined] });
withX("args.?x == optional.of(1)", { yes: [1], no: [2, undefined], maybe: ["1"] });
withX("null == args.x", { no: ["a"], yes: [null], maybe: [undefined] });
withX("args.x in [null, '']", { yes: [null, ""], no: ["a"], maybe: [1] });
withX("args.?x.orValue(null) != null", { yes: [1], no: [null, undefined] });
withX("args.?x.n.orValue(0) < 5", { yes: [undefined, {}, { n: 1 }], no: [{ n: 9 }], maybe: ["a", null, { n: "1" }] });
withX("args.x[?0].or(args.x.last()).value() == 1", { yes: [[1, 2]], no: [[2]], maybe: [[], { 0: 1 }] });

withX("now.getHours(args.x) == 14", {
  yes: ["Europe/Berlin", "Africa/Johannesburg", "+02:00"],
  no: ["UTC", "-02:00"],
  maybe: ["Mars/Olympus", "constructor", "+24:00", 2],
});
withX("timestamp(args.x).getHours('Europe/Berlin') == 3", {
  yes: ["2027-03-28T01:00:00Z", "2027-10-31T02:00:00Z"],
  no: ["2027-03-28T00:59:59Z", "2027-10-31T01:00:00Z"],
  maybe: ["2600-07-01T01:00:00Z"],
});
withX("now.getDayOfYear() == 181 && now.getDayOfWeek('Pacific/Auckland') == 5", { yes: [0] });

it("has the time zone rules that verdicts were recorded with: with other ones, raise EVALUATOR_VERSION", () => {
  expect(moment.tz.dataVersion).toBe("2026f");
});

withX("args.x.replace('', '-', 2).reverse() == 'a-😀-' && args.x.charAt(0) == '😀'", { yes: ["😀a"], maybe: [1] });
withX("args.x.replace('a', '$&') == '$&b$&'", { yes: ["aba"] });
withX("args.x.sort() == ['a', 'b'] && !args.x.isSorted()", { yes: [["b", "a"]], no: [["a", "b"]], maybe: [["b", 1]] });
withX("args.x.sum() <= 0.3", { yes: [[0.1, 0.2], []], no: [[0.2, 0.2]], maybe: [["0.1"], 0.1] });
withX("args.x.max() - args.x.min() == 8", { yes: [[10, 2, 9]], no: [[1]], maybe: [[], [1, "9"]] });
withX("args.x.distinct() == args.x", {
  yes: [
    [1, 2],
    [[1], [2]],
  ],
  no: [
    [1, 1],
    [{ a: 1 }, { a: 1 }],
  ],
  maybe: [[1, "1"]],
});
withX("args.x.flatten().slice(1, 3).reverse() == [[3], 2]", { yes: [[1, [2, [3]]]], maybe: [[1], "abc"] });
withX("args.x.flatten(9) == lists.range(3)", { yes: [[0, [[1, [2]]]]], no: [[]] });
withX("args.x.indexOf('a') == 0 && args.x.lastIndexOf('a') == 1", {
  yes: [["a", "a"], "aa"],
  no: [["b"]],
  maybe: [[["a"]]],
});
for (const when of [
  "sets.contains(['a', 'b'], args.x)",
  "args.x.isSubset(['a', 'b'])",
  "args.x.except(['a', 'b']) == []",
]) {
  withX(when, { yes: [[], ["b", "a", "a"]], no: [["a", "c"]], maybe: ["a", [["a"]], [null]] });
}
for (const when of ["sets.intersects(args.x, [7])", "hasIntersection([7], args.x)", "intersect(args.x, [7]) == [7]"]) {
  withX(when, { yes: [[1, 7]], no: [[], [1]], maybe: [["7"], 7] });
}
withX("sets.equivalent(args.x, [1, 2])", { yes: [[2, 1, 1]], no: [[1], [1, 2, 3]] });
withX("math.abs(args.x) <= 5 && math.sqrt(args.x * args.x) == 3", { yes: [-3], no: [-6], maybe: ["3"] });
withX("args.x.all(math, math.size() == 1)", { yes: [["a"]] });

it("compares and sorts lists of 20,000 items", () => {
  const x = Array.from({ length: 20_000 }, (_, i) => `id${i}`);
  for (const when of [
    "sets.equivalent(args.x, args.x.reverse())",
    "size(args.x.distinct()) == 20000",
    "args.x.sort()[0] == 'id0'",
  ]) {
    expect(judge(when, { x }).answer).toBe("yes");
  }
});

it.each([
  "size(lists.range(1000000000)) > 0",
  "args.text.replace('', args.text) != ''",
  "size(args.list.map(x, args.list).flatten()) > 0",
  "size(args.list.map(x, [x]).distinct()) > 0",
  "args.list.all(x, args.list.sum() > 0)",
  "args.list.all(x, args.list.isSorted())",
])("runs out of work, and not of time or memory, on %s", (when) => {
  const args = { text: "a".repeat(100_000), list: Array.from({ length: 10_000 }, (_, i) => i) };
  expect(judge(when, args).why).toMatch(/too large/);
});

it.each([
  ['args.path.startsWith("/srv/")', "{ path: { glob:"],
  ['!args.options.filePath.lowerAscii().endsWith(".env")', "{ options.filePath: { glob:"],
  ["args.files.all(f, f.path.startsWith(task.dir))", '{ "files[].path": { glob:'],
  ['args["target"].startsWith("https://corp.test")', "{ target: { host:"],
  ['cel.bind(u, args.baseURL, u.endsWith(".corp.test"))', "{ baseURL: { host:"],
  ['args.to.all(x, x.endsWith("@corp.test"))', '{ "to, cc, bcc": { email:'],
])("warns of %s", (when, test) => {
  expect(compileConditions({ when })[0].advice()).toEqual([
    { cause: expect.any(String), fix: expect.stringContaining(test) },
  ]);
});

it.each([
  'args.branch.startsWith("agent/")',
  'args.photo.endsWith("x") || args.text.startsWith("/help")',
  'args.url.startsWith("https://")',
  'task.user.endsWith("@corp.test")',
])("does not warn of %s", (when) => {
  expect(compileConditions({ when })[0].advice()).toEqual([]);
});
