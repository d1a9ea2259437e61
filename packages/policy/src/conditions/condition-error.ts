/** What is wrong with something that a person wrote, and how to mend it. */
export type Advice = { readonly cause: string; readonly fix: string };

/** A glob, host, command or condition that cannot be compiled, with the way to mend it. */
export class ConditionError extends Error {
  readonly fix: string;

  constructor(cause: string, fix: string) {
    super(cause);
    this.fix = fix;
  }
}
