import { expect, it } from "vitest";
import { faultOfOnly } from "./only.ts";

const times = (length, make) => Array.from({ length }, (_, i) => make(i));
const where = (kind, ...patterns) => ({ action: "a", where: { x: { [kind]: patterns } } });
const when = (source) => ({ action: "a", when: source });
const regex = (source) => when(`args.x.matches(r"${source}")`);

const USUAL = {
  "source files": [where("glob", "${task.dir}/{src,test,docs}/**/*.{ts,tsx,js,json,md}", "/Users/Zoë/**/*.[ch]")],
  "a list of files": [where("glob", ...times(150, (i) => `/srv/work/src/Module${i}/index.ts`))],
  "commands and hosts": [
    where("shell", ...times(100, (i) => `npm run task-${i} *`)),
    where("host", ...times(100, (i) => `api${i}.example.com`), "10.0.0.0/8"),
  ],
  "64 rules with conditions": times(64, (i) => when(`args.order == "o-${i}" && args.amount <= 50`)),
  "a list of ids": [when(`args.id in ${JSON.stringify(times(300, (i) => `id-${i}`))}`)],
  "regular expressions": [
    regex("^[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}$"),
    regex(String.raw`(?i)^[\w.+-]{1,64}@[a-z\d.-]{1,255}$`),
    regex(String.raw`^[\p{L} ]{1,80}$`),
    regex(String.raw`^[^\x00-\x1f]{0,500}$`),
  ],
  "chained macros": [when("args.x.map(a, a.n).map(a, a * 2).map(a, a + 1).map(a, [a]).all(a, a in [[1], [3]])")],
};

it.each(Object.entries(USUAL))("takes %s", (_, only) => {
  expect(faultOfOnly(only)).toBeUndefined();
});

it.each([
  ["braces", where("glob", `/${"{a,b}".repeat(10)}`), /too intricate/],
  ["a range", where("glob", "/{1..999999999}*"), /too intricate/],
  ["many wild steps", where("glob", `/{a,b}${"/*".repeat(200)}`), /too intricate/],
  ["a long pattern", where("glob", "/a*".repeat(2000)), /longer than 512/],
  ["open brackets", where("glob", `/${"[".repeat(500)}`), /16 brackets/],
  ["open substitutions", where("shell", `a ${"$(".repeat(16)}`), /too intricate/],
  ["many hosts", where("host", ...times(700, () => "::/8")), /too intricate/],
  ["repeats", regex("(a{30}){30}".repeat(9)), /too intricate/],
  ["repeats spelt by escapes", when(`args.x.matches("${"a\\x7b999}".repeat(9)}")`), /too intricate/],
  ["Unicode classes", regex("\\pL".repeat(500)), /too intricate/],
  ["wide ranges with case ignored", regex("(?i)[B-\\x{1e942}]"), /too intricate/],
  [
    "many anchored choices",
    regex(`^${times(445, (i) => `${String.fromCharCode(0x4e00 + i)}?`).join("")}$`),
    /too intricate/,
  ],
  ["types that double", when(`size([1]${".map(x, {x: x})".repeat(30)}) > 0`), /key that is not text/],
  ["ever new types", when(`size([1]${".map(x, [x])".repeat(3)}) > 0`), /3 deep/],
  ["new types through variables", when("cel.bind(a, [[1]], size([{'k': a}])) > 0"), /3 deep/],
  ["a long chain", when(`${"1+".repeat(1500)}1 > 0`), /100 operations/],
])("refuses %s, and names the rule", (_, rule, cause) => {
  const fault = faultOfOnly(["b", rule]);
  expect(fault).toMatch(cause);
  expect(fault).toMatch(/^only\.1: /);
});

it("names the place of a mistake", () => {
  expect(faultOfOnly(["b", when("args.x >")])).toMatch(/^only\.1\.when: the condition does not compile/);
  expect(faultOfOnly([where("glob", "src/**")])).toMatch(/^only\.0\.where\.x: .*not absolute/);
});
