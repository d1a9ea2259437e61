// The entries that the auditor writes itself.
import { type Line, readLine } from "@gatehouse/ledger/line";
import { recordRef } from "@gatehouse/protocol/audit-ref";
import { ENTRY_FORMAT } from "@gatehouse/protocol/entries";
import {
  AUDITOR_RUN,
  type ErasureEntry,
  type RecoveryEntry,
  type UnreadableEntry,
} from "@gatehouse/protocol/ledger-entries";
import type { State } from "./state.ts";

type Unstamped<Entry> = Entry extends unknown ? Omit<Entry, "v" | "audit_ref" | "at"> : never;

export function ownLine(
  audit_ref: string,
  fields: Unstamped<ErasureEntry | RecoveryEntry | UnreadableEntry>,
  payload = "",
): Line {
  const text = JSON.stringify({ v: ENTRY_FORMAT, ...fields, audit_ref, at: new Date().toISOString() });
  return readLine(text, payload) as Line;
}

export const nextOwnRef = ({ numbering }: State): string =>
  recordRef(AUDITOR_RUN, (numbering.get(AUDITOR_RUN)?.at(-1)?.[1] ?? 0) + 1, null);
