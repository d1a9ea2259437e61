import { readFileSync } from "node:fs";
import { BadFiles } from "@gatehouse/policy-files/problem";
import { readPolicy } from "@gatehouse/policy-files/read";
import { toDocuments, toYaml } from "@gatehouse/policy-files/write";
import { Change } from "@gatehouse/protocol/policy";
import fc from "fast-check";
import { expect, it } from "vitest";
import { mutationsOf, runs } from "./mutations.ts";

const SMALL = `role: coder
allow: &rules
  - action: pay:invoice
    when: args.amount <= 500 && args.note.matches("^a+$")
    until: 2099-03-01T00:00:00Z
  - { action: "http:get", where: { url: { host: ["*.example.org"] } } }
escalate: *rules
---
agent: builder
roles: [coder]
tools:
  pay:*: { tier: 3, reversible: false, approvals: 2, approvers: finance, gate_ttl: 4h }
`;
// Without its include, which would have every run read the same descriptions of programs.
const STARTER = readFileSync(new URL("../../packages/shell/packs/coding-agent.yaml", import.meta.url), "utf8").replace(
  /^include:.*/m,
  "",
);

const read = (text: string) => readPolicy([{ file: "policy.yaml", text }]).definitions;
const byName = (definitions) => Object.fromEntries(definitions.map((each) => [`${each.kind} ${each.name}`, each]));

it("gives a policy that can be stored and written back, or names a line, and fails in no other way", () => {
  const outcomes = new Set();
  const texts = mutationsOf(SMALL, STARTER, JSON.stringify(toDocuments(read(SMALL)), null, 1));
  const property = fc.property(texts, (text) => {
    let definitions;
    try {
      definitions = read(text);
    } catch (error) {
      if (!(error instanceof BadFiles)) throw error;
      outcomes.add("refused");
      expect(error.problems).not.toEqual([]);
      for (const { line } of error.problems) expect(line >= 1 && line <= text.split(/[\r\n]/).length + 1).toBe(true);
      return;
    }
    outcomes.add("read");
    for (const definition of definitions) Change.parse(definition);
    if (definitions.length > 0) expect(byName(read(toYaml(toDocuments(definitions))))).toEqual(byName(definitions));
  });
  fc.assert(property, runs(600));
  expect(outcomes.size).toBe(2);
});
