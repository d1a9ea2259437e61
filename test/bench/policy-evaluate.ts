// What one verdict costs in the process, with nothing around it.
import { decide } from "@gatehouse/policy/decide";
import { createPolicy, withChanges } from "@gatehouse/policy/state";
import { readPolicy } from "@gatehouse/policy-files/read";
import { printTable, whole } from "./targets.ts";
import { askersOf, callsOf, fleetOf, policyText, TOOLS } from "./workload.ts";

const ROUNDS = 7;
const CALLS_PER_ROUND = 100_000;

const range = <Item>(length: number, item: (i: number) => Item) => Array.from({ length }, (_, i) => item(i));

function fleetCase(size: number, limited: boolean) {
  const fleet = fleetOf(size);
  const calls = askersOf(fleet, 250).flatMap((agent) =>
    callsOf(agent, limited).map((call) => ({ ...call, agent: agent.name })),
  );
  return { definitions: readPolicy([{ file: "fleet", text: policyText(fleet, limited) }]).definitions, calls };
}

function oneAgentCase(definition, roles = []) {
  const tools = { kind: "tool", name: "*", definition: [{ tier: 0, reversible: true }] };
  const calls = TOOLS.map((action) => ({ agent: "a", action, verdict: "ALLOW" }));
  return { definitions: [tools, { kind: "agent", name: "a", definition }, ...roles], calls };
}

const ruleAt = (i: number) => TOOLS[i] ?? [`other-${i}:*`, `*:other-${i}`, `other:${i}`][i % 3];
const chain = () =>
  range(1000, (i) => ({
    kind: "role",
    name: `r${i}`,
    definition: { roles: [`r${i + 1}`], allow: [ruleAt(i), ruleAt(i + 1000)] },
  }));

const CASES = {
  "10,000 agents, 20 patterns each": () => fleetCase(10_000, false),
  "100,000 agents, 20 patterns each": () => fleetCase(100_000, false),
  "2,000 rules on one agent": () => oneAgentCase({ allow: range(2000, ruleAt) }),
  "Roles 1,000 deep": () => oneAgentCase({ roles: ["r0"] }, chain()),
  "10,000 agents, every rule with `where` or `when`": () => fleetCase(10_000, true),
};

export function timeEvaluate(): void {
  const rows = Object.entries(CASES).map(([name, make]) => {
    const { definitions, calls } = make();
    const loadingAt = performance.now();
    const policy = withChanges(createPolicy(), definitions);
    const loadMs = performance.now() - loadingAt;
    // Parsed afresh and in a scattered order, as calls come off the wire.
    const text = JSON.stringify(range(CALLS_PER_ROUND, (i) => ({ ...calls[(i * 7919) % calls.length], nowMs: 0 })));
    const rounds = range(ROUNDS, () => {
      const asked = JSON.parse(text);
      const startedAt = performance.now();
      for (const call of asked)
        if ((decide(policy, call, call).verdict ?? "ESCALATE") !== call.verdict)
          throw new Error(`wrong verdict for ${call.action}`);
      return ((performance.now() - startedAt) * 1e6) / CALLS_PER_ROUND;
    });
    return [name, whole(loadMs), whole(rounds.sort((a, b) => a - b)[ROUNDS >> 1])];
  });
  printTable(["Policy", "Load ms", "ns a verdict"], rows);
}
