// CEL's own conformance cases. A condition may be refused or be a maybe where CEL has an answer, but it may not have another.

import { tests } from "@bufbuild/cel-spec/testdata/conformance.js";
import { expect, it } from "vitest";
import { openCall } from "../../call.ts";
import { compileConditions } from "../compile.ts";

const casesOf = ({ name, suites = [], tests = [] }, above = "") => [
  ...tests.map(({ original }) => ({ ...original, name: `${above}${name}/${original.name}` })),
  ...suites.flatMap((suite) => casesOf(suite, `${above}${name}/`)),
];

/** A value of the cases as CEL text. Undefined for one that has no literal, such as a protobuf message. */
function literal(value) {
  const [[kind, held]] = Object.entries(value);
  const all = (items, spell) => (items.includes(undefined) ? undefined : spell(items));
  if (kind === "nullValue") return "null";
  if (kind === "boolValue" || kind === "int64Value") return `${held}`;
  if (kind === "uint64Value") return `${held}u`;
  if (kind === "doubleValue") return typeof held === "number" ? held.toExponential() : `double("${held}")`;
  if (kind === "stringValue") return JSON.stringify(held);
  if (kind === "bytesValue") return `b"${Buffer.from(held, "base64").toString("hex").replace(/../g, "\\x$&")}"`;
  if (kind === "listValue") return all((held.values ?? []).map(literal), (items) => `[${items}]`);
  if (kind === "objectValue" && /Duration|Timestamp/.test(held["@type"])) {
    return `${held["@type"].split(".").at(-1).toLowerCase()}("${held.value}")`;
  }
  if (kind !== "mapValue") return undefined;
  const entries = (held.entries ?? []).map(({ key, value }) =>
    all([key, value].map(literal), (pair) => pair.join(":")),
  );
  return all(entries, (items) => `{${items}}`);
}

/** The case as a condition, with CEL's answer to it. An error must stay an error, so it is compared with itself. */
function asCondition({ expr, value = { boolValue: true }, evalError, bindings = {} }) {
  const source = `(${expr}\n)`;
  const [when, expected] = evalError
    ? [`dyn${source} == dyn${source}`, "maybe"]
    : "boolValue" in value
      ? [source, value.boolValue ? "yes" : "no"]
      : [`dyn${source} == dyn(${literal(value)})`, "yes"];
  const bind = (body, [name, { value }]) => `cel.bind(${name}, dyn(${literal(value)}), ${body})`;
  return { when: Object.entries(bindings).reduce(bind, when), expected };
}

const judged = casesOf(tests).flatMap((each) => {
  if (each.checkOnly || each.typedResult) return [];
  const { when, expected } = asCondition(each);
  const [condition] = compileConditions({ when });
  const { answer } = condition.test(openCall("ann", { action: "a", args: {}, nowMs: 0 }));
  return answer === "maybe" ? [] : [{ name: each.name, expr: each.expr, expected, answer }];
});

/** What follows from having one type of number, each as a rule on the case. */
const NUMBER = String.raw`-?[\d.]+u?`;
const ONE_NUMBER_TYPE = {
  "int, uint and double are the same type": new RegExp(`^type\\(${NUMBER}\\) [=!]= type\\(${NUMBER}\\)$`),
  "a fraction has a remainder, as a whole number has": /^-?\d+\.\d+ % /,
  "a whole number can be rounded, as a fraction can": /^math\.(ceil|floor|round|trunc)\(dyn\(\d+\)\)$/,
  "a difference of unsigned numbers can be negative": /^\d+u - \d+u$/,
};

it("gives CEL's answer wherever it gives one, apart from having one type of number", () => {
  const differing = judged.filter(({ answer, expected }) => answer !== expected);
  expect(differing.filter(({ expr }) => !Object.values(ONE_NUMBER_TYPE).some((rule) => rule.test(expr)))).toEqual([]);
});

it.each([
  ["math_ext/", 100],
  ["optionals/", 28],
  ["string_ext/replace/", 4],
  ["string_ext/quote/", 21],
  ["string_ext/char_at/", 3],
  ["timestamps/timestamp_selectors_tz/", 12],
])("gives an answer in the cases of %s", (suite, least) => {
  expect(judged.filter(({ name }) => name.includes(suite)).length).toBeGreaterThanOrEqual(least);
});

it("gives an answer in at least 1000 cases, so that doubt cannot pass for agreement", () => {
  expect(judged.length).toBeGreaterThanOrEqual(1000);
});
