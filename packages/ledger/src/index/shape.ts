import type { Kind } from "@gatehouse/protocol/api/audit";
import type { Entry } from "@gatehouse/protocol/ledger-entries";
import type { Code, Verdict } from "@gatehouse/protocol/wire";
import { actionOf } from "../line.ts";

/** What many entries have in common. A segment lists each shape once. */
export type Shape = readonly [
  kind: Kind,
  action: string | null,
  verdict: Verdict | null,
  code: Code | null,
  irreversible: boolean | null,
];

export function shapeOf(entry: Entry): Shape {
  if (entry.kind === "decision") return [entry.kind, entry.action, entry.verdict, entry.code, !entry.reversible];
  const kind = entry.kind === "event" && entry.type === "ViolationRecorded" ? "violation" : entry.kind;
  return [kind, actionOf(entry), null, null, null];
}

export const sameShape = (a: Shape, b: Shape): boolean =>
  a[3] === b[3] && a[0] === b[0] && a[2] === b[2] && a[4] === b[4] && a[1] === b[1];
