import { readFileSync } from "node:fs";
import { simulate } from "@gatehouse/policy/simulation";
import { createPolicy, withChanges } from "@gatehouse/policy/state";
import { readPolicy } from "@gatehouse/policy-files/read";

export const STARTER = readFileSync(new URL("../../examples/claude-code.yaml", import.meta.url), "utf8");
const PROJECT = "/srv/work/app";

export const definitionsOf = (text) => readPolicy([{ file: "policy.yaml", text }]).definitions;
export const policyOf = (text) => withChanges(createPolicy(), definitionsOf(text));

/** The agent claude-code in one conversation. `ask` takes a line of shell, or an action and its arguments. */
export function conversation(text, only?) {
  const gate = simulate(policyOf(text));
  const task = gate.task("T", "claude-code", { vars: { project: PROJECT, home: "/home/dev", user: "dev" }, only }, 0);
  function rehearse(line, args?) {
    const call = args ? { action: line, args } : { action: "exec:shell", args: { command: line, cwd: PROJECT } };
    return gate.judge({ agent: "claude-code", task }, { ...call, nowMs: 1, terminal: true });
  }
  return {
    gate,
    ask: (line, args?) => rehearse(line, args).judged,
    run(line) {
      const rehearsal = rehearse(line);
      gate.spend(rehearsal, 1);
      return rehearsal.judged;
    },
  };
}

export const withBan = (pattern) => `
include: programs
agent: claude-code
allow: [exec:shell, "fs:*", http:get]
deny: [{ action: exec:shell, where: { command: { shell: ["${pattern}"] } } }]
tools: { "*": { tier: 1, reversible: true } }
`;
