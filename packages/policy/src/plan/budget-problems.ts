import type { Budget } from "@gatehouse/protocol/policy";
import { compileBudget } from "../budgets/budget.ts";
import type { Value } from "../conditions/compile.ts";
import { misspeltAction } from "./action-spelling.ts";
import { type Fault, faultsOfConditions, givenKeys } from "./fault.ts";

const NUMBERS = ["dyn", "int", "uint", "double"];

const VALUES = {
  sum: { types: NUMBERS, wanted: "a number", example: "args.amount" },
  by: { types: [...NUMBERS, "string", "bool"], wanted: "text, a number or a boolean", example: "args.order" },
};

function faultsOfValue({ source, type = "dyn", fault }: Value, key: "sum" | "by", ...within: number[]): Fault[] {
  const { types, wanted, example } = VALUES[key];
  const cause = fault?.cause ?? (types.includes(type) ? undefined : `${source} gives a ${type}, not ${wanted}`);
  const fix = `write CEL that gives ${wanted}, such as ${example}${key === "by" ? ", or agent or task" : ""}`;
  return cause === undefined ? [] : [{ path: [key, ...within], cause: `in ${key}, ${cause}`, fix }];
}

export function faultsOfBudget(name: string, written: Budget): Fault[] {
  const budget = compileBudget(name, written);
  const { role, agent, by = [], max, per_ms, past } = written;
  const faults = [
    ...faultsOfConditions(budget, []),
    ...(budget.sum ? faultsOfValue(budget.sum, "sum") : []),
    ...budget.byValues.flatMap((value) => faultsOfValue(value, "by", by.indexOf(value.source))),
  ];
  const refuse = (key: string, cause: string, fix: string) => faults.push({ path: [key], cause, fix });
  const misspelt = misspeltAction("a budget on", written.action);
  if (misspelt) refuse("action", misspelt.cause, misspelt.fix);
  if (role !== undefined && agent !== undefined) {
    refuse("agent", `budget ${name} names both a role and an agent`, "keep one, or make two budgets");
  }
  if (per_ms === undefined && !budget.byTask) {
    const fix = "add per, such as per: 1d, or count for each task with by: [task]";
    refuse("per", `budget ${name} has no per, so its room would never come back`, fix);
  }
  if (max > Number.MAX_SAFE_INTEGER) {
    refuse("max", "max is beyond 2^53, where numbers are rounded", "count in a larger unit");
  }
  for (const key of past === "escalate" ? [] : givenKeys(written, "approvals", "approvers")) {
    refuse(key, `${key} means nothing on a budget that denies`, `add past: escalate, or remove ${key}`);
  }
  return faults;
}
