import type { Run } from "./values.ts";

/** A function beyond CEL's standard ones. */
export type Extension = {
  /** For cel-js's type checker. Numbers are `dyn` here, since it tells int from double and the gate does not. */
  readonly signatures: readonly string[];
  /**
   * A method's receiver is the first value. One pass over the values is paid for already, and it spends for any more.
   * It gives undefined where CEL has an error.
   */
  readonly evaluate: (values: readonly unknown[], run: Run) => unknown;
};

export type Extensions = Readonly<Record<string, Extension>>;

export const isWhole = (value: unknown): value is number => Number.isSafeInteger(value);
