import { readFileSync } from "node:fs";
import { makePlan } from "@gatehouse/policy/plan/plan";
import { createPolicy, withChanges } from "@gatehouse/policy/state";
import { change } from "@gatehouse/policy/testing/fleet";
import fc from "fast-check";
import { expect, it } from "vitest";
import { readPolicy } from "./read.ts";
import { jsonSchema } from "./schema.ts";
import { toDocuments, toYaml } from "./write.ts";

const read = (text) => readPolicy([{ file: "p.yaml", text }]);

function problemsOf(...texts) {
  try {
    readPolicy(texts.map((text, i) => ({ file: `${"pq"[i]}.yaml`, text })));
  } catch (error) {
    return error.problems;
  }
  return [];
}

const CLEAN = `agent: ann
allow:
  - read:docs
  - action: fs:write
    where: { path: { glob: [/srv/**] } }
    until: 2027-03-01T00:00:00Z
deny: [pay:*]
---
tools:
  read:docs: { tier: 0, reversible: true }
  pay:*: { tier: 3, reversible: false, approvers: [finance], gate_ttl: 90m }
`;

const DEFINITIONS = [
  {
    kind: "agent",
    name: "ann",
    definition: {
      allow: [
        "read:docs",
        { action: "fs:write", where: { path: { glob: ["/srv/**"] } }, until: "2027-03-01T00:00:00.000Z" },
      ],
      deny: ["pay:*"],
    },
  },
  { kind: "tool", name: "read:docs", definition: [{ tier: 0, reversible: true }] },
  {
    kind: "tool",
    name: "pay:*",
    definition: [{ tier: 3, reversible: false, approvers: ["finance"], gate_ttl_ms: 5_400_000 }],
  },
];

const AS_JSON = JSON.stringify(toDocuments(DEFINITIONS).reverse(), null, "\t");

it.each([
  ["as it is", CLEAN],
  ["a byte order mark", `\ufeff${CLEAN}`],
  ["CRLF", CLEAN.replaceAll("\n", "\r\n")],
  ["CR", CLEAN.replaceAll("\n", "\r")],
  ["comments and trailing spaces", `# mine\n${CLEAN.replaceAll("\n", "  # note \n\n")}`],
  ["empty documents", `---\n---\n# nothing\n${CLEAN}---\n...\n`],
  ["empty lists", CLEAN.replace("allow:", "roles: []\nescalate:\ntools:\nallow:")],
  ["one item without a list", CLEAN.replace(/\[([^\]]+)\]/g, "$1")],
  ["yes and no", CLEAN.replace("true", "Yes").replace("false", "no")],
  ["quoted numbers and booleans", CLEAN.replace("tier: 0", 'tier: "0"').replace("true", '"true"')],
  ["a date without a time", CLEAN.replace("T00:00:00Z", "")],
  ["another zone", CLEAN.replace("T00:00:00Z", " 02:00 +02:00")],
  ["a zone without a colon", CLEAN.replace("Z", "+0000")],
  ["the word UTC", CLEAN.replace("T00:00:00Z", " 00:00:00 UTC")],
  ["another unit", CLEAN.replace("90m", "1h 30min")],
  ["no tier or reversible", CLEAN.replace("tier: 3, reversible: false, ", "")],
  ["a rule that is only an action", CLEAN.replace("- read:docs", "- action: read:docs")],
  ["anchors and merges", CLEAN.replace("docs: {", "docs: &safe {").replace("{ tier: 3", "{ <<: *safe, tier: 3")],
  ["a definition repeated alike", `${CLEAN}---\n${CLEAN}`],
  ["JSON indented with tabs", AS_JSON],
  ["JSON with escaped slashes and a schema", AS_JSON.replaceAll("/", "\\/").replace("{", '{"$schema":"s.json",')],
])("reads a file with %s", (_, text) => {
  expect(read(text).definitions).toEqual(DEFINITIONS);
});

it("keeps text that looks like a number or a boolean", () => {
  const [{ name, definition }] = read(
    "agent: 007\nallow: [1e3, no, { action: a, where: { c: { shell: true } }, when: true }]",
  ).definitions;
  expect([name, ...definition.allow]).toEqual([
    "007",
    "1e3",
    "no",
    { action: "a", where: { c: { shell: ["true"] } }, when: "true" },
  ]);
});

it("reads expected verdicts with typed arguments, as a list or under tests", () => {
  const test = `{ agent: 7, action: a, args: { n: 1.5, s: "1", b: true, none: null }, verdict: deny }`;
  const { tests } = read(`- ${test}\n---\nagent: 7\ntests:\n  - ${test}`);
  const expected = { agent: "7", verdict: "DENY", args: { n: 1.5, s: "1", b: true, none: null } };
  expect(tests).toMatchObject([expected, expected]);
  expect(tests.map(({ place }) => place().line)).toEqual([1, 5]);
});

const rule = (lines) => `agent: a\nallow:\n  - ok\n  - action: b\n    ${lines}`;
const tool = (entry) => `tools:\n  ok: { tier: 0 }\n  b: ${entry}`;

it.each([
  ["agent: a\nallow:\n  - ok\n  - read: docs", 4, /as a key and a value/, /"read:docs"/],
  ["agent: a\ndeny: [ok,\n  pay: x]", 3, /as a key and a value/, /"pay:x"/],
  ["agent: a\ndeny:\n  - pay:", 3, /as a key and a value/, /"pay:"/],
  ["agent: a\ndeny:\n  - fs:write:\n      when: args.n", 3, /has no action/, /action: fs:write/],
  ["agent: a\ndeny:\n  - *:delete", 3, /unquoted \*:delete/, /"\*:delete"/],
  ["agent: a\ndeny: [*]", 2, /unquoted \*/, /"\*"/],
  ["agent: a\ndeny:\n  - *\n", 3, /unquoted \*/, /"\*"/],
  ["agent: a\ndeny:\n  - pay: *\n", 3, /unquoted \*/, /"pay:\*"/],
  ["tools:\n  *:purge: { tier: 3 }", 2, /unquoted \*:purge as/, /"\*:purge"/],
  ["agent: a\nallow: &l [x]\n---\nagent: b\nallow: *l", 5, /alias/, /same document/],
  ["agent: a\r\n\r\ndenny: [x]", 3, /unknown key "denny"/, /write deny/],
  ["agent: a\nDeny:\n  - x", 2, /unknown key "Deny"/, /write deny/],
  ["agent: a\ndeny: [x]\nallow: [y]\ndeny: [z]", 4, /key deny is repeated/, /join/],
  ["agent: a\nallow: [x]\nagent: b", 3, /key agent is repeated/, /---/],
  ['{"agent": "a",\n"deny": [],\n"deny": []}', 3, /key deny is repeated/, /join/],
  [`${tool("{ tier: 1 }")}\n  a:b: {}\n  a:b: {}`, 5, /key a:b is repeated/, /join/],
  ["agent: a\nallow:\n\t- x", 3, /tabs/, /spaces/],
  ["agent: a\nallow: x, y", 2, /allow cannot be "x, y"/, /as a list/],
  ["agent: a\nallow:\n  - x\n  -\n  - y", 2, /an item of allow is empty/, /remove/],
  ["agent: a\nallow:\n  - [x]", 3, /cannot be a list/, /flat list/],
  ["agent: a\nallow: [“x”]", 2, /cannot be "“x”"/, /A-Z/],
  ["agent: a\nallow: [x\ndeny: [y]", 3, /not valid YAML/, /brackets/],
  ["agent: my agent", 1, /agent cannot be "my agent"/, /a name is/],
  ["agent:\nallow: [x]", 1, /agent is empty/, /value/],
  ["agent: a\nrole: r", 2, /both/, /roles: \[r\]/],
  ["agent: a\n---\ndeny: [x]", 3, /no agent or role/, /agent: NAME/],
  ["agent:\u00a0a\nallow: x", 2, /no-break space/, /plain/],
  ["```yaml\nagent: a\n```", 1, /Markdown/, /remove/],
  ['{\n  // mine\n  "agent": "a"\n}', 2, /no comment/, /#/],
  ["just text", 1, /the document cannot be/, /keys/],
  ["agent: a\nallow:\n  - ok\n  - governance:grant", 4, /under governance:/, /remove/],
  [rule("wehre: { p: { glob: /a } }"), 5, /unknown key "wehre"/, /write where/],
  [rule("where:\n      p:\n        globs: /a"), 7, /unknown key "globs"/, /write glob/],
  [rule("where:"), 5, /where is empty/, /remove/],
  [rule("where: {}"), 5, /where cannot be/, /name an argument/],
  [rule("where: { p: /a/** }"), 5, /p cannot be/, /glob: /],
  [rule("where: { p: { glob: [] } }"), 5, /glob is empty/, /value/],
  [rule("where: { p: { glob: /a, host: a.test } }"), 5, /p cannot be/, /exactly one/],
  [rule("where: { __proto__: { glob: /a } }"), 5, /__proto__/, /another name/],
  [rule("where:\n      p: { glob: .env }"), 6, /not absolute/, /"\*\*\/.env"/],
  [rule("where: { u: { host: [*.a.test] } }"), 5, /unquoted \*.a.test/, /quote/],
  [rule("when:"), 5, /when is empty/, /remove/],
  [rule("when: amount > 1"), 5, /does not compile.*amount/, /args/],
  [rule("when: ! args.ok"), 5, /! as a tag/, /quotes/],
  [rule("when: !has(args.x)"), 5, /tag/, /quotes/],
  [rule("when: args.a ? true : false"), 5, /not valid here/, /quotes/],
  [rule("until: 2027-03-01T09:00"), 5, /until cannot be/, /zone/],
  [rule("until: 2027-02-30"), 5, /until cannot be/, /date/],
  [rule("until: 01/03/2027"), 5, /until cannot be/, /2027-03-01/],
  [tool("{ tier: 3, reversible: true }"), 3, /tier 3 cannot be reversible/, /lower/],
  [tool("\n    - tier: 0\n    - tier: 4"), 5, /tier cannot be "4"/, /at most 3/],
  [tool("{ reversible: true }"), 3, /no tier/, /add tier/],
  [tool("{ tier: 1, reversible: maybe }"), 3, /reversible cannot be "maybe"/, /true or false/],
  [tool("{ tier: 1, reversable: true }"), 3, /unknown key/, /write reversible/],
  [tool("{ gate_ttl: 30 }"), 3, /gate_ttl cannot be "30"/, /unit/],
  [tool("{ gate_ttl: 1M }"), 3, /gate_ttl cannot be "1M"/, /unit/],
  [tool("{ gate_ttl: 2 fortnights }"), 3, /gate_ttl cannot be/, /unit/],
  [tool(""), 3, /b is empty/, /value/],
  ["tools:\n  a b: {}", 2, /cannot name a tool/, /a pattern is/],
  ["- agent: a\n- agent: b\n  alow: x", 3, /unknown key "alow"/, /write allow/],
  ["- { agent: a, action: b, verdict: DENY }\n- { agent: a, action: b }", 2, /verdict is missing/, /add/],
  ["agent: a\nallow: &self [*self]", 2, /too large/, /role/],
])("refuses %j", (text, line, cause, fix) => {
  expect(problemsOf(text)).toEqual([
    { file: "p.yaml", line, cause: expect.stringMatching(cause), fix: expect.stringMatching(fix) },
  ]);
});

it("names both places of two different definitions", () => {
  expect(problemsOf("role: r\nallow: x", "agent: r\n---\nrole: r\nallow: y")).toMatchObject([
    { file: "q.yaml", line: 3, cause: "role r is defined differently at p.yaml:1" },
  ]);
});

it("reports the problems of every file together", () => {
  expect(problemsOf("agent: [", "agent: a\ndenny: x\n---\nagent: b\nalow: y").map(({ file }) => file)).toEqual([
    "p.yaml",
    "q.yaml",
    "q.yaml",
  ]);
});

it("refuses an alias bomb without expanding it, and takes an anchor that a fleet shares", () => {
  const levels = Array.from({ length: 30 }, (_, i) => `l${i + 1}: &l${i + 1} [${`*l${i},`.repeat(9)}]`);
  expect(problemsOf(["l0: &l0 [a]", ...levels].join("\n"))).toMatchObject([
    { cause: "aliases make this file too large" },
  ]);
  const fleet = Array.from({ length: 12_000 }, (_, i) => `- { <<: *base, agent: a${i} }`);
  expect(read(["- &base { agent: base, allow: [a, b] }", ...fleet].join("\n")).definitions).toHaveLength(12_001);
});

it("reads back what it writes, as YAML and as JSON", () => {
  const awkward = fc.constantFrom("null", "007", "yes", "2027-01-01", "1:30", "a:");
  const text = fc.string({ unit: "binary", minLength: 1 });
  const odd = fc.tuple(awkward, text).map(([name, argument]) => [
    {
      kind: "agent",
      name,
      definition: {
        allow: [
          name,
          "-",
          {
            action: "*",
            where: { "<<": { glob: ["/a"] }, [`x${argument}`]: { glob: ["/b"] } },
            when: "!has(args.a) ||\n  args.b == ': #'",
          },
        ],
      },
    },
    {
      kind: "tool",
      name,
      definition: [{ tier: 0, reversible: true, approvers: [name], pin: name, gate_ttl_ms: 1500 }],
    },
  ]);
  const roles = ["inner", "outer"].map((name) => ({ kind: "role", name, definition: {} }));
  const changes = fc
    .uniqueArray(change, { selector: ({ kind, name }) => kind + name })
    .map((all) => all.filter(({ definition }) => definition));
  fc.assert(
    fc.property(changes, odd, (plain, strange) => {
      const definitions = [
        ...plain,
        ...strange,
        ...roles.filter(({ name }) => !plain.some((each) => each.name === name)),
      ];
      const documents = toDocuments(definitions);
      for (const written of [toYaml(documents), JSON.stringify(documents)]) {
        const request = { definitions: read(written).definitions, prune: true };
        expect(makePlan(withChanges(createPolicy(), definitions), request, 0).plan).toMatchObject({
          problems: [],
          changes: [],
        });
      }
    }),
  );
});

it("reads a test's number that is too large for a float as the gate would", () => {
  const { tests } = read('tests: [{ agent: a, action: b, args: { n: -1e999, text: "1e999" }, verdict: DENY }]');
  expect(tests[0].args).toEqual({ n: -Infinity, text: "1e999" });
});

it("has a current JSON Schema, which `gatehouse schema` prints", () => {
  const committed = readFileSync(new URL("../../../schema/policy.schema.json", import.meta.url), "utf8");
  expect(JSON.parse(committed)).toEqual(jsonSchema());
});
