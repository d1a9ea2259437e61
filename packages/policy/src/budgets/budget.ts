import type { Budget } from "@gatehouse/protocol/policy";
import { compileValue, type Value } from "../conditions/compile.ts";
import { compileSelector, type Selector } from "../selector.ts";

export type CompiledBudget = Selector & {
  readonly name: string;
  readonly written: Budget;
  readonly sum: Value | undefined;
  readonly byAgent: boolean;
  readonly byTask: boolean;
  /** The other parts of `by`, in the order written. */
  readonly byValues: readonly Value[];
};

/** The parts of `by` that are expressions over the call, as opposed to its agent or its task. */
export const expressionsOf = ({ by = [] }: Budget): string[] =>
  by.filter((part) => part !== "agent" && part !== "task");

export const compileBudget = (name: string, written: Budget): CompiledBudget => ({
  ...compileSelector(written.action, written),
  name,
  written,
  sum: written.sum === undefined ? undefined : compileValue(written.sum, ["sum"]),
  byAgent: written.by?.includes("agent") ?? false,
  byTask: written.by?.includes("task") ?? false,
  byValues: expressionsOf(written).map((source) => compileValue(source, ["by"])),
});

/** What a budget's totals mean. They are kept through any change that leaves this the same. */
export const basisOf = ({ sum, by }: Budget): string => JSON.stringify([sum, by]);
