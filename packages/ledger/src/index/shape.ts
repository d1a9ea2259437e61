import type { Kind } from "@gatehouse/protocol/api/audit";
import type { Code, Verdict } from "@gatehouse/protocol/wire";
import { type AnyEntry, actionOf } from "../line.ts";

/** The fields whose values repeat across many entries. A segment's index lists each combination once. */
export type Shape = readonly [
  kind: Kind,
  action: string | null,
  verdict: Verdict | null,
  code: Code | null,
  irreversible: boolean | null,
];

export function shapeOf(entry: AnyEntry): Shape {
  if (entry.kind === "decision") return [entry.kind, entry.action, entry.verdict, entry.code, !entry.reversible];
  const kind = entry.kind === "event" && entry.type === "ViolationRecorded" ? "violation" : entry.kind;
  return [kind, actionOf(entry), null, null, null];
}

export const sameShape = (a: Shape, b: Shape): boolean =>
  a[3] === b[3] && a[0] === b[0] && a[2] === b[2] && a[4] === b[4] && a[1] === b[1];
