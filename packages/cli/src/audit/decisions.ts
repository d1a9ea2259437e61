import type { Examiner } from "@gatehouse/evidence/walk";
import { callIn } from "@gatehouse/ledger/line";
import type { Found } from "@gatehouse/protocol/api/audit";
import type { Payload } from "@gatehouse/protocol/entries";
import { Failure } from "../failure.ts";
import { readPage } from "./pages.ts";
import { eachPage, examine } from "./sources.ts";

/** An entry costs several times less in the bundle than in a search, but the bundle always holds the whole ledger. */
const BUNDLE_FROM_SHARE = 0.25;

/** Gives `take` the decisions since a time, oldest first, with their arguments and vars. */
export async function eachDecision(
  { since, agent }: { since: string; agent?: string | undefined },
  take: (decision: Found) => void,
): Promise<void> {
  const query = { kind: "decision", since, agent };
  const { entries, size } = await readPage({ ...query, order: "oldest", limit: 1 });
  const first = entries[0]?.index ?? size;
  if (agent !== undefined || size - first < BUNDLE_FROM_SHARE * size) {
    await eachPage("Reading decisions", query, (decisions) => decisions.forEach(take));
    return;
  }
  const sinceMs = Date.parse(since);
  const reader: Examiner = {
    entry(line, index) {
      if (line?.entry.kind !== "decision" || line.timeMs < sinceMs) return;
      const { args, masked, task: vars }: Partial<Payload> = callIn(line.payload) ?? {};
      const erased = (line.payload === "" && line.entry.payload !== null) || undefined;
      take(Object.assign(line.entry, { index, args, masked, vars, erased }) as Found);
    },
  };
  const damage = await examine("Reading decisions", undefined, [reader]);
  if (damage !== undefined) throw new Failure("unreachable", `The ledger could not be read whole: ${damage}.`);
}
