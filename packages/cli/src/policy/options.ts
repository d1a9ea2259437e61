import { InvalidArgumentError, Option } from "@commander-js/extra-typings";
import { count, pastTime } from "../values.ts";

/** For requests whose work grows with the fleet. */
export const FLEET_TIMEOUT_MS = 300_000;

export const version = (text: string): number => (text === "0" ? 0 : count(text));

const moment = (text: string): string => (/^\d+$/.test(text) ? String(version(text)) : pastTime(text));

export const AT_OPTION = ["--at <when>", "a policy version, a time, or how long ago (7d)", moment] as const;

/** For an option that may be repeated, and takes several names with commas between. */
export const commaList = (text: string, earlier: string[] | undefined): string[] => [
  ...(earlier ?? []),
  ...text
    .split(",")
    .map((item) => item.trim())
    .filter(Boolean),
];

/** The same for patterns, or else a rule or a list of rules as JSON. */
export function ruleList(text: string, earlier: unknown[] | undefined): unknown[] {
  try {
    return [...(earlier ?? []), /^\s*[[{]/.test(text) ? JSON.parse(text) : commaList(text, [])].flat();
  } catch {
    throw new InvalidArgumentError(
      `Give patterns, or a rule as JSON, such as '{"action":"pay:*","when":"args.amount < 50"}'.`,
    );
  }
}

export const listOption = (description: string) =>
  new Option("--list <list>", description).choices(["allow", "deny", "escalate", "review"] as const);
