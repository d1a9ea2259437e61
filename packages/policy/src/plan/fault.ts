import type { Remark } from "@gatehouse/protocol/api/policy";
import type { Selector } from "../selector.ts";

/** A remark on a definition that the caller names. */
export type Fault = Pick<Remark, "path" | "cause" | "fix">;

export const faultsOfConditions = ({ conditions }: Selector, at: Fault["path"]): Fault[] =>
  conditions.flatMap((condition) => {
    const fault = condition.fault ?? condition.misspelling();
    return fault ? [{ ...fault, path: [...at, ...fault.path] }] : [];
  });

/** Those of the keys that have a value. */
export const givenKeys = <Key extends string>(written: Partial<Record<Key, unknown>>, ...keys: Key[]): Key[] =>
  keys.filter((key) => written[key] !== undefined);
