import type { PolicyResult, Widened } from "@gatehouse/protocol/api/common";
import { EXIT } from "../failure.ts";
import { plain, print } from "../output.ts";

export function warn(lines: readonly string[]): void {
  for (const line of lines) console.error(plain(line));
}

/** A change that is not yet in force is no success. */
export function requireInForce(result: PolicyResult): void {
  if (result.in_force) return;
  warn(["gatehouse: The change is stored, not yet in force: the broker has not confirmed it. Try `gatehouse status`."]);
  process.exitCode = EXIT.unreachable;
}

const WIDENINGS_SHOWN = 20;

/** Nothing, for a command that did not widen. A deployment of an earlier release does not say. */
export function wideningLines({ widens = {} }: Partial<Widened>): string[] {
  const lines = Object.entries(widens).flatMap(([subject, how]) => how.map((line) => `  ${subject}: ${line}`));
  const more = lines.length - WIDENINGS_SHOWN;
  if (lines.length === 0) return [];
  return [
    "This widens what is allowed:",
    ...lines.slice(0, WIDENINGS_SHOWN),
    ...(more > 0 ? [`  … and ${more} more.`] : []),
  ];
}

/** Prints the outcome of a change to the policy. */
export function report<Result extends PolicyResult>(
  options: { json?: boolean },
  result: Result,
  done: string,
  unchanged = done,
  widenings = wideningLines(result),
): void {
  print(options, result, () => [
    `${result.changed ? done : unchanged} Policy version ${result.policy_version}.`,
    ...widenings,
  ]);
  requireInForce(result);
}

export const plural = (n: number, noun: string): string => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;
